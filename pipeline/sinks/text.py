"""Messages as JSON Lines, and tracks in VisDrone's MOT format."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import IO

from skysift.detectors import Detections

from ..frames import FrameResult
from ..messages import EndMessage
from .base import Event, Sink
from .drafts import Draft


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


class JsonLines(Sink[tuple[bytes, EndMessage | None]]):
    """A live run adds to the file line by line. An offline one replaces it at the end."""

    def __init__(self, target: str, streams: Collection[str], *, live: bool) -> None:
        path, self.label = Path(target).expanduser(), "standard output" if target == "-" else target
        self._unfinished, self._used, self._draft = set(streams), False, None
        if target == "-":
            self._file = os.fdopen(os.dup(sys.stdout.fileno()), "wb", buffering=0)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        if not live and (path.is_file() or not path.exists()):
            self._draft = Draft(path)
        self._file = (self._draft.path if self._draft else path).open("ab", buffering=0)
        if not self._draft and path.is_file() and path.stat().st_size:
            with path.open("rb") as earlier:  # a run that was killed may have left half a line
                earlier.seek(-1, os.SEEK_END)
                self._file.write(b"" if earlier.read() == b"\n" else b"\n")

    def pack(self, event: Event) -> tuple[bytes, EndMessage | None]:
        return event.json, event.content if isinstance(event.content, EndMessage) else None

    def write(self, item: tuple[bytes, EndMessage | None]) -> None:
        line, end = item
        append(self._file, line + b"\n")
        self._used |= end is None
        if end and end.reason == "finished":
            self._unfinished.discard(end.stream)

    def close(self) -> None:
        self._file.close()
        if self._draft and (self._used or not self._unfinished):
            self._draft.settle(whole=not self._unfinished)
        elif self._draft:
            self._draft.discard()


class MotFiles(Sink[tuple[str, int, Detections] | EndMessage]):
    """VisDrone's scorer refuses a track with two classes, so rows wait until each track's vote is final."""

    label = "the MOT file"

    def __init__(self, targets: Mapping[str, Path]) -> None:
        self._targets, self._open = targets, dict[str, tuple[IO[str], dict[int, int]]]()

    def pack(self, event: Event) -> tuple[str, int, Detections] | EndMessage | None:
        content = event.content
        if event.stream not in self._targets:
            return None
        if isinstance(content, FrameResult):
            return event.stream, content.frame.index, content.detections[content.detections.track >= 0]
        return content if isinstance(content, EndMessage) else None

    def write(self, item: tuple[str, int, Detections] | EndMessage) -> None:
        if isinstance(item, EndMessage):
            self._finish(item.stream, whole=item.reason == "finished")
            return
        stream, index, found = item
        if stream not in self._open:
            self._open[stream] = tempfile.TemporaryFile("w+"), {}  # noqa: SIM115
        rows, classes = self._open[stream]
        classes.update(zip(found.track.tolist(), found.class_id.tolist(), strict=True))
        for (left, top, right, bottom), track, score in zip(found.xyxy.tolist(), found.track, found.score, strict=True):
            rows.write(f"{index + 1},{track},{left:.1f},{top:.1f},{right - left:.1f},{bottom - top:.1f},{score:.4f}\n")

    def _finish(self, stream: str, *, whole: bool) -> None:
        if stream not in self._open:
            return
        (rows, classes), draft = self._open.pop(stream), Draft(self._targets[stream])
        try:
            with rows, draft.path.open("w") as file:
                rows.seek(0)
                file.writelines(f"{row.strip()},{classes[int(row.split(',')[1])] + 1},-1,-1\n" for row in rows)
            draft.settle(whole=whole)
        finally:
            draft.discard()

    def close(self) -> None:
        for stream in list(self._open):
            self._finish(stream, whole=False)
