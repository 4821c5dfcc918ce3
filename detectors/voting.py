"""Box voting (Gidaris and Komodakis, 2015): suppressed boxes still say where an object's sides are."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from .seams import Candidates
from .suppression import Boxes, Indices, Scores, iou

LOWEST_VOTER = 0.1  # whatever `conf` is, so that it does not move a box
VOTE_IOU = 0.7


@njit(cache=True, nogil=True)
def _tally(xyxy: Boxes, weights: Scores, first: Indices, last: Indices, sums: NDArray[np.float64]) -> None:
    """`xyxy` holds the voters, then the boxes to move. A row of `sums` gets four weighted sides and the weight."""
    for row in range(len(sums)):
        i = len(weights) + row
        for j in range(first[row], last[row]):
            if iou(xyxy, i, j) > VOTE_IOU:
                for side in range(4):
                    sums[row, side] += np.float64(weights[j]) * xyxy[j, side]
                sums[row, 4] += weights[j]


def vote(xyxy: Boxes, found: Candidates) -> Boxes:
    """Move each box to the mean of the candidates that nearly match it, weighted by their best scores."""
    weights = found.scores.max(1)
    rows = np.flatnonzero(weights >= LOWEST_VOTER)
    rows = rows[np.argsort(found.xyxy[rows, 0])]
    reach = (xyxy[:, 2] - xyxy[:, 0]) * (1 / VOTE_IOU - 1)  # no voter's left side can be further from the box's
    first, last = np.searchsorted(found.xyxy[rows, 0], [xyxy[:, 0] - reach, xyxy[:, 0] + reach])
    sums = np.zeros((len(xyxy), 5))
    _tally(np.vstack([found.xyxy[rows], xyxy]), weights[rows], first, last, sums)
    return np.asarray(np.divide(sums[:, :4], sums[:, 4:], out=xyxy.copy(), where=sums[:, 4:] > 0))
