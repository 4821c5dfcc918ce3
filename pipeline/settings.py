"""Every setting of a pipeline. The command line's options and the config file's keys are made from these."""

from typing import Annotated, Literal

from msgspec import Meta

from skysift.detectors.settings import DetectorSettings, about

DEFAULT_ENDPOINT = "tcp://127.0.0.1:5555"
MAX_STREAMS = 64


class Settings(DetectorSettings, frozen=True, kw_only=True):
    track: Annotated[bool, about("Follow objects from frame to frame.")] = True
    tracker: Annotated[Literal["drone", "bytetrack"], about("Which tracker to use.", "drone|bytetrack")] = "drone"
    budget: Annotated[
        float, about("Share of each frame to examine; the tracker carries the rest.", "0.05..1", ge=0.05, le=1)
    ] = 1.0
    fps: Annotated[float, about("Frame rate of image sequences.", "0.01..1000", ge=0.01, le=1000)] = 30.0
    realtime: Annotated[bool, about("Play files at their own pace, and drop frames to keep up.")] = False
    duration: Annotated[Annotated[float, Meta(gt=0, le=1e9)] | None, about("Stop after this long.", "SECONDS")] = None

    output: Annotated[str | None, about("Where annotated video and images go.", "FILE_OR_DIR")] = None
    video: Annotated[bool, about("Write annotated video and images.")] = True
    jsonl: Annotated[str | None, about("Write messages as JSON Lines; - is standard output.", "FILE")] = None
    mot: Annotated[str | None, about("Write tracks in VisDrone's MOT format.", "FILE_OR_DIR")] = None

    record: Annotated[str | None, about("Keep each stream's own packets and its messages here.", "DIR")] = None
    record_annotated: Annotated[bool, about("Also record the annotated video.")] = False
    segment: Annotated[float, about("Seconds in each recorded file.", "1..86400", ge=1, le=86400)] = 60.0
    restream: Annotated[
        str | None, about("Push annotated video to an RTSP or RTMP server; {stream} stands for its name.", "URL")
    ] = None

    publish: Annotated[str | None, about("Publish messages on this ZeroMQ endpoint, or 'off'.", "ENDPOINT")] = None
    publish_images: Annotated[bool, about("Also publish each frame as a JPEG.")] = False
    subscribers: Annotated[int, about("Subscribers to wait for before the first frame.", "0..1000", ge=0, le=1000)] = 1
    subscriber_timeout: Annotated[
        float, about("Seconds to wait for subscribers, or for one that stalls.", "0.1..86400", ge=0.1, le=86400)
    ] = 30.0
    secret_key: Annotated[str | None, about("Encrypt with this key from 'skysift keys'.", "FILE")] = None
    allow: Annotated[str | None, about("Folder of the public keys that may subscribe.", "DIR")] = None
