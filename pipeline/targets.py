"""Where each output file goes."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath

from skysift.detectors.errors import SkysiftError, UsageError
from skysift.detectors.images import IMAGE_SUFFIXES

from .settings import Settings
from .sources.base import Source
from .sources.discovery import MARK, is_sequence
from .sources.pictures import ImageFiles, Stills
from .sources.video_file import VIDEO_SUFFIXES
from .telemetry.files import sidecar

Key = tuple[str, str | None]  # a stream and, for a still, its file
_PICTURES = VIDEO_SUFFIXES | IMAGE_SUFFIXES


def is_archive(inputs: Sequence[str]) -> bool:
    return len(inputs) > 1 or (Path(inputs[0]).is_dir() and not is_sequence(Path(inputs[0])))


def default_output(inputs: Sequence[str]) -> str:
    """The current folder; but a folder that gives many outputs gets a folder for them."""
    return f"{Path(inputs[0]).resolve().name}{MARK}/" if len(inputs) == 1 and is_archive(inputs) else "."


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


def _is_folder(given: str, inputs: int, suffixes: Iterable[str]) -> bool:
    target = Path(given).expanduser()
    if given.endswith(("/", os.sep)) or target.is_dir():
        return True
    return not (target.exists() or target.suffix.lower() in suffixes or (inputs == 1 and target.suffix))


def _place(given: str, inputs: dict[Key, PurePosixPath], suffixes: Iterable[str], ending: str) -> dict[Key, Path]:
    """One input may go to a file. Otherwise `given` is a folder, and the inputs' relative paths are kept."""
    target = Path(given).expanduser()
    if not _is_folder(given, len(inputs), suffixes):
        if len(inputs) > 1:
            raise UsageError(f"there are {len(inputs)} inputs, so {given} must be a folder")
        return dict.fromkeys(inputs, target)
    stems = Counter(path.with_suffix("") for path in inputs.values())
    placed = {}
    for key, path in inputs.items():
        stem = path.with_suffix("") if stems[path.with_suffix("")] == 1 else path  # a.mov beside a.mp4
        placed[key] = target / f"{stem}{MARK + path.suffix if key[1] else ending}"
    return placed


def _annotated(settings: Settings, sources: Sequence[Source]) -> dict[Key, Path]:
    if not settings.output or not settings.video:
        return {}
    targets = _place(settings.output, _inputs(sources), _PICTURES, f"{MARK}.mp4")
    for (_, still), path in targets.items():
        if path.suffix.lower() not in (IMAGE_SUFFIXES if still else (".mp4", ".m4v", ".mov")):
            kind = "an annotated image needs a name such as .jpg or .png" if still else "annotated video is MP4"
            raise UsageError(f"cannot write {path}: {kind}")
        if path.exists() and not path.is_file():
            raise UsageError(f"cannot write {path}: it is not a plain file")
    return targets


def _mot(settings: Settings, sources: Sequence[Source]) -> dict[str, Path]:
    if not settings.mot:
        return {}
    inputs = _inputs(source for source in sources if source.tracked and settings.track)
    if not inputs:
        raise UsageError("a MOT file holds tracks, and nothing here is tracked")
    return {stream: path for (stream, _), path in _place(settings.mot, inputs, (".txt", ".csv"), ".txt").items()}


def _check(targets: Sequence[Path], inputs: Iterable[Path]) -> None:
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


class Targets:
    def __init__(self, settings: Settings, sources: Sequence[Source]) -> None:
        self.inputs, self._sources = _inputs(sources), sources
        self.annotated, self.mot = _annotated(settings, sources), _mot(settings, sources)
        given = settings.output or "."
        output, is_folder = Path(given).expanduser(), _is_folder(given, len(self.inputs), _PICTURES)
        self.folder = output if is_folder else output.parent
        self.report: Path | None = None
        if settings.report and len(self.inputs) > 1:
            self.report = self.folder / f"report{MARK}.html"
        elif settings.report:
            self.report = next(iter(_place(given, self.inputs, _PICTURES, f"{MARK}.mp4").values())).with_suffix(".html")
        texts = [text for text in (settings.jsonl, settings.geojson, settings.csv) if text]
        if texts.count("-") > 1:
            raise UsageError("only one output can go to standard output")
        self.gathered = [Path(text).expanduser() for text in texts if text != "-"] + [*filter(None, [self.report])]
        # Stands for the crops, whose names are not known yet.
        self._crops = [Path(settings.alert_dir).expanduser() / f"crop{MARK}"] if settings.alert else []

    def check(self, read: Iterable[Path]) -> None:
        """`read` is the files, other than sources, that the run reads."""
        paths = [path for source in self._sources for path in source.paths]
        beside = [sidecar(source.paths[0]) for source in self._sources if source.has_packets and source.paths]
        written = [*self.annotated.values(), *self.mot.values(), *self.gathered, *self._crops]
        _check(written, [*read, *paths, *filter(None, beside)])
