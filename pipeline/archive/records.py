"""What is kept of each finished input, so that it need not be done again: a ZIP of its messages and a note."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from skysift.detectors.errors import SkysiftError
from skysift.detectors.folders import draft_path

from ..frames import Thumbnail
from ..messages import EventMessage, FrameMessage

FORMAT = 1
NOTE, ENTRIES = "note.json", "frames.jsonl"
_DAMAGE = (OSError, EOFError, KeyError, zipfile.BadZipFile, zlib.error, msgspec.DecodeError)


class Entry(Struct):
    message: FrameMessage
    alerts: list[EventMessage]
    thumbnails: list[Thumbnail]


class Note(Struct):
    format: int
    fingerprint: str  # of the input and the settings
    outputs: dict[str, tuple[int, int] | None]  # each kind's size and time, when it was written
    crops: list[str]
    thumbnails: bool
    objects: dict[str, int]
    failure: str | None  # the input was cut off or damaged, and this is all that it has


class Replayed(NamedTuple):
    entry: Entry
    objects: dict[str, int]
    old: bool  # an earlier run made it


class RecordWriter:
    def __init__(self, path: Path) -> None:
        self._path, self._draft, self.crops = path, draft_path(path), list[str]()
        self._zip = zipfile.ZipFile(self._draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        self._entries = self._zip.open(ENTRIES, "w", force_zip64=True)

    def add(self, entry: Entry) -> None:
        self._entries.write(msgspec.json.encode(entry) + b"\n")
        self.crops += [alert.crop for alert in entry.alerts]

    def close(self, note: Note | None) -> None:
        """Keep the record if there is a note for it."""
        try:
            with self._zip:
                self._entries.close()
                self._zip.writestr(NOTE, msgspec.json.encode(note))
            if note:
                self._draft.replace(self._path)
        finally:
            self._draft.unlink(missing_ok=True)


def read_note(path: Path) -> Note | None:
    """None if there is no record that this Skysift can read. The input is then done again."""
    try:
        with zipfile.ZipFile(path) as record:
            note = msgspec.json.decode(record.read(NOTE), type=Note)
    except _DAMAGE:
        return None
    return note if note.format == FORMAT else None


def read_entries(path: Path) -> Iterator[Entry]:
    try:
        with zipfile.ZipFile(path) as record, record.open(ENTRIES) as lines:
            yield from map(msgspec.json.Decoder(Entry).decode, lines)
    except _DAMAGE:
        raise SkysiftError(f"{path} is damaged; delete it and run again") from None
