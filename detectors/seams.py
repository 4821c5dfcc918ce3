"""Merging of the tiles' candidates, so that an object on a seam comes out once and whole.

Each overlap is split down its middle. An object is then either whole in the tile that holds its centre, or so large
that both tiles cut it. The first kind is taken from that tile alone. The second leaves a fragment in each tile that
spans the whole overlap, which no two neighbours can do, and those fragments are joined.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .suppression import Boxes, Indices, soft_nms
from .tiling import Axis, Plan, Region

EDGE = 3.0  # a side this near a tile's border, or a fiftieth of the box's length, counts as cut
SLACK = 4.0  # both tiles keep a box centred this near the middle of an overlap; suppression settles it
EVIDENCE = 0.1  # a fragment is not joined to one that scores under this share of its own score
WHOLE = -1


class Candidates(NamedTuple):
    xyxy: Boxes
    scores: NDArray[np.float32]  # (boxes, classes)

    def take(self, rows: NDArray[np.bool_] | Indices) -> "Candidates":
        return Candidates(self.xyxy[rows], self.scores[rows])


def together(parts: Sequence[Candidates]) -> Candidates:
    return parts[0] if len(parts) == 1 else Candidates(*map(np.concatenate, zip(*parts, strict=True)))


def inside(xyxy: NDArray[Any], regions: Sequence[Region], size: Sequence[float]) -> NDArray[np.bool_]:
    """Which boxes lie in one of the regions and clear of its borders, other than those of a frame of this size."""
    left, top, right, bottom = xyxy.T
    found = np.zeros(len(xyxy), np.bool_)
    for x, y, width, height in regions:
        across = ((left >= x + EDGE) | (x <= 0)) & ((right <= x + width - EDGE) | (x + width >= size[0]))
        found |= across & ((top >= y + EDGE) | (y <= 0)) & ((bottom <= y + height - EDGE) | (y + height >= size[1]))
    return found


def _judge(low: Boxes, high: Boxes, tile: Indices, axis: Axis) -> tuple[NDArray[np.bool_], Indices, Indices]:
    """Along one axis: which boxes to keep, and the seam that cut each one's low and high side."""
    starts = np.array([*axis.starts, np.inf])
    ends = np.array([*(start + axis.size for start in axis.starts), -np.inf])  # index -1 is "no tile before"
    edge, centre = np.maximum(EDGE, (high - low) / 50), (low + high) / 2
    cut_low = (tile > 0) & (low < starts[tile] + edge)
    cut_high = (tile < len(axis.starts) - 1) & (high > ends[tile] - edge)
    # A neighbour sees all of a cut box's far side, so it sees more of the object.
    seen_better = (cut_high & (low > starts[tile + 1] + edge)) | (cut_low & (high < ends[tile - 1] - edge))
    owned = (centre > (starts[tile] + ends[tile - 1]) / 2 - SLACK) & (
        centre < (ends[tile] + starts[tile + 1]) / 2 + SLACK
    )
    keep = np.where(cut_low | cut_high, ~seen_better, owned)
    return keep, np.where(cut_low, tile - 1, WHOLE), np.where(cut_high, tile, WHOLE)


def _shared(a: Boxes, b: Boxes) -> NDArray[np.float32]:
    """The width and height that each of `a` shares with each of `b`."""
    return (np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])).clip(0)


def _join(pieces: Candidates, cuts: Indices, family: Indices, axis: int, seam: int) -> list[int]:
    """Grow each fragment before a seam over its partner after it, in place. Return the partners' rows."""
    xyxy, scores = pieces
    before, after = np.flatnonzero(cuts[:, axis + 2] == seam), np.flatnonzero(cuts[:, axis] == seam)
    along = 1 - axis
    length, best = xyxy[:, along + 2] - xyxy[:, along], scores.max(1)
    shared = _shared(xyxy[before], xyxy[after])[..., along]
    agreement = shared / (length[before, None] + length[after] - shared)
    agreement[(agreement < 0.5) | (family[before, None] != family[after])] = 0
    weaker, stronger = np.minimum(best[before, None], best[after]), np.maximum(best[before, None], best[after])
    fit = agreement**2 * weaker * stronger * (weaker >= EVIDENCE * stronger)
    absorbed = []
    while fit.size and fit.max() > 0:
        row, column = np.unravel_index(fit.argmax(), fit.shape)
        fit[row], fit[:, column] = 0, 0
        i, j = before[row], after[column]
        xyxy[i] = *np.minimum(xyxy[i, :2], xyxy[j, :2]), *np.maximum(xyxy[i, 2:], xyxy[j, 2:])
        scores[i] = np.maximum(scores[i], scores[j])
        low_cut = cuts[i, axis]
        cuts[i] = np.maximum(cuts[i], cuts[j])
        cuts[i, axis], cuts[i, axis + 2], cuts[j] = low_cut, cuts[j, axis + 2], WHOLE
        absorbed.append(int(j))
    return absorbed


def _covered(pieces: Candidates, wholes: Candidates, families: Indices) -> NDArray[np.bool_]:
    """Which fragments lie inside a believable whole box of their kind."""
    wholes = wholes.take((wholes.xyxy[:, 2:] - wholes.xyxy[:, :2]).max(1) > 32)  # fragments span an overlap
    best, family = wholes.scores.max(1), families[wholes.scores.argmax(1)]
    covered = np.zeros(len(pieces.xyxy), np.bool_)
    for i, (box, scores) in enumerate(zip(*pieces, strict=True)):
        rivals = wholes.xyxy[(family == families[scores.argmax()]) & (best >= scores.max() / 2)]
        covered[i] = (_shared(box[None], rivals).prod(2) > 0.8 * np.prod(box[2:] - box[:2])).any()
    return covered


def merge_tiles(plan: Plan, tiles: Sequence[Candidates], uncut: Sequence[Candidates], families: Indices) -> Candidates:
    """Merge each tile's candidates, given in frame pixels and in the plan's order, with others that no seam cut."""
    if len(tiles) == 1:
        return together([*tiles, *uncut])
    found = together(tiles)
    tile = np.repeat(np.arange(len(tiles)), [len(part.xyxy) for part in tiles])
    row, column = np.divmod(tile, len(plan.x.starts))
    keep_x, left, right = _judge(found.xyxy[:, 0], found.xyxy[:, 2], column, plan.x)
    keep_y, top, bottom = _judge(found.xyxy[:, 1], found.xyxy[:, 3], row, plan.y)
    keep, cuts = keep_x & keep_y, np.column_stack([left, top, right, bottom])
    cut = (cuts != WHOLE).any(1)
    wholes = together([found.take(keep & ~cut), *uncut])
    rows = np.flatnonzero(keep & cut)
    if len(rows) == 0:
        return wholes

    # Many points vote for each fragment, and only the best is joined.
    family = families[found.scores[rows].argmax(1)]
    rivalry = np.unique(tile[rows] * (families.max() + 1) + family, return_inverse=True)[1]
    best = soft_nms(found.xyxy[rows], found.scores[rows].max(1), rivalry, "hard", floor=0)[0]
    pieces, cuts, family = found.take(rows[best]), cuts[rows[best]], family[best]
    alive = np.ones(len(best), np.bool_)
    for axis, tiling in enumerate((plan.x, plan.y)):
        for seam in range(len(tiling.starts) - 1):
            alive[_join(pieces, cuts, family, axis, seam)] = False
    cut = (cuts != WHOLE).any(1)
    wholes, pieces = together([wholes, pieces.take(alive & ~cut)]), pieces.take(alive & cut)
    return together([wholes, pieces.take(~_covered(pieces, wholes, families))])
