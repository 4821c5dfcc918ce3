"""A frame on its way through the engine, and what comes out for it."""

import threading
import time
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import msgspec
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from skysift.detectors import Detections
from skysift.detectors.images import Pixels
from skysift.detectors.tiling import Region

from .messages import SCHEMA, Detection, FrameMessage

_local = threading.local()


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

    @property
    def image(self) -> Pixels:
        """Upright BGR pixels."""
        if isinstance(self.picture, av.VideoFrame):
            pixels = reformat(self.picture, format="bgr24").to_ndarray()
            self.picture = np.ascontiguousarray(np.rot90(pixels, self.turns), np.uint8)
        return self.picture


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
        found, frame = self.detections, self.frame
        class_ids = found.class_id.tolist()
        detections = map(
            Detection,
            found.xyxy.astype(np.float64).round(1).tolist(),
            found.score.astype(np.float64).round(4).tolist(),
            map(found.name, class_ids),
            class_ids,
            [track if track >= 0 else None for track in found.track.tolist()],
            found.predicted.tolist(),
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
            width=self.image.shape[1],
            height=self.image.shape[0],
            truncated=found.truncated,
            detections=list(detections),
            file=frame.file and frame.file.encode(errors="replace").decode(),  # a file name need not be UTF-8
            captured=frame.captured,
            damaged=frame.damaged,
        )

    def to_message(self) -> dict[str, Any]:
        """The `frame` message, as `json.loads` would give it to a subscriber."""
        return dict(msgspec.to_builtins(self.message()))
