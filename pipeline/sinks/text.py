"""Text files that gather every stream's results: JSON Lines and CSV."""

import contextlib
import csv
import io
import os
import sys
from collections.abc import Collection
from pathlib import Path
from typing import IO, TypeVar

from skysift.detectors.errors import UsageError

from ..messages import EndMessage, FrameMessage
from .base import Event, Sink
from .drafts import Draft, is_whole

T = TypeVar("T")


def append(file: IO[bytes], data: bytes) -> None:
    """Add all of `data` to an unbuffered file or none of it, so that a full disk leaves no half record."""
    written = 0
    try:
        while written < len(data):
            written += file.write(data[written:])
    except OSError:
        with contextlib.suppress(OSError):
            file.truncate(file.tell() - written)
        raise


class TextFile(Sink[tuple[T, EndMessage | None]]):
    """A live run adds to the file as it goes. An offline one replaces it at the end."""

    head = b""  # what such a file starts with

    def __init__(self, target: str, streams: Collection[str], *, live: bool) -> None:
        self.path, self.label = Path(target).expanduser(), "standard output" if target == "-" else target
        self._unfinished, self._streams, self._draft = set(streams), len(streams), None
        self._used = self._failed = False
        self.in_place = live and target != "-" and (self.path.is_file() or not self.path.exists())
        if target == "-":
            self.file = os.fdopen(os.dup(sys.stdout.fileno()), "wb", buffering=0)
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not live and (self.path.is_file() or not self.path.exists()):
                self._draft = Draft(self.path)
            self.file = (self._draft.path if self._draft else self.path).open("ab", buffering=0)
        if not self.in_place or not self.path.stat().st_size:
            self.begin()
            return
        with self.path.open("rb") as earlier:
            start = earlier.read(len(self.head))
            earlier.seek(-min(16, self.path.stat().st_size), os.SEEK_END)
            if start != self.head or not self.go_on(earlier.read()):
                self.file.close()
                raise UsageError(f"{target} holds something else, which a live run cannot add to")

    def begin(self) -> None:
        append(self.file, self.head)

    def go_on(self, ending: bytes) -> bool:
        """Get ready to add to an earlier run's file, given its last bytes. Return whether that can be done."""
        append(self.file, b"" if ending.endswith(b"\n") else b"\n")  # a kill may have left half a line
        return True

    def add(self, item: T) -> None:
        raise NotImplementedError

    def write(self, item: tuple[T, EndMessage | None]) -> None:
        content, end = item
        self.add(content)
        self._used |= end is None
        self._failed |= bool(end and end.reason != "finished")
        if end and is_whole(end, self._streams):
            self._unfinished.discard(end.stream)

    def close(self) -> None:
        self.file.close()
        if self._draft and (self._used or not (self._unfinished or self._failed)):
            self._draft.settle(whole=not self._unfinished)
        elif self._draft:
            self._draft.discard()


class JsonLines(TextFile[bytes]):
    def pack(self, event: Event) -> tuple[bytes, EndMessage | None]:
        return event.json, event.content if isinstance(event.content, EndMessage) else None

    def add(self, item: bytes) -> None:
        append(self.file, item + b"\n")


class FrameFile(TextFile[FrameMessage | EndMessage]):
    """One that is made from frames and their ends alone."""

    def pack(self, event: Event) -> tuple[FrameMessage | EndMessage, EndMessage | None] | None:
        if isinstance(message := event.message, EndMessage):
            return message, message
        return (message, None) if isinstance(message, FrameMessage) else None


def _cell(text: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@") or text[:1] in ("\t", "\r") else text


class CsvFile(FrameFile):
    head = b"stream,file,frame,pts,received,track,class,score,predicted,left,top,right,bottom,"
    head += b"lat,lon,error_m,speed_mps\r\n"

    def add(self, item: FrameMessage | EndMessage) -> None:
        if isinstance(item, EndMessage):
            return
        text, frame = io.StringIO(), (_cell(item.stream), _cell(item.file or ""), item.frame, item.pts, item.received)
        rows = csv.writer(text)
        for found in item.detections:
            place = (found.geo.lat, found.geo.lon, found.geo.error_m) if found.geo else (None, None, None)
            about = found.track, _cell(found.class_name), found.score, int(found.predicted)
            rows.writerow((*frame, *about, *found.box, *place, found.speed_mps))
        append(self.file, text.getvalue().encode())
