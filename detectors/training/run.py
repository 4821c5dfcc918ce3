"""A whole training run: data, a starting network, the loop and the report."""

import hashlib
import logging
from collections.abc import Callable
from pathlib import Path

import msgspec
import torch

from ..backends.choice import pick_device
from ..data.dataset import Dataset
from ..data.formats import read_dataset
from ..detector import Detector
from ..errors import SkysiftError, UsageError, reason
from ..images import image_size
from ..models.files import ModelFiles, find_model
from ..networks.base import Network
from ..networks.build import build_network
from ..scoring.evaluation import detect_samples, score
from ..scoring.scorer import Report
from ..settings import DetectorSettings
from . import plots
from .inherit import inherit
from .recipe import Recipe
from .split import split
from .trainer import CHECKPOINT, WEIGHTS, Progress, Trainer

log = logging.getLogger("skysift")


def _starting_network(recipe: Recipe, names: tuple[str, ...], start: ModelFiles | None, resumed: bool) -> Network:
    download = recipe.pretrained and not start and not resumed
    try:
        network = build_network(recipe.network, names, pretrained=download)
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        raise SkysiftError(f"cannot {'download' if download else 'build'} the network: {reason(error)[:200]}") from None
    if start and not resumed:
        inherit(network, start)
    return network


def _claim(folder: Path, recipe: Recipe, dataset: Dataset, start: str | None, seed: int) -> None:
    """Note what a folder's run is, and refuse to mix another into it. Its length may change."""
    labels = hashlib.sha256(b"".join(sample.xyxy.tobytes() + sample.class_id.tobytes() for sample in dataset.samples))
    described = {key: value for key, value in msgspec.to_builtins(recipe).items() if key != "epochs"}
    run = {"recipe": described, "classes": dataset.names, "labels": labels.hexdigest(), "model": start, "seed": seed}
    note, text = folder / "run.json", msgspec.json.format(msgspec.json.encode(run))
    if (folder / CHECKPOINT).exists() and note.exists():
        before, now = msgspec.json.decode(note.read_bytes()), msgspec.json.decode(text)
        if changed := [key for key in now if before.get(key) != now[key]]:
            raise UsageError(f"{folder} holds a run with other {' and '.join(changed)}; give another folder with -o")
    elif (folder / WEIGHTS).exists() and not note.exists():
        raise UsageError(f"{folder} holds a model that this run would replace; give another folder with -o")
    if start and find_model(start).weights == folder / WEIGHTS:
        raise UsageError(f"the run would replace {start}, which it starts from; give another folder with -o")
    folder.mkdir(parents=True, exist_ok=True)
    note.write_bytes(text)


def train(
    recipe: Recipe,
    data: str,
    folder: Path,
    *,
    minutes: float | None = None,
    start: str | None = None,
    device: str = "auto",
    seed: int = 0,
    on_step: Callable[[Progress], None] = lambda progress: None,
) -> Report | None:
    """Train into `folder`, or go on with the run there. Return the scores on the held-out images, if there are any."""
    place, model = torch.device(pick_device(device)), find_model(start) if start else None
    dataset = read_dataset(data, "train")
    samples, held_out = split(dataset.samples, recipe.hold_out)
    if not any(len(sample.xyxy) for sample in samples):
        raise SkysiftError(f"{data} has no labelled objects to train on")
    _claim(folder, recipe, dataset, start, seed)
    torch.manual_seed(seed)
    network = _starting_network(recipe, dataset.names, model, (folder / CHECKPOINT).exists())
    trainer = Trainer(network, recipe, place, folder)
    resumed = f", from step {trainer.progress.step}" if trainer.progress.step else ""
    log.info("training on %d images with %d held out, on %s%s", len(samples), len(held_out), place, resumed)
    trainer.train(samples, minutes, seed, on_step)
    plots.plot_curves(trainer.progress.history, folder / "curves.png")
    if not any(len(sample.xyxy) for sample in held_out):
        return None
    # A network trained on whole, shrunken images is scored on such images.
    longest = max(max(image_size(sample.path)) for sample in held_out)
    scale = min(1.0, recipe.size / longest) if recipe.views == "whole" else 1.0
    settings = DetectorSettings(model=str(folder / WEIGHTS), device=str(place), backend="torch", scale=scale)
    kept_back = Dataset(dataset.names, held_out)
    scorer = score(kept_back, detect_samples(Detector.build(settings), kept_back), settings.conf)
    plots.plot_precision(scorer, folder / "precision-recall.png")
    plots.plot_confusion(scorer, folder / "confusion.png")
    report = scorer.report()
    (folder / "report.json").write_bytes(msgspec.json.format(msgspec.json.encode(report)))
    return report
