"""Matching of one image's detections to its truth."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

Boxes = NDArray[np.float64]
MISS, HIT, SKIP = 0, 1, 2
THRESHOLDS = np.linspace(0.5, 0.95, 10)


def areas(xyxy: Boxes) -> NDArray[np.float64]:
    return np.prod(xyxy[:, 2:] - xyxy[:, :2], 1)


def overlaps(found: Boxes, truth: Boxes, crowd: NDArray[np.bool_]) -> NDArray[np.float64]:
    """IoU of each detection with each truth; against a crowd, the share of the detection that is inside it."""
    low, high = np.maximum(found[:, None, :2], truth[:, :2]), np.minimum(found[:, None, 2:], truth[:, 2:])
    shared = (high - low).clip(0).prod(2)
    return shared / np.maximum(areas(found)[:, None] + np.where(crowd, 0, areas(truth) - shared), 1e-12)


def masked(xyxy: Boxes, regions: Boxes) -> NDArray[np.bool_]:
    """Which boxes have half of their area or more inside the union of `regions`."""
    if len(regions) == 0:
        return np.zeros(len(xyxy), np.bool_)
    # The regions' own edges cut the plane into cells that are each wholly inside or outside the union.
    xs, ys = np.unique(regions[:, ::2]), np.unique(regions[:, 1::2])
    inside = np.zeros((len(ys) - 1, len(xs) - 1))
    for left, top, right, bottom in regions:
        inside[slice(*ys.searchsorted([top, bottom])), slice(*xs.searchsorted([left, right]))] = 1
    widths, heights = np.diff(xs.clip(xyxy[:, :1], xyxy[:, 2:3])), np.diff(ys.clip(xyxy[:, 1:2], xyxy[:, 3:]))
    covered = ((heights @ inside) * widths).sum(1)
    return (covered > 0) & (covered >= areas(xyxy) / 2)


@njit(cache=True, nogil=True)
def match(
    overlap: NDArray[np.float64], skipped: NDArray[np.bool_], crowd: NDArray[np.bool_], thresholds: NDArray[np.float64]
) -> NDArray[np.int64]:
    """Give each detection, best first, the free truth that it overlaps most: (detections, thresholds), or -1.

    A `skipped` truth is taken only when no other will do, and a `crowd` any number of times.
    """
    partner = np.full((len(overlap), len(thresholds)), -1)
    taken = np.zeros((len(thresholds), len(skipped)), np.bool_)
    for i in range(len(overlap)):
        near = np.flatnonzero(overlap[i] >= thresholds[0])
        for t in range(len(thresholds)):
            best = -1
            for j in near:
                if overlap[i, j] < thresholds[t] or (taken[t, j] and not crowd[j]):
                    continue
                if best < 0 or (not skipped[j], overlap[i, j]) >= (not skipped[best], overlap[i, best]):
                    best = int(j)
            if best >= 0:
                partner[i, t], taken[t, best] = best, True
    return partner
