"""The subtitles in which DJI's and Autel's aircraft log their flights."""

import math
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from skysift.detectors.errors import SkysiftError

from .pose import Place, Pose

MAX_BYTES = 500_000_000
METRES_PER_DEGREE, METRES_PER_FOOT = 111_320, 0.3048

# Something must follow a number, or the file may have been cut off in the middle of it.
_NUMBER = r"[-+]?\d{1,9}(?:\.\d{1,20})?(?=[^\d.])"
_VALUE = re.compile(rf"\b([a-z][a-z_.]{{0,24}})(?:[ \t]*[:=(][ \t]*|[ \t]+)({_NUMBER})[ \t]?(ft)?")
_LIST = re.compile(r"\b(gps|rtk|home|[fg]\.pry)[ \t]*:?[ \t]*\(([^()]{3,120})\)")
_ITEM = re.compile(rf"(?:([nsew])[ \t]*:?[ \t]*)?({_NUMBER})[ \t]?(m|ft)?")
_AIRCRAFT_YAW = re.compile(rf"\bdrone\s*:\s*yaw\s*:\s*({_NUMBER})")
_TIMING = re.compile(r"(?<!\d)(\d{1,4}):(\d\d?):(\d\d?(?:[,.]\d+)?)[ \t]*-->")
_CLOCK = re.compile(r"(?<!\d)(\d{4})[-./](\d\d?)[-./](\d\d?)[ t](\d\d?):(\d\d):(\d\d)(?:[,.](\d{3}))?")
_SPELLINGS = {
    "lat": "latitude lat",
    "lon": "longitude longtitude lon long lng",
    "alt": "abs_alt altitude",
    "rel_alt": "rel_alt barometer hb h height",
    "heading": "drone_yaw",
    "yaw": "gb_yaw gimbal_yaw",
    "pitch": "gb_pitch gimbal_pitch",
    "roll": "gb_roll gimbal_roll",
    "focal_35mm": "focal_len focal_length",
    "zoom": "dzoom dzoom_ratio dzoom_scale",
}
_FIELDS = {spelling: field for field, spellings in _SPELLINGS.items() for spelling in spellings.split()}

_Item = tuple[str, str, str]  # a hemisphere's letter, a number and a unit


class UnclearPosition(ValueError):
    pass


def _metres(number: str, unit: str) -> float:
    return float(number) * (METRES_PER_FOOT if unit == "ft" else 1)


def _latitude_first(items: list[_Item]) -> bool:
    """Aircraft disagree on the order in GPS(a, b, c), so it must show in the numbers or in what follows them."""
    (letter, first, _), (_, second, _), *rest = items
    if letter:
        return letter in "ns"
    if (abs(float(first)) > 90) != (abs(float(second)) > 90):
        return abs(float(second)) > 90
    if rest and rest[0][2]:  # an altitude with its unit, as a Matrice writes
        return True
    if (rest and rest[0][1].isdecimal()) or not (float(first) or float(second)):  # a count of satellites
        return False
    raise UnclearPosition(f"nothing shows which of {first} and {second} is the latitude")


def _place(items: list[_Item], latitude_first: bool) -> Place:
    a, b = (-abs(float(number)) if letter in ("s", "w") else float(number) for letter, number, _ in items[:2])
    return (a, b) if latitude_first else (b, a)


def read_cue(text: str, seconds: float) -> Pose | None:
    """Return what one subtitle says of the flight, if anything."""
    text, known, written = text.lower(), dict[str, float](), list[str]()
    for spelling, number, unit in _VALUE.findall(text):
        if field := _FIELDS.get(spelling):
            known.setdefault(field, _metres(number, unit))
            written += [number] * (field in ("lat", "lon"))
    # In degrees, this is open sea. Some aircraft write radians.
    radians = abs(known.get("lat", 90)) <= math.pi / 2 and abs(known.get("lon", 90)) <= math.pi
    if radians := radians and bool(known["lat"] or known["lon"]):
        known["lat"], known["lon"] = round(math.degrees(known["lat"]), 8), round(math.degrees(known["lon"]), 8)
    lists = {name: _ITEM.findall(f"{items},") for name, items in _LIST.findall(text)}
    home = None
    if len(position := lists.get("gps") or lists.get("rtk") or []) >= 2:
        order = _latitude_first(position)
        known["lat"], known["lon"] = _place(position, order)
        written = [number for _, number, _ in position[:2]]
        home = _place(lists["home"], order) if len(lists.get("home", ())) >= 2 else None
        if position[0][0] and len(position) > 2:  # Autel names its hemispheres, and gives a true altitude
            known["alt"] = _metres(*position[2][1:])
    if len(gimbal := lists.get("g.pry", [])) == 3:
        known |= {name: float(item[1]) for name, item in zip(("pitch", "roll", "yaw"), gimbal, strict=True)}
    if len(aircraft := lists.get("f.pry", [])) == 3:
        known["heading"] = float(aircraft[2][1])
    elif turned := _AIRCRAFT_YAW.search(text):
        known["heading"] = float(turned[1])
    if not known:
        return None
    if re.search(r"focal_len\w*\s*:\s*\d{3,5}[^\d.]", text):  # with no decimal point, it is in tenths
        known["focal_35mm"] /= 10
    if known.get("zoom", 0) >= 1000:
        known["zoom"] /= 10_000
    decimals = max((len(number.partition(".")[2]) for number in written), default=20)
    if (step := METRES_PER_DEGREE * 10.0**-decimals * (math.degrees(1) if radians else 1)) > 1:
        known["resolution"] = round(step, 1)
    pose = Pose(round(seconds, 6), known.pop("lat", None), known.pop("lon", None), **known)  # type: ignore[arg-type]
    pose.home = home if home and any(home) else None
    return pose


def _cues(text: str) -> Iterator[tuple[float, int, str]]:
    """Each cue's time, place in the text, and words. A file with no time codes is timed by its clock readings."""
    marks = list(_TIMING.finditer(text))
    times = [3600 * int(mark[1]) + 60 * int(mark[2]) + float(mark[3].replace(",", ".")) for mark in marks]
    if not marks:
        marks = list(_CLOCK.finditer(text))
        clock = [datetime(*map(int, mark.groups()[:6]), 1000 * int(mark[7] or 0)) for mark in marks]  # type: ignore[call-arg,arg-type]
        times = [(moment - clock[0]).total_seconds() for moment in clock]
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    return (
        (seconds, mark.start(), text[mark.end() : end]) for seconds, mark, end in zip(times, marks, ends, strict=False)
    )


def read_srt(path: Path) -> list[Pose]:
    if path.stat().st_size > MAX_BYTES:
        raise SkysiftError(f"{path} is over the limit of 500 MB for telemetry")
    text, poses, start = path.read_text("utf-8", errors="replace"), [], 0
    try:
        for seconds, start, cue in _cues(text):  # noqa: B007
            poses.append(read_cue(cue, seconds))
    except ValueError as error:
        line = f" line {text.count(chr(10), 0, start) + 1}" if isinstance(error, UnclearPosition) else ""
        raise SkysiftError(f"{path}{line}: {error}") from None
    return [pose for pose in poses if pose]
