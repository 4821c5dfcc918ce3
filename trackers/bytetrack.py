"""Plain ByteTrack (Zhang et al., 2022), as a baseline: overlap alone, and no regard for the camera."""

import numpy as np
from numpy.typing import NDArray

from skysift.detectors.detections import NO_TRACK
from skysift.detectors.images import Pixels

from .base import HITS, ID, MISSED, Indices, Table, Tracker, corners, correct, predict, twice
from .matching import best_matching, near_pairs

RATE = 30.0  # the paper's noises are for one frame at this rate
POSITION_NOISE, SPEED_NOISE = 1 / 20, RATE / 160  # in box sizes
LEAST_OVERLAP = 0.2
LOST_SECONDS = 1.0


class ByteTrack(Tracker):
    def _step(self, boxes: Table, score: Table, class_id: Indices, seconds: float, image: Pixels | None) -> Indices:
        tracks, high = self._tracks, score >= self.conf
        confirmed, recent = tracks[:, ID] != NO_TRACK, tracks[:, MISSED] == 0
        spread = RATE * twice(tracks[:, 2:4]) ** 2
        predict(tracks, seconds, POSITION_NOISE**2 * spread, SPEED_NOISE**2 * spread)

        rows, columns = near_pairs(tracks, tracks[:, 2:4] * (0.5 / LEAST_OVERLAP), boxes)
        ours, theirs = corners(tracks)[rows], corners(boxes)[columns]
        shared = (np.minimum(ours[:, 2:], theirs[:, 2:]) - np.maximum(ours[:, :2], theirs[:, :2])).clip(0).prod(1)
        overlap = shared / (tracks[rows, 2:4].prod(1) + boxes[columns, 2:].prod(1) - shared)
        owner, free = np.full(len(boxes), -1), np.ones(len(tracks), np.bool_)
        stages = (confirmed, high * score, LEAST_OVERLAP), (confirmed & recent, ~high, 0.5), (~confirmed, high, 0.3)
        for eligible, weight, least in stages:
            gains = (overlap * weight[columns] - least) * ((eligible & free)[rows] & (owner[columns] < 0))
            owner = np.maximum(owner, best_matching(rows, columns, gains, len(tracks), len(boxes)))
            free[owner[owner >= 0]] = False

        area = twice(boxes[:, 2:]) ** 2
        self._add(owner, high & (owner < 0), boxes, (2 * POSITION_NOISE) ** 2 * area, (10 * SPEED_NOISE) ** 2 * area)
        correct(self._tracks, owner, boxes, POSITION_NOISE**2 * area, score, class_id)
        return owner

    def _is_confirmed(self, tracks: Table) -> NDArray[np.bool_]:
        return tracks[:, HITS] >= 2

    def _is_alive(self, tracks: Table) -> NDArray[np.bool_]:
        return tracks[:, MISSED] <= np.where(tracks[:, ID] == NO_TRACK, 0, LOST_SECONDS)
