"""What overlapping candidates say together: where an object's sides are, and how sure it is."""

from collections.abc import Sequence

import numpy as np
from numba import njit
from numpy.typing import NDArray

from .seams import Candidates, together
from .suppression import Boxes, Indices, Scores, iou

LOWEST_VOTER = 0.1  # whatever `conf` is, so that it changes no box
VOTE_IOU, SAME_IOU = 0.7, 0.5
MOST_VOTES, INDEPENDENCE = 6, 0.2  # n agreeing points count as n ** INDEPENDENCE separate chances of being right


@njit(cache=True, nogil=True)
def _tally(xyxy: Boxes, scores: Scores, spans: Indices, least: float, sums: NDArray[np.float64], peaks: Scores) -> None:
    """`xyxy` holds the voters, then the boxes that they vote on."""
    for row in range(len(sums)):
        for j in range(spans[0, row], spans[1, row]):
            if iou(xyxy, len(scores) + row, j) > least:
                weight = 0.0
                for kind in range(scores.shape[1]):
                    weight, peaks[row, kind] = max(weight, scores[j, kind]), max(peaks[row, kind], scores[j, kind])
                for side in range(4):
                    sums[row, side] += weight * xyxy[j, side]
                sums[row, 4] += weight


def _poll(xyxy: Boxes, found: Candidates, least: float) -> tuple[NDArray[np.float64], Scores]:
    """Of the candidates that overlap each box by `least`: their weighted sides and weight, and each class's best."""
    rows = np.flatnonzero(found.scores.max(1) >= LOWEST_VOTER)
    voters = found.take(rows[np.argsort(found.xyxy[rows, 0])])
    reach = (xyxy[:, 2] - xyxy[:, 0]) * (1 / least - 1)  # no voter's left side can be further from the box's
    spans = np.searchsorted(voters.xyxy[:, 0], [xyxy[:, 0] - reach, xyxy[:, 0] + reach])
    sums, peaks = np.zeros((len(xyxy), 5)), np.zeros((len(xyxy), found.scores.shape[1]), np.float32)
    _tally(np.vstack([voters.xyxy, xyxy]), voters.scores, spans, least, sums, peaks)
    return sums, peaks


def vote(xyxy: Boxes, found: Candidates) -> Boxes:
    """Move each box to the mean of the candidates that nearly match it (Gidaris and Komodakis, 2015)."""
    sums = _poll(xyxy, found, VOTE_IOU)[0]
    return np.asarray(np.divide(sums[:, :4], sums[:, 4:], out=xyxy.copy(), where=sums[:, 4:] > 0))


def seconded(found: Candidates) -> Candidates:
    """Raise the scores of the candidates that others agree with. A lone one keeps its own."""
    best, scores = found.scores.max(1), found.scores.copy()
    rows = np.flatnonzero(best >= LOWEST_VOTER)
    votes = (_poll(found.xyxy[rows], found, VOTE_IOU)[0][:, 4] / best[rows]).clip(1, MOST_VOTES)
    scores[rows] = 1 - (1 - scores[rows].astype(np.float64)) ** votes[:, None] ** INDEPENDENCE
    return Candidates(found.xyxy, scores)


def averaged(looks: Sequence[Candidates]) -> Candidates:
    """Pool several looks at one picture, scaled so that an object's best score is the mean of each look's best."""
    if len(looks) == 1:
        return looks[0]
    every = together(looks)
    peaks = np.array([_poll(every.xyxy, look, SAME_IOU)[1] for look in looks])
    top, alone = peaks.max(0), np.full_like(every.scores, 1 / len(looks))
    return Candidates(every.xyxy, every.scores * np.divide(peaks.mean(0), top, out=alone, where=top > 0))
