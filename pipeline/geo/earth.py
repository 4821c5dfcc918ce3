"""Short distances on the WGS 84 ellipsoid. It works across the poles and the 180th meridian."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..telemetry.pose import Place

Floats = NDArray[np.float64]

RADIUS, ECCENTRICITY_SQUARED = 6_378_137.0, 6.694380e-3


def verticals(places: ArrayLike) -> Floats:
    """The unit vector that points up at each latitude and longitude."""
    lat, lon = np.radians(places).T
    return np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], -1)


def _turns(origin: Place) -> Floats:
    """How the vertical turns for a metre north, and for a metre east."""
    lat, lon = map(math.radians, origin)
    flattened = 1 - ECCENTRICITY_SQUARED * math.sin(lat) ** 2
    across = RADIUS / math.sqrt(flattened)
    north = -math.sin(lat) * math.cos(lon), -math.sin(lat) * math.sin(lon), math.cos(lat)
    along = across * (1 - ECCENTRICITY_SQUARED) / flattened
    return np.array([north, (-math.sin(lon), math.cos(lon), 0)]) / [[along], [across]]


def travel(origin: Place, offsets: Floats) -> Floats:
    """Latitudes and longitudes of the points that lie these metres north and east of `origin`."""
    x, y, z = (verticals(origin) + offsets @ _turns(origin)).T
    return np.degrees(np.stack([np.arctan2(z, np.hypot(x, y)), np.arctan2(y, x)], -1))


def offsets(origin: Place, places: ArrayLike) -> Floats:
    """Undo `travel`."""
    turns = _turns(origin)
    return np.asarray(verticals(places) @ turns.T / (turns**2).sum(1))
