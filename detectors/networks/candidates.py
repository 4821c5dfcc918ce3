"""A network as the backends run it: bytes in, candidate boxes out."""

import torch
from torch import Tensor, nn

from .base import Level, Network, locate, rounded_up, rows

GATE_MARGIN = 0.5  # a class's logit may exceed its gate's by this much, so no floor changes the boxes above it


class CandidateHead(nn.Module):
    """Reads the points of each level whose dense logit passes a floor."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, levels: list[Level], floor: Tensor) -> Tensor:
        """Return rows of image number, left, top, right, bottom and a score for each class."""
        passing = torch.log(floor / (1 - floor)) - (GATE_MARGIN if self.network.gated else 0.0)
        found = []
        for number, (level, stride) in enumerate(zip(levels, self.network.strides, strict=True)):
            passed = (level.logits.amax(1).flatten() >= passing).nonzero()[:, 0]
            points = rounded_up(passed)
            sides, logits = self.network.read(number, level, points)
            if self.network.gated:
                logits = torch.minimum(logits, rows(level.logits).index_select(0, points) + GATE_MARGIN)
            image, y, x = locate(level.logits, points)
            boxes = self.network.boxes(sides, (torch.stack([x, y], 1) + 0.5) * stride, stride)
            found.append(torch.cat([image[:, None].float(), boxes, logits.float().sigmoid()], 1)[: passed.shape[0]])
        return torch.cat(found)


class CandidateNetwork(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        network.eval().fuse()
        self.network = network
        self.head = CandidateHead(network)

    def forward(self, tiles: Tensor, floor: Tensor) -> Tensor:
        """Take (batch, height, width, 3) RGB bytes and the lowest score wanted."""
        return self.head(self.dense(tiles), floor)

    def dense(self, tiles: Tensor) -> list[Level]:
        """The part whose work does not depend on what is in the tiles."""
        return list(self.network(tiles.permute(0, 3, 1, 2).to(next(self.parameters()).dtype) / 255))
