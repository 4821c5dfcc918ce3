"""One stream's frame messages, gathered by object."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from .frames import Thumbnail
from .geo import earth
from .messages import Detection, FrameMessage
from .telemetry.pose import Place

PATH_SECONDS = 0.5  # between the points of a path
STANDING_METRES = 3.0  # an object that keeps this near its mean place has no path


@dataclass
class Sighted:
    """A track, or an object in a still."""

    latest: Detection
    file: str | None
    first: float
    last: float
    score: float = 0.0  # the best
    top_speed: float | None = None
    error_m: float | None = None  # of its last place
    thumbnail: bytes = b""
    pictured: float = 0.0  # when
    places: list[Place] = field(default_factory=list)
    placed: float = -PATH_SECONDS  # when a place was last added

    def add(self, found: Detection, pts: float) -> None:
        self.latest, self.last, self.score = found, pts, max(self.score, found.score)
        if found.speed_mps is not None:
            self.top_speed = max(self.top_speed or 0.0, found.speed_mps)
        if found.geo:
            if len(self.places) < 2 or pts - self.placed >= PATH_SECONDS:
                self.places.append((found.geo.lat, found.geo.lon))
                self.placed = pts
            self.places[-1], self.error_m = (found.geo.lat, found.geo.lon), found.geo.error_m

    def path(self) -> list[Place]:
        """Where it went; one place if it stood still, and none if it was never located."""
        if len(self.places) < 2:
            return self.places
        offsets = earth.offsets(self.places[0], self.places)
        if np.hypot(*(offsets - offsets.mean(0)).T).max() > STANDING_METRES:
            return self.places
        lat, lon = earth.travel(self.places[0], offsets.mean(0)).round(7).tolist()
        return [(lat, lon)]


class Logbook:
    def __init__(self, *, tracked: bool) -> None:
        self._tracked, self._flown_at, self._stills = tracked, -PATH_SECONDS, 0
        self.objects: dict[int, Sighted] = {}
        self.flown: list[Place] = []

    def add(self, message: FrameMessage, thumbnails: Sequence[Thumbnail] = ()) -> None:
        pts, pictures = message.pts, dict(thumbnails)
        if message.aircraft and (not self._tracked or pts - self._flown_at >= PATH_SECONDS):
            self.flown.append((message.aircraft.lat, message.aircraft.lon))
            self._flown_at = pts
        for row, found in enumerate(message.detections):
            self._stills += not self._tracked
            if (key := found.track if self._tracked else self._stills) is None:
                continue
            if (sighted := self.objects.get(key)) is None:
                sighted = self.objects[key] = Sighted(found, message.file, pts, pts)
            sighted.add(found, pts)
            if row in pictures:
                sighted.thumbnail, sighted.pictured = pictures[row], pts

    def take(self, last_before: float = np.inf, first_before: float = -np.inf) -> Iterator[Sighted]:
        """Remove the objects that were last seen before one time, or first seen before another."""
        old = [key for key, each in self.objects.items() if each.last < last_before or each.first < first_before]
        return map(self.objects.pop, old)
