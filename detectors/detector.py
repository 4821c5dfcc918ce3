"""The detector: tiles, the network, seam merging, Soft-NMS and box voting."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from . import classes
from .backends.base import Backend, Picture, Tile
from .backends.choice import open_backend
from .detections import Detections
from .errors import UsageError
from .images import Pixels, Planes, check_size, checked_image
from .seams import Candidates, inside, merge_tiles, together
from .settings import DetectorSettings, layer
from .suppression import soft_nms
from .tiling import AUTO_SIDE, OVERVIEW, Plan, Region, plan_tiles, scaled
from .voting import LOWEST_VOTER, averaged, seconded, vote

MAX_DETECTIONS = 5000
OVERVIEW_SCALE = 1 / 4
OVERVIEW_OBJECT = 16  # of the overview's pixels; tiles find anything smaller better
OVERVIEW_TRUST = {OVERVIEW_OBJECT: 0.5, 48: 1.0}  # the share of its score that a box of each size keeps
OVERVIEW_FROM = 384  # a picture with a shorter side has no room for an object too large for its tiles
MIRROR_ZOOMS = (0.7, 1.5)  # of the second and third look
SECOND_GUESS = 0.1  # an object's less likely names always score under this
TWIN_IOU = 0.7  # boxes of confusable classes that overlap this much are one object


class _Tiled(NamedTuple):
    """An image at one scale, cut into tiles."""

    picture: Picture
    regions: list[Region]
    plan: Plan | None = None  # if the regions cover the picture

    @classmethod
    def planned(cls, picture: Picture, plan: Plan) -> Self:
        return cls(picture, plan.regions, plan)

    @property
    def size(self) -> tuple[int, int]:
        return self.picture.shape[1], self.picture.shape[0]

    @property
    def tiles(self) -> list[Tile]:
        return [Tile(self.picture[y : y + h, x : x + w], w, h) for x, y, w, h in self.regions]


class _Look(NamedTuple):
    """The tiles and the overview, which together find each of an image's objects once."""

    parts: list[_Tiled]
    size: tuple[int, int]  # of the image
    mirrored: bool


def _large(found: Candidates) -> Candidates:
    """The overview's large boxes. It mistakes clutter for the smaller of them, so those count for less."""
    side = (found.xyxy[:, 2:] - found.xyxy[:, :2]).max(1)
    trust = np.interp(side, list(OVERVIEW_TRUST), list(OVERVIEW_TRUST.values())).astype(np.float32)
    return Candidates(found.xyxy, found.scores * trust[:, None]).take(side >= OVERVIEW_OBJECT)


