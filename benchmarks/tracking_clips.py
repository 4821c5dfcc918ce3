"""The clips that trackers are compared on: real trajectories, and flyovers."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import av
import numpy as np
from flyovers import SHARED, WORK, baseline_int8, flyover

from skysift.detectors import Detections
from skysift.detectors.data.dataset import Sample, corners
from skysift.detectors.data.visdrone import NAMES, frame_sample
from skysift.detectors.scoring.matching import masked
from skysift.pipeline import Pipeline
from skysift.trackers.scoring import Tracks, TrackScores, score_clips

RATE = 30
FLYOVER_FRAMES = 120
TUNING, REPORTED = ("M0101", "M0201", "M0203", "M0205"), ("M0402", "M1004", "M1007", "M1101")


@dataclass(frozen=True)
class Clip:
    name: str
    truth: list[Sample]
    found: list[Detections]
    video: Path | None = None
    step: int = 1  # 3 drops two frames of three

    def frames(self) -> Iterator[tuple[float, Detections, Any]]:
        images = _images(self.video) if self.video else [None] * len(self.found)
        return ((i / RATE, self.found[i], images[i]) for i in range(0, len(self.found), self.step))

    def score(self, tracks: list[Tracks]) -> TrackScores:
        """All classes together, outside ignored regions."""
        pairs = []
        for sample, (ids, boxes) in zip(self.truth[:: self.step], tracks, strict=True):
            hidden, boxes = np.vstack([sample.ignored, sample.others]), np.reshape(boxes, (-1, 4)).astype(float)
            counted, shown = ~masked(sample.xyxy, hidden), ~masked(boxes, hidden) & (ids >= 0)
            pairs.append(((sample.track[counted], sample.xyxy[counted]), (ids[shown], boxes[shown])))
        return score_clips([pairs])


@cache
def _images(video: Path) -> list[Any]:
    with av.open(video) as file:
        return [frame.to_ndarray(format="bgr24") for frame in file.decode(video=0)]


def _rows(name: str) -> np.ndarray:
    with gzip.open(SHARED / "data" / "tracking" / f"{name}.txt.gz") as file:
        return np.loadtxt(file, delimiter=",")


def _by_frame(rows: np.ndarray, frames: int) -> list[Detections]:
    """From rows of frame, xyxy, score and class."""
    each = (rows[rows[:, 0] == number] for number in range(1, frames + 1))
    return [Detections(part[:, 1:5], part[:, 5], part[:, 6], NAMES) for part in each]


def _uavdt(name: str) -> Clip:
    """Detections from the truth: 15% missed in runs of 1 to 10 frames, 7% jitter, 10% false, overlapping scores."""
    rows, rng = _rows(f"uavdt-{name}.truth")[:, :8], np.random.default_rng(int(name[1:]))
    rows = rows[np.lexsort((rows[:, 0], rows[:, 1]))]
    rows[:, 6:], frames, seen = (1, NAMES.index("car") + 1), int(rows[:, 0].max()), np.ones(len(rows), bool)
    while seen.mean() > 0.85:
        start = rng.integers(len(rows))
        seen[start : start + rng.integers(1, 11)] = False
    real, false = rows[seen], rows[rng.integers(len(rows), size=len(rows) // 10)]
    false[:, 2:4] = rng.uniform(0, (1024, 540) - false[:, 4:6])
    every = np.vstack([real, false])
    boxes = corners(every[:, 2:6]) + rng.normal(0, 0.07, (len(every), 4)) * np.tile(every[:, 4:6], 2)
    scores = np.concatenate([rng.normal(0.65, 0.18, len(real)), rng.normal(0.35, 0.15, len(false))]).clip(0.11, 0.99)
    made = rng.permutation(np.column_stack([every[:, 0], boxes, scores, every[:, 7] - 1]))
    return Clip(name, [frame_sample(Path(name), rows, n) for n in range(1, frames + 1)], _by_frame(made, frames))


def _visdrone() -> Clip:
    """People, with the model-labelled boxes of a public tracker."""
    truth, found = _rows("uav0000086.truth")[:, :8], _rows("uav0000086.detections")
    truth, frames = truth[np.isin(truth[:, 7], (0, 1, 2, 11))], int(truth[:, 0].max())
    made = np.column_stack([found[:, 0], corners(found[:, 2:6]), found[:, 6], np.zeros(len(found))])
    return Clip("uav0000086", [frame_sample(Path(), truth, n) for n in range(1, frames + 1)], _by_frame(made, frames))


def _flyover(seed: int, speed: int) -> Clip:
    video, truth = flyover(seed, FLYOVER_FRAMES, speed=speed)
    saved = WORK / f"{video.stem}.npy"
    if not saved.exists():
        with Pipeline(video, model=baseline_int8(), conf=0.1, track=False) as pipeline:
            found = [result.detections for result in pipeline]
        rows = [np.column_stack([np.full(len(d), n), d.xyxy, d.score, d.class_id]) for n, d in enumerate(found, 1)]
        np.save(saved, np.vstack(rows))
    return Clip(video.stem, truth.samples, _by_frame(np.load(saved), FLYOVER_FRAMES), video)


@cache
def clips(kind: str, *, tuning: bool) -> list[Clip]:
    """Each clip of a set, at full rate and with two frames of three dropped."""
    if kind == "real":
        made = [*map(_uavdt, TUNING)] if tuning else [*map(_uavdt, REPORTED), _visdrone()]
    else:
        made = [_flyover(seed, speed) for seed in ((0,) if tuning else (1, 2)) for speed in (1, 4)]
    return [replace(clip, step=step) for step in (1, 3) for clip in made]
