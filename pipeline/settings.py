"""Every setting of a pipeline. The command line's options and the config file's keys are made from these."""

from typing import Annotated, Literal

from msgspec import Meta

from skysift.detectors.settings import DetectorSettings, about

DEFAULT_ENDPOINT = "tcp://127.0.0.1:5555"
MAX_STREAMS = 64

TRACKING = ("track", "tracker", "budget", "fps")
LOCATING = ("telemetry", "hfov", "gimbal_pitch", "heading", "ground_height", "takeoff_height", "telemetry_offset")


class Settings(DetectorSettings, frozen=True, kw_only=True):
    track: Annotated[bool, about("Follow objects from frame to frame.")] = True
    tracker: Annotated[Literal["drone", "bytetrack"], about("Which tracker to use.", "drone|bytetrack")] = "drone"
    budget: Annotated[
        float, about("Share of each frame to examine; the tracker carries the rest.", "0.05..1", ge=0.05, le=1)
    ] = 1.0
    fps: Annotated[float, about("Frame rate of image sequences.", "0.01..1000", ge=0.01, le=1000)] = 30.0
    realtime: Annotated[bool, about("Play files at their own pace, and drop frames to keep up.")] = False
    duration: Annotated[Annotated[float, Meta(gt=0, le=1e9)] | None, about("Stop after this long.", "SECONDS")] = None
    hardware_decode: Annotated[bool, about("Decode video on an NVIDIA GPU.")] = False

    telemetry: Annotated[
        tuple[str, ...],
        about("A telemetry file, a MAVLink address such as udp://0.0.0.0:14550, or 'off'.", "[NAME=]SOURCE"),
    ] = ()
    hfov: Annotated[
        Annotated[float, Meta(ge=0.1, le=170)] | None, about("Horizontal field of view, in degrees.", "0.1..170")
    ] = None
    gimbal_pitch: Annotated[
        Annotated[float, Meta(ge=-120, le=30)] | None,
        about("The camera's pitch in degrees; -90 is straight down.", "-120..30"),
    ] = None
    heading: Annotated[
        Annotated[float, Meta(ge=-180, le=360)] | None,
        about("Where the camera faces, in degrees clockwise from true north.", "-180..360"),
    ] = None
    ground_height: Annotated[
        Annotated[float, Meta(ge=-1000, le=9000)] | None, about("The ground's metres above sea level.", "-1000..9000")
    ] = None
    takeoff_height: Annotated[
        float, about("Metres by which the take-off point is above the ground in view.", "-9000..9000", ge=-9e3, le=9e3)
    ] = 0.0
    telemetry_offset: Annotated[
        float, about("Added to a frame's time to find its telemetry.", "SECONDS", ge=-86400, le=86400)
    ] = 0.0

    alert: Annotated[
        tuple[str, ...], about("Send an event and save a crop for each new track of these classes.", "NAME,...")
    ] = ()
    alert_dir: Annotated[str, about("Where alerts' crops go.", "DIR")] = "alerts.skysift"

    output: Annotated[str | None, about("Where annotated video and images go.", "FILE_OR_DIR")] = None
    video: Annotated[bool, about("Write annotated video and images.")] = True
    jsonl: Annotated[str | None, about("Write messages as JSON Lines; - is standard output.", "FILE")] = None
    mot: Annotated[str | None, about("Write tracks in VisDrone's MOT format.", "FILE_OR_DIR")] = None
    geojson: Annotated[str | None, about("Write located tracks and the flight path as GeoJSON.", "FILE")] = None
    csv: Annotated[str | None, about("Write a row for each detection, with its place if known.", "FILE")] = None
    cot: Annotated[
        str | None, about("Send located tracks there as Cursor-on-Target.", "udp://HOST:PORT|tcp://HOST:PORT")
    ] = None
    report: Annotated[bool, about("Write an HTML report beside the annotated output.")] = False
    resume: Annotated[bool, about("Skip inputs that are already done; the default for folders.")] = False
    ray: Annotated[str | None, about("Spread the inputs over the Ray cluster there.", "ADDRESS")] = None

    preview: Annotated[bool, about("Serve a live view, /metrics and /healthz.")] = False
    preview_address: Annotated[
        str, about("Where to serve them; off loopback, set SKYSIFT_PREVIEW_TOKEN.", "HOST:PORT")
    ] = "127.0.0.1:8080"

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
