"""YOLOv8 from Ultralytics' blocks, with the modules of HSP-YOLOv8 and LPAE-YOLOv8 as switches."""

import copy
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torchvision.models.shufflenetv2 import InvertedResidual

from ..environment import import_ultralytics
from .design import YoloDesign
from .yolo import YoloNetwork

SPD_LAYERS = (1, 3, 5, 7)
ACM_LAYERS = (0, 1, 3)
ACM_KERNEL = 7


class SpaceToDepth(nn.Module):
    """Halves the resolution and loses nothing, by stacking the four pixel phases as channels."""

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x[..., ::2, ::2], x[..., 1::2, ::2], x[..., ::2, 1::2], x[..., 1::2, 1::2]], 1)


class AttentiveMixer(nn.Module):
    """ACMConv up to its downsampling: a CMUNeXt block, then a sigmoid gate."""

    def __init__(self, width: int) -> None:
        super().__init__()

        def layer(inputs: int, outputs: int, kernel: int = 1, groups: int = 1) -> nn.Sequential:
            convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, groups=groups)
            return nn.Sequential(convolution, nn.GELU(), nn.BatchNorm2d(outputs))

        self.spatial = layer(width, width, ACM_KERNEL, width)
        closing = nn.Conv2d(width, width, 3, padding=1), nn.BatchNorm2d(width), nn.ReLU()
        self.channels = nn.Sequential(layer(width, 4 * width), layer(4 * width, width), *closing)
        self.gate = nn.Conv2d(width, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        x = self.channels(x + self.spatial(x))
        return x * self.gate(x).sigmoid()


def _swap(layers: Any, index: int, *parts: nn.Module) -> None:
    """Replace a layer, and keep the note of where its input comes from."""
    source, layers[index] = layers[index].f, nn.Sequential(*parts)
    layers[index].f = source


def _stock(design: YoloDesign, classes: int) -> Any:
    tasks = import_ultralytics()
    plan = copy.deepcopy(
        tasks.yaml_model_load(f"yolov8{design.scale}{'' if design.outputs == 'p3-p5' else '-p2'}.yaml")
    )
    if design.outputs == "p2-p4":  # drop the neck's three layers that lead to P5
        detect = plan["head"][-1]
        plan["head"] = [*plan["head"][:-4], [detect[0][:-1], *detect[1:]]]
    return tasks.DetectionModel(plan, nc=classes, verbose=False)


def build_yolov8(design: YoloDesign, names: Sequence[str]) -> YoloNetwork:
    blocks, model = import_ultralytics("nn.modules"), _stock(design, len(names))
    model.names, layers = dict(enumerate(names)), model.model
    for index in sorted({*SPD_LAYERS, *ACM_LAYERS}):
        inputs, outputs = layers[index].conv.in_channels, layers[index].conv.out_channels
        parts = [layers[index]]
        if design.spd_conv and index in SPD_LAYERS:
            parts = [blocks.Conv(inputs, outputs, 3), SpaceToDepth()]
            layers[index + 1].cv1 = blocks.Conv(4 * outputs, layers[index + 1].cv1.conv.out_channels)
        if design.acm_conv and index in ACM_LAYERS:
            parts.insert(0, AttentiveMixer(inputs))
        if len(parts) > 1:
            _swap(layers, index, *parts)
    if design.lse_head:
        for boxes, classes in zip(layers[-1].cv2, layers[-1].cv3, strict=True):
            width = boxes[0].conv.out_channels
            boxes.insert(1, InvertedResidual(width, width, 1))
            classes[0] = blocks.DWConv(classes[0].conv.in_channels, classes[0].conv.out_channels, 3)
    return YoloNetwork(model)
