"""Writing each unit's outputs, and then the record that says that they are whole."""

from collections.abc import Sequence
from typing import Any

from ..frames import FrameResult
from ..messages import EndMessage, FrameMessage
from ..sinks.annotated import AnnotatedFiles
from ..sinks.base import Event, Sink
from ..sinks.mot import MotFiles
from .records import FORMAT, Entry, Note, RecordWriter
from .units import Unit, stamp


class Ledger(Sink[Event]):
    """One thread does both, so no kill can leave a record without its outputs."""

    capacity = AnnotatedFiles.capacity

    def __init__(self, units: Sequence[Unit]) -> None:
        self._units, self.label = {unit.key: unit for unit in units}, "the archive's outputs"
        self._open: dict[str, tuple[Unit, RecordWriter]] = {}
        sources = {unit.key[0]: unit.source for unit in units}
        annotated = {unit.key: unit.outputs["annotated"] for unit in units if "annotated" in unit.outputs}
        self._sinks: list[Sink[Any]] = [AnnotatedFiles(sources, annotated)] if annotated else []
        self._sinks.append(MotFiles({unit.key[0]: unit.outputs["mot"] for unit in units if "mot" in unit.outputs}))

    def pack(self, event: Event) -> Event | None:
        return event if isinstance(event.content, FrameResult | EndMessage) else None

    def write(self, item: Event) -> None:
        for sink in self._sinks:
            try:
                if (packed := sink.pack(item)) is not None:
                    sink.write(packed)
            finally:
                self.label = sink.label
        if isinstance(end := item.content, EndMessage):
            self._settle(item.stream, end.objects, end.detail, keep=end.exhausted)
        elif isinstance(result := item.content, FrameResult) and isinstance(item.message, FrameMessage):
            unit = self._units.get((item.stream, None)) or self._units[item.stream, result.frame.file]
            self.label = str(unit.record.parent)
            if item.stream not in self._open:
                self._open[item.stream] = unit, RecordWriter(unit.record)
            alerts = [alert.message for alert in result.alerts]
            self._open[item.stream][1].add(Entry(item.message, alerts, result.thumbnails))
            if not unit.source.tracked:
                self._settle(item.stream, {}, None, keep=True)

    def _settle(self, stream: str, objects: dict[str, int], failure: str | None, *, keep: bool) -> None:
        if stream in self._open:
            unit, writer = self._open.pop(stream)
            outputs = {kind: stamp(path) for kind, path in unit.outputs.items()}
            note = Note(FORMAT, unit.fingerprint, outputs, writer.crops, unit.thumbnails, objects, failure)
            writer.close(note if keep else None)

    def close(self) -> None:
        for sink in self._sinks:
            sink.close()
        for stream in list(self._open):
            self._settle(stream, {}, None, keep=False)
