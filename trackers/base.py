"""What the trackers share: their interface, and a table of tracks with ids and class votes."""

import math
from collections import Counter
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from skysift.detectors import Detections, UsageError
from skysift.detectors.detections import NO_TRACK
from skysift.detectors.images import Pixels

Table = NDArray[np.float64]
Indices = NDArray[np.int64]

# A track is a row. Its box is a centre and a size, each with a speed and the three terms of a 2x2 covariance.
X, Y, W, H = range(4)
SPEED, VARIANCE, COVARIANCE, SPEED_VARIANCE = 4, 8, 12, 16  # each starts four columns, in the order X, Y, W, H
ID, CLASS, LEAD, SCORE, EVIDENCE, HITS, MISSED, COLUMNS = range(20, 28)  # MISSED is seconds since the last match

MOST_TRACKS = 10_000
MOST_LEAD = 20.0  # so that an early mistake about the class can be outvoted


@njit(cache=True, inline="always")
def predict(track: Table, axis: int, seconds: float, noise: float, speed_noise: float) -> None:
    """Step one coordinate's Kalman filter forward. The noises are variances gained over this step."""
    variance, covariance, of_speed = track[VARIANCE + axis], track[COVARIANCE + axis], track[SPEED_VARIANCE + axis]
    track[axis] += track[SPEED + axis] * seconds
    track[VARIANCE + axis] = variance + 2 * seconds * covariance + seconds**2 * (of_speed + speed_noise / 3) + noise
    track[COVARIANCE + axis] = covariance + seconds * (of_speed + speed_noise / 2)
    track[SPEED_VARIANCE + axis] = of_speed + speed_noise


@njit(cache=True, inline="always")
def correct(track: Table, axis: int, measured: float, noise: float) -> None:
    variance, covariance = track[VARIANCE + axis], track[COVARIANCE + axis]
    surprise, total = measured - track[axis], variance + noise
    track[axis] += variance / total * surprise
    track[SPEED + axis] += covariance / total * surprise
    track[VARIANCE + axis], track[COVARIANCE + axis] = variance * noise / total, covariance * noise / total
    track[SPEED_VARIANCE + axis] -= covariance**2 / total


@njit(cache=True, inline="always")
def note_match(track: Table, score: float, class_id: int) -> None:
    """Count a detection towards a track's score and class. The class changes when others outweigh its lead."""
    track[HITS], track[MISSED], track[EVIDENCE] = track[HITS] + 1, 0.0, track[EVIDENCE] + score
    track[SCORE] += (score - track[SCORE]) * max(0.2, 1 / track[HITS])
    track[LEAD] = min(track[LEAD] + (score if class_id == track[CLASS] else -score), MOST_LEAD)
    if track[LEAD] < 0:
        track[CLASS], track[LEAD] = class_id, -track[LEAD]


def corners(rows: Table) -> Table:
    return np.hstack([rows[:, :2] - rows[:, 2:4] / 2, rows[:, :2] + rows[:, 2:4] / 2])


