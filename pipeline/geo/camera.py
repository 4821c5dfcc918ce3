"""A camera over level ground: where its pixels land, and how far off that may be."""

import math
from typing import NamedTuple, Self

import cv2
import numpy as np

from ..telemetry.pose import Matrix, Place
from . import earth
from .earth import Floats

LOWEST_RAY = math.sin(math.radians(5))  # nearer the horizon, a degree moves the point by a quarter of its distance

# Standard deviations of what an ordinary drone reports.
POSITION_ERROR, HEIGHT_ERROR = 2.0, 2.0  # metres
YAW_ERROR, TILT_ERROR = math.radians(3), math.radians(1)
LENS_ERROR, GUESSED_LENS_ERROR = 0.02, 0.06  # shares of the field of view: as stated, and from a focal length
SLOPE, MOST_RELIEF = 0.05, 30.0  # of the ground, and the metres at which that stops adding up


class Camera(NamedTuple):
    place: Place
    height: float  # above the ground
    rotation: Matrix
    spread: Floats  # tangents of half the horizontal and vertical fields of view
    levelled_at: Floats  # where the ground's height is known, in metres north and east
    position_error: float = POSITION_ERROR
    lens_error: float = LENS_ERROR

    def towards(self, other: Self, share: float) -> Self:
        """Interpolate, turning the short way."""
        turn = cv2.Rodrigues(share * cv2.Rodrigues(self.rotation.T @ other.rotation)[0])[0]
        lat, lon = earth.travel(self.place, share * earth.offsets(self.place, other.place)).tolist()
        return self._replace(
            place=(lat, lon),
            height=self.height + share * (other.height - self.height),
            rotation=self.rotation @ turn,
            spread=self.spread + share * (other.spread - self.spread),
        )

    def rays(self, points: Floats) -> Floats:
        """Unit vectors, north, east and down, through points given as shares of the picture's width and height."""
        rays = np.column_stack([np.ones(len(points)), (2 * points - 1) * self.spread]) @ self.rotation.T
        return np.asarray(rays / np.linalg.norm(rays, axis=1, keepdims=True))

    def cast(self, rays: Floats, lift: Floats | float = 0.0) -> Floats:
        """Metres north and east to where rays come down to `lift` above the ground; NaN near the horizon."""
        down, drop = np.where(rays[:, 2] >= LOWEST_RAY, rays[:, 2], np.nan), np.maximum(self.height - lift, 0)
        with np.errstate(invalid="ignore"):  # the ground curves away under a long ray
            length = 2 * drop / (down + np.sqrt(down**2 - 2 * drop * (1 - down**2) / earth.RADIUS))
        return np.asarray(rays[:, :2] * length[:, None])

    def error(self, rays: Floats, offsets: Floats, more: Floats) -> Floats:
        """The radius that holds the true point 95 times in 100. `more` is any further standard deviation."""
        reach, ahead = np.hypot(*offsets.T), rays @ self.rotation[:, 0]
        slant = np.hypot(reach, self.height)
        relief = np.minimum(SLOPE * np.hypot(*(offsets - self.levelled_at).T), MOST_RELIEF)
        aim = TILT_ERROR**2 + self.lens_error**2 * ahead**2 * (1 - ahead**2)
        common = self.position_error**2 + more**2
        along = common + ((HEIGHT_ERROR**2 + relief**2) * reach**2 + aim * slant**4) / self.height**2
        across = common + (YAW_ERROR * reach) ** 2 + aim * slant**2
        major, minor = np.sqrt(np.maximum(along, across)), np.sqrt(np.minimum(along, across))
        return np.asarray(major * (1.96 + 0.49 * (minor / major) ** 3))  # from 1.96 for a line to 2.45 for a circle
