"""The detection loss: class scores, box overlap and the distribution of each side."""

import math
from itertools import pairwise

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from ..networks.base import Level, Network, locate, rows
from .assignment import assign, points_inside

EPSILON = 1e-7
HARD_POINTS = 160  # for each 320x320 of input, the highest gates that also train the sparse head
EASY_POINTS = 23  # and the others, on each level
WEIGHTS = {"box": 7.5, "sides": 1.5, "class": 0.5, "gate": 0.4}
GATED_CLASS_WEIGHT = 1.0


def overlap(a: Tensor, b: Tensor) -> Tensor:
    shared = (torch.minimum(a[:, 2:], b[:, 2:]) - torch.maximum(a[:, :2], b[:, :2])).clamp(min=0).prod(1)
    return shared / ((a[:, 2:] - a[:, :2]).prod(1) + (b[:, 2:] - b[:, :2]).prod(1) - shared + EPSILON)


def box_loss(found: Tensor, truth: Tensor, kind: str) -> Tensor:
    """CIoU, or LPAE's EfficiCIoU, which adds EIoU's penalties on width and height."""
    iou = overlap(found, truth)
    hull = (torch.maximum(found[:, 2:], truth[:, 2:]) - torch.minimum(found[:, :2], truth[:, :2])) ** 2 + EPSILON
    offset = (found[:, :2] + found[:, 2:] - truth[:, :2] - truth[:, 2:]) / 2
    size, wanted = found[:, 2:] - found[:, :2], truth[:, 2:] - truth[:, :2]
    shape = (torch.atan(wanted[:, 0] / (wanted[:, 1] + EPSILON)) - torch.atan(size[:, 0] / (size[:, 1] + EPSILON))) ** 2
    shape = shape * 4 / math.pi**2
    loss = 1 - iou + (offset**2).sum(1) / hull.sum(1) + (shape / (1 - iou + shape + EPSILON)).detach() * shape
    return loss + ((size - wanted) ** 2 / hull).sum(1) if kind == "efficiciou" else loss


def _side_loss(sides: Tensor, distances: Tensor, bins: int) -> Tensor:
    """Distribution focal loss; `distances` is in strides."""
    if bins == 1:
        return (sides - distances).abs().mean(1)
    steps = torch.arange(bins, device=sides.device)
    wanted = (1 - (distances.clamp(0, bins - 1)[..., None] - steps).abs()).clamp(min=0)
    return -(sides.reshape(-1, 4, bins).log_softmax(2) * wanted).sum(2).mean(1)


def _background_points(levels: list[Level], pixels: int) -> list[NDArray[np.int64]]:
    """The highest gates, and an even sample of each level, without which the head would guess on plain ground."""
    gates = [rows(level.logits.detach())[:, 0].float() for level in levels]
    every = torch.cat(gates)
    highest = every.topk(min(len(every), HARD_POINTS * pixels // 320**2)).indices.cpu().numpy()
    starts, chosen = np.cumsum([0, *map(len, gates)]), []
    for start, end in pairwise(starts):
        even = np.linspace(0, end - start - 1, EASY_POINTS * pixels // 320**2).astype(np.int64)
        chosen.append(np.concatenate([highest[(highest >= start) & (highest < end)] - start, even]))
    return chosen


def detection_loss(network: Network, levels: list[Level], labels: NDArray[np.float32], kind: str) -> dict[str, Tensor]:
    """Return the weighted parts of the loss. `labels` holds rows of image, xyxy and class; images are square."""
    device, images = levels[0].logits.device, len(levels[0].logits)
    size = levels[0].logits.shape[2] * network.strides[0]
    extra = _background_points(levels, images * size**2) if network.gated else [np.zeros(0, np.int64)] * len(levels)
    radius = 2.5 if network.gated else math.inf  # the sparse head costs by the point, and a box's middle serves best
    pairs, parts, count = [], [], 0
    for number, (level, stride) in enumerate(zip(levels, network.strides, strict=True)):
        reach = network.bins - 1.0 if network.bins > 1 and number < len(levels) - 1 else math.inf
        owners, inside = points_inside(labels, size, stride, radius, reach)
        unique, position = np.unique(np.concatenate([inside, extra[number]]), return_inverse=True)
        pairs.append((owners, position[: len(inside)] + count))
        count += len(unique)
        points = torch.from_numpy(unique).to(device)
        _, y, x = locate(level.logits, points)
        strides = torch.full((len(points), 1), float(stride), device=device)
        gates = rows(level.logits)[:, 0].index_select(0, points)
        with torch.autocast(device.type, torch.bfloat16, level.features.dtype == torch.bfloat16):
            head = network.read(number, level, points)
        parts.append((*head, gates, (torch.stack([x, y], 1) + 0.5) * stride, strides))
    sides, logits, gates, centres, strides = (torch.cat(part).float() for part in zip(*parts, strict=True))
    owners, slots = (np.concatenate(part) for part in zip(*pairs, strict=True))

    truth, at = torch.from_numpy(labels[owners]).to(device), torch.from_numpy(slots).to(device)
    with torch.no_grad():
        scores = logits[at, truth[:, 5].long()].sigmoid()
        overlaps = overlap(network.boxes(sides, centres, strides)[at], truth[:, 1:5])
    picked, wanted = assign(owners, slots, scores.cpu().numpy(), overlaps.cpu().numpy())
    chosen, target = torch.from_numpy(picked).to(device), torch.from_numpy(wanted).to(device)
    at, boxes, class_id = at[chosen], truth[chosen, 1:5], truth[chosen, 5].long()

    # Cross-entropy against sparse targets is the softplus of every logit, less target times logit.
    dense = torch.stack([functional.softplus(level.logits.float()).sum() for level in levels]).sum()
    sides, centres, strides = sides[at], centres[at], strides[at]
    distances = torch.cat([centres - boxes[:, :2], boxes[:, 2:] - centres], 1) / strides
    losses = {
        "box": box_loss(network.boxes(sides, centres, strides), boxes, kind) @ target,
        "sides": _side_loss(sides, distances, network.bins) @ target,
        "class": (functional.softplus(logits).sum() if network.gated else dense) - logits[at, class_id] @ target,
    }
    weights = WEIGHTS
    if network.gated:
        losses["gate"], weights = dense - gates[at] @ target, WEIGHTS | {"class": GATED_CLASS_WEIGHT}
    return {name: loss * weights[name] / target.sum().clamp(min=1) for name, loss in losses.items()}
