"""How the ground moved between two pictures: a pan, a turn and a zoom."""

import cv2
import numpy as np

from skysift.detectors.images import Pixels

from .base import Table

WIDTH = 320  # of the grey copy that is compared
GRID = (8, 5)  # the strongest corner of each cell is followed
FAINTEST = 2e-4  # weaker corners are noise in sky or water
FEWEST = 8  # corners that must agree


def _thumbnail(image: Pixels) -> Pixels:
    """Sample at twice the size and halve that, which is far cheaper than averaging every pixel, and smooth enough."""
    scale = min(1.0, WIDTH / max(image.shape[:2]))
    size = max(1, round(image.shape[1] * scale)), max(1, round(image.shape[0] * scale))
    sampled = cv2.resize(image, (2 * size[0], 2 * size[1]), interpolation=cv2.INTER_NEAREST)
    return np.asarray(
        cv2.resize(cv2.cvtColor(sampled, cv2.COLOR_BGR2GRAY) if image.ndim == 3 else sampled, size), np.uint8
    )


def _corners(grey: Pixels) -> Table:
    strength = cv2.cornerMinEigenVal(np.ascontiguousarray(grey[::2, ::2]), 3)[3:-3, 3:-3]
    height, width = strength.shape[0] // GRID[1], strength.shape[1] // GRID[0]
    if min(height, width) == 0:
        return np.zeros((0, 2))
    blocks = strength[: height * GRID[1], : width * GRID[0]].reshape(GRID[1], height, GRID[0], width)
    cells = blocks.swapaxes(1, 2).reshape(-1, height * width)
    (row, column), (y, x) = np.divmod(np.arange(len(cells)), GRID[0]), np.divmod(cells.argmax(1), width)
    return 2.0 * (np.column_stack([column * width + x, row * height + y]) + 3)[cells.max(1) > FAINTEST]


class CameraMotion:
    def __init__(self) -> None:
        self._last: tuple[Pixels, tuple[int, ...]] | None = None
        self._before: Pixels | None = None
        self.cut = False  # the last picture had detail, and this one has too, but they have none in common

    def update(self, image: Pixels, guess: Table | None = None) -> Table | None:
        """Return the (2, 3) map from the last image's pixels to this one's, or None if the pictures do not show it."""
        grey, last, self.cut = _thumbnail(image), self._last, False
        self._last, self._before = (grey, image.shape), last and last[0]
        if last is None or last[1] != image.shape or len(before := _corners(last[0])) < FEWEST:
            return None
        scale = np.divide(image.shape[1::-1], grey.shape[::-1])
        start = before if guess is None else ((before * scale) @ guess[:, :2].T + guess[:, 2]) / scale
        after, followed, error = cv2.calcOpticalFlowPyrLK(
            last[0],
            grey,
            before.astype(np.float32),
            start.astype(np.float32),
            winSize=(11, 11),
            maxLevel=3,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03),
            flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
        )
        good = followed.ravel() > 0
        if good.sum() >= FEWEST:
            motion, agreed = cv2.estimateAffinePartial2D(
                before[good] * scale, after[good] * scale, ransacReprojThreshold=0.7 * scale[0], maxIters=100
            )
            if motion is not None and agreed.sum() >= max(FEWEST, 0.25 * len(before)):
                return np.asarray(motion, np.float64)
        self.cut = len(before) > 3 * FEWEST and bool(good.any()) and bool(np.median(error.ravel()[good]) > 15)
        return None

    def change(self, motion: Table) -> Pixels:
        """How much each pixel of the thumbnail changed in the last update, once `motion` is taken out."""
        assert self._last
        grey, shape = self._last
        if self._before is None or self._before.shape != grey.shape:
            return np.zeros_like(grey)
        small = np.column_stack([motion[:, :2], motion[:, 2] * grey.shape[1] / shape[1]])
        moved = cv2.warpAffine(self._before, small, grey.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
        # Only what falls outside its neighbours' earlier range counts, so sharp edges that merely shifted do not.
        near = np.ones((3, 3), np.uint8)
        brighter, darker = cv2.subtract(grey, cv2.dilate(moved, near)), cv2.subtract(cv2.erode(moved, near), grey)
        return np.asarray(cv2.max(brighter, darker), np.uint8)
