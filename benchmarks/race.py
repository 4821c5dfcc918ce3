"""`skysift train` against Ultralytics' trainer: `python benchmarks/race.py`.

Both train a stock yolov8n-p2 from scratch, on one YOLO folder and the same cores. Each result is scored at full
resolution and with images shrunk to 640, and the better counts.
"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path

import numpy as np
import yaml
from contenders import yolo
from flyovers import TRAIN, VAL, print_table

from skysift.detectors import Detector
from skysift.detectors.data.dataset import Dataset
from skysift.detectors.data.formats import read_dataset
from skysift.detectors.environment import usable_cores
from skysift.detectors.images import image_size
from skysift.detectors.scoring.evaluation import detect_samples, score
from skysift.detectors.settings import DetectorSettings
from skysift.detectors.training.recipe import read_recipe
from skysift.detectors.training.run import train
from skysift.detectors.training.trainer import WEIGHTS

SIDE = 640


def yolo_folder(data: Dataset, folder: Path) -> Path:
    for part in ("images", "labels"):
        (folder / part).mkdir()
    for sample in data.samples:
        size = image_size(shutil.copyfile(sample.path, folder / "images" / sample.path.name))
        low, high = (np.clip(corner / size, 0, 1) for corner in (sample.xyxy[:, :2], sample.xyxy[:, 2:]))
        rows = np.column_stack([sample.class_id, (low + high) / 2, high - low])
        np.savetxt(folder / "labels" / f"{sample.path.stem}.txt", rows, "%g")
    (folder / "few.txt").write_text(f"./images/{data.samples[0].path.name}\n")  # Ultralytics always validates once
    description = {"path": str(folder), "train": "images", "val": "few.txt", "names": list(data.names)}
    (folder / "data.yaml").write_text(yaml.dump(description))
    return folder / "data.yaml"


def train_ultralytics(data: Path, minutes: float) -> Path:
    """What `yolo train` runs, helped: every core, images in memory, no validation, and a step for each batch."""
    import torch

    model = yolo(Path("yolov8n-p2.yaml"))
    model.add_callback("on_train_start", lambda _: torch.set_num_threads(usable_cores()))
    helped = {"cache": "ram", "val": False, "plots": False, "nbs": 16, "batch": 16}
    model.train(data=str(data), time=minutes / 60, imgsz=SIDE, device="cpu", project=str(data.parent), **helped)
    return Path(model.trainer.last)


def train_skysift(data: Path, minutes: float) -> Path:
    train(read_recipe("yolov8-p2"), str(data), data.parent / "skysift", minutes=minutes, device="cpu")
    return data.parent / "skysift" / WEIGHTS


def scores(weights: Path, images: Dataset) -> list[float]:
    usual, means = np.median([max(image_size(sample.path)) for sample in images.samples]), []
    for scale in (1.0, SIDE / usual):
        settings = DetectorSettings(model=str(weights), device="cpu", scale=scale)
        found = detect_samples(Detector.build(settings, throughput=True), images)
        means.append(score(images, found, settings.conf).report().mean)
    return list(max((mean.ap50, mean.ap) for mean in means))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--theirs", type=float, default=30, metavar="MINUTES")
    parser.add_argument("--ours", type=float, default=10, metavar="MINUTES")
    parser.add_argument("--train", default=str(TRAIN))
    parser.add_argument("--val", default=str(VAL))
    given, rows = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        data, images = yolo_folder(read_dataset(given.train, "train"), Path(folder)), read_dataset(given.val, "val")
        for name, run, minutes in (
            ("Skysift", train_skysift, given.ours),
            ("Ultralytics", train_ultralytics, given.theirs),
        ):
            began = time.perf_counter()
            weights = run(data, minutes)
            rows.append([name, float(minutes), (time.perf_counter() - began) / 60, *scores(weights, images)])
    print_table(("Trainer", "Minutes of training", "With start and finish", "AP50", "AP"), rows)
