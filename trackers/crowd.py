"""Camera motion read from the boxes alone: what they all do together is the camera's doing.

A similarity is four numbers (a, b, x, y), which take a point p to (1 + a) p + b (-p.y, p.x) + (x, y).
"""

import math

import numpy as np
from numba import njit

from .base import SPEED, VARIANCE, H, Indices, Table, W, X, Y

VOTERS = 48
BINS = 48


@njit(cache=True, nogil=True)
def warp(tracks: Table, a: float, b: float, x: float, y: float) -> None:
    a += 1
    zoom = math.sqrt(a * a + b * b)
    for i in range(len(tracks)):
        px, py, across, down = tracks[i, X], tracks[i, Y], tracks[i, SPEED + X], tracks[i, SPEED + Y]
        tracks[i, X], tracks[i, Y] = a * px - b * py + x, b * px + a * py + y
        tracks[i, SPEED + X], tracks[i, SPEED + Y] = a * across - b * down, b * across + a * down
        tracks[i, W], tracks[i, H] = tracks[i, W] * zoom, tracks[i, H] * zoom


@njit(cache=True, nogil=True)
def fit_residual(
    tracks: Table, boxes: Table, noise: Table, owner: Indices, expected: float, radius: float
) -> tuple[float, float, float, float]:
    """The similarity that best moves matched tracks onto their boxes, if about `expected` pixels are likely."""
    a = b = x = y = 0.0
    for turn in range(3):
        total = sum_x = sum_y = sum_dx = sum_dy = squares = along = across = 0.0
        for j in range(len(owner)):
            i = owner[j]
            if i >= 0:
                px, py = tracks[i, X], tracks[i, Y]
                dx, dy = boxes[j, X] - px, boxes[j, Y] - py
                ex, ey = dx - (a * px - b * py + x), dy - (b * px + a * py + y)
                usual = (tracks[i, VARIANCE + X] + tracks[i, VARIANCE + Y] + noise[j, X] + noise[j, Y]) / 2
                # After the first turn, a box that goes its own way counts for less.
                weight = 1 / (usual + ((ex * ex + ey * ey) / 4 if turn else expected * expected))
                total, squares = total + weight, squares + weight * (px * px + py * py)
                sum_x, sum_y = sum_x + weight * px, sum_y + weight * py
                sum_dx, sum_dy = sum_dx + weight * dx, sum_dy + weight * dy
                along, across = along + weight * (px * dx + py * dy), across + weight * (px * dy - py * dx)
        if total > 0:
            mx, my = sum_x / total, sum_y / total
            spread = squares - mx * sum_x - my * sum_y + 4 * radius * radius / (expected * expected)
            a, b = (along - mx * sum_dx - my * sum_dy) / spread, (across - mx * sum_dy + my * sum_dx) / spread
            total += 1 / (expected * expected)
            x, y = sum_dx / total - a * mx + b * my, sum_dy / total - b * mx - a * my
    return a, b, x, y


def vote_shift(tracks: Table, boxes: Table, radius: float) -> Table:
    """The shift of up to `radius` pixels on which most pairs of like-sized tracks and boxes agree."""
    voters = tracks[:: len(tracks) // VOTERS + 1, None]
    shifts = (boxes[:, :2] - voters[..., :2]).reshape(-1, 2)
    weights = np.exp(-((np.log(boxes[:, 2:]) - np.log(voters[..., 2:4])) ** 2).sum(2) / 0.04).ravel()
    near = (np.abs(shifts) < radius).all(1)
    shifts, weights = shifts[near], weights[near]
    cells = ((shifts / radius + 1) * (BINS / 2)).astype(np.int64).clip(0, BINS - 1)
    votes = np.bincount(cells @ (BINS, 1), weights, BINS**2).reshape(BINS, BINS)
    windows = votes[1:, 1:] + votes[1:, :-1] + votes[:-1, 1:] + votes[:-1, :-1]  # they overlap, so no peak is split
    weights = weights * (np.abs(cells - np.unravel_index(windows.argmax(), windows.shape) - 0.5) < 1).all(1)
    return np.array([0.0, 0.0, *(weights @ shifts / max(weights.sum(), 1e-9))])
