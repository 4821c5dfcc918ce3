"""From a stream's detections and telemetry to places on the ground."""

import logging
import math
from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skysift.detectors import Detections

from ..frames import Frame, Located
from ..settings import Settings
from ..telemetry.pose import Place, Pose, Telemetry, rotation
from . import earth
from .camera import GUESSED_LENS_ERROR, LENS_ERROR, POSITION_ERROR, Camera
from .earth import Floats

log = logging.getLogger("skysift")

LONGEST_GAP = 3.0  # seconds between two poses that are still interpolated
STALE_SECONDS = 1.5  # how far from a lone pose it is still used
TIMING_ERROR = 0.1  # seconds between the video and its telemetry, as a standard deviation
DRIFT_SECONDS = 0.5  # over which the view's own movement is measured
SPEED_SECONDS, SPEED_STEP = (0.7, 2.0), 0.25  # the least and most time that a speed is measured over
COARSEST_FOR_SPEED = 1.5  # metres; a position in larger steps would make parked cars move
FILM_DIAGONAL, VIDEO_WIDTH = 43.27, 35.0  # in 35 mm terms; widescreen video keeps the width of a 4:3 or 3:2 sensor
USUAL_HEIGHT, HEIGHTS = 1.6, {"van": 2.0, "truck": 3.0, "bus": 3.2}


class Unlocated(Exception):
    """Says what is missing."""


class _Sighting(NamedTuple):
    pts: float
    track: NDArray[np.int64]
    verticals: Floats


def _first(*values: float | None) -> float | None:
    return next((value for value in values if value is not None), None)


