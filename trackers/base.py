"""What the trackers share: their interface, and a table of tracks with ids and class votes."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from skysift.detectors import Detections, UsageError
from skysift.detectors.detections import NO_TRACK
from skysift.detectors.images import Pixels
from skysift.detectors.seams import inside
from skysift.detectors.tiling import Region

Table = NDArray[np.float64]
Indices = NDArray[np.int64]

# A track is a row. Its box is a centre and a size, each with a speed and the three terms of a 2x2 covariance.
X, Y, W, H = range(4)
SPEED, VARIANCE, COVARIANCE, SPEED_VARIANCE = 4, 8, 12, 16  # each starts four columns, in the order X, Y, W, H
ID, CLASS, LEAD, SCORE, EVIDENCE, HITS, BORN = range(20, 27)
UNSEEN, MISSED, COLUMNS = range(27, 30)  # seconds since the last match: in all, and until it was last looked for

MOST_TRACKS = 10_000
UNEXAMINED_SECONDS = 1.0  # how long a track lives without being looked for
MOST_LEAD = 20.0  # so that an early mistake about the class can be outvoted


# Kernels in this package are plain loops, called from Python. Array expressions and deep calls inside Numba would
# triple the time that the first launch spends compiling.


@njit(cache=True, nogil=True)
def predict(tracks: Table, seconds: float, noise: Table, speed_noise: Table) -> None:
    """Step each coordinate's Kalman filter forward. The noises, (tracks, 4), are variances gained in a second."""
    for i in range(len(tracks)):
        for axis in range(4):
            covariance, of_speed = tracks[i, COVARIANCE + axis], tracks[i, SPEED_VARIANCE + axis]
            gained = speed_noise[i, axis] * seconds
            tracks[i, axis] += tracks[i, SPEED + axis] * seconds
            tracks[i, VARIANCE + axis] += seconds * (
                2 * covariance + seconds * (of_speed + gained / 3) + noise[i, axis]
            )
            tracks[i, COVARIANCE + axis] += seconds * (of_speed + gained / 2)
            tracks[i, SPEED_VARIANCE + axis] += gained
            if axis >= W and tracks[i, axis] < 1:
                tracks[i, axis] = 1


@njit(cache=True, nogil=True)
def correct(tracks: Table, owner: Indices, boxes: Table, noise: Table, score: Table, class_id: Indices) -> None:
    """Give each owned box to its track. A track's class changes when other classes outweigh its lead."""
    for j in range(len(owner)):
        i = owner[j]
        if i < 0:
            continue
        for axis in range(4 if tracks[i, HITS] else 0):
            variance, covariance = tracks[i, VARIANCE + axis], tracks[i, COVARIANCE + axis]
            surprise, total = boxes[j, axis] - tracks[i, axis], variance + noise[j, axis]
            tracks[i, axis] += variance / total * surprise
            tracks[i, SPEED + axis] += covariance / total * surprise
            tracks[i, VARIANCE + axis] *= noise[j, axis] / total
            tracks[i, COVARIANCE + axis] *= noise[j, axis] / total
            tracks[i, SPEED_VARIANCE + axis] -= covariance * covariance / total
        tracks[i, HITS], tracks[i, UNSEEN], tracks[i, MISSED] = tracks[i, HITS] + 1, 0.0, 0.0
        tracks[i, EVIDENCE] += score[j]
        tracks[i, SCORE] += (score[j] - tracks[i, SCORE]) / min(tracks[i, HITS], 5.0)
        lead = min(tracks[i, LEAD] + (score[j] if class_id[j] == tracks[i, CLASS] else -score[j]), MOST_LEAD)
        tracks[i, LEAD] = abs(lead)
        if lead <= 0:
            tracks[i, CLASS] = class_id[j]


