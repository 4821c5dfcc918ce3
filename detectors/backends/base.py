"""What a detector needs from a backend."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from ..images import Pixels, Planes, resized
from ..seams import Candidates

PADDING = 114  # the grey that Ultralytics' models and Skysift's are trained with


Picture = Any  # (height, width, 3) BGR bytes, in whatever array a backend keeps them


class Tile(NamedTuple):
    pixels: Picture  # a view, which may be smaller than the size to run at
    width: int
    height: int


class Backend(Protocol):
    names: tuple[str, ...]
    stride: int
    fixed_size: tuple[int, int] | None  # width and height, if the model takes no other
    lanes: int  # how many threads can usefully call `detect` at once
    batch_frames: int  # how many frames are worth giving to one call
    takes_planes: bool  # it converts YUV itself
    description: str

    def load(self, image: Pixels | Planes) -> Picture:
        """Bring an image, upright, to where the network runs."""
        return image

    def resize(self, picture: Picture, scale: float) -> Picture:
        return resized(picture, scale)

    def mirror(self, picture: Picture) -> Picture:
        return cv2.flip(picture, 1)

    def detect(self, tiles: Sequence[Tile], floor: float) -> list[Candidates]:
        """Return each tile's candidates in its own pixels. Some may score under `floor`."""
        ...


def fill(buffer: Pixels, pixels: Pixels) -> None:
    """Copy a tile into a network's input, as RGB, and pad what it does not cover."""
    height, width = pixels.shape[:2]
    cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB, dst=buffer[:height, :width])
    buffer[height:], buffer[:height, width:] = PADDING, PADDING


def split_rows(rows: NDArray[np.float32], count: int) -> list[Candidates]:
    """Split a `CandidateNetwork`'s output by tile."""
    every = Candidates(rows[:, 1:5], rows[:, 5:])
    return [every.take(rows[:, 0] == i) for i in range(count)]


def by_size(tiles: Sequence[Tile]) -> dict[tuple[int, int], list[int]]:
    groups: dict[tuple[int, int], list[int]] = {}
    for i, tile in enumerate(tiles):
        groups.setdefault((tile.width, tile.height), []).append(i)
    return groups