class Tracker:
    """Follows the objects of one stream. `Tracker()` is a `DroneTracker`.

    Detections that score `conf` or more may start a track. Lower ones, down to `LOWEST_SCORE`, keep tracks going.
    """

    LOWEST_SCORE = 0.1

    def __new__(cls, *arguments: Any, **keywords: Any) -> "Tracker":
        from .drone import DroneTracker

        return super().__new__(DroneTracker if cls is Tracker else cls)

    def __init__(self, conf: float = 0.25) -> None:
        self.conf = conf
        self.motion: Table | None = None  # (2, 3): how the ground moved in the picture at the last update, if known
        self._tracks: Table = np.zeros((0, COLUMNS))
        self._extent = np.zeros(4)  # the frame's size, twice; without images, how far boxes have reached
        self._pts: float | None = None
        self._next_id, self._retired, self._named = 1, Counter[int](), Detections()

    def update(self, detections: Detections, pts: float, image: Pixels | None = None) -> Detections:
        """Take one frame's detections, its time in seconds, and its BGR image if camera motion should be read from it.

        Return the detections in their order, with `track` set where one is confirmed, and then any `predicted` boxes.
        A tracked box has its track's class, and the higher of its own score and the track's recent average.
        """
        seconds = 0.0 if self._pts is None else pts - self._pts
        if not (math.isfinite(pts) and seconds >= 0):
            raise UsageError(f"a tracker's time cannot go from {self._pts} to {pts}")
        xyxy, score = detections.xyxy.astype(np.float64), detections.score.astype(np.float64)
        if not (np.isfinite(xyxy).all() and np.isfinite(score).all()) or detections.class_id.min(initial=0) < 0:
            raise UsageError("a tracker needs finite boxes and scores, and class ids from 0")
        self._pts, self._named = pts, Detections(names=detections.names)
        size = np.maximum(self._extent[:2], xyxy[:, 2:].max(0, initial=0)) if image is None else image.shape[1::-1]
        self._extent[:2] = self._extent[2:] = size
        boxes = np.hstack([(xyxy[:, :2] + xyxy[:, 2:]) / 2, np.maximum(xyxy[:, 2:] - xyxy[:, :2], 1.0)])
        owner = self._step(boxes, score, detections.class_id, seconds, image)

        tracks = self._tracks
        confirmed = np.flatnonzero((tracks[:, ID] == NO_TRACK) & self._is_confirmed(tracks))
        tracks[confirmed, ID] = self._next_id + np.arange(len(confirmed))
        self._next_id += len(confirmed)
        result = self._report(detections, owner)
        alive = self._is_alive(tracks)
        self._retire(alive & (np.cumsum(alive) <= MOST_TRACKS))
        return result

    def _retire(self, alive: NDArray[np.bool_]) -> None:
        if not alive.all():
            tracks, self._tracks = self._tracks, self._tracks[alive]
            self._retired.update(tracks[~alive & (tracks[:, ID] != NO_TRACK), CLASS].astype(np.int64).tolist())

    def census(self) -> dict[str, int]:
        """How many confirmed tracks each class has had."""
        counts = self._retired + Counter(self._tracks[self._tracks[:, ID] != NO_TRACK, CLASS].astype(np.int64).tolist())
        return {self._named.name(class_id): counts[class_id] for class_id in sorted(counts)}

    def _report(self, found: Detections, owner: Indices) -> Detections:
        tracks = self._tracks
        rows = np.flatnonzero(owner >= 0)
        rows = rows[tracks[owner[rows], ID] != NO_TRACK]
        carried = np.flatnonzero(self._is_carried(tracks))
        shown = tracks[np.concatenate([owner[rows], carried])]
        rows = np.concatenate([rows, len(found) + np.arange(len(carried))])
        total = len(found) + len(carried)
        result = Detections(
            np.zeros((total, 4)), np.zeros(total), np.zeros(total), found.names, truncated=found.truncated
        )
        given = slice(len(found))
        result.xyxy[given], result.score[given], result.class_id[given] = found.xyxy, found.score, found.class_id
        result.xyxy[rows], result.track[rows], result.class_id[rows] = (
            corners(shown).clip(0, self._extent),
            shown[:, ID],
            shown[:, CLASS],
        )
        result.score[rows] = np.maximum(result.score[rows], shown[:, SCORE])
        result.predicted[len(found) :] = True
        return result

    def _step(self, boxes: Table, score: Table, class_id: Indices, seconds: float, image: Pixels | None) -> Indices:
        """Advance, match and extend `_tracks`. Return each detection's row in it, or -1."""
        raise NotImplementedError

    def _is_confirmed(self, tracks: Table) -> NDArray[np.bool_]:
        raise NotImplementedError

    def _is_alive(self, tracks: Table) -> NDArray[np.bool_]:
        raise NotImplementedError

    def _is_carried(self, tracks: Table) -> NDArray[np.bool_]:
        return np.zeros(len(tracks), np.bool_)
