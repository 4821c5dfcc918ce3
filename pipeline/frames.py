"""A frame on its way through the engine, and what comes out for it."""

import threading
import time
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import av
import msgspec
import numpy as np
from av.video.reformatter import ColorRange, VideoReformatter
from numpy.typing import NDArray

from skysift.detectors import Detections
from skysift.detectors.images import Pixels, Planes
from skysift.detectors.tiling import Region

from .messages import SCHEMA, Detection, EventMessage, FrameMessage, Geo, Position, utf8
from .telemetry.pose import Place, Telemetry

_local = threading.local()
_BT601, _WEIGHTS = (0.299, 0.114), {1: (0.2126, 0.0722), 4: (0.3, 0.11), 7: (0.212, 0.087), 9: (0.2627, 0.0593)}


def reformat(picture: av.VideoFrame, **how: Any) -> av.VideoFrame:
    """Convert with a scaler that this thread keeps, since setting one up costs as much as using it."""
    scalers = _local.__dict__.setdefault("scalers", {})
    scaler: VideoReformatter = scalers.get(how["format"]) or scalers.setdefault(how["format"], VideoReformatter())
    return scaler.reformat(picture, threads=1, **how)


@dataclass(frozen=True)
class Encoding:
    """What an annotated copy keeps of its source, so that it plays and looks the same."""

    rate: Fraction = Fraction(30)
    time_base: Fraction = Fraction(1, 90_000)
    pixel_aspect: Fraction = Fraction(1)
    colour: tuple[int, int, int] = (1, 1, 1)  # FFmpeg's numbers for matrix, primaries and transfer; 1 is BT.709
    start: float = 0.0  # the source's own time for its first frame


@dataclass
class Frame:
    index: int
    pts: float
    picture: av.VideoFrame | Pixels  # as decoded, until `image` is first read
    encoding: Encoding = Encoding()
    turns: int = 0  # quarter turns anticlockwise that make it upright
    arrived: float = field(default_factory=time.monotonic)
    file: str | None = None
    captured: float | None = None
    damaged: bool = False
    segment: Path | None = None  # the recording that holds it
    examined: list[Region] | None = None  # where the detector looks, if not everywhere
    telemetry: Telemetry | None = None
    planes: Planes | None = None  # what the detector was given, if not `image`

    @property
    def size(self) -> tuple[int, int]:
        """Upright width and height."""
        if isinstance(picture := self.picture, av.VideoFrame):
            return (picture.height, picture.width) if self.turns % 2 else (picture.width, picture.height)
        return picture.shape[1], picture.shape[0]

    @property
    def image(self) -> Pixels:
        """Upright BGR pixels."""
        if isinstance(picture := self.picture, av.VideoFrame):
            pixels = reformat(picture, format="bgr24").to_ndarray()
            self.picture = picture = np.ascontiguousarray(np.rot90(pixels, self.turns), np.uint8)
        return picture

    @property
    def view(self) -> Pixels:
        """Upright pixels, in colour or grey, that cost no conversion beyond the detector's."""
        return np.rot90(self.planes.y, self.turns) if self.planes else self.image

    def split(self) -> None:
        """Set `planes`, if the picture has that form."""
        picture = self.picture
        if not isinstance(picture, av.VideoFrame) or picture.width % 2 or picture.height % 2:
            return
        if (form := picture.format.name) in ("yuv420p", "yuvj420p", "nv12"):
            y, *chroma = (np.frombuffer(p, np.uint8).reshape(p.height, p.line_size) for p in picture.planes)  # type: ignore[call-overload]
            u, v = (chroma[0][:, ::2], chroma[0][:, 1::2]) if form == "nv12" else chroma
            width, weights = picture.width, _WEIGHTS.get(picture.colorspace, _BT601)
            full_range = form == "yuvj420p" or picture.color_range == ColorRange.JPEG
            self.planes = Planes(y[:, :width], u[:, : width // 2], v[:, : width // 2], weights, full_range, self.turns)


class Located(NamedTuple):
    """Where a frame's detections are, row for row. NaN is unknown."""

    lat: NDArray[np.float64]
    lon: NDArray[np.float64]
    error_m: NDArray[np.float64]
    speed_mps: NDArray[np.float64]
    aircraft: Place | None
    missing: str | None = None  # why none is located

    def columns(self) -> tuple[list[Geo | None], list[float | None]]:
        """Each detection's `geo` and `speed_mps`. NaN is the number that differs from itself."""
        places = zip(
            self.lat.round(7).tolist(), self.lon.round(7).tolist(), self.error_m.round(1).tolist(), strict=True
        )
        speeds = [speed if speed == speed else None for speed in self.speed_mps.round(1).tolist()]
        return [Geo(lat, lon, error) if lat == lat else None for lat, lon, error in places], speeds


class Alert(NamedTuple):
    message: EventMessage
    jpeg: bytes


class Thumbnail(NamedTuple):
    """The best picture yet of the object in one row of a frame's detections."""

    row: int
    jpeg: bytes


@dataclass(frozen=True)
class FrameResult:
    """One frame's detections. It stays valid for as long as it is held."""

    stream: str
    run: str
    seq: int
    frame: Frame
    detections: Detections
    received: float  # Unix time
    latency_ms: float
    motion: NDArray[np.float64] | None = None  # (2, 3): takes the previous result's pixels to this one's
    geo: Located | None = None  # if the source has telemetry
    alerts: list[Alert] = field(default_factory=list)
    thumbnails: list[Thumbnail] = field(default_factory=list)

    @property
    def pts(self) -> float:
        return self.frame.pts

    @property
    def image(self) -> Pixels:
        return self.frame.image

    @property
    def dropped(self) -> int:
        return self.frame.index - self.seq

    def message(self) -> FrameMessage:
        found, frame, geo = self.detections, self.frame, self.geo
        class_ids = found.class_id.tolist()
        detections = map(
            Detection,
            found.xyxy.astype(np.float64).round(1).tolist(),
            found.score.astype(np.float64).round(4).tolist(),
            map(found.name, class_ids),
            class_ids,
            [track if track >= 0 else None for track in found.track.tolist()],
            found.predicted.tolist(),
            *(geo.columns() if geo else ()),
        )
        return FrameMessage(
            SCHEMA,
            self.stream,
            self.run,
            self.seq,
            frame=frame.index,
            pts=round(frame.pts, 6),
            received=round(self.received, 4),
            latency_ms=round(self.latency_ms, 1),
            dropped=self.dropped,
            width=frame.size[0],
            height=frame.size[1],
            truncated=found.truncated,
            detections=list(detections),
            file=frame.file and utf8(frame.file),
            captured=frame.captured,
            damaged=frame.damaged,
            aircraft=Position(round(geo.aircraft[0], 7), round(geo.aircraft[1], 7)) if geo and geo.aircraft else None,
            no_geo=geo.missing and utf8(geo.missing) if geo else None,
        )

    def to_message(self) -> dict[str, Any]:
        """The `frame` message, as `json.loads` would give it to a subscriber."""
        return dict(msgspec.to_builtins(self.message()))
