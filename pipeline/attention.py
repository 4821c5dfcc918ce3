"""Spending a fraction of the detector on each frame, where it matters most.

Each cell of the frame has an age: the time since the ground under it was examined. Ages move with the camera, and
ground that has just come into view is old. Windows go where age, motion and doubtful tracks add up to the most.
"""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from skysift.detectors import Detections
from skysift.detectors.images import Pixels
from skysift.detectors.tiling import OVERVIEW, Region
from skysift.trackers.camera import CameraMotion

CELL = 32
LONGEST_WAIT = 0.5  # seconds
NEW_GROUND_AGE = 0.25
OVERVIEW_SECONDS = 0.25  # between looks for objects too large for a window
MOTION_LEVEL = 14  # grey levels by which a thumbnail's pixel must change
MOTION_WEIGHT, DOUBT_WEIGHT, OBJECT_WEIGHT = 12.0, 12.0, 3.0  # how much more such a cell's age counts
WINDOW_PIXELS = 640 * 640  # smaller windows follow the action better, and waste more on their margins
USUAL_RATE = 30  # slower video gets a larger share, since more changes between its frames
FULL_HD_CELLS = 34 * 60  # smaller frames get a larger share, since margins take more of their windows


class Attention:
    """Plans one stream's frames, in order."""

    def __init__(self, budget: float, fixed_size: tuple[int, int] | None = None) -> None:
        """`budget` is the share of each frame's pixels to examine. More is spent if a cell would wait too long."""
        self._budget, self._fixed, self._camera = budget, fixed_size, CameraMotion()
        self._age: NDArray[np.float32] = np.zeros((0, 0), np.float32)
        self._waited = self._age  # since each place in the frame was examined, wherever its ground has gone
        self._pts, self._overview_pts, self._credit = 0.0, -math.inf, 0.0
        self.latest = Detections()  # the tracker's last output; another thread may set it

    def _window(self, rows: int, columns: int) -> tuple[int, int]:
        """Rows and columns of cells, such that a few windows cover the frame with little to spare."""
        if self._fixed:
            return self._fixed[1] // CELL, self._fixed[0] // CELL
        side = math.sqrt(min(WINDOW_PIXELS / CELL**2, self._budget * rows * columns))
        height, width = (math.ceil((cells - 2) / max(1, round(cells / side))) + 2 for cells in (rows, columns))
        return height, width

    def _interest(self, motion: NDArray[np.float64], size: tuple[int, int]) -> NDArray[np.float32]:
        interest = np.ones_like(self._age)
        change = self._camera.change(motion)
        # The largest change in each cell, since a walking person fills little of one.
        reach = max(1, round(CELL * change.shape[1] / size[0]))
        largest = cv2.dilate(change, np.ones((reach, reach), np.uint8))
        interest[cv2.resize(largest, interest.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT) > MOTION_LEVEL] += (
            MOTION_WEIGHT
        )
        found = self.latest
        column, row = (
            ((found.xyxy[:, :2] + found.xyxy[:, 2:]) // (2 * CELL))
            .astype(int)
            .clip(0, np.subtract(interest.shape[::-1], 1))
            .T
        )
        interest[row, column] += np.where(found.track < 0, DOUBT_WEIGHT, OBJECT_WEIGHT)
        return interest

    def plan(self, image: Pixels, pts: float, steps: int = 1) -> list[Region] | None:
        """Return the windows to examine, or None for the whole frame. It is `steps` frames after the last planned."""
        height, width = image.shape[:2]
        rows, columns = math.ceil(height / CELL), math.ceil(width / CELL)
        seconds, self._pts, motion = pts - self._pts, pts, self._camera.update(image)
        tall, wide = self._window(rows, columns)
        if self._age.shape != (rows, columns) or self._camera.cut or tall > rows or wide > columns:
            self._everything(rows, columns)
            return None
        motion = np.eye(2, 3) if motion is None else motion
        in_cells = np.column_stack([motion[:, :2], (motion @ (CELL / 2, CELL / 2, 1)) / CELL - 0.5])
        moved = cv2.warpAffine(self._age, in_cells, (columns, rows), borderValue=(NEW_GROUND_AGE,))
        self._waited += seconds
        self._age = np.asarray(moved + seconds, np.float32)
        interest, windows = self._interest(motion, (width, height)), list[Region]()
        slowness = max(1.0, USUAL_RATE * seconds / max(steps, 1))
        cells = math.sqrt(rows * columns * max(rows * columns, FULL_HD_CELLS) * slowness)
        self._credit = min(self._credit, 0) + self._budget * cells
        while (overdue := self._waited + seconds > LONGEST_WAIT - 1e-3).any() or self._credit >= tall * wide / 2:
            if (len(windows) + 1) * tall * wide >= rows * columns:
                self._everything(rows, columns)
                return None
            urgency = self._age * interest + 40 * (self._waited / LONGEST_WAIT) ** 6 + 1e4 * overdue
            windows.append(self._examine(urgency, tall, wide))
            self._credit = max(self._credit - tall * wide, -tall * wide)
        if pts - self._overview_pts >= OVERVIEW_SECONDS:
            self._overview_pts = pts
            windows.append(OVERVIEW)
        return windows

    def _everything(self, rows: int, columns: int) -> None:
        self._age, self._waited = np.zeros((2, rows, columns), np.float32)

    def _examine(self, urgency: NDArray[np.float32], tall: int, wide: int) -> Region:
        """Place a window. Its outer ring of cells, where objects may be cut, counts only at the frame's edge."""
        rows, columns = urgency.shape
        sums = cv2.integral(urgency, sdepth=cv2.CV_64F)
        tops, lefts = np.arange(rows - tall + 1), np.arange(columns - wide + 1)
        low_y, high_y = tops + (tops > 0), tops + tall - (tops < rows - tall)
        low_x, high_x = lefts + (lefts > 0), lefts + wide - (lefts < columns - wide)
        bands = sums[high_y] - sums[low_y]
        row, column = np.unravel_index((bands[:, high_x] - bands[:, low_x]).argmax(), (len(tops), len(lefts)))
        seen = np.s_[low_y[row] : high_y[row], low_x[column] : high_x[column]]
        self._age[seen] = self._waited[seen] = 0
        return Region(int(column) * CELL, int(row) * CELL, wide * CELL, tall * CELL)
