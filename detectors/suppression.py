"""Soft-NMS (Bodla et al., 2017), with the textbook's result at a cost that follows the number of boxes.

The textbook keeps the best box and then decays every other. Here a box takes its decays only when it reaches the
top of a heap, and only from the kept boxes that a grid shows to be near it. Scores only fall, so a box that is still
on top after that is the one that the textbook would keep next.
"""

import heapq
import math
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

METHODS = ("gaussian", "linear", "hard")
GAUSSIAN, LINEAR, HARD = range(3)
DEFAULTS = {"gaussian": 0.2, "linear": 0.45, "hard": 0.55}  # sigma for the first, an IoU threshold for the others

Boxes = NDArray[np.float32]
Scores = NDArray[np.float32]
Indices = NDArray[np.int64]


@njit(cache=True)
def iou(xyxy: Boxes, i: int, j: int) -> float:
    width = np.float64(min(xyxy[i, 2], xyxy[j, 2])) - max(xyxy[i, 0], xyxy[j, 0])
    height = np.float64(min(xyxy[i, 3], xyxy[j, 3])) - max(xyxy[i, 1], xyxy[j, 1])
    if width <= 0 or height <= 0:
        return 0.0
    area_a = (np.float64(xyxy[i, 2]) - xyxy[i, 0]) * (np.float64(xyxy[i, 3]) - xyxy[i, 1])
    area_b = (np.float64(xyxy[j, 2]) - xyxy[j, 0]) * (np.float64(xyxy[j, 3]) - xyxy[j, 1])
    return width * height / (area_a + area_b - width * height)


def _best_first(scores: Scores) -> Indices:
    """A stable argsort, several times faster than NumPy's: the bits of a float that is not negative sort as it does."""
    keys = (~np.maximum(scores, 0).view(np.uint32) & 0x7FFFFFFF).astype(np.int64) << 32 | np.arange(len(scores))
    keys.sort()
    return keys & 0xFFFFFFFF


def _grid_spans(xyxy: Boxes) -> Indices:
    """Lay a grid over boxes, and return each one's first and last column and row."""
    edges = np.ascontiguousarray(xyxy.T)
    edges = edges - np.tile(edges[:2].min(1), 2)[:, None]
    # Cells as large as the root mean square box hold the total of cells covered to a few for each box.
    sides = np.maximum(edges[2] - edges[0], edges[3] - edges[1])
    cell = max(math.sqrt(sides @ sides / len(sides)), float(edges.max()) / (2 * math.sqrt(len(sides))), 1e-6)
    return (edges / cell).astype(np.int64)


@njit(cache=True, nogil=True)
def _suppress(
    xyxy: Boxes,
    scores: Scores,
    class_id: Indices,
    rivals: NDArray[np.bool_],
    method: int,
    knob: float,
    floor: float,
    spans: Indices,
    newest: NDArray[np.int32],
    entries: NDArray[np.int32],
    rows: Indices,
    kept_scores: Scores,
) -> int:
    """Fill `rows[0]` and `kept_scores`, and return their length. The caller allocates, which halves compile time."""
    older, rank, used = entries[0], entries[1], 0  # each cell lists its kept boxes, from its `newest`
    kept, applied = rows[0], rows[1]  # `applied` is how many kept boxes each box has been decayed by
    count, total, position = len(xyxy), 0, 0
    before: Any
    heap = [(0.0, 0)]  # boxes come best first; only those that a decay has lowered go on the heap
    heap.pop()
    while position < count or heap:
        if position < count and (not heap or (-np.float64(scores[position]), position) < heap[0]):
            i = position
            before, position = np.float64(scores[i]), position + 1
        else:
            negative, i = heapq.heappop(heap)
            before = -negative
        score = before
        for row in range(spans[1, i], spans[3, i] + 1):
            for column in range(spans[0, i], spans[2, i] + 1):
                entry = newest[row, column]
                while entry >= 0 and rank[entry] >= applied[i] and score >= floor:
                    j, entry = kept[rank[entry]], older[entry]
                    first_shared_cell = row == max(spans[1, i], spans[1, j]) and column == max(spans[0, i], spans[0, j])
                    if first_shared_cell and rivals[class_id[i], class_id[j]]:
                        overlap = iou(xyxy, i, j)
                        if method == GAUSSIAN and overlap > 0:
                            score *= math.exp(-overlap * overlap / knob)
                        elif method != GAUSSIAN and overlap > knob:
                            score = score * (1 - overlap) if method == LINEAR else -1.0
        applied[i] = total
        if score < floor:
            continue
        if score < before:
            heapq.heappush(heap, (-score, i))
            continue
        for row in range(spans[1, i], spans[3, i] + 1):
            for column in range(spans[0, i], spans[2, i] + 1):
                older[used], rank[used] = newest[row, column], total
                newest[row, column], used = used, used + 1
        kept[total], kept_scores[total], total = i, score, total + 1
    return total


def soft_nms(
    xyxy: Boxes,
    scores: Scores,
    class_id: Indices,
    method: str = "gaussian",
    *,
    knob: float | None = None,
    floor: float = 0.001,
    rivals: NDArray[np.bool_] | None = None,
) -> tuple[Indices, Scores]:
    """Return the rows to keep, best first, and their decayed scores. Boxes must be finite.

    `knob` is sigma, or the IoU threshold. `rivals[a, b]` says whether class `b` suppresses class `a`; by default
    each class suppresses only itself.
    """
    if len(xyxy) == 0:
        return np.zeros(0, np.int64), np.zeros(0, np.float32)
    order = _best_first(scores := np.asarray(scores, np.float32))
    xyxy, scores = np.asarray(xyxy, np.float32).take(order, 0), scores[order]  # so that the kernel reads them in turn
    spans = _grid_spans(xyxy)
    rows, kept_scores = np.zeros((2, len(xyxy)), np.int64), np.empty(len(xyxy), np.float32)
    total = _suppress(
        xyxy,
        scores,
        np.asarray(class_id, np.int64)[order],
        np.eye(class_id.max() + 1, dtype=np.bool_) if rivals is None else rivals,
        METHODS.index(method),
        float(DEFAULTS[method] if knob is None else knob),
        float(np.float32(floor)),
        spans,
        np.full((spans[3].max() + 1, spans[2].max() + 1), -1, np.int32),
        np.empty((2, (spans[2:] - spans[:2] + 1).clip(0).prod(0).sum()), np.int32),
        rows,
        kept_scores,
    )
    return order[rows[0, :total]], kept_scores[:total]
