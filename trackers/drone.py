"""The drone tracker: it takes out the camera's motion, then matches by likelihood and not by overlap.

Overlap is zero once a 6-pixel object has moved 6 pixels. The likelihood of a box under a track's Kalman filter
still ranks the candidates then, and it weighs a lost track's wider search against a fresh track's narrow one.
"""

import math
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from skysift.detectors.classes import families
from skysift.detectors.detections import NO_TRACK
from skysift.detectors.images import Pixels

from .base import (
    CLASS,
    COLUMNS,
    EVIDENCE,
    HITS,
    ID,
    MISSED,
    SPEED_VARIANCE,
    VARIANCE,
    H,
    Indices,
    Table,
    Tracker,
    W,
    X,
    Y,
    correct,
    note_match,
    predict,
)
from .camera import CameraMotion
from .crowd import fit_residual, vote_shift, warp
from .matching import best_matching, near_pairs

GATE = 4.5  # standard deviations searched round a track


class Tuning(NamedTuple):
    """Lengths are in box sizes unless they say otherwise, and times are in seconds."""

    jitter: float = 0.07  # of a detection's centre
    size_jitter: float = 0.16  # of the logarithm of its sides
    wander: float = 0.1  # unexplained movement, per root second
    acceleration: float = 1.0  # per root second
    growth: float = 0.15  # change of size, per root second
    first_speed: float = 3.0  # of a new object
    first_speed_pixels: float = 70.0
    shake_pixels: float = 3.0  # unforeseen camera movement in a thirtieth of a second
    reward: float = 5.0  # log odds of a match against a new object
    weak_penalty: float = 1.0  # for a box under `conf`
    evidence: float = 1.0  # the sum of scores that confirms a track
    trial: float = 0.12  # how long an unconfirmed track may go unseen
    carry: float = 0.35  # how long an unseen track is reported as predicted
    memory: float = 2.0  # how long it can be found again


@njit(cache=True, inline="always")
def _noise(size: float, tuning: Tuning) -> float:
    return (tuning.jitter * size) ** 2 + 0.5


@njit(cache=True, nogil=True)
def _associate(
    tracks: Table,
    boxes: Table,
    strong: NDArray[np.bool_],
    class_id: Indices,
    family: Indices,
    slack: float,
    tuning: Tuning,
) -> tuple[Indices, float]:
    """Match strong boxes, then weak ones to the tracks left. `slack` is added variance. Also return the total gain."""
    spread, base = np.empty((len(tracks), 2)), np.empty(len(tracks))
    for i, track in enumerate(tracks):
        for axis in (X, Y):
            spread[i, axis] = math.sqrt(track[VARIANCE + axis] + _noise(track[W + axis], tuning) + slack)
        room = spread[i, X] * spread[i, Y] / (track[W] * track[H] + 400)
        base[i] = tuning.reward - math.log(room) - 2 * (track[ID] == NO_TRACK) - math.log1p(10 * track[MISSED])
    rows, columns = near_pairs(tracks, GATE * spread, boxes)
    gains = np.zeros(len(rows))
    for pair in range(len(rows)):
        i, j = rows[pair], columns[pair]
        track, box = tracks[i], boxes[j]
        if family[int(track[CLASS])] == family[class_id[j]]:
            offset = ((box[X] - track[X]) / spread[i, X]) ** 2 + ((box[Y] - track[Y]) / spread[i, Y]) ** 2
            resize = math.log((box[W] + 2) / (track[W] + 2)) ** 2 + math.log((box[H] + 2) / (track[H] + 2)) ** 2
            # Boxes are cut by occlusion and by the frame's edge, so their sizes have heavy tails.
            gains[pair] = base[i] - offset / 2 - 3 * math.log1p(resize / tuning.size_jitter**2 / 4)
            gains[pair] -= 0.7 * (track[CLASS] != class_id[j]) + tuning.weak_penalty * (not strong[j])
    owner = best_matching(rows, columns, gains * strong[columns], len(tracks), len(boxes))
    free = np.ones(len(tracks), np.bool_)
    free[owner[owner >= 0]] = False
    second = best_matching(rows, columns, gains * (free[rows] & ~strong[columns]), len(tracks), len(boxes))
    owner = np.maximum(owner, second)
    return owner, gains[owner[columns] == rows].sum()


@njit(cache=True, nogil=True)
def _align(
    tracks: Table,
    boxes: Table,
    strong: NDArray[np.bool_],
    class_id: Indices,
    family: Indices,
    shake: float,
    radius: float,
    rounds: int,
    tuning: Tuning,
) -> tuple[Indices, float, Table]:
    """Match loosely, move all tracks by what the matches share, and match again. Also return that movement."""
    moved = np.zeros(4)
    for turn in range(rounds, 0, -1):
        loose = shake * turn / rounds
        owner, _ = _associate(tracks, boxes, strong, class_id, family, loose**2, tuning)
        residual = fit_residual(tracks, boxes, owner, tuning.jitter, loose, radius)
        warp(tracks, residual)
        moved += residual
    owner, gain = _associate(tracks, boxes, strong, class_id, family, 0.0, tuning)
    return owner, gain, moved


