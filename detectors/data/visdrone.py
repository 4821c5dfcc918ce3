"""VisDrone's DET and VID layouts."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..errors import SkysiftError
from ..images import list_images
from .dataset import Dataset, Sample, corners, numeric_rows

NAMES = ("pedestrian", "people", "bicycle", "car", "van", "truck", "tricycle", "awning-tricycle", "bus", "motor")


def read_rows(path: Path, lead: int = 0, last_category: int = 11) -> NDArray[np.float64]:
    """Return `lead` leading columns, then left, top, width, height, score and category."""
    rows = []
    for where, values in numeric_rows(path):
        if len(values) not in (lead + 6, lead + 8):
            raise SkysiftError(f"{where}: expected {lead + 8} values, found {len(values)}")
        if min(values[lead + 2 : lead + 4]) < 0:
            raise SkysiftError(f"{where}: the box has a negative size")
        if values[lead + 5] not in range(last_category + 1):
            raise SkysiftError(f"{where}: category {values[lead + 5]:g} is not one of 0 to {last_category}")
        rows.append(values[: lead + 6])
    return np.array(rows, np.float64).reshape(-1, lead + 6)


def _sample(image: Path, rows: NDArray[np.float64], ids: NDArray[np.float64] | None = None) -> Sample:
    xyxy, counts, class_id = corners(rows), rows[:, 4] > 0, rows[:, 5].astype(np.int64) - 1
    named = (class_id >= 0) & (class_id < len(NAMES))
    optional = np.column_stack([xyxy, class_id])[named & ~counts]
    kept = named & counts
    track = None if ids is None else ids[kept].astype(np.int64)
    return Sample(image, xyxy[kept], class_id[kept], xyxy[class_id < 0], optional, track, xyxy[class_id >= len(NAMES)])


def frame_sample(image: Path, rows: NDArray[np.float64], number: int) -> Sample:
    """One frame's labels, from all the rows of its sequence."""
    rows = rows[rows[:, 0] == number]
    return _sample(image, rows[:, 2:], rows[:, 1])


def read_stills(folder: Path) -> Dataset:
    images = list_images(folder / "images")
    return Dataset(NAMES, [_sample(path, read_rows(folder / "annotations" / f"{path.stem}.txt")) for path in images])


def read_sequences(folder: Path) -> Dataset:
    samples = []
    for sequence in sorted(filter(Path.is_dir, (folder / "sequences").iterdir())):
        rows = read_rows(folder / "annotations" / f"{sequence.name}.txt", lead=2)
        for path in list_images(sequence):
            if not path.stem.isdecimal():
                raise SkysiftError(f"{path}: the frames of a sequence are named by number")
            samples.append(frame_sample(path, rows, int(path.stem)))
    return Dataset(NAMES, samples)
