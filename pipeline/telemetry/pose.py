"""Where a camera was and where it looked, over time."""

import bisect
import math
import threading
from collections.abc import Iterable
from operator import attrgetter
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Place = tuple[float, float]  # latitude and longitude
Clock = Literal["video", "arrival", "none"]  # a pose's time is a frame's `pts`, `time.monotonic()`, or always 0

LIVE_POSES = 4096  # kept of a stream that never ends
_time, _changing = attrgetter("t"), threading.Lock()


class Pose(Struct, omit_defaults=True, gc=False):
    """One reading. Angles are degrees, lengths are metres, and None is unknown."""

    t: float  # seconds, on the video's clock
    lat: float | None
    lon: float | None
    alt: float | None = None  # above sea level
    rel_alt: float | None = None  # above the take-off point
    agl: float | None = None  # above the ground at the picture's centre
    heading: float | None = None  # the aircraft's, clockwise from true north
    yaw: float | None = None  # the camera's, likewise
    pitch: float | None = None  # the camera's, from the horizon; -90 is straight down
    roll: float | None = None  # the camera's; positive lowers the picture's right side
    hfov: float | None = None
    vfov: float | None = None
    focal_35mm: float | None = None
    zoom: float | None = None  # digital, on top of the focal length
    resolution: float | None = None  # of a position that was written with few decimals
    utc: float | None = None  # Unix time
    home: Place | None = None
    centre: Place | None = None  # of the picture on the ground, by the aircraft's own reckoning
    corners: tuple[Place, ...] | None = None  # likewise, clockwise from the top left

    def __post_init__(self) -> None:
        if self.lat is None or self.lon is None or not (self.lat or self.lon) or abs(self.lat) > 90:
            self.lat = self.lon = None  # receivers write 0, 0 until they have a fix
        elif not abs(self.lon) <= 180:
            self.lat = self.lon = None


def rotation(yaw: float, pitch: float, roll: float) -> Matrix:
    """From forward, right and down to north, east and down: yaw, then pitch, then roll, each about the turned axes."""
    (cy, sy), (cp, sp), (cr, sr) = ((math.cos(a), math.sin(a)) for a in map(math.radians, (yaw, pitch, roll)))
    return np.array(
        [
            [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr],
            [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr],
            [-sp, cp * sr, cp * cr],
        ]
    )


def angles(matrix: Matrix) -> tuple[float, float, float]:
    """Undo `rotation`. Straight down, where yaw and roll are one turn, it is all yaw."""
    level = math.hypot(matrix[0, 0], matrix[1, 0])
    yaw, roll = math.atan2(matrix[1, 0], matrix[0, 0]), math.atan2(matrix[2, 1], matrix[2, 2])
    if level < 1e-5:
        yaw, roll = math.atan2(-matrix[0, 1], matrix[1, 1]), 0.0
    pitch = math.atan2(-matrix[2, 0], level)
    return round(math.degrees(yaw), 4) % 360, round(math.degrees(pitch), 4), round(math.degrees(roll), 4)


class Telemetry:
    """Poses in order of time. One thread may add to them while another reads."""

    def __init__(self, poses: Iterable[Pose] = (), clock: Clock = "video", trouble: str | None = None) -> None:
        """`trouble` says why there are no poses to be had."""
        self._poses = sorted(poses, key=_time)
        self.clock, self.trouble = clock, trouble
        self.first_fix = next((pose for pose in self._poses if pose.lat is not None), None)

    def add(self, pose: Pose) -> None:
        with _changing:
            bisect.insort(self._poses, pose, key=_time)
            del self._poses[:-LIVE_POSES]
        if self.first_fix is None and pose.lat is not None:
            self.first_fix = pose

    def around(self, seconds: float) -> list[Pose]:
        """The last pose up to this time and the first one after it, where they exist."""
        with _changing:
            after = bisect.bisect_right(self._poses, seconds, key=_time)
            return self._poses[max(after - 1, 0) : after + 1]
