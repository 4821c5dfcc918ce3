"""The pictures that a training run leaves."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from ..scoring.scorer import Scorer, exact_area

PLAIN_TEXT: Any = {"text.parse_math": False}  # class names are users' text


def plot_curves(history: Sequence[dict[str, float]], path: Path) -> None:
    figure = Figure((3.2 * len(history[0]), 3), layout="constrained")
    groups = np.array_split(np.arange(len(history)), min(len(history), 100))
    for axes, name in zip(figure.subplots(1, len(history[0])), history[0], strict=True):
        values = np.array([step[name] for step in history])
        axes.plot([group.mean() for group in groups], [values[group].mean() for group in groups])
        axes.set(title=name if name == "rate" else f"{name} loss", xlabel="step")
        axes.grid(alpha=0.3)
    figure.savefig(path, dpi=100)


@matplotlib.rc_context(PLAIN_TEXT)
def plot_precision(scorer: Scorer, path: Path) -> None:
    figure = Figure((8, 5), layout="constrained")
    axes = figure.subplots()
    for name, ((recall, precision), *_) in scorer.curves().items():
        envelope = np.maximum.accumulate(precision[::-1])[::-1]
        axes.plot(recall, envelope, label=f"{100 * exact_area(recall, precision):.1f} {name}")
    axes.set(xlim=(0, 1), ylim=(0, 1.01), xlabel="recall", ylabel="precision", title="Held-out images, IoU 0.5")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper", title="AP50")
    figure.savefig(path, dpi=100)


@matplotlib.rc_context(PLAIN_TEXT)
def plot_confusion(scorer: Scorer, path: Path) -> None:
    names, counts = [*scorer.names, "(none)"], scorer.confusion
    side = min(3 + 0.5 * len(names), 30)
    figure = Figure((side, side), layout="constrained")
    axes = figure.subplots()
    shares = counts / np.maximum(counts.sum(1, keepdims=True), 1)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    for y, x in np.argwhere(counts):
        axes.text(x, y, str(counts[y, x]), ha="center", va="center", color="white" if shares[y, x] > 0.5 else "black")
    axes.set_xticks(range(len(names)), names, rotation=45, ha="right")
    axes.set_yticks(range(len(names)), names)
    axes.set(xlabel="detected as", ylabel="labelled as", title=f"Held-out images, scores from {scorer.conf:g}")
    figure.savefig(path, dpi=100)
