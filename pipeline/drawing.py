"""Annotation that stays readable with hundreds of tiny objects in view."""

import colorsys
from collections import deque
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from skysift.detectors import Detections
from skysift.detectors.images import Pixels

from .frames import FrameResult

Colour = tuple[int, int, int]  # BGR

# Bright enough to show on asphalt. In VisDrone's order, classes that stand side by side differ most.
_PALETTE = ("ffe119", "ff8c1a", "b6ff4d", "2ee6ff", "ff5cd6", "ff5252", "b98cff", "ffc9a3", "ffffff", "3dff8b")
TRAIL_SECONDS, TRAIL_STEP = 1.0, 0.12
CELL = 4  # pixels in the grid that notes where a label would cover something
LEGEND_ROWS = 14


def colour_of(class_id: int) -> Colour:
    if 0 <= class_id < len(_PALETTE):
        red, green, blue = bytes.fromhex(_PALETTE[class_id])
    else:
        red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(class_id * 0.618034 % 1, 0.65, 1))
    return blue, green, red


def web_colour(class_id: int) -> str:
    return "#" + bytes(colour_of(class_id)[::-1]).hex()


def jpeg(image: Pixels, quality: int) -> bytes:
    return cv2.imencode(".jpg", image, (cv2.IMWRITE_JPEG_QUALITY, quality))[1].tobytes()


@lru_cache(maxsize=4096)
def _lettering(text: str, colour: Colour, height: int) -> Pixels:
    """Coloured text on a dark plate."""
    font = cv2.FONT_HERSHEY_SIMPLEX
    scale, weight = cv2.getFontScaleFromHeight(font, round(height * 0.78)), max(1, height // 22)
    plate = np.full((height, cv2.getTextSize(text, font, scale, weight)[0][0] + 4, 3), 24, np.uint8)
    cv2.putText(plate, text, (2, round(height * 0.76)), font, scale, colour, weight, cv2.LINE_AA)
    return plate


def _lines(image: Pixels, points: NDArray[np.int32], class_id: NDArray[np.int64], weight: int) -> None:
    for each in np.unique(class_id).tolist():
        cv2.polylines(image, points[class_id == each], points.shape[1] > 2, colour_of(each), weight)


class _Marks(NamedTuple):
    pts: float
    track: NDArray[np.int64]
    points: NDArray[np.float64]


class Annotator:
    """Draws one stream's results, in order: it remembers where tracks have been."""

    def __init__(self) -> None:
        self._trail: deque[_Marks] = deque()

    def draw(self, result: FrameResult) -> Pixels:
        """Return an annotated copy of the result's image."""
        image, found = result.image.copy(), result.detections
        height, width = image.shape[:2]
        zoom = max(1.0, min(width, height) / 800)
        weight, text_height = max(1, int(zoom * 0.9)), round(13 * zoom)
        # Lines lie just outside each box, so that they hide nothing of a 6-pixel object.
        boxes = (found.xyxy.round() + np.array([-1, -1, 0, 0])).clip(0, [width - 1, height - 1] * 2).astype(np.int32)
        self._draw_trails(image, result, weight)
        _lines(image, boxes[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2), found.class_id, weight)
        busy = np.zeros((height // CELL + 1, width // CELL + 1), np.bool_)
        for left, top, right, bottom in (boxes // CELL).tolist():
            busy[top : bottom + 1, left : right + 1] = True
        legend_width, legend_height = self._draw_legend(image, found, round(text_height * 1.3))
        busy[: legend_height // CELL + 1, : legend_width // CELL + 1] = True
        self._draw_labels(image, found, boxes, busy, text_height)
        return image

    def _draw_trails(self, image: Pixels, result: FrameResult, weight: int) -> None:
        found = result.detections[result.detections.track >= 0]
        now = _Marks(result.pts, found.track, (found.xyxy[:, :2] + found.xyxy[:, 2:]).astype(np.float64) / 2)
        while self._trail and self._trail[0].pts < now.pts - TRAIL_SECONDS:
            self._trail.popleft()
        ends = now.points.copy()
        starts, owners = [], []
        for marks in reversed(self._trail):
            if result.motion is not None:  # marks stay on the ground, so what stands still leaves no trail
                marks.points[:] = marks.points @ result.motion[:, :2].T + result.motion[:, 2]
            _, here, there = np.intersect1d(now.track, marks.track, assume_unique=True, return_indices=True)
            starts.append(np.stack([ends[here], marks.points[there]], 1))
            owners.append(here)
            ends[here] = marks.points[there]
        if starts:
            segments, rows = np.concatenate(starts), np.concatenate(owners)
            outside = (np.abs(segments[:, 1] - now.points[rows]) > (found.xyxy[rows, 2:] - now.points[rows])).any(1)
            _lines(image, segments[outside].round().astype(np.int32), found.class_id[rows[outside]], weight)
        if not self._trail or now.pts - self._trail[-1].pts >= TRAIL_STEP:
            self._trail.append(now)

    @staticmethod
    def _draw_legend(image: Pixels, found: Detections, row_height: int) -> tuple[int, int]:
        """Draw the counts in the top left corner, and return the room that they take."""
        ids, counts = np.unique(found.class_id, return_counts=True)
        shown = np.sort(np.argsort(-counts, kind="stable")[:LEGEND_ROWS])
        rows = [
            _lettering(f"{found.name(ids[i])[:24]}  {counts[i]}", colour_of(int(ids[i])), row_height) for i in shown
        ]
        if len(ids) > LEGEND_ROWS:
            rows.append(_lettering(f"others  {counts.sum() - counts[shown].sum()}", (200, 200, 200), row_height))
        width, height = max((row.shape[1] for row in rows), default=0) + 8, len(rows) * row_height + 8
        if not rows or width > image.shape[1] or height > image.shape[0]:
            return 0, 0
        panel = np.full((height, width, 3), 24, np.uint8)
        for i, row in enumerate(rows):
            panel[4 + i * row_height : 4 + (i + 1) * row_height, 4 : 4 + row.shape[1]] = row
        image[:height, :width] = cv2.addWeighted(panel, 0.8, image[:height, :width], 0.2, 0)
        return width, height

    @staticmethod
    def _draw_labels(
        image: Pixels, found: Detections, boxes: NDArray[np.int32], busy: NDArray[np.bool_], height: int
    ) -> None:
        """Label from the largest box down, with the name if there is room and else the id, covering nothing."""
        widths = boxes[:, 2] - boxes[:, 0]
        order = np.argsort(-widths, kind="stable")
        order = order[widths[order] >= height * 0.6]
        rows = zip(boxes[order].tolist(), found.class_id[order].tolist(), found.track[order].tolist(), strict=True)
        for (left, top, right, _), class_id, track in rows:
            name, above = found.name(class_id), top // CELL
            for text in (f"{name} {track}", str(track)) if track >= 0 else (name,):
                plate = _lettering(text, colour_of(class_id), height)
                end, start = left + plate.shape[1], top - height
                cells = busy[max(start, 0) // CELL : above, left // CELL : end // CELL + 1]
                if plate.shape[1] <= 2 * (right - left) and start >= 0 and end <= image.shape[1] and not cells.any():
                    image[start:top, left:end] = cv2.addWeighted(plate, 0.75, image[start:top, left:end], 0.25, 0)
                    cells[:] = True
                    break
