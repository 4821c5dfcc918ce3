"""The sinks that the settings ask for."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from skysift.detectors.errors import SkysiftError, UsageError, reason

from .addresses import parse_address
from .archive.ledger import Ledger
from .archive.units import Unit
from .settings import Settings
from .sinks import restream
from .sinks.annotated import AnnotatedFiles
from .sinks.base import Sink, SinkThread
from .sinks.cot import CotSender
from .sinks.geojson import GeoJsonFile
from .sinks.mot import MotFiles
from .sinks.preview import Preview
from .sinks.publisher import Publisher
from .sinks.recorder import AnnotatedRecording, Recorder
from .sinks.report import Report
from .sinks.text import CsvFile, JsonLines
from .sources.base import Source
from .targets import Targets


def _live_sinks(settings: Settings, sources: Sequence[Source]) -> list[SinkThread[Any]]:
    threads: list[SinkThread[Any]] = []
    if settings.record_annotated and not settings.record:
        raise UsageError("record_annotated needs record, the folder to write to")
    if settings.restream and len(sources) > 1 and "{stream}" not in settings.restream:
        raise UsageError("with several streams, the restream URL needs {stream} where each one's name goes")
    for source in sources:
        if settings.record:
            if not source.has_packets:
                raise UsageError(f"only video can be recorded, and {source.label} is not video")
            folder = Path(settings.record).expanduser()
            folder.mkdir(parents=True, exist_ok=True)
            source.recorder = Recorder(folder, source.name, settings.segment)
            threads.append(source.recorder.disk)
            if settings.record_annotated:
                threads.append(SinkThread(AnnotatedRecording(folder, source.name), live=True))
        if settings.restream:
            url = settings.restream.replace("{stream}", source.name)
            address = parse_address(url, restream.SCHEMES, ["SKYSIFT_RESTREAM_PASSWORD"])
            threads.append(SinkThread(restream.Restream(address, source.name), live=True))
    return threads


def _sinks(settings: Settings, sources: Sequence[Source], targets: Targets, *, live: bool) -> Iterator[Sink[Any]]:
    """Those that may be refused come first, so that no file is made for a run that never starts."""
    tracked = {source.name: source.tracked and settings.track for source in sources}
    if settings.cot:
        yield CotSender(settings.cot, {source.name for source in sources if not source.tracked})
    if settings.preview:
        yield Preview(settings.preview_address, list(tracked))
    if settings.publish and settings.publish != "off":
        yield Publisher(settings.publish, settings, live=live)
    if settings.geojson:
        yield GeoJsonFile(settings.geojson, tracked, live=live)
    if settings.csv:
        yield CsvFile(settings.csv, tracked, live=live)
    if settings.jsonl:
        yield JsonLines(settings.jsonl, tracked, live=live)
    if targets.report:
        yield Report(targets.report, sources)


def open_sinks(
    settings: Settings, sources: Sequence[Source], targets: Targets, units: Sequence[Unit], *, live: bool
) -> list[SinkThread[Any]]:
    """With `units`, the inputs' own outputs are written through the archive's ledger."""
    sinks: list[Sink[Any]] = []
    with contextlib.ExitStack() as opened:
        try:
            threads = _live_sinks(settings, sources)
            sinks += map(opened.enter_context, map(contextlib.closing, _sinks(settings, sources, targets, live=live)))
        except OSError as error:
            raise SkysiftError(f"cannot write {error.filename}: {reason(error)}") from None
        opened.pop_all()
    if units:
        sinks.append(Ledger(units))
    else:
        named = {source.name: source for source in sources}
        sinks += [MotFiles(targets.mot)] if targets.mot else []
        sinks += [AnnotatedFiles(named, targets.annotated)] if targets.annotated else []
    return [SinkThread(sink, live=live) for sink in sinks] + threads