def twice(sizes: Table) -> Table:
    """Widths and heights for each of the four coordinates."""
    return np.concatenate([sizes, sizes], 1)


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

    def update(
        self, detections: Detections, pts: float, image: Pixels | None = None, examined: Sequence[Region] | None = None
    ) -> Detections:
        """Take one frame's detections, its time in seconds, and its BGR image if camera motion should be read from it.

        Return the detections in their order, with `track` set where one is confirmed, and then any `predicted` boxes.
        A tracked box has its track's class, and the higher of its own score and the track's recent average.
        If the detector `examined` only some regions, objects outside them are carried, and not counted as missed.
        """
        seconds = 0.0 if self._pts is None else float(pts - self._pts)
        if not (math.isfinite(pts) and seconds >= 0):
            raise UsageError(f"a tracker's time cannot go from {self._pts} to {pts}")
        xyxy, score = detections.xyxy.astype(np.float64), detections.score.astype(np.float64)
        if not (np.isfinite(xyxy).all() and np.isfinite(score).all()) or detections.class_id.min(initial=0) < 0:
            raise UsageError("a tracker needs finite boxes and scores, and class ids from 0")
        self._pts, self._named = pts, Detections(names=detections.names)
        size = np.maximum(self._extent[:2], xyxy[:, 2:].max(0, initial=0)) if image is None else image.shape[1::-1]
        self._extent[:2] = self._extent[2:] = size
        boxes = np.hstack([(xyxy[:, :2] + xyxy[:, 2:]) / 2, np.maximum(xyxy[:, 2:] - xyxy[:, :2], 1.0)])
        self._tracks[:, UNSEEN] += max(seconds, 1e-9)
        owner = self._step(boxes, score, detections.class_id, seconds, image)

        tracks = self._tracks
        sought = slice(None) if examined is None else inside(corners(tracks), examined, self._extent.tolist())
        tracks[sought, MISSED] = tracks[sought, UNSEEN]
        confirmed = np.flatnonzero((tracks[:, ID] == NO_TRACK) & self._is_confirmed(tracks))
        confirmed = self._reclaim(confirmed) if len(confirmed) else confirmed
        tracks[confirmed, ID] = self._next_id + np.arange(len(confirmed))
        self._next_id += len(confirmed)
        result = self._report(detections, owner)
        alive = self._is_alive(tracks) & (tracks[:, UNSEEN] - tracks[:, MISSED] <= UNEXAMINED_SECONDS)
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
        margin = tracks[:, 2:4] / 3  # nothing is carried past the frame's edge
        in_view = ((tracks[:, :2] > margin) & (tracks[:, :2] < self._extent[:2] - margin)).all(1)
        carried = np.flatnonzero((tracks[:, UNSEEN] > 0) & (tracks[:, MISSED] <= self._carry_seconds(tracks)) & in_view)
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

    def _add(self, owner: Indices, born: NDArray[np.bool_], boxes: Table, variance: Table, of_speed: Table) -> None:
        """Start a track for each `born` box, and make it that box's owner. The variances are for all boxes."""
        rows = np.flatnonzero(born)
        new = np.zeros((len(rows), COLUMNS))
        new[:, :SPEED], new[:, ID], new[:, BORN] = boxes[rows], NO_TRACK, self._pts
        new[:, VARIANCE:COVARIANCE], new[:, SPEED_VARIANCE:ID] = variance[rows], of_speed[rows]
        owner[rows] = len(self._tracks) + np.arange(len(rows))
        self._tracks = np.concatenate([self._tracks, new])

    def _step(self, boxes: Table, score: Table, class_id: Indices, seconds: float, image: Pixels | None) -> Indices:
        """Advance, match and extend `_tracks`. Return each detection's row in it, or -1."""
        raise NotImplementedError

    def _reclaim(self, confirmed: Indices) -> Indices:
        """Give newly confirmed rows the ids of lost tracks that they continue. Return those that need a new id."""
        return confirmed

    def _is_confirmed(self, tracks: Table) -> NDArray[np.bool_]:
        raise NotImplementedError

    def _is_alive(self, tracks: Table) -> NDArray[np.bool_]:
        raise NotImplementedError

    def _carry_seconds(self, tracks: Table) -> Table:
        """For how long each track is still reported when it is looked for and not found."""
        return np.zeros(len(tracks))
