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
    BORN,
    CLASS,
    EVIDENCE,
    HITS,
    ID,
    LEAD,
    MISSED,
    SPEED,
    UNSEEN,
    VARIANCE,
    H,
    Indices,
    Table,
    Tracker,
    W,
    X,
    Y,
    correct,
    predict,
    twice,
)
from .camera import CameraMotion
from .crowd import fit_residual, vote_shift, warp
from .matching import best_matching, near_pairs

GATE = 4.5  # standard deviations searched round a track
HANDOVER_SECONDS = 0.12  # two tracks that were both seen for longer than this are two objects


class Tuning(NamedTuple):
    """Lengths are in box sizes unless they say otherwise, and times are in seconds."""

    jitter: float = 0.08  # of a detection's centre
    size_jitter: float = 0.12  # of the logarithm of its sides
    wander: float = 0.12  # unexplained movement, per root second
    acceleration: float = 0.15  # per root second
    agility: float = 0.7  # more of it, as a share of the speed: what moves also turns and brakes
    growth: float = 0.08  # change of size, per root second
    first_speed: float = 2.0  # of a new object
    first_speed_pixels: float = 45.0
    shake_pixels: float = 1.8  # unforeseen camera movement in a thirtieth of a second
    reward: float = 4.0  # log odds of a match against a new object
    weak_penalty: float = 2.0  # for a box under `conf`
    evidence: float = 0.8  # the sum of scores that confirms a track
    sure: float = 0.6  # the score that does so alone
    crowding: float = 1.2  # within this of a known track, a new one needs more:
    crowded_evidence: float = 1.5
    reclaim_reach: float = 0.3  # how far a new track may be from the lost one that it continues
    reclaim_reward: float = 7.0
    trial: float = 0.3  # how long an unconfirmed track may go unseen
    carry: float = 0.35  # how long an unseen track is reported as predicted
    carry_earned: float = 0.05  # and at most this for each unit of evidence
    memory: float = 3.0  # how long it can be found again


class _Sighting(NamedTuple):
    """One frame's detections."""

    boxes: Table
    noise: Table  # variance of each coordinate
    class_id: Indices
    strong: NDArray[np.bool_]


class _Match(NamedTuple):
    tracks: Table
    owner: Indices
    gain: float
    moved: Table  # the similarity that the matches showed, and that `tracks` were moved by


@njit(cache=True, nogil=True)
def _log_odds(
    tracks: Table,
    variance: Table,
    boxes: Table,
    class_id: Indices,
    family: Indices,
    rows: Indices,
    columns: Indices,
    size_jitter: float,
    odds: Table,
) -> None:
    """Add to each pair's `odds` how well its box fits its track."""
    for pair in range(len(rows)):
        i, j = rows[pair], columns[pair]
        if family[int(tracks[i, CLASS])] != family[class_id[j]]:
            odds[pair] = 0.0
            continue
        dx, dy = boxes[j, X] - tracks[i, X], boxes[j, Y] - tracks[i, Y]
        dw = math.log((boxes[j, W] + 2) / (tracks[i, W] + 2)) / size_jitter
        dh = math.log((boxes[j, H] + 2) / (tracks[i, H] + 2)) / size_jitter
        room = math.sqrt(variance[i, X] * variance[i, Y]) / (tracks[i, W] * tracks[i, H] + 400)
        # Boxes are cut by occlusion and by the frame's edge, so their sizes have heavy tails.
        resized = 1 + (dw * dw + dh * dh) / 4
        odds[pair] -= math.log(room * (1 + 10 * tracks[i, MISSED]) * resized * resized * resized)
        odds[pair] -= (dx * dx / variance[i, X] + dy * dy / variance[i, Y]) / 2
        odds[pair] -= (2.0 if tracks[i, ID] == NO_TRACK else 0.0) + (0.7 if tracks[i, CLASS] != class_id[j] else 0.0)


