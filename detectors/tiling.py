"""Plans that cover a frame with equal, stride-aligned tiles."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

OVERLAP = 64  # the least that neighbouring tiles share
AUTO_SIDE = 2048  # larger tiles are no faster by the pixel, and need more memory


class Region(NamedTuple):
    """A tile's place. It may reach past the right or bottom of the frame, where it is padded."""

    left: int
    top: int
    width: int
    height: int


OVERVIEW = Region(0, 0, 0, 0)  # in a list of regions, asks for the shrunken look at the whole frame too


@dataclass(frozen=True)
class Axis:
    """The tiles along one direction. Seam `k` lies between tiles `k` and `k + 1`."""

    starts: tuple[int, ...]
    size: int


@dataclass(frozen=True)
class Plan:
    x: Axis
    y: Axis

    @property
    def regions(self) -> list[Region]:
        """Row by row."""
        return [Region(left, top, self.x.size, self.y.size) for top in self.y.starts for left in self.x.starts]


def _axis(length: int, largest: int, stride: int, fixed: bool) -> Axis:
    cells, shared = math.ceil(length / stride), math.ceil(OVERLAP / stride)
    most = max(largest // stride, 1)
    shared = min(shared, most // 2)
    count = 1 if cells <= most else math.ceil((cells - shared) / (most - shared))
    size = most if fixed else math.ceil((cells + (count - 1) * shared) / count)
    starts = tuple(i * (cells - size) // max(count - 1, 1) * stride for i in range(count))
    return Axis(starts, largest if fixed else size * stride)


@lru_cache(maxsize=64)
def plan_tiles(
    width: int,
    height: int,
    tile: Literal["auto", "off"] | int = "auto",
    stride: int = 32,
    fixed: tuple[int, int] | None = None,
) -> Plan:
    """Cover a frame with the fewest and smallest tiles. `fixed` is the only width and height that a model takes.

    Tiles start on multiples of the stride, so away from the seams each sees what the whole frame would show.
    """
    side = AUTO_SIDE if tile == "auto" else max(width, height) + stride if tile == "off" else tile
    largest = fixed or (side, side)
    return Plan(_axis(width, largest[0], stride, bool(fixed)), _axis(height, largest[1], stride, bool(fixed)))


def scaled(region: Region, scale: float, stride: int, fixed: tuple[int, int] | None) -> Region:
    """The tile that covers a region once the frame is resized."""
    width, height = fixed or (math.ceil(side * scale / stride) * stride for side in region[2:])
    return Region(int(region.left * scale), int(region.top * scale), width, height)
