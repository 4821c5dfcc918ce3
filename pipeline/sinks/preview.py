"""What the live view shows. While nobody watches, it only keeps hold of each stream's newest result."""

import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from skysift.detectors.images import resized

from ..drawing import Annotator, jpeg, web_colour
from ..frames import Frame, FrameResult
from ..messages import EndMessage, EventMessage, StatusMessage
from .base import Event, Sink
from .preview_server import PreviewServer

ALERTS_KEPT = 200
JPEG_QUALITY = 80


@dataclass
class _Stream:
    state: str = "connecting"
    detail: str | None = None
    fps: float = 0.0
    seen: float | None = None  # when the last result came
    latest: FrameResult | None = None
    detections: int = 0
    alerts: int = 0
    drawn: tuple[object, bytes] = (None, b"")  # the last picture, and what it was made for
    drawing: threading.Lock = field(default_factory=threading.Lock)


def _draw(result: FrameResult, hidden: frozenset[int], width: int) -> bytes:
    """Shrink first, so that lines and labels stay sharp."""
    image, found = result.image, result.detections[~np.isin(result.detections.class_id, list(hidden))]
    if (scale := width / image.shape[1]) < 1:
        image, found.xyxy = resized(image, scale), found.xyxy * scale
    return jpeg(Annotator().draw(replace(result, frame=Frame(0, 0.0, image), detections=found)), JPEG_QUALITY)


class Preview(Sink[None]):
    label, keeps_data = "the live view", False

    def __init__(self, address: str, streams: Sequence[str]) -> None:
        self._streams, self._changed, self._run = {name: _Stream() for name in streams}, threading.Condition(), ""
        self._alerts: deque[tuple[int, EventMessage, bytes]] = deque(maxlen=ALERTS_KEPT)
        self._server = PreviewServer(address, self)

    def pack(self, event: Event) -> None:
        stream, content, self._run = self._streams[event.stream], event.content, event.content.run
        with self._changed:
            if isinstance(content, FrameResult):
                stream.latest, stream.seen = content, time.monotonic()
                stream.detections += len(content.detections)
                self._changed.notify_all()
            elif isinstance(content, StatusMessage):
                stream.state, stream.detail, stream.fps = content.state, content.detail, content.fps
            elif isinstance(content, EndMessage):
                stream.state, stream.detail, stream.fps = content.reason, content.detail, 0.0
            elif isinstance(content, EventMessage):
                stream.alerts += 1
                self._alerts.append((self._alerts[-1][0] + 1 if self._alerts else 1, content, event.crop))

    def close(self) -> None:
        self._server.close()

    def picture(self, name: str, after: int, hidden: frozenset[int], width: int) -> tuple[int, bytes] | None:
        """A stream's annotated frame and its number, unless that is still `after` in a moment."""
        stream = self._streams[name]
        with self._changed:
            fresh = self._changed.wait_for(lambda: stream.latest and stream.latest.seq != after, 0.25)
        if not fresh or not (result := stream.latest):
            return None
        with stream.drawing:
            if stream.drawn[0] != (key := (result.seq, hidden, width)):
                stream.drawn = key, _draw(result, hidden, width)
            return result.seq, stream.drawn[1]

    def crop(self, number: int) -> bytes:
        return {each: crop for each, _, crop in self._alerts.copy()}[number]

    def state(self, after_alert: int) -> dict[str, Any]:
        streams, names = [], tuple[str, ...]()
        for name, stream in self._streams.items():
            shown: dict[str, Any] = {"name": name, "state": stream.state, "detail": stream.detail, "fps": stream.fps}
            if result := stream.latest:
                message, names = result.message(), result.detections.names
                shown |= {"age": time.monotonic() - (stream.seen or 0), "frame": message}
            streams.append(shown)
        return {
            "run": self._run,
            "streams": streams,
            "classes": [(name, web_colour(i)) for i, name in enumerate(names)],
            "alerts": [(number, message) for number, message, _ in self._alerts.copy() if number > after_alert],
        }

    def health(self) -> dict[str, str]:
        return {name: stream.state for name, stream in self._streams.items()}

    def metrics(self) -> Iterator[str]:
        """Prometheus' text format."""
        for name, about, read in (
            ("up", "Whether video is arriving", lambda stream, _: int(stream.state == "live")),
            ("fps", "Frames detected each second, lately", lambda stream, _: stream.fps),
            ("latency_seconds", "From the last frame's arrival to its result", lambda _, r: r and r.latency_ms / 1000),
            ("frames_total", "Frames detected", lambda _, result: result and result.seq + 1),
            ("dropped_frames_total", "Frames skipped to keep up", lambda _, result: result and result.dropped),
            ("detections_total", "Boxes reported", lambda stream, _: stream.detections),
            ("alerts_total", "Alerts raised", lambda stream, _: stream.alerts),
        ):
            yield f"# HELP skysift_{name} {about}\n"
            yield f"# TYPE skysift_{name} {'counter' if name.endswith('_total') else 'gauge'}\n"
            for label, stream in self._streams.items():
                yield f'skysift_{name}{{stream="{label}"}} {read(stream, stream.latest) or 0}\n'
