"""What the benchmarks share: the data folder, flyover clips with their truth, and Markdown tables."""

import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from skysift.detectors.data.dataset import Dataset
from skysift.detectors.data.visdrone import NAMES, frame_sample, read_rows
from skysift.detectors.folders import cache_folder
from skysift.detectors.models.export import export_model

SHARED = Path(os.environ.get("SKYSIFT_SHARED") or Path(__file__).resolve().parents[2] / "shared")
WORK = cache_folder() / "benchmarks"
BASELINE = SHARED / "models" / "visdrone-yolov8n-p2.pt"
TRAIN, VAL = (SHARED / "data" / "visdrone" / part for part in ("train", "val"))
CALIBRATION = TRAIN / "images"


def baseline_int8() -> Path:
    folder = WORK / "baseline-int8"
    if not folder.exists():
        export_model(str(BASELINE), folder, CALIBRATION)
    return folder


def flyover(seed: int, frames: int, size: str = "1920x1080", speed: float = 1) -> tuple[Path, Dataset]:
    """A virtual camera's flight over labelled stills. Seed 0, which is for tuning, flies over training images."""
    clip = WORK / f"flyover-{size}-{frames}-speed{speed:g}-seed{seed}.mp4"
    if not clip.exists():
        WORK.mkdir(exist_ok=True)
        stills = VAL if seed else TRAIN
        options = [f"--size={size}", f"--frames={frames}", f"--speed={speed}", f"--seed={seed}"]
        subprocess.run([sys.executable, SHARED / "tools" / "flyover.py", stills, clip, *options], check=True)
    rows = read_rows(clip.with_suffix(".txt"), lead=2)
    return clip, Dataset(NAMES, [frame_sample(clip / str(number), rows, number) for number in range(1, frames + 1)])


def print_table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (titles, ["---"] * len(titles), *rows):
        print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row), "|")
    print(flush=True)
