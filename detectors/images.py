"""Pictures in memory, and finding and reading still images."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from .errors import SkysiftError, UsageError, reason

IMAGE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
MAX_SIDE = 16_384
MAX_PIXELS = 150_000_000

Pixels = NDArray[np.uint8]


class Planes(NamedTuple):
    """A video frame as it was decoded: 8-bit YUV 4:2:0, with even sides."""

    y: Pixels
    u: Pixels
    v: Pixels
    weights: tuple[float, float]  # of red and of blue in Y
    full_range: bool
    turns: int = 0  # quarter turns anticlockwise that make it upright


def check_size(width: int, height: int, name: object) -> None:
    if max(width, height) > MAX_SIDE or width * height > MAX_PIXELS:
        raise SkysiftError(f"{name} is {width}x{height}; the limits are 16,384 pixels a side and 150 megapixels")


def checked_image(image: Any) -> Pixels:
    """Return a caller's array as contiguous BGR."""
    if (
        not isinstance(image, np.ndarray)
        or image.dtype != np.uint8
        or image.shape[2:] not in ((), (3,))
        or image.ndim < 2
    ):
        arrived = f"{image.dtype} of shape {image.shape}" if isinstance(image, np.ndarray) else type(image).__name__
        raise UsageError(f"an image must be a uint8 array of shape (height, width, 3) in BGR, or grey; got {arrived}")
    if image.size == 0:
        raise UsageError(f"the image is empty: its shape is {image.shape}")
    check_size(image.shape[1], image.shape[0], "the image")
    return np.ascontiguousarray(cv2.cvtColor(image, cv2.COLOR_GRAY2BGR) if image.ndim == 2 else image, np.uint8)


def scaled_size(picture: Any, scale: float) -> tuple[int, int]:
    return max(1, round(picture.shape[1] * scale)), max(1, round(picture.shape[0] * scale))


def resized(image: Pixels, scale: float) -> Pixels:
    size = scaled_size(image, scale)
    # Halving is as smooth as INTER_AREA, and faster.
    while size[0] * 2 < image.shape[1] and size[1] * 2 < image.shape[0]:
        image = np.asarray(cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2)), np.uint8)
    return image if size == image.shape[1::-1] else np.asarray(cv2.resize(image, size), np.uint8)


def natural_order(path: Path) -> list[str | int]:
    """A sort key that puts 2.jpg before 10.jpg."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"([0-9]+)", path.as_posix()))]


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".")


def list_images(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(filter(is_image, folder.glob(pattern)), key=natural_order)


@contextmanager
def image_header(path: Path) -> Iterator[tuple[Image.Image, Image.Exif]]:
    """Open an image without decoding it."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            check_size(*image.size, path)
            # Pillow decodes a whole PNG to look for EXIF data that the header did not hold.
            yield image, image.getexif() if image.format != "PNG" or "exif" in image.info else Image.Exif()
    except Image.DecompressionBombError:
        raise SkysiftError(f"{path} is over the limit of 150 megapixels") from None
    except Image.UnidentifiedImageError:
        raise SkysiftError(f"{path} is {'not an image' if path.stat().st_size else 'empty'}") from None
    except OSError as error:
        raise SkysiftError(f"cannot read {path}: {reason(error)}") from None


def image_size(path: Path) -> tuple[int, int]:
    """Return the upright width and height."""
    with image_header(path) as (image, exif):
        return image.size[::-1] if exif.get(ExifTags.Base.Orientation, 1) in (5, 6, 7, 8) else image.size


def read_image(path: Path) -> Pixels:
    """Return upright BGR pixels."""
    image_size(path)
    image = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)
    if image is None:
        raise SkysiftError(f"{path} is damaged or cut off")
    return np.asarray(image, np.uint8)
