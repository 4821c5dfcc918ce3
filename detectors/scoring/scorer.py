"""Average precision over a data set."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..data.dataset import Sample
from ..detections import Detections
from ..errors import SkysiftError
from .matching import HIT, MISS, SKIP, THRESHOLDS, areas, masked, match, overlaps

Protocol = Literal["visdrone", "ultralytics"]
Curve = tuple[NDArray[np.float64], NDArray[np.float64]]  # recall and precision

FLOOR = 0.001
MOST_BOXES = {"visdrone": 500, "ultralytics": 300}
SIZES = {
    "all": (0, np.inf),
    "tiny": (0, 16**2),
    "small": (0, 32**2),
    "medium": (32**2, 96**2),
    "large": (96**2, np.inf),
}


class Precision(Struct):
    """Figures are percentages."""

    objects: int
    ap50: float
    ap: float


class Report(Struct):
    protocol: str
    images: int
    mean: Precision  # every class counts once
    weighted: Precision  # a class counts once for each image that has it, as in VisDrone's toolkit
    classes: dict[str, Precision]
    sizes: dict[str, Precision]
    conf: float
    precision: float  # of all classes together at `conf`, at an IoU of 0.5
    recall: float
    best_conf: float  # where F1 is highest
    best_f1: float


def exact_area(recall: NDArray[np.float64], precision: NDArray[np.float64]) -> float:
    """The area under the precision envelope, with nothing past the last recall."""
    return float(np.diff(recall, prepend=0) @ np.maximum.accumulate(precision[::-1])[::-1])


def _ultralytics_area(recall: NDArray[np.float64], precision: NDArray[np.float64]) -> float:
    from ..environment import import_ultralytics

    return float(import_ultralytics("utils.metrics").compute_ap(recall, precision)[0]) if len(recall) else 0.0


class Scorer:
    """Collects images with `add`. Class ids are the data set's."""

    def __init__(self, names: Sequence[str], conf: float, protocol: Protocol = "visdrone", most: int = 0) -> None:
        """`most` is the largest number of objects in one image, to which Ultralytics raises its cap on boxes."""
        self.names, self.conf, self.protocol = tuple(names), conf, protocol
        self._cap = max(MOST_BOXES[protocol], most if protocol == "ultralytics" else 0)
        self._scores: list[NDArray[np.float32]] = []
        self._classes: list[NDArray[np.int64]] = []
        self._outcomes: list[NDArray[np.int8]] = []  # (detections, sizes, thresholds)
        self._objects = np.zeros((len(SIZES), len(names)), np.int64)
        self._images_with = np.zeros(len(names), np.int64)
        self.confusion = np.zeros((len(names) + 1,) * 2, np.int64)  # truth by detection at `conf`; the last is "none"

    def add(self, sample: Sample, found: Detections) -> None:
        truth = np.column_stack([sample.xyxy, sample.class_id])
        crowd = np.zeros(len(truth), np.bool_)
        if self.protocol == "visdrone":
            truth = truth[~masked(sample.xyxy, sample.ignored)]
            crowd = np.arange(len(truth) + len(sample.optional)) >= len(truth)
            truth = np.vstack([truth, sample.optional])
            found = found[~masked(found.xyxy.astype(np.float64), sample.ignored)]
        found = found[np.argsort(-found.score, kind="stable")[: self._cap]]
        boxes, class_id = found.xyxy.astype(np.float64), truth[:, 4].astype(np.int64)
        overlap = overlaps(boxes, truth[:, :4], crowd)
        same_class = overlap * (found.class_id[:, None] == class_id)
        outcomes = np.empty((len(found), len(SIZES), len(THRESHOLDS)), np.int8)
        for size, (low, high) in enumerate(SIZES.values()):
            skipped = crowd | (areas(truth[:, :4]) < low) | (areas(truth[:, :4]) > high)
            partner = match(same_class, skipped, crowd, THRESHOLDS)
            unmatched = np.where((areas(boxes) < low) | (areas(boxes) > high), SKIP, MISS)[:, None]
            outcomes[:, size] = np.where(partner < 0, unmatched, np.append(np.where(skipped, SKIP, HIT), 0)[partner])
            self._objects[size] += np.bincount(class_id[~skipped], minlength=len(self.names))
        self._images_with[np.unique(class_id[~crowd])] += 1
        self._scores.append(found.score)
        self._classes.append(found.class_id)
        self._outcomes.append(outcomes)

        shown = found.score >= self.conf
        partner = match(overlap[shown], crowd, crowd, THRESHOLDS[:1])[:, 0]
        counted = ~np.append(crowd, False)[partner]
        np.add.at(self.confusion, (np.append(class_id, -1)[partner][counted], found.class_id[shown][counted]), 1)
        np.add.at(self.confusion[:, -1], np.delete(class_id[~crowd], partner[counted & (partner >= 0)]), 1)

    def _ranked(self) -> tuple[NDArray[np.float32], NDArray[np.int64], NDArray[np.int8]]:
        scores = np.concatenate(self._scores)
        order = np.argsort(-scores, kind="stable")
        return scores[order], np.concatenate(self._classes)[order], np.concatenate(self._outcomes)[order]

    def curves(self, size: str = "all") -> dict[str, list[Curve]]:
        """For each class that has objects of this size, a curve for each IoU threshold."""
        _, classes, outcomes = self._ranked()
        column, curves = list(SIZES).index(size), dict[str, list[Curve]]()
        for class_id in np.flatnonzero(self._objects[column]):
            hits = [np.cumsum(row[row != SKIP] == HIT) for row in outcomes[classes == class_id, column].T]
            objects = self._objects[column, class_id]
            curves[self.names[class_id]] = [(row / objects, row / np.arange(1, len(row) + 1)) for row in hits]
        return curves

    def _by_class(self, size: str) -> dict[str, Precision]:
        area = exact_area if self.protocol == "visdrone" else _ultralytics_area
        objects = dict(zip(self.names, self._objects[list(SIZES).index(size)].tolist(), strict=True))
        values = {name: [100 * area(*curve) for curve in curves] for name, curves in self.curves(size).items()}
        return {name: Precision(objects[name], row[0], float(np.mean(row))) for name, row in values.items()}

    def report(self) -> Report:
        def mean(rows: dict[str, Precision], weights: NDArray[np.int64] | None = None) -> Precision:
            ap50, ap = np.average([(row.ap50, row.ap) for row in rows.values()], 0, weights).tolist()
            return Precision(sum(row.objects for row in rows.values()), ap50, ap)

        objects = int(self._objects[0].sum())
        if objects == 0:
            raise SkysiftError("the data set has no labelled objects to score against")
        by_size = {size: self._by_class(size) for size in SIZES}
        classes = by_size.pop("all")
        scores, _, outcomes = self._ranked()
        counted = outcomes[:, 0, 0] != SKIP
        scores, hit = scores[counted], outcomes[counted, 0, 0] == HIT
        f1 = np.append(2 * np.cumsum(hit) / (np.arange(1, len(hit) + 1) + objects), 0)
        shown = hit[scores >= self.conf]
        return Report(
            self.protocol,
            len(self._scores),
            mean(classes),
            mean(classes, self._images_with[self._images_with > 0]),
            classes,
            {size: mean(rows) for size, rows in by_size.items() if rows},
            self.conf,
            100 * int(shown.sum()) / max(len(shown), 1),
            100 * int(shown.sum()) / objects,
            float(np.append(scores, 0)[f1.argmax()]),
            100 * float(f1.max()),
        )
