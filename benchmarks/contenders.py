"""Skysift and its peers, each as a function from a clip to its frames' detections. Peers run the baseline's weights."""

import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import matplotlib
import yaml
from flyovers import BASELINE, CALIBRATION, WORK, baseline_int8

from skysift.detectors import Detections
from skysift.detectors.data.visdrone import NAMES
from skysift.detectors.environment import import_nncf, import_ultralytics, usable_cores
from skysift.pipeline import Pipeline

CONF = 0.25
PEER, SAME, BUNDLED = "Ultralytics, OpenVINO INT8", "Skysift, same weights, INT8", "Skysift, `skysift-n`, tracking"
SAHI = "SAHI as documented"
# For the `yolo` command: no analytics, look-ups or installs.
OFFLINE = os.environ | {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "0", "OPENVINO_TELEMETRY_OPTOUT": "1"}
OFFLINE["YOLO_CONFIG_DIR"] = str(WORK)

Size = tuple[int, int]  # width and height


class Contender(NamedTuple):
    run: Callable[..., Iterator[Detections]]  # takes a clip, and `conf`
    slow: bool = False  # so it is timed on few frames


def images(clip: Path) -> Iterator[Any]:
    video = cv2.VideoCapture(str(clip))
    while (image := video.read()[1]) is not None:
        yield image


def timed(results: Iterable[Any], frames: int, warm_up: int) -> tuple[float, list[Any]]:
    """Seconds a frame once the first few are past, and all the results."""
    import torch

    torch.set_num_threads(usable_cores())  # Ultralytics leaves a core unused
    moments, found = zip(*((time.perf_counter(), each) for each in islice(results, frames)), strict=True)
    return (moments[-1] - moments[warm_up - 1]) / (len(moments) - warm_up), list(found)


def run_skysift(clip: Path, conf: float = CONF, **settings: Any) -> Iterator[Detections]:
    with Pipeline(clip, conf=conf, **{"device": "cpu"} | settings) as pipeline:
        yield from (result.detections for result in pipeline)


def imgsz(size: Size) -> tuple[int, int]:
    return -(-size[1] // 32) * 32, -(-size[0] // 32) * 32


def predict(model: Any, source: Any, size: Size, conf: float = CONF, **more: Any) -> Iterator[Detections]:
    options = {"imgsz": imgsz(size), "conf": conf, "iou": 0.55, "max_det": 5000, "device": "cpu", "verbose": False}
    for result in model.predict(str(source) if isinstance(source, Path) else source, stream=True, **options | more):
        boxes = result.boxes.cpu().numpy()
        yield Detections(boxes.xyxy, boxes.conf, boxes.cls)


def run_sahi(clip: Path, model: Any, **more: Any) -> Iterator[Detections]:
    from sahi.predict import get_sliced_prediction

    tiles = {"slice_height": 640, "slice_width": 640, "overlap_height_ratio": 0.2, "overlap_width_ratio": 0.2}
    for image in images(clip):
        prediction = get_sliced_prediction(cv2.cvtColor(image, cv2.COLOR_BGR2RGB), model, verbose=0, **tiles | more)
        found = prediction.object_prediction_list
        yield Detections(
            [o.bbox.to_xyxy() for o in found], [o.score.value for o in found], [o.category.id for o in found]
        )


def run_slicer(clip: Path, model: Any) -> Iterator[Detections]:
    import supervision

    def detect(tile: Any) -> Any:
        return supervision.Detections.from_ultralytics(model(tile, conf=CONF, iou=0.55, device="cpu", verbose=False)[0])

    for found in map(supervision.InferenceSlicer(detect, slice_wh=640, overlap_wh=100), images(clip)):
        yield Detections(found.xyxy, found.confidence, found.class_id)


def yolo(weights: Path = BASELINE) -> Any:
    font = import_ultralytics("utils").USER_CONFIG_DIR / "Arial.ttf"  # reading a data set would download it
    shutil.copyfile(Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"), font)
    return import_ultralytics("models").YOLO(weights, task="detect")


@cache
def ultralytics_int8(size: Size) -> Path:
    """Ultralytics' own INT8 export at this size, calibrated on about 60 megapixels of training images."""
    folder = WORK / f"ultralytics-{imgsz(size)[1]}"
    exported = folder / "model_int8_openvino_model"
    if not exported.exists():
        import_nncf()
        (folder / "images").mkdir(parents=True, exist_ok=True)
        for image in sorted(CALIBRATION.iterdir())[:: max(20, size[0] * size[1] // 100_000)]:
            shutil.copyfile(image, folder / "images" / image.name)
        data = {"path": str(folder), "train": "images", "val": "images", "names": list(NAMES)}
        (folder / "data.yaml").write_text(yaml.dump(data))
        model = yolo(shutil.copyfile(BASELINE, folder / "model.pt"))
        model.export(format="openvino", quantize=8, imgsz=imgsz(size), data=str(folder / "data.yaml"), device="cpu")
    return exported


def sahi_model(device: str) -> Any:
    import_ultralytics()
    from sahi import AutoDetectionModel

    return AutoDetectionModel.from_pretrained(
        "ultralytics", model_path=str(BASELINE), confidence_threshold=CONF, device=device
    )


def on_cpu(size: Size) -> dict[str, Contender]:
    ours, sahi = baseline_int8(), sahi_model("cpu")
    return {
        SAHI: Contender(partial(run_sahi, model=sahi), slow=True),
        "SAHI, batched": Contender(partial(run_sahi, model=sahi, batch_size=8, perform_standard_pred=False), slow=True),
        "supervision's slicer": Contender(partial(run_slicer, model=yolo()), slow=True),
        "Ultralytics, torch": Contender(partial(predict, yolo(), size=size), slow=True),
        PEER: Contender(partial(predict, yolo(ultralytics_int8(size)), size=size)),
        SAME: Contender(partial(run_skysift, model=ours, track=False)),
        BUNDLED: Contender(run_skysift),
    }
