"""What the papers' parts are worth: `python benchmarks/ablation.py`. It goes on where it was stopped.

Each network trains from scratch for the same steps on the same crops. Both kinds of suppression then get the same raw
predictions.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import msgspec
import torch
from flyovers import TRAIN, VAL, WORK, print_table

from skysift.detectors import Detector
from skysift.detectors.backends.base import Backend, Tile
from skysift.detectors.backends.choice import open_backend
from skysift.detectors.data.dataset import Dataset
from skysift.detectors.data.formats import read_dataset
from skysift.detectors.scoring.evaluation import detect_samples, score
from skysift.detectors.seams import Candidates
from skysift.detectors.settings import DetectorSettings
from skysift.detectors.training.recipe import read_recipe
from skysift.detectors.training.run import train
from skysift.detectors.training.trainer import CHECKPOINT, WEIGHTS

RUNS = (("yolov8", 0), ("yolov8", 1), ("yolov8-p2", 0), ("hsp-n", 0), ("lpae", 0))  # recipe and seed
SUPPRESSION = ("hard", "gaussian")


class Remembering(Backend):
    """Runs a network once for each image, however many detectors ask."""

    def __init__(self, settings: DetectorSettings) -> None:
        self._backend, self._found = open_backend(settings, throughput=True), dict[int, list[Candidates]]()
        self.load, self.resize = self._backend.load, self._backend.resize
        for name in ("names", "stride", "fixed_size", "lanes"):
            setattr(self, name, getattr(self._backend, name))

    def detect(self, tiles: Sequence[Tile], floor: float) -> list[Candidates]:
        key = hash(tiles[0].pixels.tobytes())
        if key not in self._found:
            self._found[key] = self._backend.detect(tiles, floor)
        return self._found[key]


def scores(weights: Path, images: Dataset) -> list[float]:
    backend, figures = Remembering(DetectorSettings(model=str(weights), device="cpu")), []
    for method in SUPPRESSION:
        settings = DetectorSettings(nms=method)
        mean = (
            score(images, detect_samples(Detector.build(settings, backend=backend), images), settings.conf)
            .report()
            .mean
        )
        figures += mean.ap50, mean.ap
    return figures


def trial(name: str, seed: int, epochs: float, data: str, images: Dataset) -> list[object]:
    folder = WORK / "ablation" / f"{Path(data).name}-{epochs:g}" / f"{name}-seed{seed}"
    if not (kept := folder / "row.json").exists():
        train(msgspec.structs.replace(read_recipe(name), epochs=epochs, hold_out=0), data, folder, seed=seed)
        steps = torch.load(folder / CHECKPOINT, "cpu", weights_only=True)["progress"]["step"]
        kept.write_bytes(msgspec.json.encode([f"`{name}`", seed, steps, *scores(folder / WEIGHTS, images)]))
    return msgspec.json.decode(kept.read_bytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=float, default=1.2)
    parser.add_argument("--train", default=str(TRAIN))
    parser.add_argument("--val", default=str(VAL))
    given = parser.parse_args()
    images = read_dataset(given.val, "val")
    titles = "Recipe", "Seed", "Steps", "Hard NMS: AP50", "AP", "Soft-NMS: AP50", "AP"
    print_table(titles, [trial(name, seed, given.epochs, given.train, images) for name, seed in RUNS])
