"""What happens to one stream's frames on either side of the detector."""

import time

import numpy as np

from skysift.detectors import Detections, Detector
from skysift.detectors.suppression import soft_nms
from skysift.trackers import Tracker, make_tracker

from .attention import Attention
from .crops import Alerts, Thumbnails
from .frames import Frame, FrameResult
from .geo.locator import Locator
from .settings import Settings
from .sinks.crops import CropFiles
from .sources.base import Source
from .streams import StreamStatus


def warm_up(settings: Settings) -> None:
    """Load the Numba kernels now, so that the first frames do not wait for them."""
    boxes = Detections([[0, 0, 9, 9]], [1], [0])
    soft_nms(boxes.xyxy, boxes.score, boxes.class_id)
    if settings.track:
        tracker = make_tracker(settings.tracker)
        for step in range(3):
            tracker.update(boxes, step / 30, np.zeros((64, 64, 3), np.uint8))


class Stages:
    """`plan` and `finish` each take the frames in order, on threads of their own."""

    def __init__(self, source: Source, settings: Settings, detector: Detector, crops: CropFiles | None = None) -> None:
        backend, tracked = detector.backend, settings.track and source.tracked
        self._conf, self._split, self._planned = settings.conf, backend.takes_planes, -1
        self.floor = Tracker.LOWEST_SCORE if tracked else settings.conf  # the lowest score that is of use
        self._tracker = make_tracker(settings.tracker, settings.conf) if tracked else None
        self._attention = Attention(settings.budget, backend.fixed_size) if tracked and settings.budget < 1 else None
        self._locator = Locator(settings, source.name if source.live else source.label, source.telemetry)
        self._alerts = Alerts(settings, detector.names, crops, tracked=tracked) if crops else None
        self._thumbnails = Thumbnails(tracked=tracked) if settings.report else None

    def plan(self, frame: Frame) -> None:
        if self._split:
            frame.split()
        if attention := self._attention:
            steps, self._planned = frame.index - self._planned, frame.index
            frame.examined = attention.plan(frame.view, frame.pts, steps)

    def finish(self, frame: Frame, found: Detections, run: str, stream: StreamStatus) -> FrameResult:
        if self._tracker:
            found = self._tracker.update(found, frame.pts, frame.view, frame.examined)
        found = found[found.score >= self._conf]
        if self._attention:
            self._attention.latest = found
        geo, motion = self._locator.locate(frame, found), self._tracker.motion if self._tracker else None
        waited = time.monotonic() - frame.arrived
        result = FrameResult(
            stream.name, run, stream.frames, frame, found, time.time() - waited, 1000 * waited, motion, geo
        )
        if self._alerts:
            result.alerts.extend(self._alerts.check(result, stream.alerts))
            stream.alerts += len(result.alerts)
        if self._thumbnails:
            result.thumbnails.extend(self._thumbnails.improve(result))
        return result

    def close(self) -> dict[str, int]:
        """Let go of what the stream has gathered, and return its confirmed tracks by class."""
        tracker, self._tracker, self._attention, self._alerts, self._thumbnails = self._tracker, None, None, None, None
        return tracker.census() if tracker else {}
