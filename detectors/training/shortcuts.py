"""Ways to take a training step sooner that leave the saved weights as they are."""

from functools import cache, partial
from typing import Any

import numpy as np
import torch
from numba import njit
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from .assignment import Floats


@cache
def fast_type(device: torch.device) -> torch.dtype:
    native = torch.cuda.is_bf16_supported(False) if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


@njit(cache=True, fastmath=True)
def _gradients(x: Floats, filters: Floats, slopes: Floats, stride: int, padding: int) -> tuple[Floats, Floats]:
    """Of a depthwise convolution's input and filters. Channels come last in every array."""
    of_x, of_filters = np.zeros_like(x), np.zeros_like(filters)
    for image, down in np.ndindex(slopes.shape[:2]):
        for i, j in np.ndindex(filters.shape[:2]):
            for across in range(slopes.shape[2]):
                row, column = down * stride + i - padding, across * stride + j - padding
                if 0 <= row < x.shape[1] and 0 <= column < x.shape[2]:
                    for channel in range(x.shape[3]):
                        slope = slopes[image, down, across, channel]
                        of_filters[i, j, channel] += slope * x[image, row, column, channel]
                        of_x[image, row, column, channel] += slope * filters[i, j, channel]
    return of_x, of_filters


class _Depthwise(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, stride: int, padding: int) -> Tensor:
        context.save_for_backward(x, weight)
        context.steps = stride, padding
        return functional.conv2d(x, weight, None, stride, padding, groups=len(weight))

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, Tensor, None, None]:
        x, weight = context.saved_tensors
        arrays = x.permute(0, 2, 3, 1), weight[:, 0].permute(1, 2, 0), slopes.permute(0, 2, 3, 1)
        found = _gradients(*(each.detach().float().contiguous().numpy() for each in arrays), *context.steps)
        of_x, of_filters = map(torch.from_numpy, found)
        return of_x.permute(0, 3, 1, 2), of_filters.permute(2, 0, 1)[:, None], None, None


def _depthwise(layer: nn.Conv2d, x: Tensor) -> Tensor:
    y = _Depthwise.apply(x, layer.weight.to(x.dtype), layer.stride[0], layer.padding[0])
    return y if layer.bias is None else y + layer.bias.to(y.dtype)[:, None, None]


def hasten_depthwise(network: nn.Module) -> None:
    """On a CPU, torch has a quick gradient for plain 3x3 depthwise filters only. The rest can take half of a step."""
    for layer in (each for each in network.modules() if isinstance(each, nn.Conv2d)):
        depthwise = 1 < layer.groups == layer.in_channels == layer.out_channels
        if depthwise and (layer.kernel_size, layer.stride) != ((3, 3), (1, 1)):
            layer.forward = partial(_depthwise, layer)  # type: ignore[method-assign]


def fold_stem(network: nn.Module) -> None:
    """Run a frozen stem's convolution and normalisation as one layer."""
    stem: Any = network.get_submodule("stem")
    convolution, norm = stem.children()
    folded = nn.Sequential(fuse_conv_bn_eval(convolution, norm), norm.get_submodule("act"))
    stem.forward = folded.forward