class Locator:
    """Locates one stream's frames, in order."""

    def __init__(self, settings: Settings, label: str, given: Telemetry | None = None) -> None:
        """Telemetry that is `given` takes the place of the frames' own."""
        self._settings, self._label, self._given, self._said = settings, label, given, set[str]()
        self._sightings: deque[_Sighting] = deque()

    def _say(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            log.warning("%s: %s", self._label, text)

    def _height(self, pose: Pose, home: Place) -> tuple[float | None, Place | None]:
        """The height above the ground, and the place where that holds if it is not under the aircraft."""
        if self._settings.ground_height is not None:
            if pose.alt is not None:
                return pose.alt - self._settings.ground_height, None
            self._say("the telemetry has no altitude above sea level, so --ground-height is not used")
        if pose.agl is not None:
            return pose.agl, pose.centre
        return None if pose.rel_alt is None else pose.rel_alt + self._settings.takeoff_height, pose.home or home

    def _spread(self, pose: Pose, aspect: float) -> Floats | None:
        hfov, zoom = self._settings.hfov, max(pose.zoom or 1, 1)
        if not hfov and pose.hfov and pose.vfov:
            return np.tan(np.radians([pose.hfov, pose.vfov]) / 2)
        if hfov := hfov or pose.hfov:
            return np.array([1, 1 / aspect]) * math.tan(math.radians(hfov) / 2) / zoom
        if not pose.focal_35mm or pose.focal_35mm < 0:
            return None
        shape = np.array([aspect, 1])
        film = VIDEO_WIDTH / shape.max() if shape.max() / shape.min() > 1.6 else FILM_DIAGONAL / math.hypot(*shape)
        return np.asarray(shape * film / (2 * pose.focal_35mm * zoom))

    def _camera(self, pose: Pose, telemetry: Telemetry, aspect: float) -> Camera:
        settings, start = self._settings, telemetry.first_fix or pose
        if pose.lat is None or pose.lon is None:
            raise Unlocated("the aircraft has no position fix")
        place = pose.lat, pose.lon
        height, level = self._height(pose, (start.lat or 0.0, start.lon or 0.0))
        yaw, pitch = _first(settings.heading, pose.yaw, pose.heading), _first(settings.gimbal_pitch, pose.pitch)
        spread = self._spread(pose, aspect)
        if height is None or yaw is None or pitch is None or spread is None:
            ground = "the aircraft's height" if pose.alt is None else "the ground's height (--ground-height)"
            needs = ground, "heading (--heading)", "gimbal pitch (--gimbal-pitch)", "field of view (--hfov)"
            missing = [need for need, value in zip(needs, (height, yaw, pitch, spread), strict=True) if value is None]
            raise Unlocated(f"the telemetry lacks {', '.join(missing)}")
        if not height > 0:
            raise Unlocated("the aircraft is not above the ground; see --takeoff-height and --ground-height")
        return Camera(
            place,
            height,
            rotation(yaw, pitch, pose.roll or 0.0),
            spread,
            earth.offsets(place, level or place),
            math.hypot(POSITION_ERROR, (pose.resolution or 0) / math.sqrt(3)),
            LENS_ERROR if settings.hfov or pose.hfov else GUESSED_LENS_ERROR,
        )

    @staticmethod
    def _poses(telemetry: Telemetry, seconds: float) -> list[Pose]:
        """The two poses to interpolate between, or the one to use."""
        poses = telemetry.around(seconds)
        if telemetry.trouble or not poses:
            raise Unlocated(telemetry.trouble or "no telemetry has arrived")
        nearest = min(poses, key=lambda pose: abs(pose.t - seconds))
        if len(poses) == 2 and poses[1].t - poses[0].t <= LONGEST_GAP and nearest.t != seconds:
            return poses
        if abs(nearest.t - seconds) > STALE_SECONDS:
            raise Unlocated("the telemetry is stale")
        return [nearest]

    def _view(self, poses: list[Pose], telemetry: Telemetry, seconds: float, aspect: float) -> Camera:
        first, *second = (self._camera(pose, telemetry, aspect) for pose in poses)
        return first.towards(second[0], (seconds - poses[0].t) / (poses[1].t - poses[0].t)) if second else first

    def locate(self, frame: Frame, found: Detections) -> Located | None:
        settings, telemetry = self._settings, self._given or frame.telemetry
        if telemetry is None:
            if settings.geojson or settings.cot or settings.hfov or settings.gimbal_pitch is not None:
                self._say("no positions: there is no telemetry; see --telemetry")
            return None
        now = frame.arrived if telemetry.clock == "arrival" else frame.pts
        seconds = 0.0 if telemetry.clock == "none" else now + settings.telemetry_offset
        aspect, aircraft = frame.size[0] / frame.size[1] * float(frame.encoding.pixel_aspect), None
        try:
            poses = self._poses(telemetry, seconds)
            aircraft = None if poses[0].lat is None or poses[0].lon is None else (poses[0].lat, poses[0].lon)
            camera = self._view(poses, telemetry, seconds, aspect)
        except Unlocated as missing:
            self._say(f"no positions: {missing}")
            unknown = np.full(len(found), np.nan)
            return Located(unknown, unknown, unknown, unknown, aircraft, str(missing))

        boxes = found.xyxy.astype(np.float64) / np.tile(frame.size, 2)
        centres = (boxes[:, :2] + boxes[:, 2:]) / 2
        rays = camera.rays(centres)
        # A box's centre shows its object's middle, which is half its height above the ground.
        slant = camera.height / np.maximum(rays[:, 2], 1e-3)
        sides = 2 * (boxes[:, 2:] - boxes[:, :2]) * camera.spread * slant[:, None]
        usual = np.array([HEIGHTS.get(name.casefold(), USUAL_HEIGHT) for name in (*found.names, "")])
        tallest = sides.max(1, initial=0) / np.maximum(np.hypot(rays[:, 0], rays[:, 1]), 1e-3)
        lift = np.minimum(usual[np.minimum(found.class_id, len(found.names))], tallest) / 2
        offsets = camera.cast(rays, lift)

        reading = poses[0].t if len(poses) == 1 else seconds
        drift = self._drift(telemetry, reading, aspect, camera, centres)
        loose = np.hypot(drift * (TIMING_ERROR + abs(seconds - reading)), 0.1 * sides.max(1, initial=0))
        places = earth.travel(camera.place, offsets)
        coarse = (poses[0].resolution or 0) > COARSEST_FOR_SPEED
        speed = np.full(len(found), np.nan) if coarse else self._speeds(frame.pts, found.track, places)
        return Located(places[:, 0], places[:, 1], camera.error(rays, offsets, loose), speed, camera.place)

    def _drift(self, telemetry: Telemetry, seconds: float, aspect: float, camera: Camera, points: Floats) -> Floats:
        """Metres a second at which each pixel's spot moves over the ground."""
        earlier = seconds - DRIFT_SECONDS
        try:
            before = self._view(self._poses(telemetry, earlier), telemetry, earlier, aspect)
        except Unlocated:
            return np.zeros(len(points))
        then = before.cast(before.rays(points)) + earth.offsets(camera.place, before.place)
        return np.asarray(np.nan_to_num(np.hypot(*(camera.cast(camera.rays(points)) - then).T)) / DRIFT_SECONDS)

    def _speeds(self, pts: float, track: NDArray[np.int64], places: Floats) -> Floats:
        rows = np.flatnonzero((track >= 0) & np.isfinite(places[:, 0]))
        now, speed = _Sighting(pts, track[rows], earth.verticals(places[rows])), np.full(len(track), np.nan)
        while self._sightings and self._sightings[0].pts < pts - SPEED_SECONDS[1]:
            self._sightings.popleft()
        for then in reversed(self._sightings):  # the oldest sighting of each track has the last word
            if pts - then.pts >= SPEED_SECONDS[0]:
                _, here, there = np.intersect1d(now.track, then.track, assume_unique=True, return_indices=True)
                turned = np.linalg.norm(now.verticals[here] - then.verticals[there], axis=1)
                speed[rows[here]] = turned * earth.RADIUS / (pts - then.pts)
        if not self._sightings or pts - self._sightings[-1].pts >= SPEED_STEP:
            self._sightings.append(now)
        return speed