class Detector:
    """Finds objects in BGR images. Takes `preset`, `config` and any of `DetectorSettings` by keyword.

    Several threads may call one detector.
    """

    def __init__(self, model: Any = None, **settings: Any) -> None:
        chosen = layer(DetectorSettings, settings if model is None else {"model": model, **settings})
        self._start(chosen, open_backend(chosen, throughput=False))

    @classmethod
    def build(cls, settings: DetectorSettings, *, throughput: bool = False, backend: Backend | None = None) -> Self:
        """For `throughput`, the detector is fastest when `backend.lanes` threads call it at once."""
        detector = cls.__new__(cls)
        detector._start(settings, backend or open_backend(settings, throughput=throughput))
        return detector

    def _start(self, settings: DetectorSettings, backend: Backend) -> None:
        self.settings, self.backend, self.names = settings, backend, backend.names
        if backend.fixed_size and isinstance(settings.tile, int) and settings.tile != max(backend.fixed_size):
            size = "x".join(map(str, backend.fixed_size))
            raise UsageError(f"{settings.model} takes only tiles of {size}, not {settings.tile}")
        self._wanted = classes.select(self.names, settings.classes)
        self._families = classes.families(self.names)
        self._twins = (self._families[:, None] == self._families) & ~np.eye(len(self.names), dtype=np.bool_)

    def __call__(self, image: Pixels) -> Detections:
        return self.detect([image])[0]

    def detect(
        self,
        images: Sequence[Pixels | Planes],
        floor: float | None = None,
        regions: Sequence[Sequence[Region] | None] = (),
    ) -> list[Detections]:
        """Detect in several images, whose tiles share batches. `floor` asks for scores under `conf` too.

        Where `regions` has a list for an image, only objects that lie wholly inside one of them are found. An image
        may be `Planes` if the backend takes them.
        """
        floor = min(floor or 1.0, self.settings.conf)
        pictures = [self.backend.load(each if isinstance(each, Planes) else checked_image(each)) for each in images]
        least, wanted = min(floor, LOWEST_VOTER), regions or [None] * len(images)
        looks = [self._looks(each, only) for each, only in zip(pictures, wanted, strict=True)]
        tiles = [tile for each in looks for look in each for part in look.parts for tile in part.tiles]
        found = iter(self.backend.detect(tiles, least))
        return [self._suppress(averaged([self._merge(look, found, least) for look in each]), floor) for each in looks]

    def _looks(self, picture: Picture, only: Sequence[Region] | None) -> list[_Look]:
        size, scale = (picture.shape[1], picture.shape[0]), self.settings.scale
        looks = [_Look(self._parts(picture, scale, only), size, mirrored=False)]
        if only is None and (zooms := MIRROR_ZOOMS[: self.settings.looks - 1]):
            mirror = self.backend.mirror(picture)
            looks += [_Look(self._parts(mirror, scale * zoom, None), size, mirrored=True) for zoom in zooms]
        return looks

    def _merge(self, look: _Look, found: Iterator[Candidates], floor: float) -> Candidates:
        """Take a look's tiles from `found`, and return their candidates in the image's own pixels."""
        main, *overviews = look.parts
        tiles = [self._place(next(found), region[:2], main.size, main.size, floor) for region in main.regions]
        large = [self._place(_large(next(found)), (0, 0), part.size, main.size, floor) for part in overviews]
        if main.plan:
            merged = merge_tiles(main.plan, tiles, large, self._families)
        else:
            whole = [t.take(inside(t.xyxy, [r], main.size)) for t, r in zip(tiles, main.regions, strict=True)]
            none = Candidates(np.zeros((0, 4), np.float32), np.zeros((0, len(self.names)), np.float32))
            merged = together([none, *whole, *large])
        xyxy = (merged.xyxy * np.tile(np.divide(look.size, main.size), 2)).astype(np.float32)
        if look.mirrored:
            xyxy[:, [0, 2]] = look.size[0] - xyxy[:, [2, 0]]
        return seconded(Candidates(xyxy, merged.scores))

    def _parts(self, image: Picture, scale: float, only: Sequence[Region] | None) -> list[_Tiled]:
        """The tiles of an image, then a shrunken view of all of it for objects too large for them."""
        tile, fixed, stride = self.settings.tile, self.backend.fixed_size, self.backend.stride
        shrunk = fixed and tile == "off"
        if fixed and shrunk:
            scale = min(scale, fixed[0] / image.shape[1], fixed[1] / image.shape[0])
        check_size(round(image.shape[1] * scale), round(image.shape[0] * scale), f"the image at scale {scale:g}")
        picture = self.backend.resize(image, scale)
        height, width = picture.shape[:2]
        if only is None:
            parts = [_Tiled.planned(picture, plan_tiles(width, height, tile, stride, fixed))]
        else:
            parts = [_Tiled(picture, [scaled(region, scale, stride, fixed) for region in only if region != OVERVIEW])]
        if min(width, height) > OVERVIEW_FROM and not shrunk and (only is None or OVERVIEW in only):
            room = fixed or (AUTO_SIDE, AUTO_SIDE)
            small = self.backend.resize(picture, min(OVERVIEW_SCALE, room[0] / width, room[1] / height))
            parts.append(_Tiled.planned(small, plan_tiles(small.shape[1], small.shape[0], "off", stride, fixed)))
        return parts

    @staticmethod
    def _place(
        found: Candidates, origin: tuple[int, int], size: tuple[int, int], full: tuple[int, int], floor: float
    ) -> Candidates:
        """Move a tile's candidates into its picture of `size`, clip them to it, and stretch that to `full`."""
        xyxy = (found.xyxy + np.array(origin * 2, np.float32)).clip(0, np.array(size * 2, np.float32))
        keep = (found.scores.max(1) >= floor) & ((xyxy[:, 2:] - xyxy[:, :2]).min(1) >= 1)
        return Candidates(xyxy * np.tile(np.divide(full, size, dtype=np.float32), 2), found.scores).take(keep)

    def _suppress(self, found: Candidates, floor: float) -> Detections:
        rows, class_id = np.nonzero(found.scores >= floor)
        xyxy = found.xyxy[rows]
        keep, score = soft_nms(xyxy, found.scores[rows, class_id], class_id, self.settings.nms, floor=floor)
        xyxy, class_id = xyxy[keep], class_id[keep]
        second = np.ones(len(keep), np.bool_)
        second[soft_nms(xyxy, score, class_id, "hard", knob=TWIN_IOU, floor=0, rivals=self._twins)[0]] = False
        score[second] = 0.999 * SECOND_GUESS * np.tanh(score[second] / SECOND_GUESS)  # keeps their order
        keep = np.argsort(-score, kind="stable")[: np.count_nonzero(score >= floor)]
        # Classes are filtered last, so that a van that is not wanted does not come out as a car.
        detections = Detections(xyxy[keep], score[keep], class_id[keep], self.names)[self._wanted[class_id[keep]]]
        detections.truncated = bool((detections.score[MAX_DETECTIONS:] >= self.settings.conf).any())
        detections = detections[:MAX_DETECTIONS]
        detections.xyxy[:] = vote(detections.xyxy, found)
        return detections
