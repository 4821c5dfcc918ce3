"""Where the detections to score come from: a detector, or result files."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np

from ..data.dataset import Dataset, Sample, corners
from ..data.visdrone import read_rows
from ..detections import Detections
from ..detector import Detector
from ..errors import SkysiftError
from ..images import read_image
from .scorer import FLOOR, Protocol, Scorer


def detect_samples(detector: Detector, dataset: Dataset) -> Iterator[Detections]:
    """Detect in each image, and renumber the model's classes as the data set's, by name."""
    numbers = {name.casefold(): i for i, name in enumerate(dataset.names)}
    renumber = np.array([numbers.get(name.casefold(), -1) for name in detector.names])
    if renumber.max() < 0:
        raise SkysiftError(f"the model has none of the data set's classes ({', '.join(dataset.names)})")

    def detect(sample: Sample) -> Detections:
        found = detector.detect([read_image(sample.path)], FLOOR)[0]
        found = found[renumber[found.class_id] >= 0]
        return Detections(found.xyxy, found.score, renumber[found.class_id], dataset.names)

    with ThreadPoolExecutor(detector.backend.lanes + 1) as pool:
        yield from pool.map(detect, dataset.samples)


def read_results(folder: Path, dataset: Dataset) -> Iterator[Detections]:
    """Read VisDrone's result files: one for each image, or for each sequence. A category is a class number plus 1."""
    sequence_rows = lru_cache(1)(read_rows)
    for sample in dataset.samples:
        if sample.track is not None:
            rows = sequence_rows(folder / f"{sample.path.parent.name}.txt", 2, max(11, len(dataset.names)))
            rows = rows[rows[:, 0] == int(sample.path.stem)]
        else:
            rows = read_rows(folder / f"{sample.path.stem}.txt", 0, max(11, len(dataset.names)))
        rows = rows[(rows[:, -1] >= 1) & (rows[:, -1] <= len(dataset.names))]
        track = None if sample.track is None else rows[:, 1]
        yield Detections(corners(rows[:, -6:]), rows[:, -2], rows[:, -1] - 1, dataset.names, track=track)


def score(dataset: Dataset, results: Iterable[Detections], conf: float, protocol: Protocol = "visdrone") -> Scorer:
    scorer = Scorer(dataset.names, conf, protocol, max(len(sample.xyxy) for sample in dataset.samples))
    for sample, found in zip(dataset.samples, results, strict=True):
        scorer.add(sample, found)
    return scorer
