"""Telemetry that the user names, and the streams that it belongs to."""

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from skysift.detectors.errors import SkysiftError, UsageError

from ..mailbox import Mailbox
from ..messages import STREAM_NAME
from ..sources.base import Source
from .files import read_poses
from .mavlink import MavlinkLink, is_address
from .pose import LIVE_POSES, Pose, Telemetry


def poses_in(given: str) -> Iterator[Pose]:
    """A file's poses, or those that arrive at a MAVLink address, for ever."""
    if is_address(given):
        arrived: Mailbox[Pose] = Mailbox(LIVE_POSES)
        with contextlib.closing(MavlinkLink(given, lambda pose: arrived.put(pose, 0))):
            yield from arrived
    elif poses := read_poses(Path(given).expanduser()):
        yield from poses
    else:
        raise SkysiftError(f"{given} holds no flight telemetry: no DJI subtitles, MISB ST 0601 KLV or GPS tags")


def assign_telemetry(given: Sequence[str], sources: Sequence[Source], *, live: bool) -> dict[Source, str]:
    """Give each stream its file. Return the MAVLink addresses, which are not opened yet."""
    addresses, named, taken = {}, {source.name: source for source in sources}, set[Source]()
    for text in given:
        parts = None if os.path.lexists(text) else re.fullmatch(f"({STREAM_NAME})=(.*)", text, re.DOTALL)
        name, where = parts.groups() if parts else (None, text)
        if name and name not in named:
            raise UsageError(f"the telemetry is for {name}, and no stream has that name")
        if not name and where != "off" and len(sources) > 1:
            raise UsageError("with several streams, say whose the telemetry is: NAME=SOURCE")
        for source in [named[name]] if name else sources:
            if source in taken:
                raise UsageError(f"{source.name} is given telemetry twice")
            taken.add(source)
            source.own_telemetry = False
            if is_address(where):
                if not live:
                    raise UsageError("MAVLink is for live streams; a recorded flight needs a telemetry file")
                addresses[source] = where
            elif where != "off":
                if not source.tracked:
                    raise UsageError("stills are located by their own EXIF data, not by a telemetry file")
                source.telemetry, source.paths = Telemetry(poses_in(where)), (*source.paths, Path(where).expanduser())
    return addresses
