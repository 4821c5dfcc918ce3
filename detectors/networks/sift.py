"""Skysift's own network: a light trunk that says where to look, and a head that runs only there."""

from collections.abc import Sequence

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from .base import Level, Network, neighbourhoods, rows
from .design import SiftDesign


def _convolution(inputs: int, outputs: int, kernel: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    """Two 3x3 convolutions through half the channels. It starts by passing its input on unchanged."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow = _convolution(width, (width + 1) // 2, 3)
        self.widen = _convolution((width + 1) // 2, width, 3)[:2]
        nn.init.zeros_(self.widen.get_parameter("1.weight"))

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(x + self.widen(self.narrow(x)), inplace=True)


class SiftNetwork(Network):
    """A MobileNetV4 backbone, a top-down neck from stride 32 to stride 4, and a gated sparse head.

    Only ReLU is used, which INT8 kernels fuse into the convolution before it.
    """

    strides = (4, 8, 16, 32)
    bins = 16
    gated = True

    def __init__(self, names: Sequence[str], design: SiftDesign, *, pretrained: bool = False) -> None:
        super().__init__()
        self.names = tuple(names)
        blocks, widths, hidden = design.blocks, design.widths, design.hidden
        source = timm.create_model(design.backbone, pretrained=pretrained)
        self.stem = nn.Sequential(source.conv_stem, source.bn1)
        with torch.no_grad():  # the stem absorbs the backbone's input normalisation, which saves a pass over the frame
            mean, deviation = (torch.tensor(source.pretrained_cfg[key]).view(1, 3, 1, 1) for key in ("mean", "std"))
            source.conv_stem.weight /= deviation
            source.bn1.running_mean += (source.conv_stem.weight * mean).sum((1, 2, 3))
        self.backbone = nn.ModuleList(stage[:count] for stage, count in zip(source.blocks, blocks, strict=False))
        channels = [stage["num_chs"] for stage in source.feature_info[-4:]]
        channels[-1] = source.blocks[-1][0].conv.in_channels
        self.lateral = nn.ModuleList(_convolution(c, w) for c, w in zip(channels, widths, strict=True))
        self.descend = nn.ModuleList(_convolution(widths[i + 1], widths[i]) for i in range(3))
        self.mix = nn.ModuleList(_convolution(w, w, 3) for w in widths)
        self.refine = nn.ModuleList(
            nn.Sequential(*(_Residual(w) for _ in range(depth))) for w, depth in zip(widths, design.depths, strict=True)
        )
        self.gate = nn.ModuleList(nn.Conv2d(w, 1, 1) for w in widths)
        self.look = nn.ModuleList(nn.Linear(9 * w, hidden) for w in widths)
        # The levels share the layers after `look`, so that coarse levels learn rare classes from fine ones.
        self.think = nn.Sequential(nn.LayerNorm(hidden), nn.ReLU(), nn.Linear(hidden, hidden), nn.ReLU())
        self.sides = nn.Linear(hidden, 4 * self.bins)
        self.classes = nn.Linear(hidden, len(self.names))
        with torch.no_grad():
            for gate in self.gate:
                gate.get_parameter("bias").fill_(-5.0)
            self.classes.bias.fill_(-2.0)
            self.sides.bias.copy_(-0.4 * torch.arange(self.bins).repeat(4))  # boxes start a few strides wide

    def forward(self, images: Tensor) -> list[Level]:
        x = self.stem(images)
        stages = []
        for stage in self.backbone:
            x = stage(x)
            stages.append(x)
        levels: list[Level] = []
        for i in reversed(range(4)):
            x = self.lateral[i](stages[i])
            if levels:
                x = x + functional.interpolate(self.descend[i](levels[0].features), scale_factor=2.0)
            x = self.refine[i](self.mix[i](x))
            levels.insert(0, Level(self.gate[i](x), x))
        return levels

    def read(self, number: int, level: Level, points: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.think(self.look[number](neighbourhoods(level.features, points)))
        return self.sides(hidden), self.classes(hidden).float() + rows(level.logits).index_select(0, points)

    def class_layers(self) -> list[str]:
        return ["classes"]
