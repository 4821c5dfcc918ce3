"""Frames as tensors: one upload, then colour conversion and resizing on the device."""

import torch
from torch import Tensor
from torch.nn import functional

from ..images import Pixels, Planes, scaled_size


def upload(arrays: list[Pixels], device: torch.device) -> list[Tensor]:
    """Copy arrays in one transfer. Torch reuses pinned memory, and only once its transfer has ended."""
    sizes = [array.size for array in arrays]
    staged = torch.empty(sum(sizes), dtype=torch.uint8, pin_memory=device.type == "cuda")
    for slot, array in zip(staged.split(sizes), arrays, strict=True):
        slot.view(array.shape).numpy()[...] = array
    parts = staged.to(device, non_blocking=True).split(sizes)
    return [part.view(array.shape) for part, array in zip(parts, arrays, strict=True)]


def convert(planes: Planes, device: torch.device) -> Tensor:
    """Return upright (height, width, 3) BGR bytes. As in FFmpeg's plain conversion, four pixels share their chroma."""
    y, u, v = upload([planes.y, planes.u, planes.v], device)
    (red, blue), (height, width) = planes.weights, y.shape
    black, gain, chroma_gain = (0, 1.0, 1.0) if planes.full_range else (16, 255 / 219, 255 / 224)
    to_blue, to_red = (
        (u.float() - 128) * (2 * (1 - blue) * chroma_gain),
        (v.float() - 128) * (2 * (1 - red) * chroma_gain),
    )
    to_green = (red * to_red + blue * to_blue) / (red + blue - 1)
    tint = torch.stack([to_blue, to_green, to_red], 2) + (0.5 - black * gain)  # the half makes the cast round
    pixels = torch.add(tint[:, None, :, None], y.view(height // 2, 2, width // 2, 2, 1), alpha=gain)
    return pixels.clamp_(0, 255).to(torch.uint8).reshape(height, width, 3).rot90(planes.turns)


def resize(picture: Tensor, scale: float) -> Tensor:
    width, height = scaled_size(picture, scale)
    if (height, width) == picture.shape[:2]:
        return picture
    planes = picture.permute(2, 0, 1)[None].float()
    scaled = functional.interpolate(planes, (height, width), mode="area" if scale < 0.5 else "bilinear")
    return scaled[0].permute(1, 2, 0).round().to(torch.uint8)
