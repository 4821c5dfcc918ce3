"""Task-aligned assignment (Feng et al., TOOD) that visits only the points inside each box."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

Indices = NDArray[np.int64]
Floats = NDArray[np.float32]

TOP = 10  # points that one object may claim
SMALLEST = 6.0  # pixels; a smaller box is searched as if this large, so that it holds a point


@njit(cache=True)
def points_inside(labels: Floats, size: int, stride: int, radius: float, reach: float) -> tuple[Indices, Indices]:
    """Pair each label with the points in it that are within `radius` strides of its centre and `reach` of its sides."""
    cells = size // stride
    owners, points = [], []
    for i in range(len(labels)):
        image, left, top, right, bottom, _ = labels[i]
        x, y = (left + right) / 2, (top + bottom) / 2
        half_x = min(max(right - left, SMALLEST) / 2, radius * stride)
        half_y = min(max(bottom - top, SMALLEST) / 2, radius * stride)
        for row in range(max(0, int((y - half_y) / stride)), min(cells, int((y + half_y) / stride) + 1)):
            for column in range(max(0, int((x - half_x) / stride)), min(cells, int((x + half_x) / stride) + 1)):
                dx, dy = abs((column + 0.5) * stride - x), abs((row + 0.5) * stride - y)
                furthest = max(dx + (right - left) / 2, dy + (bottom - top) / 2)
                if dx < half_x and dy < half_y and furthest < reach * stride:
                    owners.append(i)
                    points.append((int(image) * cells + row) * cells + column)
    return np.array(owners, np.int64), np.array(points, np.int64)


@njit(cache=True)
def assign(owners: Indices, points: Indices, scores: Floats, overlaps: Floats) -> tuple[Indices, Floats]:
    """Choose among (object, point) pairs. Return the chosen pairs' indices and their target scores."""
    if len(owners) == 0:
        return owners, scores
    fit = np.sqrt(scores.astype(np.float64)) * overlaps.astype(np.float64) ** 6 + 1e-30
    claimed = np.zeros(owners.max() + 1, np.int64)
    winner = np.full(points.max() + 1, -1)
    for pair in np.argsort(-fit):
        if claimed[owners[pair]] < TOP:
            claimed[owners[pair]] += 1
            rival = winner[points[pair]]
            if rival < 0 or overlaps[pair] > overlaps[rival]:
                winner[points[pair]] = pair
    chosen = winner[winner >= 0]
    best_fit, best_overlap = np.zeros(len(claimed)), np.zeros(len(claimed))
    for pair in chosen:
        best_fit[owners[pair]] = max(best_fit[owners[pair]], fit[pair])
        best_overlap[owners[pair]] = max(best_overlap[owners[pair]], overlaps[pair])
    targets = fit[chosen] / best_fit[owners[chosen]] * best_overlap[owners[chosen]]
    return chosen, targets.astype(np.float32)
