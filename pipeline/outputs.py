"""Where each output goes, and the sinks that write them."""

import contextlib
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from skysift.detectors.errors import SkysiftError, UsageError, reason
from skysift.detectors.images import IMAGE_SUFFIXES

from .addresses import parse_address
from .settings import Settings
from .sinks import restream
from .sinks.annotated import AnnotatedFiles
from .sinks.base import Sink, SinkThread
from .sinks.publisher import Publisher
from .sinks.recorder import AnnotatedRecording, Recorder
from .sinks.text import JsonLines, MotFiles
from .sources.base import Source
from .sources.discovery import MARK, is_sequence
from .sources.pictures import ImageFiles, Stills
from .sources.video_file import VIDEO_SUFFIXES

Key = tuple[str, str | None]  # a stream and, for a still, its file


def default_output(inputs: Sequence[str]) -> str:
    """The current folder; but a folder that gives many outputs gets a folder for them."""
    folders = [Path(each).resolve() for each in inputs if Path(each).is_dir()]
    return f"{folders[0].name}{MARK}/" if len(inputs) == 1 and folders and not is_sequence(folders[0]) else "."


def _inputs(sources: Iterable[Source]) -> dict[Key, PurePosixPath]:
    """Each thing that gets an output of its own, and its relative path."""
    found: dict[Key, PurePosixPath] = {}
    for source in sources:
        if isinstance(source, Stills):
            found |= {(source.name, file): PurePosixPath(file) for file in source.files}
        else:
            relative = getattr(source, "relative", source.name)
            found[source.name, None] = PurePosixPath(relative + (".sequence" if isinstance(source, ImageFiles) else ""))
    return found


def _place(given: str, inputs: dict[Key, PurePosixPath], suffixes: Iterable[str], ending: str) -> dict[Key, Path]:
    """One input may go to a file. Otherwise `given` is a folder, and the inputs' relative paths are kept."""
    target = Path(given).expanduser()
    folder = given.endswith(("/", os.sep)) or target.is_dir()
    if not folder and (target.exists() or target.suffix.lower() in suffixes or (len(inputs) == 1 and target.suffix)):
        if len(inputs) > 1:
            raise UsageError(f"there are {len(inputs)} inputs, so {given} must be a folder")
        return dict.fromkeys(inputs, target)
    stems = Counter(path.with_suffix("") for path in inputs.values())
    placed = {}
    for key, path in inputs.items():
        stem = path.with_suffix("") if stems[path.with_suffix("")] == 1 else path  # a.mov beside a.mp4
        placed[key] = target / f"{stem}{MARK + path.suffix if key[1] else ending}"
    return placed


def annotated_targets(settings: Settings, sources: Sequence[Source]) -> dict[Key, Path]:
    if not settings.output or not settings.video:
        return {}
    targets = _place(settings.output, _inputs(sources), VIDEO_SUFFIXES | IMAGE_SUFFIXES, f"{MARK}.mp4")
    for (_, still), path in targets.items():
        if path.suffix.lower() not in (IMAGE_SUFFIXES if still else (".mp4", ".m4v", ".mov")):
            kind = "an annotated image needs a name such as .jpg or .png" if still else "annotated video is MP4"
            raise UsageError(f"cannot write {path}: {kind}")
        if path.exists() and not path.is_file():
            raise UsageError(f"cannot write {path}: it is not a plain file")
    return targets


def mot_targets(settings: Settings, sources: Sequence[Source]) -> dict[str, Path]:
    if not settings.mot:
        return {}
    inputs = _inputs(source for source in sources if source.tracked and settings.track)
    if not inputs:
        raise UsageError("a MOT file holds tracks, and nothing here is tracked")
    return {stream: path for (stream, _), path in _place(settings.mot, inputs, (".txt", ".csv"), ".txt").items()}


def check_targets(targets: Sequence[Path], inputs: Iterable[Path]) -> None:
    """Refuse, before any work is done, an output that is an input, is named twice, or cannot be made."""

    def identity(path: Path) -> object:
        return (status.st_dev, status.st_ino) if path.exists() and (status := path.stat()) else path.resolve()

    taken, seen = set(map(identity, inputs)) if targets else set(), set()
    for path in targets:
        if identity(path) in taken:
            raise UsageError(f"the output {path} would overwrite an input")
        if identity(path) in seen:
            raise UsageError(f"two outputs would both be written to {path}")
        seen.add(identity(path))
        folder = next(parent for parent in path.resolve().parents if parent.exists())
        if path.is_dir() or not folder.is_dir() or not os.access(path if path.exists() else folder, os.W_OK):
            cause = (
                "it is a folder" if path.is_dir() else "permission denied" if folder.is_dir() else f"{folder} is a file"
            )
            raise SkysiftError(f"cannot write {path}: {cause}")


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


def open_sinks(
    settings: Settings, sources: Sequence[Source], read: Iterable[Path], *, live: bool
) -> list[SinkThread[Any]]:
    """Open every output that the settings ask for. `read` is the files, other than sources, that the run reads."""
    if (settings.record or settings.restream) and not live:
        raise UsageError("record and restream need a live source, or realtime")
    annotated, mot = annotated_targets(settings, sources), mot_targets(settings, sources)
    jsonl = [Path(settings.jsonl).expanduser()] if settings.jsonl and settings.jsonl != "-" else []
    sinks: list[Sink[Any]] = []
    with contextlib.ExitStack() as opened:
        try:
            check_targets([*annotated.values(), *mot.values(), *jsonl], [*read, *(p for s in sources for p in s.paths)])
            threads = _live_sinks(settings, sources)
            if settings.publish and settings.publish != "off":
                sinks.append(opened.enter_context(contextlib.closing(Publisher(settings.publish, settings, live=live))))
            if settings.jsonl:
                sinks.append(JsonLines(settings.jsonl, [source.name for source in sources], live=live))
        except OSError as error:
            raise SkysiftError(f"cannot write {error.filename}: {reason(error)}") from None
        opened.pop_all()
    sinks += [MotFiles(mot)] if mot else []
    sinks += [AnnotatedFiles({source.name: source for source in sources}, annotated)] if annotated else []
    return [SinkThread(sink, live=live) for sink in sinks] + threads
