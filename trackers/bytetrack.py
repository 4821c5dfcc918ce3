"""Plain ByteTrack (Zhang et al., 2022), as a baseline: overlap alone, and no regard for the camera."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from skysift.detectors.detections import NO_TRACK
from skysift.detectors.images import Pixels
from skysift.detectors.suppression import iou

from .base import (
    CLASS,
    COLUMNS,
    HITS,
    ID,
    MISSED,
    SPEED_VARIANCE,
    VARIANCE,
    H,
    Indices,
    Table,
    Tracker,
    correct,
    note_match,
    predict,
)
from .matching import best_matching, near_pairs

RATE = 30.0  # the paper's noises are for one frame at this rate
POSITION_NOISE, SPEED_NOISE = 1 / 20, RATE / 160  # in box sizes
LOST_SECONDS = 1.0


@njit(cache=True, nogil=True)
def _match(
    tracks: Table, boxes: Table, weight: Table, eligible: NDArray[np.bool_], least: float, owner: Indices
) -> None:
    """Match free, eligible tracks to free boxes whose overlap times `weight` is over `least`."""
    ours = np.hstack((tracks[:, :2] - tracks[:, 2:4] / 2, tracks[:, :2] + tracks[:, 2:4] / 2))
    theirs = np.hstack((boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2))
    free = eligible.copy()
    free[owner[owner >= 0]] = False
    rows, columns = near_pairs(tracks, tracks[:, 2:4] * (0.5 / least), boxes)
    gains = np.zeros(len(rows))
    for pair in range(len(rows)):
        if free[rows[pair]] and owner[columns[pair]] < 0:
            gains[pair] = iou(ours, rows[pair], theirs, columns[pair]) * weight[columns[pair]] - least
    owner[:] = np.maximum(owner, best_matching(rows, columns, gains, len(tracks), len(boxes)))


@njit(cache=True, nogil=True)
def _advance(
    tracks: Table, boxes: Table, score: Table, class_id: Indices, seconds: float, conf: float
) -> tuple[Table, Indices]:
    confirmed, recent = tracks[:, ID] != NO_TRACK, tracks[:, MISSED] == 0
    for track in tracks:
        track[MISSED] += max(seconds, 1e-9)
        for axis in range(4):
            spread = track[2 + axis % 2] ** 2 * seconds * RATE
            predict(track, axis, seconds, POSITION_NOISE**2 * spread, SPEED_NOISE**2 * spread)
        track[2 : H + 1] = np.maximum(track[2 : H + 1], 1.0)
    owner, high = np.full(len(boxes), -1), (score >= conf) * 1.0
    _match(tracks, boxes, high * score, confirmed, 0.2, owner)
    _match(tracks, boxes, 1 - high, confirmed & recent, 0.5, owner)
    _match(tracks, boxes, high, ~confirmed, 0.3, owner)
    born = np.flatnonzero((owner < 0) & (score >= conf))
    owner[born] = len(tracks) + np.arange(len(born))
    tracks = np.vstack((tracks, np.zeros((len(born), COLUMNS))))
    for j in np.flatnonzero(owner >= 0):
        track = tracks[owner[j]]
        for axis in range(4):
            size = boxes[j, 2 + axis % 2]
            if track[HITS] > 0:
                correct(track, axis, boxes[j, axis], (POSITION_NOISE * size) ** 2)
            else:
                track[axis], track[ID], track[CLASS] = boxes[j, axis], NO_TRACK, class_id[j]
                track[VARIANCE + axis] = (2 * POSITION_NOISE * size) ** 2
                track[SPEED_VARIANCE + axis] = (10 * SPEED_NOISE * size) ** 2
        note_match(track, score[j], class_id[j])
    return tracks, owner


class ByteTrack(Tracker):
    def _step(self, boxes: Table, score: Table, class_id: Indices, seconds: float, image: Pixels | None) -> Indices:
        self._tracks, owner = _advance(self._tracks, boxes, score, class_id, float(seconds), float(self.conf))
        return owner

    def _is_confirmed(self, tracks: Table) -> NDArray[np.bool_]:
        return tracks[:, HITS] >= 2

    def _is_alive(self, tracks: Table) -> NDArray[np.bool_]:
        return tracks[:, MISSED] <= np.where(tracks[:, ID] == NO_TRACK, 0, LOST_SECONDS)
