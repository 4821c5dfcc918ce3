"""Augmented views of labelled images, as training batches."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
import psutil
from numpy.typing import NDArray

from ..data.dataset import Sample
from ..images import Pixels, image_size, read_image
from .recipe import Recipe

GREY = (114, 114, 114)
LONG_SIDE = 1500  # crops of larger images are scaled about this size, as drones' video is


class View(NamedTuple):
    image: Pixels  # BGR
    labels: NDArray[np.float64]  # (objects, 5): xyxy and class


class Batch(NamedTuple):
    images: Pixels  # (batch, size, size, 3) RGB
    labels: NDArray[np.float32]  # (objects, 6): image, xyxy and class


def _area(boxes: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.prod((boxes[:, 2:4] - boxes[:, :2]).clip(0), 1)


def _load(sample: Sample) -> View:
    """Read an image with its unlabelled regions greyed out, so that nothing in them is taught as background."""
    image = read_image(sample.path)
    hidden = np.zeros(image.shape[:2], bool)
    for boxes, value in ((sample.ignored, True), (sample.optional[:, :4], True), (sample.xyxy, False)):
        for left, top, right, bottom in boxes.round().astype(int).clip(0):
            hidden[top:bottom, left:right] = value
    image[hidden] = GREY
    return View(image, np.column_stack([sample.xyxy, sample.class_id]))


def _warp(view: View, centre: NDArray[np.float64], scale: float, degrees: float, size: Sequence[int]) -> View:
    """Return the window of `size` round `centre`, with the boxes that stay recognisable in it."""
    matrix = np.asarray(cv2.getRotationMatrix2D(tuple(centre), degrees, scale), np.float64)
    matrix[:, 2] += np.divide(size, 2) - centre
    # Boxes measure from pixel edges, and OpenCV from pixel centres.
    shifted = matrix + np.outer(matrix[:, :2].sum(1) / 2 - 0.5, (0, 0, 1))
    image = cv2.warpAffine(view.image, shifted, size, borderValue=GREY)
    middle = (view.labels[:, :2] + view.labels[:, 2:4]) / 2 @ matrix[:, :2].T + matrix[:, 2]
    # A box turns as the ellipse inside it does: its own corners would make it too large.
    half = np.sqrt(((view.labels[:, 2:4] - view.labels[:, :2]) / 2) ** 2 @ (matrix[:, :2] ** 2).T)
    whole = np.hstack([middle - half, middle + half])
    boxes = whole.clip(0, np.tile(size, 2))
    keep = (_area(boxes) > 0.2 * _area(whole)) & ((boxes[:, 2:] - boxes[:, :2]).min(1) >= 2)
    return View(np.asarray(image, np.uint8), np.column_stack([boxes, view.labels[:, 4]])[keep])


def _paste(view: View, patch: View, left: int, top: int) -> View:
    """Lay a patch over a view. Boxes under it are dropped, and those that it cuts across are shortened."""
    height, width = patch.image.shape[:2]
    view.image[top : top + height, left : left + width] = patch.image
    low, high, labels = np.array([left, top]), np.array([left + width, top + height]), view.labels.copy()
    covered = _area(np.hstack([np.maximum(labels[:, :2], low), np.minimum(labels[:, 2:4], high)])) / _area(labels)
    for axis, other in ((0, 1), (1, 0)):
        across = (covered > 0) & (labels[:, other] >= low[other]) & (labels[:, other + 2] <= high[other])
        labels[across & (labels[:, axis] >= low[axis]), axis] = high[axis]
        labels[across & (labels[:, axis + 2] <= high[axis]), axis + 2] = low[axis]
    moved = patch.labels + np.array([left, top, left, top, 0])
    return View(view.image, np.vstack([labels[covered < 0.8], moved]))


def _recolour(image: Pixels, rng: np.random.Generator) -> Pixels:
    levels = np.arange(256.0)
    hue = (levels + rng.uniform(-1, 1) * (4 if rng.random() < 0.8 else 90)) % 180
    saturation = levels * (rng.uniform(0.5, 1.5) if rng.random() < 0.97 else 0)
    value = 255 * (levels / 255) ** rng.uniform(0.8, 1.25) * rng.uniform(0.7, 1.3)
    table = np.stack([hue, saturation, value], 1).clip(0, 255).astype(np.uint8)[None]
    return np.asarray(cv2.cvtColor(cv2.LUT(cv2.cvtColor(image, cv2.COLOR_BGR2HSV), table), cv2.COLOR_HSV2BGR), np.uint8)


def _degrade(image: Pixels, rng: np.random.Generator) -> Pixels:
    """Imitate dusk, haze, a soft lens and a starved video link."""
    result: cv2.typing.MatLike = image
    if rng.random() < 0.06:
        result = cv2.LUT(result, (255 * (np.arange(256) / 255) ** rng.uniform(1.3, 2) * 0.7).astype(np.uint8))
    elif rng.random() < 0.06:
        result = cv2.convertScaleAbs(result, alpha=rng.uniform(0.5, 0.8), beta=rng.uniform(20, 70))
    if rng.random() < 0.1:
        result = cv2.GaussianBlur(result, (0, 0), rng.uniform(0.3, 1.2), sigmaY=rng.uniform(0.3, 1.2))
    if rng.random() < 0.15:
        encoded = cv2.imencode(".jpg", result, (cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(20, 70))))[1]
        result = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return np.asarray(result, np.uint8)


class Views:
    """Batch number `step` depends on the seed and that number alone, so a resumed run sees the same data."""

    def __init__(self, samples: Sequence[Sample], recipe: Recipe, seed: int) -> None:
        self._samples, self._recipe, self._seed = samples, recipe, seed
        self._sizes = np.array([image_size(sample.path) for sample in samples], np.float64)
        self._owner = np.concatenate([np.full(len(sample.xyxy), i) for i, sample in enumerate(samples)])
        self._boxes = np.concatenate([sample.xyxy for sample in samples])
        class_id = np.concatenate([sample.class_id for sample in samples])
        # Rare classes and sparse scenes are drawn more often than their share of the boxes.
        weight = np.bincount(class_id)[class_id] ** -0.5 * np.bincount(self._owner)[self._owner] ** -0.15
        self._chance = np.cumsum(weight / weight.sum())
        fits = np.prod(self._sizes, 1).sum() * 3 < psutil.virtual_memory().available / 2
        self._loaded = [_load(sample) for sample in samples] if fits else None

    @property
    def per_epoch(self) -> float:
        """Views in one epoch: one for each image, or as many crops as would cover them all."""
        if self._recipe.views == "whole":
            return len(self._samples)
        shrink = np.minimum(1, LONG_SIDE / self._sizes.max(1))
        return float(np.maximum(np.prod(self._sizes, 1) * shrink**2 / self._recipe.size**2, 1).sum())

    def __getitem__(self, step: int) -> Batch:
        rng = np.random.default_rng([self._seed, step])
        make = self._mosaic if self._recipe.views == "whole" else self._collage
        views = [make(rng) for _ in range(self._recipe.batch)]
        labels = [np.column_stack([np.full(len(view.labels), i), view.labels]) for i, view in enumerate(views)]
        images = [cv2.cvtColor(view.image, cv2.COLOR_BGR2RGB) for view in views]
        return Batch(np.array(images, np.uint8), np.vstack(labels).astype(np.float32))

    def _view(self, index: int) -> View:
        return self._loaded[index] if self._loaded else _load(self._samples[index])

    def _finish(self, view: View, rng: np.random.Generator) -> View:
        image, labels = _recolour(view.image, rng), view.labels
        if rng.random() < 0.5:
            image = np.asarray(cv2.flip(image, 1), np.uint8)
            labels[:, [0, 2]] = image.shape[1] - labels[:, [2, 0]]
        return View(image, labels)

    def _crop(self, size: tuple[int, int], rng: np.random.Generator) -> View:
        chosen = min(int(np.searchsorted(self._chance, rng.random())), len(self._chance) - 1)
        near_object = rng.random() < 0.88
        index = int(self._owner[chosen] if near_object else rng.integers(len(self._samples)))
        extent, box = self._sizes[index], self._boxes[chosen]
        low, high = (1.5, 3.2) if rng.random() < 0.08 else (0.55, 1.5)  # a low pass, or the usual range
        scale = np.exp(rng.uniform(np.log(low), np.log(high))) * np.clip(LONG_SIDE / extent.max(), 0.7, 1)
        if near_object:
            scale = min(scale, max(0.25, 0.9 * min(size) / max(*(box[2:] - box[:2]), 1)))
            centre = (box[:2] + box[2:]) / 2 + rng.uniform(-0.38, 0.38, 2) * size / scale
        else:
            centre = rng.random(2) * extent
        margin = np.minimum(np.divide(size, 2 * scale), extent / 2)
        degrees = rng.uniform(-10, 10) if rng.random() < 0.25 else 0.0
        return self._finish(_warp(self._view(index), centre.clip(margin, extent - margin), scale, degrees, size), rng)

    def _collage(self, rng: np.random.Generator) -> View:
        """A crop, often with smaller ones pasted into its corners: more objects and scenes for the same pixels."""
        size = self._recipe.size
        view = self._crop((size, size), rng)
        for _ in range(rng.choice(3, p=(0.4, 0.3, 0.3))):
            width, height = rng.integers(size * 3 // 10, size * 11 // 20, 2).tolist()
            left, top = rng.choice([0, size - width]), rng.choice([0, size - height])
            view = _paste(view, self._crop((width, height), rng), left, top)
        return View(_degrade(view.image, rng), view.labels)

    def _mosaic(self, rng: np.random.Generator) -> View:
        """Four whole images shrunk to the input size and joined at a corner, as Ultralytics trains."""
        size = self._recipe.size
        zoom, joint = rng.uniform(0.5, 1.5), rng.integers(size // 8, size * 7 // 8, 2)
        view = View(np.full((size, size, 3), GREY, np.uint8), np.zeros((0, 5)))
        for corner in np.array([(0, 0), (0, 1), (1, 0), (1, 1)], bool):
            index = int(rng.integers(len(self._samples)))
            extent, room = self._sizes[index], np.where(corner, size - joint, joint)
            scale = zoom * size / extent.max()
            centre = np.where(corner, room / 2 / scale, extent - room / 2 / scale)
            view = _paste(view, _warp(self._view(index), centre, scale, 0, room.tolist()), *(joint * corner))
        return self._finish(view, rng)
