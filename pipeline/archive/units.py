"""An archive as units of work, each a video, a sequence or a still, that are done whole or not at all."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import msgspec

from skysift.detectors.errors import SkysiftError
from skysift.detectors.models.files import digest, find_model
from skysift.detectors.settings import DetectorSettings

from ..frames import Frame
from ..settings import LOCATING, TRACKING, Settings
from ..sources.base import Item, Source
from ..sources.pictures import Stills, raise_failures
from ..targets import Key, Targets
from ..telemetry.files import sidecar
from .records import Note, Replayed, read_entries, read_note

FOLDER = ".skysift"
_DECISIVE = (*DetectorSettings.__struct_fields__, *TRACKING, *LOCATING, "alert", "alert_dir")  # change the results


def stamp(path: Path) -> tuple[int, int] | None:
    try:
        return (status := path.stat()).st_size, status.st_mtime_ns
    except OSError:
        return None


@dataclass(frozen=True)
class Unit:
    key: Key
    source: Source  # of this unit alone
    record: Path
    fingerprint: str
    outputs: dict[str, Path]  # by kind
    thumbnails: bool

    @property
    def files(self) -> list[Path]:
        return [self.record, *self.outputs.values()]

    def done(self) -> Note | None:
        """Its record's note, if the input and settings are the same, and all that is wanted of it is still there."""
        note = read_note(self.record)
        if not note or note.fingerprint != self.fingerprint or self.thumbnails > note.thumbnails:
            return None
        kept = all(note.outputs.get(kind, ()) == stamp(path) for kind, path in self.outputs.items())
        return note if kept and all(map(os.path.exists, note.crops)) else None


def _hash(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def plan_units(settings: Settings, sources: Sequence[Source], targets: Targets, folder: Path) -> list[Unit]:
    chosen = {name: value for name, value in msgspec.structs.asdict(settings).items() if name in _DECISIVE}
    common = _hash(metadata.version("skysift"), chosen | {"model": list(map(digest, find_model(settings.model).paths))})
    units, named = [], {source.name: source for source in sources}
    for key, relative in targets.inputs.items():
        source = named[key[0]]
        part = source.only(key[1]) if isinstance(source, Stills) and key[1] else source
        beside = [sidecar(part.paths[0])] if part.has_packets else []
        read = [(path.name, stamp(path)) for path in (*part.paths, *beside) if path]
        wanted = {"annotated": targets.annotated.get(key), "mot": targets.mot.get(source.name)}
        outputs = {kind: path for kind, path in wanted.items() if path}
        record = folder / FOLDER / f"{_hash(str(relative))}.zip"
        units.append(Unit(key, part, record, _hash(common, read), outputs, settings.report))
    return units


class Resumed(Source):
    """One stream of an archive. Units that are done come from their records, and the others from their files."""

    def __init__(
        self, source: Source, units: Sequence[Unit], wait: Callable[[Unit, threading.Event], bool] | None = None
    ) -> None:
        """`wait` returns once a unit that is being done elsewhere has ended, and says whether it was such a one."""
        self.name, self.label, self.total, self.tracked = source.name, source.label, source.total, source.tracked
        self.telemetry, self._units, self._wait = source.telemetry, units, wait

    def _items(self, unit: Unit, stop: threading.Event) -> Iterator[Item]:
        elsewhere = bool(self._wait and self._wait(unit, stop))
        # A file with no frames leaves no record. It is opened again here, and fails at once in the same way.
        if not (note := unit.done()):
            yield from () if stop.is_set() else unit.source.frames(stop)
            return
        for entry in read_entries(unit.record):
            if stop.is_set():
                return
            yield Replayed(entry, note.objects, not elsewhere)
        if note.failure:
            raise SkysiftError(note.failure)

    def frames(self, stop: threading.Event) -> Iterator[Item]:
        count, failures = 0, []
        for unit in self._units:
            try:
                for item in () if stop.is_set() else self._items(unit, stop):
                    if isinstance(item, Frame):
                        item.index = count
                    count += 1
                    yield item
            except SkysiftError as error:
                failures.append(str(error))
        raise_failures(failures)