def _matrix(similarity: Table) -> Table:
    a, b, x, y = similarity
    return np.array([[1 + a, -b, x], [b, 1 + a, y]])


class DroneTracker(Tracker):
    def __init__(self, conf: float = 0.25, tuning: Tuning | None = None) -> None:
        super().__init__(conf)
        self._tuning, self._camera = tuning or Tuning(), CameraMotion()
        self._wander = np.repeat([self._tuning.wander, self._tuning.growth], 2) ** 2
        self._acceleration = np.repeat([self._tuning.acceleration, 0.0], 2) ** 2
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
        camera, tuning, tracks = guess if seen is None else seen, self._tuning, self._tracks
        warp(tracks, *camera)
        size = twice(tracks[:, 2:4]) ** 2
        size[:, :2] = (tracks[:, W] * tracks[:, H] + 100)[:, None]  # the smallest are as lively as 10-pixel objects
        speed_noise = size * self._acceleration
        speed_noise[:, :2] += (tuning.agility**2 * (tracks[:, SPEED + X] ** 2 + tracks[:, SPEED + Y] ** 2))[:, None]
        predict(tracks, seconds, size * self._wander, speed_noise)

        noise = self._noise(twice(boxes[:, 2:]))
        sighting = _Sighting(boxes, noise, class_id, score >= self.conf)
        self._tracks, owner, _, moved = self._match(sighting, seconds, blind=seen is None)
        unknown = np.zeros_like(boxes)
        unknown[:, :2] = (tuning.first_speed**2 * boxes[:, W] * boxes[:, H] + tuning.first_speed_pixels**2)[:, None]
        self._add(owner, sighting.strong & (owner < 0), boxes, noise, unknown)
        correct(self._tracks, owner, boxes, noise, score, class_id)
        if seconds > 0:
            self._drift = (camera + moved * 0.6) * 0.97 / seconds if seen is None else seen / seconds
        self.motion = _matrix(camera + moved)
        return owner

    def _noise(self, sizes: Table) -> Table:
        return (self._tuning.jitter * sizes) ** 2 + 0.5

    def _match(self, sighting: _Sighting, seconds: float, *, blind: bool) -> _Match:
        """Match in place. If the pictures did not show the camera's motion and few tracks find a box, it jerked."""
        tracks, reward = self._tracks, self._tuning.reward
        shake, radius = (
            self._tuning.shake_pixels * math.sqrt(max(30 * seconds, 1.0)),
            max(self._extent[:2].max() / 2, 100.0),
        )
        match, recent = self._align(tracks, sighting, [shake], radius), tracks[:, MISSED] == 0
        expected = min(np.count_nonzero(recent), np.count_nonzero(sighting.strong))
        if not blind or expected < 4 or match.gain > 0.6 * reward * expected:
            return match
        shifted, shift = tracks.copy(), vote_shift(tracks[recent], sighting.boxes[sighting.strong], radius / 3)
        warp(shifted, *shift)
        other = self._align(shifted, sighting, np.linspace(shake + radius / 100, shake, 3).tolist(), radius)
        better = other.gain > match.gain + reward * max(2, 0.1 * expected)
        return other._replace(moved=match.moved + shift + other.moved) if better else match

    def _align(self, tracks: Table, sighting: _Sighting, slacks: list[float], radius: float) -> _Match:
        """Match loosely, move all tracks by what the matches share, and match again."""
        moved = np.zeros(4)
        for slack in slacks:
            rows, columns, odds = self._pairs(tracks, sighting, slack)
            owner = best_matching(rows, columns, odds * sighting.strong[columns], len(tracks), len(sighting.boxes))
            residual = fit_residual(tracks, sighting.boxes, sighting.noise, owner, slack, radius)
            warp(tracks, *residual)
            moved += residual
        # Strong boxes choose first; weak ones may only go on with the tracks that are left.
        rows, columns, odds = self._pairs(tracks, sighting, 0.0)
        strong, free = sighting.strong[columns], np.ones(len(tracks) + 1, np.bool_)
        owner = best_matching(rows, columns, odds * strong, len(tracks), len(sighting.boxes))
        free[owner] = False
        weak = (odds - self._tuning.weak_penalty) * (free[rows] & ~strong)
        owner = np.maximum(owner, best_matching(rows, columns, weak, len(tracks), len(owner)))
        return _Match(tracks, owner, float(odds @ (owner[columns] == rows)), moved)

    def _pairs(self, tracks: Table, sighting: _Sighting, slack: float) -> tuple[Indices, Indices, Table]:
        """The tracks and boxes that are near each other, and the log odds that they are one object."""
        variance = tracks[:, VARIANCE : VARIANCE + 2] + self._noise(tracks[:, 2:4]) + slack**2
        rows, columns = near_pairs(tracks, GATE * np.sqrt(variance), sighting.boxes)
        odds, jitter = np.full(len(rows), self._tuning.reward, np.float64), self._tuning.size_jitter
        _log_odds(tracks, variance, sighting.boxes, sighting.class_id, self._family, rows, columns, jitter, odds)
        return rows, columns, odds

    def _reclaim(self, confirmed: Indices) -> Indices:
        """One stray box is too little to move a track far, but a run of them from where it ends is the same object."""
        tracks, tuning = self._tracks, self._tuning
        lost = np.flatnonzero((tracks[:, ID] != NO_TRACK) & (tracks[:, UNSEEN] > 0))
        old, new = tracks[lost], tracks[confirmed]
        variance = old[:, VARIANCE : VARIANCE + 2] + (tuning.reclaim_reach * old[:, 2:4]) ** 2
        rows, columns = near_pairs(old, GATE * np.sqrt(variance), new)
        odds, class_id = np.full(len(rows), tuning.reclaim_reward, np.float64), new[:, CLASS].astype(np.int64)
        _log_odds(old, variance, new, class_id, self._family, rows, columns, 2 * tuning.size_jitter, odds)
        together = self._pts - old[rows, UNSEEN] - new[columns, BORN]  # how long both were seen at once
        owner = best_matching(rows, columns, odds * (together < HANDOVER_SECONDS), len(old), len(new))
        heirs, ended = confirmed[owner >= 0], lost[owner[owner >= 0]]
        for column in (ID, CLASS, LEAD, BORN):
            tracks[heirs, column] = tracks[ended, column]
        tracks[ended, ID], tracks[ended, MISSED] = NO_TRACK, np.inf
        return confirmed[owner < 0]

    def _is_confirmed(self, tracks: Table) -> NDArray[np.bool_]:
        """Beside a known track, a new one is often a second box of the same object, so it needs more evidence."""
        tuning, known = self._tuning, tracks[:, ID] != NO_TRACK
        needed = np.where(tracks[:, HITS] >= 2, tuning.evidence, tuning.sure)
        rows = np.flatnonzero(~known & (tracks[:, EVIDENCE] >= needed))
        if len(rows):
            new, old = tracks[rows], tracks[known]
            near, other = near_pairs(new, tuning.crowding * new[:, 2:4], old)
            alike = self._family[new[near, CLASS].astype(np.int64)] == self._family[old[other, CLASS].astype(np.int64)]
            needed[rows[near[alike]]] = tuning.crowded_evidence
        return tracks[:, EVIDENCE] >= needed

    def _is_alive(self, tracks: Table) -> NDArray[np.bool_]:
        return tracks[:, MISSED] <= np.where(tracks[:, ID] == NO_TRACK, self._tuning.trial, self._tuning.memory)

    def _carry_seconds(self, tracks: Table) -> Table:
        return np.minimum(self._tuning.carry, self._tuning.carry_earned * tracks[:, EVIDENCE]) * (
            tracks[:, ID] != NO_TRACK
        )