@njit(cache=True, nogil=True)
def _advance(
    tracks: Table,
    boxes: Table,
    score: Table,
    class_id: Indices,
    family: Indices,
    seconds: float,
    camera: Table,
    blind: bool,
    radius: float,
    conf: float,
    tuning: Tuning,
) -> tuple[Table, Indices, Table]:
    """One frame. `camera` is the expected similarity, a guess if `blind`. Return tracks, owners and its correction."""
    recent, strong = tracks[:, MISSED] == 0, score >= conf
    warp(tracks, camera)
    for track in tracks:
        area = track[W] * track[H] + 100  # the smallest objects are as lively as 10-pixel ones
        for axis in (X, Y):
            predict(track, axis, seconds, tuning.wander**2 * area * seconds, tuning.acceleration**2 * area * seconds)
            predict(track, W + axis, seconds, (tuning.growth * track[W + axis]) ** 2 * seconds, 0.0)
    shake = tuning.shake_pixels * math.sqrt(max(30 * seconds, 1.0))
    owner, gain, moved = _align(tracks, boxes, strong, class_id, family, shake, radius, 1, tuning)

    # When few tracks find a box, the camera may have jerked.
    expected = min(recent.sum(), strong.sum())
    if blind and expected >= 4 and gain < 0.6 * tuning.reward * expected:
        shifted = tracks.copy()
        shift = vote_shift(shifted[recent], boxes[strong], radius / 3)
        warp(shifted, shift)
        other, better, more = _align(shifted, boxes, strong, class_id, family, radius / 100 + shake, radius, 4, tuning)
        if better > gain + max(2 * tuning.reward, 0.1 * tuning.reward * expected):
            tracks, owner, moved = shifted, other, moved + shift + more

    tracks[:, MISSED] += max(seconds, 1e-9)
    born = np.flatnonzero((owner < 0) & strong)
    owner[born] = len(tracks) + np.arange(len(born))
    tracks = np.vstack((tracks, np.zeros((len(born), COLUMNS))))
    for j in np.flatnonzero(owner >= 0):
        track, box = tracks[owner[j]], boxes[j]
        for axis in range(4):
            noise = _noise(box[W + axis % 2], tuning)
            if track[HITS] > 0:
                correct(track, axis, box[axis], noise)
            else:
                track[axis], track[VARIANCE + axis], track[ID], track[CLASS] = box[axis], noise, NO_TRACK, class_id[j]
        if track[HITS] == 0:
            unknown = tuning.first_speed**2 * box[W] * box[H] + tuning.first_speed_pixels**2
            track[SPEED_VARIANCE + X] = track[SPEED_VARIANCE + Y] = unknown
        note_match(track, score[j], class_id[j])
    return tracks, owner, moved


def _matrix(similarity: Table) -> Table:
    a, b, x, y = similarity
    return np.array([[1 + a, -b, x], [b, 1 + a, y]])


class DroneTracker(Tracker):
    def __init__(self, conf: float = 0.25, tuning: Tuning | None = None) -> None:
        super().__init__(conf)
        self._tuning, self._camera = tuning or Tuning(), CameraMotion()
        self._drift = np.zeros(4)  # the camera's last similarity, per second
        self._size: tuple[int, ...] | None = None
        self._family = np.zeros(0, np.int64)

    def _follow_camera(self, image: Pixels, guess: Table) -> Table | None:
        size = image.shape[1::-1]
        if self._size and self._size != size:  # the same view at another resolution
            stretch = np.tile(np.divide(size, self._size), 2)
            self._tracks[:, :ID] *= np.concatenate([stretch, stretch, stretch**2, stretch**2, stretch**2])
        self._size, seen = size, self._camera.update(image, _matrix(guess))
        return None if seen is None else np.array([seen[0, 0] - 1, seen[1, 0], seen[0, 2], seen[1, 2]])

    def _step(self, boxes: Table, score: Table, class_id: Indices, seconds: float, image: Pixels | None) -> Indices:
        if class_id.max(initial=0) >= len(self._family):
            self._family = families(
                [self._named.name(i) for i in range(max(class_id.max(initial=0) + 1, len(self._named.names)))]
            )
        guess = self._drift * seconds if seconds < 1 else np.zeros(4)
        seen = None if image is None else self._follow_camera(image, guess)
        # Tracks that no box may claim any more: after an outage, or a cut to another scene.
        if seconds > self._tuning.memory or (image is not None and self._camera.cut):
            self._retire(np.zeros(len(self._tracks), np.bool_))
            guess = np.zeros(4)
        camera, radius = guess if seen is None else seen, max(float(np.hypot(*self._extent[:2])) / 2, 100.0)
        self._tracks, owner, moved = _advance(
            self._tracks,
            boxes,
            score,
            class_id,
            self._family,
            float(seconds),
            camera,
            seen is None,
            radius,
            float(self.conf),
            self._tuning,
        )
        if seconds > 0:
            self._drift = (camera + moved * 0.6) * 0.97 / seconds if seen is None else seen / seconds
        self.motion = _matrix(camera + moved)
        return owner

    def _is_confirmed(self, tracks: Table) -> NDArray[np.bool_]:
        return (tracks[:, HITS] >= 2) & (tracks[:, EVIDENCE] >= self._tuning.evidence)

    def _is_alive(self, tracks: Table) -> NDArray[np.bool_]:
        return tracks[:, MISSED] <= np.where(tracks[:, ID] == NO_TRACK, self._tuning.trial, self._tuning.memory)

    def _is_carried(self, tracks: Table) -> NDArray[np.bool_]:
        """A track is carried for longer the more it has been seen, and not past the frame's edge."""
        missed, margin = tracks[:, MISSED], tracks[:, 2:4] / 3
        inside = ((tracks[:, :2] > margin) & (tracks[:, :2] < self._extent[:2] - margin)).all(1)
        limit = np.minimum(self._tuning.carry, 0.05 * tracks[:, EVIDENCE])
        return (tracks[:, ID] != NO_TRACK) & (missed > 0) & (missed <= limit) & inside
