"""YOLO folders, described by a `data.yaml`."""

from pathlib import Path
from typing import Any

import numpy as np

from ..errors import SkysiftError
from ..images import image_size, list_images
from ..yaml_files import read_yaml
from .dataset import Dataset, Sample, numeric_rows, read_text


def _names(description: dict[str, Any], path: Path) -> tuple[str, ...]:
    names = description.get("names")
    if isinstance(names, dict) and sorted(map(str, names)) == sorted(map(str, range(len(names)))):
        names = [name for _, name in sorted(names.items(), key=lambda item: int(item[0]))]
    if not isinstance(names, list) or not names:
        raise SkysiftError(f"{path}: 'names' must list the classes, or number them from 0")
    return tuple(map(str, names))


def _images(entry: str, description: dict[str, Any], path: Path) -> list[Path]:
    entry = entry.replace("\\", "/")
    # Roboflow writes ../train/images for a folder that lies beside the file, and `path` is often another machine's.
    places = [path.parent / str(description.get("path") or "") / entry, path.parent / entry.removeprefix("../")]
    for place in places:
        if place.is_dir():
            return list_images(place, "**/*")
        if place.is_file():
            return [
                place.parent / line.strip().replace("\\", "/") for line in read_text(place).splitlines() if line.strip()
            ]
    raise SkysiftError(f"{path} names {entry}, but there is no {places[0]}")


def _sample(image: Path, classes: int) -> Sample:
    parts = list(image.with_suffix(".txt").parts)
    if "images" in parts:
        parts[len(parts) - 1 - parts[::-1].index("images")] = "labels"
    labels, rows = Path(*parts), []
    for where, values in numeric_rows(labels) if labels.exists() else ():  # no file means no objects
        if len(values) < 5 or len(values) % 2 == 0:
            raise SkysiftError(f"{where}: expected a class and 4 numbers, or a polygon; found {len(values)} values")
        if values[0] not in range(classes):
            raise SkysiftError(f"{where}: class {values[0]:g} is not one of 0 to {classes - 1}")
        points = np.reshape(values[1:], (-1, 2))
        if points.min() < -0.01 or points.max() > 1.01:
            raise SkysiftError(f"{where}: coordinates must be fractions of the image's size, from 0 to 1")
        if len(points) == 2:
            points = np.array([points[0] - points[1] / 2, points[0] + points[1] / 2])
        rows.append([values[0], *points.min(0), *points.max(0)])
    table = np.reshape(rows, (-1, 5))
    return Sample(image, table[:, 1:] * (image_size(image) * 2), table[:, 0].astype(np.int64))


def read_yolo(path: Path, split: str) -> Dataset:
    description = read_yaml(path)
    names, entries = _names(description, path), description.get(split)
    if not entries:
        raise SkysiftError(f"{path} has no '{split}' entry")
    entries = entries if isinstance(entries, list) else [entries]
    images = [image for entry in entries for image in _images(str(entry), description, path)]
    return Dataset(names, [_sample(image, len(names)) for image in images])
