"""Ultralytics' detectors (v8, 11, 26) behind the `Network` interface."""

from typing import Any

import torch
from torch import Tensor, nn

from .base import Level, Network, neighbourhoods, neighbours, rounded_up, rows, windows


def _linear(convolution: nn.Conv2d) -> nn.Linear:
    """Return the layer that does to a flattened window what the convolution does to a map."""
    weight = convolution.weight.detach().permute(0, 2, 3, 1).flatten(1)
    layer = nn.Linear(weight.shape[1], weight.shape[0])
    layer.weight, layer.bias = nn.Parameter(weight), convolution.bias  # type: ignore[assignment]
    return layer


class YoloNetwork(Network):
    """Wraps a `DetectionModel`. Once fused, its box branches run only where asked."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        head = model.model[-1]
        self.names = tuple(str(model.names[i]) for i in range(head.nc))
        self.strides = tuple(int(stride) for stride in head.stride)
        self.bins = head.reg_max
        self.layers = model.model[:-1]
        self.outputs = list(head.f)
        # Soft-NMS wants YOLO26's one-to-many head; a checkpoint saved after fusing has only the other.
        self.box_branches = head.cv2 or head.one2one_cv2
        self.class_branches = head.cv3 or head.one2one_cv3
        self.heads, self.tails = nn.ModuleList(), nn.ModuleList()  # of the box branches, as layers on windows

    def forward(self, images: Tensor) -> list[Level]:
        x, seen = images, list[Tensor]()
        for layer in self.layers:
            if layer.f != -1:
                x = seen[layer.f] if isinstance(layer.f, int) else [seen[i] for i in layer.f]  # type: ignore[assignment]
            x = layer(x)
            seen.append(x)
        branches = zip(self.outputs, self.class_branches, self.box_branches, strict=True)
        return [Level(classes(seen[i]), boxes(seen[i])) for i, classes, boxes in branches]

    def read(self, number: int, level: Level, points: Tensor) -> tuple[Tensor, Tensor]:
        if self.heads:
            # The first convolution runs once at each point that some window of the second one needs.
            index, inside = neighbours(level.features, points)
            needed = torch.zeros_like(rows(level.logits)[:, 0], dtype=torch.int32).scatter(0, index, 1)
            hidden = self.heads[number](neighbourhoods(level.features, rounded_up(needed.nonzero()[:, 0])))
            sides = self.tails[number](windows(hidden, needed.cumsum(0).index_select(0, index) - 1, inside))
        elif self.tails:
            sides = self.tails[number](neighbourhoods(level.features, points))
        else:
            sides = rows(level.features).index_select(0, points)
        return sides, rows(level.logits).index_select(0, points)

    def class_layers(self) -> list[str]:
        return [f"class_branches.{i}.{len(branch) - 1}" for i, branch in enumerate(self.class_branches)]

    def fuse(self) -> None:
        for module in list(self.modules()):
            if hasattr(module, "forward_fuse") and isinstance(getattr(module, "bn", None), nn.BatchNorm2d):
                block: Any = module
                if type(block.conv) is nn.Conv2d and not hasattr(block, "fuse_convs"):
                    block.conv, block.forward = nn.utils.fuse_conv_bn_eval(block.conv, block.bn), block.forward_fuse
                    del block.bn
        for i, branch in enumerate(self.box_branches):
            self.tails.append(nn.Sequential(_linear(branch[-2].conv), branch[-2].act, _linear(branch[-1])))
            self.box_branches[i] = branch[:-2]
            if len(branch) == 3:  # the stock branch; LSE-Head has more before its tail, which stays dense
                self.heads.append(nn.Sequential(_linear(branch[0].conv), branch[0].act))
                self.box_branches[i] = nn.Identity()
