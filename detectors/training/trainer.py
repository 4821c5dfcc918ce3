"""The training loop, and the checkpoint that lets it go on after a kill."""

import copy
import ctypes
import itertools
import platform
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch.utils.data import DataLoader

from ..data.dataset import Sample
from ..environment import usable_cores
from ..errors import SkysiftError
from ..folders import replacing
from ..models.weights import save_weights
from ..networks.base import Network
from .loss import detection_loss
from .optimizers import make_optimizers, rate_at
from .recipe import Recipe
from .shortcuts import fast_type, fold_stem, hasten_depthwise
from .views import Batch, Views

CHECKPOINT, WEIGHTS = "checkpoint.pt", "model.safetensors"
CHECKPOINT_FORMAT = 1
CHECKPOINT_SECONDS = 60


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0
    done: float = 0.0  # share of the budget
    history: list[dict[str, float]] = field(default_factory=list)  # each step's losses and rate

    @property
    def loss(self) -> float:
        """The mean of the last few steps."""
        recent = self.history[-20:]
        return sum(value for step in recent for name, value in step.items() if name != "rate") / len(recent)


def _keep_freed_memory() -> None:
    """Stop glibc handing each large tensor back to the kernel: faulting it in again can take half of a CPU step."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4
        ctypes.CDLL(None).mallopt(mmap_max, 0)
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)


def _unchanged(batch: Batch) -> Batch:
    return batch


class Trainer:
    """Trains `network` in `folder`, going on from the checkpoint there if there is one."""

    def __init__(self, network: Network, recipe: Recipe, device: torch.device, folder: Path) -> None:
        self.network = network.to(device, memory_format=torch.channels_last).requires_grad_(True).train()  # type: ignore[call-overload]
        self.recipe, self.device = recipe, device
        self.checkpoint, self.weights = folder / CHECKPOINT, folder / WEIGHTS
        if recipe.pretrained:  # edge filters need no retraining, and their gradients cost a fifth of a step
            self.network.get_submodule("stem").requires_grad_(False).eval()
        self.average = copy.deepcopy(self.network).eval()
        self.optimizers = make_optimizers(self.network, recipe)
        self.progress = Progress()
        self._bf16 = fast_type(device) == torch.bfloat16
        if self.checkpoint.exists():
            self._restore()
        if recipe.pretrained:
            fold_stem(self.network)
        if device.type == "cpu":
            hasten_depthwise(self.network)

    def train(
        self, samples: Sequence[Sample], minutes: float | None, seed: int, report: Callable[[Progress], None]
    ) -> None:
        """Train for `minutes` in all, or else for the recipe's epochs."""
        progress = self.progress
        _keep_freed_memory()
        views = Views(samples, self.recipe, seed)
        steps = max(1, round(self.recipe.epochs * views.per_epoch / self.recipe.batch))

        def done() -> float:
            return min(1.0, progress.seconds / 60 / minutes if minutes else progress.step / steps)

        progress.done = done()  # a resumed run may have been given another length
        if progress.done >= 1:
            return
        workers = 0 if self.device.type == "cpu" else min(16, usable_cores() - 1)
        order = itertools.count(progress.step)
        batches = DataLoader(views, None, sampler=order, num_workers=workers, collate_fn=_unchanged)  # type: ignore[arg-type,var-annotated]
        last = saved = time.monotonic()
        for batch in batches:
            progress.history.append(self._step(batch))
            now = time.monotonic()
            progress.step, progress.seconds, last = progress.step + 1, progress.seconds + now - last, now
            progress.done = done()
            report(progress)
            if progress.done >= 1 or now - saved > CHECKPOINT_SECONDS:
                self._save()
                saved = now
            if progress.done >= 1:
                return

    def _step(self, batch: Batch) -> dict[str, float]:
        images = torch.from_numpy(batch.images).to(self.device).permute(0, 3, 1, 2) / 255
        with torch.autocast(self.device.type, torch.bfloat16, self._bf16):
            levels = self.network(images)
        losses = detection_loss(self.network, levels, batch.labels, self.recipe.box_loss)
        total = torch.stack(list(losses.values())).sum()
        if not total.isfinite():
            raise SkysiftError(f"the loss overflowed at step {self.progress.step}; lower the recipe's rate")
        # Ultralytics sums the loss over a batch, and the papers' SGD rates assume that.
        (total * (len(images) if self.recipe.optimizer == "sgd" else 1)).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 10.0)
        rate = rate_at(self.progress.done, self.recipe)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = rate * group["share"]
            optimizer.step()
            optimizer.zero_grad()
        self._follow()
        return {name: loss.item() for name, loss in losses.items()} | {"rate": rate}

    def _follow(self) -> None:
        """Move the average towards the network. It remembers about the last twentieth of the steps so far."""
        pull = 1 / min(1 + self.progress.step / 20, 5000)
        for mean, value in zip(self.average.state_dict().values(), self.network.state_dict().values(), strict=True):
            if mean.is_floating_point():
                mean.lerp_(value, pull)

    def _save(self) -> None:
        state = {
            "format": CHECKPOINT_FORMAT,
            "network": self.network.state_dict(),
            "average": self.average.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self.optimizers],
            "progress": vars(self.progress),
        }
        save_weights(self.average, self.recipe, self.weights)
        with replacing(self.checkpoint) as draft:
            torch.save(state, draft)

    def _restore(self) -> None:
        state = torch.load(self.checkpoint, self.device, weights_only=True)
        if state["format"] > CHECKPOINT_FORMAT:
            raise SkysiftError(f"{self.checkpoint} has format {state['format']}, which needs a newer Skysift")
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        for optimizer, saved in zip(self.optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(saved)
        self.progress = Progress(**state["progress"])
