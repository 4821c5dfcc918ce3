"""Small pictures of objects: for alerts, and for the report."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

import cv2
import numpy as np

from skysift.detectors import UsageError, classes

from .drawing import colour_of, jpeg
from .frames import Alert, FrameResult, Thumbnail
from .messages import SCHEMA, EventMessage, FrameMessage, utf8
from .settings import Settings
from .sinks.crops import CropFiles

ALERT_SIDE, THUMBNAIL_SIDE = 320, 96
REMEMBERED = 50_000  # tracks; far more than can be alive at once


def _crop(result: FrameResult, row: int, side: int, context: float, quality: int) -> bytes:
    """A square round an object, `context` times its size, with its box drawn."""
    image, box = result.image, result.detections.xyxy[row]
    extent = np.array(image.shape[1::-1])
    size = np.minimum(max(round(context * (box[2:] - box[:2]).max()), side // 3), extent)
    left, top = corner = ((box[:2] + box[2:] - size) / 2).round().astype(int).clip(0, extent - size)
    scale = side / size.max()
    window = image[top : top + size[1], left : left + size[0]]
    smoothing = cv2.INTER_CUBIC if scale > 1 else cv2.INTER_AREA
    crop = cv2.resize(window, np.maximum(size * scale, 1).round().astype(int).tolist(), interpolation=smoothing)
    low, high = ((box.reshape(2, 2) - corner) * scale + [[-2], [2]]).round().astype(int).tolist()
    cv2.rectangle(crop, low, high, colour_of(int(result.detections.class_id[row])))
    return jpeg(np.asarray(crop, np.uint8), quality)


def _remember(tracks: dict[int, float], track: int, value: float) -> None:
    tracks.pop(track, None)
    tracks[track] = value
    if len(tracks) > REMEMBERED:
        del tracks[next(iter(tracks))]


def alerted_classes(settings: Settings, names: Sequence[str]) -> np.ndarray:
    wanted = classes.select(names, settings.alert) & classes.select(names, settings.classes)
    for word in settings.alert:
        if not (classes.select(names, [word]) & wanted).any():
            raise UsageError(f"there could be no alert for {word!r}, since the chosen classes leave it out")
    return wanted


class Alerts:
    """One for each confirmed track, when it first has a wanted class. In stills, one for each such object."""

    def __init__(self, settings: Settings, names: Sequence[str], files: CropFiles, *, tracked: bool) -> None:
        self._wanted, self._files, self._tracked = alerted_classes(settings, names), files, tracked
        self._folder, self._seen = Path(settings.alert_dir).expanduser(), dict[int, float]()

    def check(self, result: FrameResult, seq: int) -> list[Alert]:
        found, alerts = result.detections, list[Alert]()
        message: FrameMessage | None = None
        for row in np.flatnonzero(self._wanted[found.class_id] & ~found.predicted).tolist():
            track = int(found.track[row])
            if self._tracked:
                known = track < 0 or track in self._seen
                _remember(self._seen, track, result.pts)
                if known:
                    continue
            message, crop = message or result.message(), _crop(result, row, ALERT_SIDE, 4, 90)
            # Named by its content too, so that no run replaces the crop of another.
            stem = utf8(PurePosixPath(result.frame.file or result.stream).stem)[:40]
            path = (
                self._folder / f"{stem}-{track if self._tracked else row}-{hashlib.sha256(crop).hexdigest()[:10]}.jpg"
            )
            place = message.frame, message.pts, message.received, message.detections[row], utf8(str(path)), message.file
            alerts.append(Alert(EventMessage(SCHEMA, result.stream, result.run, seq + len(alerts), *place), crop))
        self._files.save(alerts)
        return alerts


class Thumbnails:
    """Pictures a track when it is confirmed, and again whenever it is seen clearly better."""

    def __init__(self, *, tracked: bool) -> None:
        self._tracked, self._best = tracked, dict[int, float]()

    def improve(self, result: FrameResult) -> Iterator[Thumbnail]:
        found = result.detections
        merits = (found.score * np.sqrt(np.prod(found.xyxy[:, 2:] - found.xyxy[:, :2], 1).clip(0))).tolist()
        for row, (track, merit) in enumerate(zip(found.track.tolist(), merits, strict=True)):
            if self._tracked:
                if track < 0 or (track in self._best and (found.predicted[row] or merit <= 1.25 * self._best[track])):
                    continue
                _remember(self._best, track, merit)
            yield Thumbnail(row, _crop(result, row, THUMBNAIL_SIDE, 1.7, 70))
