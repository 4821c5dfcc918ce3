"""Labelled images, whatever format they came from."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..errors import SkysiftError, reason


@dataclass(frozen=True)
class Sample:
    path: Path
    xyxy: NDArray[np.float64]  # (objects, 4), in pixels
    class_id: NDArray[np.int64]
    ignored: NDArray[np.float64] = field(default_factory=lambda: np.zeros((0, 4)))  # regions that nobody labelled
    optional: NDArray[np.float64] = field(default_factory=lambda: np.zeros((0, 5)))  # xyxy and class: no hit or miss
    track: NDArray[np.int64] | None = None  # each object's identity, in a sequence
    others: NDArray[np.float64] = field(default_factory=lambda: np.zeros((0, 4)))  # objects of no named class


@dataclass(frozen=True)
class Dataset:
    names: tuple[str, ...]
    samples: list[Sample]


def corners(xywh: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:4]])


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise SkysiftError(f"cannot read {path}: {reason(error)}") from None
    except UnicodeError:
        raise SkysiftError(f"{path} is not UTF-8 text") from None


def numeric_rows(path: Path) -> Iterator[tuple[str, list[float]]]:
    """Yield where each row of a label file is, for messages, and its numbers."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        where = f"{path} line {number}"
        line = re.sub(r"#(\s.*)?$", "", line).replace('"', "")  # a comment, which a spreadsheet's #N/A is not
        # Where semicolons or tabs part the fields, a comma is a spreadsheet's decimal mark.
        if re.search(r"[;\t]\s*[-\d]", line.strip()) and not re.search(r",\s", line):
            line = line.replace(",", ".")
        line = line.strip().rstrip(",; \t")
        if not line:
            continue
        try:
            values = [float(value) for value in re.split(r"\s*[,;]\s*|\s+", line)]
        except ValueError:
            values = [math.nan]
        if not all(map(math.isfinite, values)):
            raise SkysiftError(f"{where}: expected numbers, found {line[:60]!r}")
        yield where, values
