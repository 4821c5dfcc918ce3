import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from skysift.detectors import Detections
from skysift.detectors.data.dataset import Dataset, Sample
from skysift.detectors.environment import import_ultralytics
from skysift.detectors.scoring.evaluation import score
from skysift.detectors.scoring.matching import masked

from .conftest import skysift

NAMES = ("a", "b", "c")


def random_set(seed, crowds=True):
    rng, samples, results = np.random.default_rng(seed), [], []
    for i in range(8):
        corner = rng.uniform(0, 400, (25, 2))
        truth, classes = np.hstack([corner, corner + np.exp(rng.uniform(2, 5, (25, 2)))]), rng.integers(0, 3, 25)
        seen, split = rng.integers(0, 25, 45), 23 if crowds else 25
        boxes = truth[seen] + rng.normal(0, 0.07, (45, 4)) * np.tile(truth[seen, 2:] - truth[seen, :2], 2)
        optional = np.column_stack([truth, classes])[split:]
        samples.append(Sample(Path(f"{i}.jpg"), truth[:split], classes[:split], optional=optional))
        results.append(Detections(boxes, rng.random(45), np.where(rng.random(45) < 0.8, classes[seen], 0)))
    return Dataset(NAMES, samples), results


def coco_row(image, box, class_id, **more):
    left, top, right, bottom = map(float, box)
    size = [right - left, bottom - top]
    return {"image_id": image, "category_id": int(class_id), "bbox": [left, top, *size], "area": np.prod(size), **more}


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_pycocotools(seed):
    dataset, results = random_set(seed)
    notes, found = [], []
    for i, (sample, result) in enumerate(zip(dataset.samples, results, strict=True)):
        notes += [coco_row(i, *row, iscrowd=0) for row in zip(sample.xyxy, sample.class_id, strict=True)]
        notes += [coco_row(i, row[:4], row[4], iscrowd=1) for row in sample.optional]
        found += [
            coco_row(i, b, c, score=s) for b, c, s in zip(result.xyxy, result.class_id, result.score, strict=True)
        ]
    truth = COCO()
    truth.dataset = {
        "info": {},
        "images": [{"id": i} for i in range(8)],
        "categories": [{"id": i} for i in range(3)],
        "annotations": [note | {"id": i} for i, note in enumerate(notes, 1)],
    }
    truth.createIndex()
    judge = COCOeval(truth, truth.loadRes(found), "bbox")
    judge.params.recThrs = (np.arange(20_000) + 0.5) / 20_000  # fine samples approach the exact area
    judge.evaluate()
    judge.accumulate()
    theirs = 100 * judge.eval["precision"][..., -1].mean(1)  # threshold, class, size
    report = score(dataset, results, 0.25).report()
    np.testing.assert_allclose([row.ap50 for row in report.classes.values()], theirs[0, :, 0], atol=0.02)
    for size, ours in enumerate([report.mean, *(report.sizes[name] for name in ("small", "medium", "large"))]):
        present = theirs[:, theirs[0, :, size] >= 0, size]
        np.testing.assert_allclose([ours.ap50, ours.ap], [present[0].mean(), present.mean()], atol=0.02)


def test_the_ultralytics_protocol_agrees_with_ultralytics():
    import torch

    dataset, results = random_set(5, crowds=False)
    metrics, validator = import_ultralytics("utils.metrics"), import_ultralytics("engine.validator").BaseValidator
    judge, rows = type("Judge", (), {"iouv": torch.linspace(0.5, 0.95, 10)}), []
    for sample, result in zip(dataset.samples, results, strict=True):
        result = result[np.argsort(-result.score)]
        iou = metrics.box_iou(torch.tensor(sample.xyxy), torch.tensor(result.xyxy))
        hits = validator.match_predictions(judge, torch.tensor(result.class_id), torch.tensor(sample.class_id), iou)
        rows.append((hits.numpy(), result.score, result.class_id, sample.class_id))
    theirs = 100 * metrics.ap_per_class(*map(np.concatenate, zip(*rows, strict=True)))[5]
    ours = score(dataset, results, 0.25, "ultralytics").report().mean
    np.testing.assert_allclose([ours.ap50, ours.ap], [theirs[:, 0].mean(), theirs.mean()], atol=0.01)


@given(st.integers(0, 2**32))
def test_masking_equals_painting_the_regions(seed):
    rng = np.random.default_rng(seed)
    corner = rng.integers(0, 40, (30, 2))
    boxes, canvas = np.hstack([corner, corner + rng.integers(1, 25, (30, 2))]), np.zeros((70, 70))
    for left, top, right, bottom in boxes[:4]:
        canvas[top:bottom, left:right] = 1
    expected = [canvas[top:bottom, left:right].mean() >= 0.5 for left, top, right, bottom in boxes]
    assert masked(boxes.astype(float), boxes[:4].astype(float)).tolist() == expected


def test_only_the_best_500_boxes_count():
    sample = Sample(Path("a.jpg"), np.array([[0.0, 0, 9, 9]]), np.array([0]))
    for others, expected in ((499, 100), (500, 0)):
        found = Detections([[0, 0, 9, 9]] * (others + 1), [0.5] + [0.9] * others, [0] + [1] * others)
        assert score(Dataset(NAMES, [sample]), [found], 0.25).report().mean.ap50 == expected


def test_result_files_from_the_command_line():
    files = {
        "val/annotations/a.txt": "0,0,10,10,1,4,0,0\n20,0,10,10,1,1,0,0\n40,0,10,10,1,1,0,0\n100,0,50,50,0,0,0,0\n",
        "val/annotations/b.txt": "0,0,10,10,1,4,0,0\n",
        "val/images/a.jpg": "",
        "val/images/b.jpg": "",
        "found/a.txt": "110,5,10,10,0.99,4,-1,-1\n0,0,10,10,0.9,4,-1,-1\n20,0,10,10,0.8,1,-1,-1\n",
        "found/b.txt": "0,0,10,10,0.2,4,-1,-1\n",
    }
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    report = json.loads(skysift("eval", "--data", "val", "--results", "found", "--json").stdout)
    # The box in the ignored region costs nothing, and half the recall earns half the area.
    assert {name: row["ap50"] for name, row in report["classes"].items()} == {"pedestrian": 50, "car": 100}
    assert (report["mean"]["ap50"], round(report["weighted"]["ap50"], 1)) == (75, 83.3)
    assert (report["precision"], report["recall"]) == (100, 50)
    assert (
        "ultralytics protocol"
        in skysift("eval", "--data", "val", "--results", "found", "--protocol", "ultralytics").stdout
    )
    Path("found/b.txt").unlink()
    assert "b.txt" in skysift("eval", "--data", "val", "--results", "found", status=1).stderr
