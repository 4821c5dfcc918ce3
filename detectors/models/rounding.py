"""Rounds weights to 7 bits so that their errors cancel on real pictures (Frantar et al., GPTQ).

Rounding each weight to its nearest step hurts the first layers most: an edge filter whose weights do not add up to
zero answers to plain brightness.
"""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..images import Pixels
from ..networks.candidates import CandidateNetwork

STEPS = 63  # from zero to a filter's largest weight, as NNCF spaces them with its overflow fix
MOST_INPUTS = 600  # in larger filters the errors average out, and the work grows with the cube
WINDOWS = 32  # along each side of a feature map
DAMPING = 1e-2  # keeps errors out of directions that the pictures seldom excite, as objects are


def _moments(layer: nn.Conv2d, maps: Tensor) -> Tensor:
    """For each group of filters, the products of its inputs with each other, summed over some windows."""
    windows = functional.unfold(maps, layer.kernel_size, layer.dilation, stride=max(1, maps.shape[2] // WINDOWS))
    inputs = windows.transpose(0, 1).reshape(layer.groups, layer.weight[0].numel(), -1)
    return (inputs @ inputs.mT).double()


def rounded(weight: Tensor, moments: Tensor) -> Tensor:
    """Round one input's weights at a time, and let the weights still to come make up for the error."""
    filters = weight.double().reshape(len(moments), -1, moments.shape[1]).clone()
    damping = DAMPING * moments.diagonal(dim1=1, dim2=2).mean(1)[:, None, None] + 1e-9
    spread = torch.linalg.cholesky(torch.linalg.inv(moments + damping * torch.eye(moments.shape[1])), upper=True)
    largest, where = filters.abs().max(2)
    step, sign = largest.clamp(min=1e-30) / STEPS, filters.sign()
    for i in range(filters.shape[2]):
        level = (filters[..., i] / step).round().clamp(-STEPS, STEPS)
        level = torch.where(where == i, STEPS * sign[..., i], level)  # the largest sets the steps, so it stays
        error = (filters[..., i] - level * step) / spread[:, i, i, None]
        filters[..., i:] -= error[..., None] * spread[:, None, i, i:]
    return filters.reshape(weight.shape).to(weight.dtype)


@torch.no_grad()
def round_weights(network: CandidateNetwork, batches: Iterable[Pixels]) -> None:
    """Round the convolutions of the network's dense part in place."""
    moments = defaultdict[nn.Conv2d, Tensor](lambda: torch.zeros(()))

    def note(layer: nn.Conv2d, inputs: tuple[Tensor]) -> None:
        moments[layer] = moments[layer] + _moments(layer, inputs[0])

    layers = [each for each in network.modules() if isinstance(each, nn.Conv2d)]
    hooks = [layer.register_forward_pre_hook(note) for layer in layers if layer.weight[0].numel() <= MOST_INPUTS]
    for batch in batches:
        network.dense(torch.from_numpy(batch))
    for hook in hooks:
        hook.remove()
    for layer, seen in moments.items():
        layer.weight.copy_(rounded(layer.weight, seen))
