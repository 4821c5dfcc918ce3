"""Matching of tracks to detections, at a cost that follows the number of nearby pairs."""

import math

import numpy as np
from numba import njit

from .base import Indices, Table


@njit(cache=True, nogil=True)
def near_pairs(centres: Table, reach: Table, points: Table) -> tuple[Indices, Indices]:
    """Pair each centre, in order, with the points within its reach in x and y. Only two columns of each are read."""
    first, second, count = np.empty(4 * len(centres), np.int64), np.empty(4 * len(centres), np.int64), 0
    if len(centres) == 0 or len(points) == 0:
        return first[:0], second[:0]
    left, top, side = points[:, 0].min(), points[:, 1].min(), int(math.sqrt(len(points))) + 1
    width, height = (points[:, 0].max() - left + 1) / side, (points[:, 1].max() - top + 1) / side
    newest, older = np.full((side, side), -1), np.empty(len(points), np.int64)
    for j in range(len(points)):
        row, column = (
            min(int((points[j, 1] - top) / height), side - 1),
            min(int((points[j, 0] - left) / width), side - 1),
        )
        older[j], newest[row, column] = newest[row, column], j
    for i in range(len(centres)):
        x, y, dx, dy = centres[i, 0], centres[i, 1], reach[i, 0], reach[i, 1]
        for row in range(int(max((y - dy - top) / height, 0)), int(min((y + dy - top) / height + 1, side))):
            for column in range(int(max((x - dx - left) / width, 0)), int(min((x + dx - left) / width + 1, side))):
                j = newest[row, column]
                while j >= 0:
                    if abs(points[j, 0] - x) <= dx and abs(points[j, 1] - y) <= dy:
                        if count == len(first):
                            first, second = np.concatenate((first, first)), np.concatenate((second, second))
                        first[count], second[count], count = i, j, count + 1
                    j = older[j]
    return first[:count], second[:count]


@njit(cache=True, nogil=True)
def best_matching(rows: Indices, columns: Indices, gains: Table, row_count: int, column_count: int) -> Indices:
    """Choose the pairs with the greatest total gain, by shortest augmenting paths. Return each column's row, or -1.

    `rows` must be sorted. Pairs with no gain are never chosen.
    """
    starts = np.searchsorted(rows, np.arange(row_count + 1))
    total = column_count + row_count  # each row also has a column of its own, which means "unmatched" and costs 0
    owner, held = np.full(total, -1), np.full(row_count, -1)
    price, paid = np.zeros(total), np.zeros(row_count)
    distance, parent, settled = np.full(total, np.inf), np.empty(total, np.int64), np.zeros(total, np.bool_)
    touched = np.empty(total, np.int64)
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
            for other in touched[:count]:
                if not settled[other] and distance[other] < reached:
                    column, reached = other, distance[other]
            if owner[column] < 0:
                break
            settled[column], row = True, owner[column]
        paid[root] += reached
        for other in touched[:count]:
            if settled[other]:
                price[other] -= reached - distance[other]
                paid[owner[other]] += reached - distance[other]
            distance[other], settled[other] = np.inf, False
        while column >= 0:
            row = parent[column]
            owner[column], held[row], column = row, column, held[row]
    return owner[:column_count]
