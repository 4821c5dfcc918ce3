"""Soft-NMS (Bodla et al., 2017), with the textbook's result at a cost that follows the number of boxes.

The textbook keeps the best box and then decays every other. Here a box takes its decays only when it reaches the
top of a heap, and only from the kept boxes that a grid shows to be near it. Scores only fall, so a box that is still
on top after that is the one that the textbook would keep next.
"""

import heapq
import math

import numpy as np
from numba import njit
from numpy.typing import NDArray

METHODS = ("gaussian", "linear", "hard")
GAUSSIAN, LINEAR, HARD = range(3)
DEFAULTS = {"gaussian": 0.2, "linear": 0.45, "hard": 0.55}  # sigma for the first, an IoU threshold for the others

Boxes = NDArray[np.float32]
Scores = NDArray[np.float32]
Indices = NDArray[np.int64]


@njit(cache=True, inline="always")
def iou(a: Boxes, i: int, b: Boxes, j: int) -> float:
    """Intersection over union of rows `a[i]` and `b[j]`."""
    width = np.float64(min(a[i, 2], b[j, 2])) - max(a[i, 0], b[j, 0])
    height = np.float64(min(a[i, 3], b[j, 3])) - max(a[i, 1], b[j, 1])
    if width <= 0 or height <= 0:
        return 0.0
    area_a = (np.float64(a[i, 2]) - a[i, 0]) * (np.float64(a[i, 3]) - a[i, 1])
    area_b = (np.float64(b[j, 2]) - b[j, 0]) * (np.float64(b[j, 3]) - b[j, 1])
    return width * height / (area_a + area_b - width * height)


@njit(cache=True, nogil=True)
def grid_spans(xyxy: Boxes) -> tuple[Indices, int, int]:
    """Lay a grid over boxes. Return each box's first and last column and row, and the numbers of columns and rows."""
    left = top = math.inf
    right = bottom = -math.inf
    squares = 0.0
    for x0, y0, x1, y1 in xyxy:
        left, top, right, bottom = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
        squares += np.float64(max(x1 - x0, y1 - y0)) ** 2
    # Cells as large as the root mean square box hold the total of cells covered to a few for each box.
    count = len(xyxy)
    cell = max(math.sqrt(squares / count), max(right - left, bottom - top) / (2 * math.sqrt(count)), 1e-6)
    spans = np.empty((count, 4), np.int64)
    for i in range(count):
        spans[i, 0], spans[i, 2] = (xyxy[i, 0] - left) / cell, (xyxy[i, 2] - left) / cell
        spans[i, 1], spans[i, 3] = (xyxy[i, 1] - top) / cell, (xyxy[i, 3] - top) / cell
    return spans, int((right - left) / cell) + 1, int((bottom - top) / cell) + 1


@njit(cache=True, nogil=True)
def _suppress(
    xyxy: Boxes, scores: Scores, class_id: Indices, rivals: NDArray[np.bool_], method: int, knob: float, floor: float
) -> tuple[Indices, Scores]:
    count = len(xyxy)
    spans, columns, lines = grid_spans(xyxy)
    room = 0
    for i in range(count):
        room += max(spans[i, 2] - spans[i, 0] + 1, 0) * max(spans[i, 3] - spans[i, 1] + 1, 0)
    # Each cell lists its kept boxes, newest first.
    newest, older, rank, used = np.full(columns * lines, -1), np.empty(room, np.int64), np.empty(room, np.int64), 0
    kept, kept_scores, total = np.empty(count, np.int64), np.empty(count, np.float32), 0
    applied = np.zeros(count, np.int64)  # how many kept boxes each box has been decayed by

    # Boxes wait in `order`; only those that a decay has lowered go on the heap.
    order, position = np.argsort(-scores, kind="mergesort"), 0
    heap = [(0.0, 0)][:0]
    while position < count or heap:
        if position < count and (not heap or (-np.float64(scores[order[position]]), order[position]) < heap[0]):
            i = order[position]
            before, position = np.float64(scores[i]), position + 1
        else:
            negative, i = heapq.heappop(heap)
            before = -negative
        score = before
        for row in range(spans[i, 1], spans[i, 3] + 1):
            for column in range(spans[i, 0], spans[i, 2] + 1):
                entry = newest[row * columns + column]
                while entry >= 0 and rank[entry] >= applied[i] and score >= floor:
                    j, entry = kept[rank[entry]], older[entry]
                    first_shared_cell = row == max(spans[i, 1], spans[j, 1]) and column == max(spans[i, 0], spans[j, 0])
                    if first_shared_cell and rivals[class_id[i], class_id[j]]:
                        overlap = iou(xyxy, i, xyxy, j)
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
        for row in range(spans[i, 1], spans[i, 3] + 1):
            for column in range(spans[i, 0], spans[i, 2] + 1):
                older[used], rank[used] = newest[row * columns + column], total
                newest[row * columns + column], used = used, used + 1
        kept[total], kept_scores[total], total = i, score, total + 1
    return kept[:total], kept_scores[:total]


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
    return _suppress(
        np.ascontiguousarray(xyxy, np.float32),
        np.ascontiguousarray(scores, np.float32),
        np.ascontiguousarray(class_id, np.int64),
        np.eye(class_id.max() + 1, dtype=np.bool_) if rivals is None else rivals,
        METHODS.index(method),
        float(DEFAULTS[method] if knob is None else knob),
        float(np.float32(floor)),
    )
