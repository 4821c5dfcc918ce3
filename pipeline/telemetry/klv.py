"""MISB ST 0601, the KLV metadata that airborne video carries in MPEG-TS."""

from collections.abc import Iterator
from typing import Any

from .pose import Pose, angles, rotation

KEY = bytes.fromhex("060e2b34020b01010e01030101000000")
LONGEST_PACKET = 65_536
KEPT_SECONDS = 30.0  # a sender may leave out an unchanged item for this long
POSITION_SECONDS = 2.0  # but a position that stops coming has stopped being true

CHECKSUM, TIME, HEADING, LAT, LON, ALTITUDE, HFOV, VFOV, AZIMUTH, ELEVATION, SENSOR_ROLL = 1, 2, 5, *range(13, 21)
CENTRE_LAT, CENTRE_LON, CENTRE_ALTITUDE, CORNER_OFFSETS = 23, 24, 25, 26
ELLIPSOID_HEIGHT, CENTRE_ELLIPSOID_HEIGHT, CORNERS = 75, 78, 82
PITCH, ROLL, FULL_PITCH, FULL_ROLL = 6, 7, 90, 91

# Each item's size in bytes, and the range that its integers span. A range that is even about 0 has signed ones.
_ITEMS: dict[int, tuple[int, float, float]] = {
    tag: form
    for form, tags in {
        (2, 0, 360): [HEADING],
        (2, -20, 20): [PITCH],
        (2, -50, 50): [ROLL],
        (4, -90, 90): [LAT, CENTRE_LAT, FULL_PITCH, FULL_ROLL, *range(CORNERS, CORNERS + 8, 2)],
        (4, -180, 180): [LON, ELEVATION, CENTRE_LON, *range(CORNERS + 1, CORNERS + 8, 2)],
        (2, -900, 19_000): [ALTITUDE, CENTRE_ALTITUDE, ELLIPSOID_HEIGHT, CENTRE_ELLIPSOID_HEIGHT],
        (2, 0, 180): [HFOV, VFOV],
        (4, 0, 360): [AZIMUTH, SENSOR_ROLL],
        (2, -0.075, 0.075): list(range(CORNER_OFFSETS, CORNER_OFFSETS + 8)),
    }.items()
    for tag in tags
}


def is_klv(stream: Any) -> bool:
    return bool(stream.type == "data" and stream.name == "klv")


def packet_time(packet: Any, offset: float, video: float) -> float:
    """A packet's own time plus `offset`. One with none, or from across a jump, goes with the `video` beside it."""
    own = video if packet.pts is None else float(packet.pts * packet.time_base) + offset
    return own if abs(own - video) < 3 else video


def checksum(data: bytes) -> int:
    return (256 * sum(data[::2]) + sum(data[1::2])) % 65_536


def _span(data: bytes, at: int) -> tuple[int, int]:
    """Read a BER length, and return where the value after it starts and ends."""
    if data[at] < 128:
        return at + 1, at + 1 + data[at]
    start = at + 1 + data[at] - 128
    return start, start + int.from_bytes(data[at + 1 : start])


def _items(data: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(data):
        tag = 0
        while data[at] >= 128:
            tag, at = (tag + data[at] - 128) * 128 % 2**32, at + 1
        tag += data[at]
        start, at = _span(data, at + 1)
        yield tag, data[start:at]


def _number(tag: int, value: bytes) -> float | None:
    size, low, high = _ITEMS[tag]
    if len(value) != size:
        return None
    if low != -high:
        return low + int.from_bytes(value) * (high - low) / (256**size - 1)
    whole, largest = int.from_bytes(value, signed=True), 256**size // 2 - 1
    return None if whole < -largest else whole * high / largest  # the lowest integer means "invalid"


class KlvReader:
    """Takes one stream's bytes in order, cut anywhere."""

    def __init__(self) -> None:
        self._waiting, self._known = b"", dict[int, tuple[float, float | None]]()
        self._first_utc: float | None = None
        self.damaged = 0  # packets that failed their checksum

    def feed(self, data: bytes, seconds: float | None = None) -> Iterator[Pose]:
        """Yield a pose for each packet that is now whole. Without `seconds`, the packets' own clock times them."""
        data, at = self._waiting + data, 0
        while (begin := data.find(KEY, at)) >= 0 and begin + len(KEY) + 9 <= len(data):
            start, end = _span(data, begin + len(KEY))
            if len(data) < end <= begin + LONGEST_PACKET and data.find(KEY, start) < 0:
                break
            try:
                if end > len(data) or checksum(data[begin : end - 2]) != int.from_bytes(data[end - 2 : end]):
                    raise IndexError
                items, at = dict(_items(data[start:end])), end
            except IndexError:
                self.damaged, at = self.damaged + 1, begin + 1
                continue
            yield self._pose(items, seconds)
        self._waiting = data[begin:] if begin >= 0 else data[max(at, len(data) - len(KEY)) :]

    def _pose(self, items: dict[int, bytes], seconds: float | None) -> Pose:
        utc = int.from_bytes(items[TIME]) / 1e6 if len(items.get(TIME, b"")) == 8 else None
        self._first_utc = self._first_utc or utc
        if seconds is None:
            seconds = utc - self._first_utc if utc and self._first_utc else 0.0
        self._known |= {tag: (seconds, _number(tag, value)) for tag, value in items.items() if tag in _ITEMS}
        known = {
            tag: value
            for tag, (when, value) in self._known.items()
            if value is not None and abs(seconds - when) <= (POSITION_SECONDS if tag in (LAT, LON) else KEPT_SECONDS)
        }

        def rounded(tag: int, digits: int = 3) -> float | None:
            return round(known[tag], digits) if tag in known else None

        pose = Pose(round(seconds, 6), rounded(LAT, 8), rounded(LON, 8), rounded(ALTITUDE), utc=utc)
        pose.heading, pose.hfov, pose.vfov = rounded(HEADING), rounded(HFOV) or None, rounded(VFOV) or None
        # Each pair of heights shares a datum.
        for own, ground in ((ELLIPSOID_HEIGHT, CENTRE_ELLIPSOID_HEIGHT), (ALTITUDE, CENTRE_ALTITUDE)):
            if own in known and ground in known:
                pose.agl = round(known[own] - known[ground], 3)
        platform = [HEADING, FULL_PITCH if FULL_PITCH in known else PITCH, FULL_ROLL if FULL_ROLL in known else ROLL]
        if known.keys() >= {*platform, AZIMUTH, ELEVATION}:
            sensor = rotation(known[AZIMUTH], known[ELEVATION], known.get(SENSOR_ROLL, 0.0))
            pose.yaw, pose.pitch, pose.roll = angles(rotation(*(known[tag] for tag in platform)) @ sensor)
        if known.keys() >= {CENTRE_LAT, CENTRE_LON}:
            pose.centre = round(known[CENTRE_LAT], 8), round(known[CENTRE_LON], 8)
            for first, (lat, lon) in ((CORNER_OFFSETS, pose.centre), (CORNERS, (0.0, 0.0))):
                if known.keys() >= set(range(first, first + 8)):
                    tags = range(first, first + 8, 2)
                    pose.corners = tuple((round(lat + known[tag], 8), round(lon + known[tag + 1], 8)) for tag in tags)
        return pose
