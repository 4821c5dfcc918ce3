"""A photograph's pose, from its EXIF and from DJI's XMP."""

import math
import re
from pathlib import Path
from typing import Any

from PIL.ExifTags import GPS, IFD, Base

from skysift.detectors.images import image_header

from .pose import Pose

_XMP_VALUE = re.compile(rb"""drone-dji:(\w+)\s*(?:=\s*["']|>)\s*([-+]?\d+(?:\.\d+)?)\s*["'<]""")
_XMP_FIELDS = {
    b"gpslatitude": "lat",
    b"latitude": "lat",
    b"gpslongitude": "lon",
    b"gpslongtitude": "lon",
    b"longitude": "lon",
    b"absolutealtitude": "alt",
    b"relativealtitude": "rel_alt",
    b"flightyawdegree": "heading",
    b"gimbalyawdegree": "yaw",
    b"gimbalpitchdegree": "pitch",
    b"gimbalrolldegree": "roll",
}
_UPRIGHT_ROLL = {3: 180, 6: 90, 8: -90}  # the camera's roll that each EXIF orientation undoes


def _number(value: Any) -> float | None:
    try:
        return float(value) if math.isfinite(value) else None
    except (TypeError, ZeroDivisionError):
        return None


def _degrees(parts: Any, hemisphere: Any, positive: str, negative: str) -> float | None:
    numbers = [_number(part) for part in parts] if isinstance(parts, tuple) else [None]
    sign = {positive: 1, negative: -1}.get(str(hemisphere).strip("\0 ").upper())
    if sign is None or None in numbers:
        return None
    return round(sign * sum((number or 0) / 60**i for i, number in enumerate(numbers)), 8)


def read_still(path: Path) -> list[Pose]:
    with image_header(path) as (image, exif):
        gps, camera, xmp = exif.get_ifd(IFD.GPSInfo), exif.get_ifd(IFD.Exif), image.info.get("xmp", b"")
    altitude = _number(gps.get(GPS.GPSAltitude))
    known: dict[str, Any] = {
        "lat": _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef), "N", "S"),
        "lon": _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef), "E", "W"),
        "alt": altitude and altitude * (-1 if gps.get(GPS.GPSAltitudeRef) in (1, b"\x01") else 1),
        "yaw": _number(gps.get(GPS.GPSImgDirection)) if gps.get(GPS.GPSImgDirectionRef) == "T" else None,
        "focal_35mm": _number(camera.get(Base.FocalLengthIn35mmFilm)) or None,
        "zoom": _number(camera.get(Base.DigitalZoomRatio)) or None,
    }
    for name, number in _XMP_VALUE.findall(xmp if isinstance(xmp, bytes) else b""):
        if field := _XMP_FIELDS.get(name.lower()):
            known[field] = float(number)
    if "roll" in known:
        known["roll"] -= _UPRIGHT_ROLL.get(exif.get(Base.Orientation, 1), 0)
    return [Pose(0.0, **known)] if known["lat"] is not None or "rel_alt" in known else []
