"""Matching of tracks to detections, at a cost that follows the number of nearby pairs."""

import math

import numpy as np
from numba import njit
from numpy.typing import NDArray

from .base import Indices, Table


@njit(cache=True, nogil=True)
def _search(centres: Table, reach: Table, points: Table, cells: Indices, older: Indices, pairs: Indices) -> int:
    """Fill `pairs` as far as it goes, and return how many there are."""
    left = right = points[0, 0]
    top = bottom = points[0, 1]
    for j in range(len(points)):
        left, right = min(left, points[j, 0]), max(right, points[j, 0])
        top, bottom = min(top, points[j, 1]), max(bottom, points[j, 1])
    side, count = float(len(cells)), 0
    width, height = (right - left) * 1.001 / side + 1, (bottom - top) * 1.001 / side + 1
    for j in range(len(points)):
        row, column = int((points[j, 1] - top) / height), int((points[j, 0] - left) / width)
        older[j], cells[row, column] = cells[row, column], j
    for i in range(len(centres)):
        x, y, dx, dy = centres[i, 0], centres[i, 1], reach[i, 0], reach[i, 1]
        for row in range(int(max((y - dy - top) / height, 0.0)), int(min((y + dy - top) / height + 1, side))):
            for column in range(int(max((x - dx - left) / width, 0.0)), int(min((x + dx - left) / width + 1, side))):
                j = cells[row, column]
                while j >= 0:
                    if abs(points[j, 0] - x) <= dx and abs(points[j, 1] - y) <= dy:
                        if count < pairs.shape[1]:
                            pairs[0, count], pairs[1, count] = i, j
                        count += 1
                    j = older[j]
    return count


def near_pairs(centres: Table, reach: Table, points: Table) -> tuple[Indices, Indices]:
    """Pair each centre, in order, with the points within its reach in x and y. Only two columns of each are read."""
    side, count = math.isqrt(len(points)) + 1, 8 * len(centres) if len(points) else 0
    pairs = np.empty((2, 0), np.int64)
    while count > pairs.shape[1]:
        pairs = np.empty((2, count), np.int64)
        count = _search(centres, reach, points, np.full((side, side), -1), np.empty(len(points), np.int64), pairs)
    return pairs[0, :count], pairs[1, :count]


def best_matching(rows: Indices, columns: Indices, gains: Table, row_count: int, column_count: int) -> Indices:
    """Choose the pairs with the greatest total gain. Return each column's row, or -1.

    `rows` must be sorted. Pairs with no gain are never chosen.
    """
    total = column_count + row_count  # each row also has a column of its own, which means "unmatched" and costs 0
    starts, links = np.searchsorted(rows, np.arange(row_count + 1)), np.full((4, total), -1)
    _augment(starts, columns, gains, links, np.zeros((3, total)), np.zeros(total, np.bool_))
    return links[0, :column_count]


@njit(cache=True, nogil=True)
def _augment(
    starts: Indices, columns: Indices, gains: Table, links: Indices, costs: Table, settled: NDArray[np.bool_]
) -> None:
    """Add the rows one at a time, each by the shortest augmenting path (Jonker and Volgenant)."""
    owner, held, parent, touched = links[0], links[1], links[2], links[3]
    price, paid, distance = costs[0], costs[1], costs[2]
    row_count = len(starts) - 1
    column_count = len(owner) - row_count
    for column in range(len(owner)):
        distance[column] = np.inf
    for root in range(row_count):
        row, reached, count = root, 0.0, 0
        while True:
            for pair in range(starts[row], starts[row + 1] + 1):
                real = pair < starts[row + 1]
                if real and not gains[pair] > 0:
                    continue
                column = columns[pair] if real else column_count + row
                length = reached + (-gains[pair] if real else 0.0) - paid[row] - price[column]
                if not settled[column] and length < distance[column]:
                    if distance[column] == np.inf:
                        touched[count], count = column, count + 1
                    distance[column], parent[column] = length, row
            column, reached = -1, np.inf
            for k in range(count):
                other = touched[k]
                if not settled[other] and distance[other] < reached:
                    column, reached = other, distance[other]
            if owner[column] < 0:
                break
            settled[column], row = True, owner[column]
        paid[root] += reached
        for k in range(count):
            other = touched[k]
            if settled[other]:
                price[other] -= reached - distance[other]
                paid[owner[other]] += reached - distance[other]
            distance[other], settled[other] = np.inf, False
        while column >= 0:
            row = parent[column]
            owner[column], held[row], column = row, column, held[row]
