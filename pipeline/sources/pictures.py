"""Sources that are already pictures: stills, numbered sequences, and a program's own arrays."""

import copy
import math
import threading
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Self

from skysift.detectors.errors import SkysiftError, UsageError
from skysift.detectors.images import Pixels, checked_image, image_size, read_image

from ..frames import Encoding, Frame
from ..telemetry.files import found_telemetry
from .base import Source


def raise_failures(failures: list[str]) -> None:
    if failures:
        more = f"; and {len(failures) - 3} more images could not be read" if len(failures) > 3 else ""
        raise SkysiftError("; ".join(failures[:3]) + more)


class ImageFiles(Source):
    """Images by their relative paths. One that cannot be read is reported after the others are done."""

    def __init__(self, files: Mapping[str, Path], label: str, fps: float) -> None:
        self.files, self.label, self.paths, self.total = files, label, tuple(files.values()), len(files)
        rate = Fraction(fps).limit_denominator(1001)
        self._encoding = Encoding(rate, 1 / rate)

    def probe(self) -> None:
        if len(self.paths) == 1:
            image_size(self.paths[0])

    def frames(self, stop: threading.Event) -> Iterator[Frame]:
        failures = []
        for position, (relative, path) in enumerate(self.files.items()):
            if stop.is_set():
                return
            try:
                image = read_image(path)
            except SkysiftError as error:
                failures.append(str(error))
                continue
            pts = float(position / self._encoding.rate) if self.tracked else 0.0
            frame = Frame(position - len(failures), pts, image, self._encoding, file=relative)
            frame.telemetry = found_telemetry(path) if self.own_telemetry else None
            yield frame
        raise_failures(failures)


class Stills(ImageFiles):
    tracked = False

    def only(self, file: str) -> Self:
        part = copy.copy(self)
        part.files, part.paths, part.total = {file: self.files[file]}, (self.files[file],), 1
        return part


class Sequence(ImageFiles):
    def __init__(self, files: Mapping[str, Path], folder: Path, relative: str, fps: float) -> None:
        super().__init__(files, str(folder), fps)
        self.relative = relative


class Arrays(Source):
    label = "images"

    def __init__(self, pairs: Iterable[tuple[Pixels, float]]) -> None:
        self._pairs = pairs

    def frames(self, stop: threading.Event) -> Iterator[Frame]:
        last = -math.inf
        for index, pair in enumerate(self._pairs):
            if stop.is_set():
                return
            if not isinstance(pair, tuple | list) or len(pair) != 2:
                raise UsageError(f"item {index} is a {type(pair).__name__}, not a pair of an image and its seconds")
            if not last <= (seconds := float(pair[1])) < math.inf:
                raise UsageError(f"image {index} has the time {seconds}, which does not follow {last}")
            last = seconds
            yield Frame(index, seconds, checked_image(pair[0]).copy())  # the caller may reuse its array
