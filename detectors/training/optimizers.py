"""Optimisers and their schedule."""

from typing import Any

import torch
from torch import Tensor, nn

from .recipe import Recipe
from .shortcuts import fast_type

PRETRAINED_SHARE = 0.35  # of the rate, for layers that start from ImageNet


def _orthogonal(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps, with Keller Jordan's coefficients."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = matrix.T if tall else matrix
    x = (x / (x.norm() + 1e-7)).to(fast_type(x.device))
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x


class Muon(torch.optim.Optimizer):
    """Muon for convolutions. Torch's own takes only matrices, and uses bf16 even on CPUs that emulate it."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is None:
                    continue
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 0.05)
                update = _orthogonal(weight.grad.lerp(momentum, 0.95).flatten(1))
                rate = group["lr"] * 0.2 * max(update.shape) ** 0.5  # an RMS of 0.2, as AdamW's steps have
                weight.mul_(1 - group["lr"] * group["weight_decay"]).sub_(update.reshape(weight.shape), alpha=rate)


def make_optimizers(network: nn.Module, recipe: Recipe) -> list[torch.optim.Optimizer]:
    matrices: list[dict[str, Any]] = []
    others: list[dict[str, Any]] = []
    for name, weight in network.named_parameters():
        if weight.requires_grad:
            share = PRETRAINED_SHARE if recipe.pretrained and name.startswith("backbone.") else 1.0
            decay = recipe.weight_decay if weight.ndim > 1 else 0.0
            hidden = (
                weight.ndim > 1 and min(weight.shape[:2]) > 1 and len(weight) > 15 and not name.startswith("sides.")
            )
            (matrices if hidden else others).append({"params": [weight], "share": share, "weight_decay": decay})
    if recipe.optimizer == "sgd":
        return [torch.optim.SGD(matrices + others, recipe.rate, momentum=0.937, nesterov=True)]
    return [Muon(matrices, {"lr": recipe.rate}), torch.optim.AdamW(others, recipe.rate, betas=(0.9, 0.99), fused=True)]


def rate_at(progress: float, recipe: Recipe) -> float:
    """Warm up, hold, then fall in a line. SGD falls from the start, as the papers' runs did."""
    falling = progress if recipe.optimizer == "sgd" else max(0.0, (progress - 0.25) / 0.75)
    return (recipe.rate + (recipe.final_rate - recipe.rate) * falling) * min(1.0, 0.05 + progress / 0.02)
