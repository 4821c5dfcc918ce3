"""The messages that go to ZeroMQ and JSON Lines. Fields may be added within a schema number."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

SCHEMA = 1
STREAM_NAME = r"[A-Za-z0-9_-]+"
ABORTED = "the run failed"  # an `end` message's detail, when the fault was not its stream's

State = Literal["connecting", "live", "lost"]
Reason = Literal["finished", "stopped", "failed"]


def utf8(text: str) -> str:
    """Make a text fit for JSON: a file's name need not be Unicode."""
    return text.encode(errors="replace").decode()


def _doc(text: str) -> Meta:
    return Meta(description=text)


class Position(Struct, gc=False):
    """WGS 84 degrees."""

    lat: float
    lon: float


class Geo(Position):
    """Where an object stands."""

    error_m: Annotated[float, _doc("It is within this many metres about 95 times in 100")]


class Detection(Struct, gc=False, omit_defaults=True):
    """One object in one frame."""

    box: Annotated[tuple[float, float, float, float], _doc("Left, top, right, bottom in pixels of the upright frame")]
    score: float
    class_name: str = field(name="class")
    class_id: int
    track: Annotated[int | None, _doc("Null until the track is confirmed")]
    predicted: Annotated[bool, _doc("The tracker carried this box; the detector did not see it in this frame")]
    geo: Geo | None = None
    speed_mps: Annotated[float | None, _doc("A located track's speed over the ground")] = None


class Header(Struct, omit_defaults=True, tag_field="type"):
    schema: int
    stream: Annotated[str, Meta(pattern=f"^{STREAM_NAME}$")]
    run: Annotated[str, _doc("Changes each time that the publisher starts")]
    seq: Annotated[int, _doc("Counts this topic's messages within the run from 0, so a gap is a loss")]

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class FrameMessage(Header, tag="frame"):
    """What was found in one frame."""

    frame: Annotated[int, _doc("Counts the stream's frames from 0, dropped ones included")]
    pts: Annotated[float, _doc("Seconds from the stream's start; never goes back")]
    received: Annotated[float, _doc("Unix time at which the frame's packet arrived")]
    latency_ms: Annotated[float, _doc("From arrival to publishing")]
    dropped: Annotated[int, _doc("Frames so far that were skipped to keep up")]
    width: int
    height: int
    truncated: Annotated[bool, _doc("There were over 5,000 detections, and only the best are here")]
    detections: list[Detection]
    file: Annotated[str | None, _doc("The input's relative path")] = None
    captured: Annotated[float | None, _doc("Unix time by the sender's clock")] = None
    damaged: Annotated[bool, _doc("Data was lost shortly before, so the picture may be wrong")] = False
    aircraft: Position | None = None
    no_geo: Annotated[str | None, _doc("Why the telemetry gives no positions for this frame")] = None


class EventMessage(Header, tag="event"):
    """An alert: a new track, or an object in a still, of a class that was asked for."""

    frame: int
    pts: float
    received: float
    detection: Detection
    crop: Annotated[str, _doc("The path of its picture, on the publisher's machine")]
    file: str | None = None


class StatusMessage(Header, tag="status"):
    """A live stream's state, sent when it changes and once a second."""

    state: State
    fps: Annotated[float, _doc("Frames detected each second, lately")]
    dropped: int
    detail: Annotated[str | None, _doc("Why the link is lost")] = None


class ImageMessage(Header, tag="image"):
    """A frame's picture, which follows as a JPEG in a third ZeroMQ part."""

    frame: int
    pts: float
    width: int
    height: int
    jpeg: Annotated[bytes, _doc("Never in the JSON; Subscriber puts the third part here")] = b""


class EndMessage(Header, tag="end"):
    """A stream's last message in this run."""

    reason: Reason
    frames: Annotated[int, _doc("How many frame messages were sent")]
    detail: Annotated[str | None, _doc("What failed")] = None
    objects: Annotated[dict[str, int], _doc("Confirmed tracks by class")] = {}

    @property
    def exhausted(self) -> bool:
        """The stream gave all that it had, even if that was faulty."""
        return self.reason != "stopped" and self.detail != ABORTED


Message = FrameMessage | EventMessage | StatusMessage | ImageMessage | EndMessage


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Message)}
