"""What every network looks like to the trainer and the backends.

A network scores every point of its feature pyramid, and computes a box only at the points that it is asked for.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

ROUNDING = 64


class Level(NamedTuple):
    """One pyramid level's dense output."""

    logits: Tensor  # (batch, classes or 1, height, width)
    features: Tensor  # (batch, channels, height, width)


class Network(nn.Module):
    """Takes RGB in 0..1. Points are numbered within a level, by image, then row, then column."""

    names: tuple[str, ...]
    strides: tuple[int, ...]
    bins: int  # each side of a box is a distribution over this many steps of the stride; 1 is plain regression
    gated: bool = False  # the dense logit only says "something is here", and `read` names the class

    def forward(self, images: Tensor) -> list[Level]:
        raise NotImplementedError

    def read(self, number: int, level: Level, points: Tensor) -> tuple[Tensor, Tensor]:
        """Return box sides (points, 4 * bins) and class logits (points, classes) at some of a level's points."""
        raise NotImplementedError

    def class_layers(self) -> list[str]:
        """Name the layers that have one row of weights for each class."""
        raise NotImplementedError

    def fuse(self) -> None:
        """Rearrange for inference. The network cannot be trained or saved afterwards."""

    def boxes(self, sides: Tensor, centres: Tensor, stride: Tensor | int) -> Tensor:
        """Turn the sides from `read` into corners in input pixels."""
        distances = sides.float()
        if self.bins > 1:
            steps = torch.arange(self.bins, dtype=torch.float32, device=sides.device)
            distances = (distances.reshape(-1, 4, self.bins).softmax(2) * steps).sum(2)
        distances = distances * stride
        return torch.cat([centres - distances[:, :2], centres + distances[:, 2:]], 1)


def rows(maps: Tensor) -> Tensor:
    """View (batch, channels, height, width) as one row for each point."""
    return maps.permute(0, 2, 3, 1).flatten(0, 2)


def rounded_up(points: Tensor) -> Tensor:
    """Pad a list of points with point 0. OpenVINO builds kernels for each length that it meets, and keeps them."""
    return torch.cat([points, points.new_zeros((ROUNDING - points.shape[0] % ROUNDING) % ROUNDING)])


def locate(maps: Tensor, points: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Return each point's image, row and column."""
    height, width = maps.shape[2:]
    line = points // width
    image = line // height
    return image, line - image * height, points - line * width


def neighbours(maps: Tensor, points: Tensor) -> tuple[Tensor, Tensor]:
    """Return the 9 points round each point, flattened, and which are inside the map. The others repeat the centre."""
    height, width = maps.shape[2:]
    _, y, x = locate(maps, points)
    steps = torch.arange(-1, 2, device=points.device)
    dy, dx = steps.repeat_interleave(3), steps.repeat(3)
    y, x = y[:, None] + dy, x[:, None] + dx
    inside = ((y >= 0) & (y < height) & (x >= 0) & (x < width)).long()
    return (points[:, None] + (dy * width + dx) * inside).flatten(), inside.flatten()


def windows(table: Tensor, index: Tensor, inside: Tensor) -> Tensor:
    """Gather rows as zero-padded 3x3 windows: (points, 9 * channels)."""
    return (table.index_select(0, index) * inside[:, None].to(table.dtype)).reshape(-1, 9 * int(table.shape[1]))


def neighbourhoods(maps: Tensor, points: Tensor) -> Tensor:
    return windows(rows(maps), *neighbours(maps, points))
