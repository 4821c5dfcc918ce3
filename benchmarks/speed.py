"""Skysift beside SAHI and Ultralytics, taking turns on each clip, decode included: `python benchmarks/speed.py`."""

import argparse
import itertools
import shutil
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import yaml
from flyovers import BASELINE, CALIBRATION, WORK, baseline_int8, flyover, print_table

from skysift.detectors import Detections
from skysift.detectors.data.dataset import Dataset, Sample
from skysift.detectors.data.visdrone import NAMES
from skysift.detectors.environment import import_nncf, import_ultralytics, usable_cores
from skysift.detectors.scoring.evaluation import score
from skysift.pipeline import Pipeline

CONF = 0.25
FRAMES = 20
SCORED = 4  # frames of each clip; SAHI runs only these
WARM_UP = 4  # frames at the start of each turn that are not timed

Runner = Callable[[Path], Iterator[Detections]]


def run_skysift(clip: Path, **settings: Any) -> Iterator[Detections]:
    with Pipeline(clip, conf=CONF, device="cpu", **settings) as pipeline:
        yield from (result.detections for result in pipeline)


def run_ultralytics(clip: Path, model: Any, size: tuple[int, int]) -> Iterator[Detections]:
    for result in model.predict(str(clip), stream=True, imgsz=size, conf=CONF, iou=0.55, max_det=5000, device="cpu"):
        boxes = result.boxes.numpy()
        yield Detections(boxes.xyxy, boxes.conf, boxes.cls)


def run_sahi(clip: Path, model: Any) -> Iterator[Detections]:
    from sahi.predict import get_sliced_prediction

    video = cv2.VideoCapture(str(clip))
    while (image := video.read()[1]) is not None:
        tiles = {"slice_height": 640, "slice_width": 640, "overlap_height_ratio": 0.2, "overlap_width_ratio": 0.2}
        found = get_sliced_prediction(
            cv2.cvtColor(image, cv2.COLOR_BGR2RGB), model, verbose=0, **tiles
        ).object_prediction_list
        yield Detections(
            [o.bbox.to_xyxy() for o in found], [o.score.value for o in found], [o.category.id for o in found]
        )


def ultralytics_int8(size: tuple[int, int]) -> Any:
    """Ultralytics' own INT8 export at full resolution, calibrated on training images."""
    yolo, folder = import_ultralytics("models").YOLO, WORK / f"ultralytics-{size[1]}"
    exported = folder / "model_int8_openvino_model"
    if not exported.exists():
        import_nncf()
        (folder / "images").mkdir(parents=True, exist_ok=True)
        for image in sorted(CALIBRATION.iterdir())[::20]:
            shutil.copyfile(image, folder / "images" / image.name)
        (folder / "data.yaml").write_text(
            yaml.dump({"path": str(folder), "train": "images", "val": "images", "names": list(NAMES)})
        )
        weights = shutil.copyfile(BASELINE, folder / "model.pt")
        yolo(weights).export(format="openvino", quantize=8, imgsz=size, data=str(folder / "data.yaml"), device="cpu")
    return yolo(exported, task="detect")


def contenders(width: int, height: int) -> dict[str, Runner]:
    size, ours = (-(-height // 32) * 32, -(-width // 32) * 32), baseline_int8()
    peer = ultralytics_int8(size)
    from sahi import AutoDetectionModel

    sahi = AutoDetectionModel.from_pretrained(
        "ultralytics", model_path=str(BASELINE), confidence_threshold=CONF, device="cpu"
    )
    return {
        "SAHI, 640 tiles, 20% overlap": partial(run_sahi, model=sahi),
        "Ultralytics, full resolution, OpenVINO INT8": partial(run_ultralytics, model=peer, size=size),
        "Skysift, same weights, INT8": partial(run_skysift, model=ours, track=False),
        "Skysift, `skysift-n`": partial(run_skysift, track=False),
        "Skysift, `skysift-n`, tracking": partial(run_skysift),
    }


def main() -> None:
    import torch

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5, 6], help="one clip for each")
    args = parser.parse_args()
    runners, truth = contenders(*map(int, args.size.split("x"))), list[Sample]()
    seconds, found = defaultdict(list), defaultdict(list)
    for seed in args.seeds:
        clip, labels = flyover(seed, FRAMES, args.size)
        truth += labels.samples[:SCORED]
        for name, runner in runners.items():
            torch.set_num_threads(usable_cores())  # Ultralytics leaves a core unused
            count, warm_up = (SCORED, 1) if name.startswith("SAHI") else (FRAMES, WARM_UP)
            moments, each = zip(*((time.perf_counter(), d) for d in itertools.islice(runner(clip), count)), strict=True)
            seconds[name].append((moments[-1] - moments[warm_up - 1]) / (count - warm_up))
            found[name] += each[:SCORED]
    rates = {name: 1 / np.mean(each) for name, each in seconds.items()}
    sahi, ultralytics, *_ = rates.values()
    accuracy = {name: score(Dataset(NAMES, truth), each, CONF).report().mean.ap50 for name, each in found.items()}
    print(f"\n{args.size}, seeds {args.seeds}, {usable_cores()} cores\n")
    rows = [(n, f"{r:.2f}", f"{r / sahi:.1f}x", f"{r / ultralytics:.2f}x", accuracy[n]) for n, r in rates.items()]
    print_table(("", "Frames a second", "Against SAHI", "Against Ultralytics", "AP50"), rows)


if __name__ == "__main__":
    main()
