"""Camera motion read from the boxes alone: what they all do together is the camera's doing.

A similarity is four numbers (a, b, x, y), which take a point p to (1 + a) p + b (-p.y, p.x) + (x, y).
"""

import math

import numpy as np
from numba import njit

from .base import SPEED, VARIANCE, H, Indices, Table, W, X, Y

VOTERS = 48


@njit(cache=True, nogil=True)
def warp(tracks: Table, similarity: Table) -> None:
    a, b = 1 + similarity[0], similarity[1]
    zoom = math.hypot(a, b)
    for track in tracks:
        track[X], track[Y] = a * track[X] - b * track[Y] + similarity[2], b * track[X] + a * track[Y] + similarity[3]
        across, down = track[SPEED + X], track[SPEED + Y]
        track[SPEED + X], track[SPEED + Y] = a * across - b * down, b * across + a * down
        track[W], track[H] = track[W] * zoom, track[H] * zoom


@njit(cache=True, nogil=True)
def fit_residual(tracks: Table, boxes: Table, owner: Indices, jitter: float, expected: float, radius: float) -> Table:
    """The similarity that best moves matched tracks onto their boxes, if about `expected` pixels are likely."""
    matched = np.flatnonzero(owner >= 0)
    fitted, weights, usual = np.zeros(4), np.empty(len(matched)), np.empty(len(matched))
    for k, j in enumerate(matched):
        track = tracks[owner[j]]
        usual[k] = (track[VARIANCE + X] + track[VARIANCE + Y]) / 2 + jitter**2 * track[W] * track[H] + 1
        weights[k] = 1 / (usual[k] + expected**2)
    for _ in range(3 if len(matched) else 0):
        x = y = dx = dy = 0.0
        for k, j in enumerate(matched):
            track, weight = tracks[owner[j]], weights[k]
            x, y = x + weight * track[X], y + weight * track[Y]
            dx, dy = dx + weight * (boxes[j, X] - track[X]), dy + weight * (boxes[j, Y] - track[Y])
        total = weights.sum()
        x, y, a, b, spread = x / total, y / total, 0.0, 0.0, (2 * radius / expected) ** 2
        for k, j in enumerate(matched):
            track, weight = tracks[owner[j]], weights[k]
            px, py, ex, ey = track[X] - x, track[Y] - y, boxes[j, X] - track[X], boxes[j, Y] - track[Y]
            a, b = a + weight * (px * ex + py * ey), b + weight * (px * ey - py * ex)
            spread += weight * (px * px + py * py)
        a, b, total = a / spread, b / spread, total + expected**-2
        fitted[0], fitted[1], fitted[2], fitted[3] = a, b, dx / total - a * x + b * y, dy / total - b * x - a * y
        for k, j in enumerate(matched):  # a box that goes its own way counts for less
            track = tracks[owner[j]]
            ex = boxes[j, X] - (1 + a) * track[X] + b * track[Y] - fitted[2]
            ey = boxes[j, Y] - b * track[X] - (1 + a) * track[Y] - fitted[3]
            weights[k] = 1 / (usual[k] + (ex * ex + ey * ey) / 4)
    return fitted


@njit(cache=True, nogil=True)
def vote_shift(tracks: Table, boxes: Table, radius: float) -> Table:
    """The shift of up to `radius` pixels on which most pairs of like-sized tracks and boxes agree."""
    bins = 48
    votes, sums = np.zeros((bins + 1, bins + 1)), np.zeros((bins + 1, bins + 1, 2))
    for track in tracks[:: len(tracks) // VOTERS + 1]:
        for box in boxes:
            dx, dy = box[X] - track[X], box[Y] - track[Y]
            if max(abs(dx), abs(dy)) < radius:
                weight = math.exp(-(math.log(box[W] / track[W]) ** 2 + math.log(box[H] / track[H]) ** 2) / 0.04)
                column, row = int((dx / radius + 1) * bins / 2), int((dy / radius + 1) * bins / 2)
                votes[row : row + 2, column : column + 2] += weight  # windows overlap, so that no peak is split
                sums[row : row + 2, column : column + 2, 0] += weight * dx
                sums[row : row + 2, column : column + 2, 1] += weight * dy
    row, column = divmod(votes.argmax(), bins + 1)
    return np.array([0.0, 0.0, sums[row, column, 0], sums[row, column, 1]]) / max(votes[row, column], 1e-9)
