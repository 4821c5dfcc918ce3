"""From what a user named to sources."""

import itertools
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from skysift.detectors.errors import SkysiftError, UsageError
from skysift.detectors.images import is_image, natural_order

from ..addresses import Address, parse_address, redact
from ..messages import STREAM_NAME
from .base import Source
from .link import SCHEMES, Link
from .pictures import Arrays, Sequence, Stills
from .video_file import VIDEO_SUFFIXES, VideoFile

MARK = ".skysift"  # in the names of outputs, which are never taken as input from a folder


def is_sequence(folder: Path) -> bool:
    stems = [path.stem for path in folder.iterdir() if is_image(path) and MARK not in path.name]
    return bool(stems) and all(map(str.isdecimal, stems))


def _scan(root: Path, prefix: str, fps: float) -> list[Source]:
    """A folder's videos and sequences, and one source for all its stills."""
    sources: list[Source] = []
    stills: dict[str, Path] = {}

    def relative(path: Path) -> str:
        return Path(prefix, path.relative_to(root)).as_posix()

    def wanted(names: list[str]) -> list[str]:
        return sorted(
            (n for n in names if not n.startswith(".") and MARK not in n), key=lambda n: natural_order(Path(n))
        )

    def refuse(error: OSError) -> None:
        raise SkysiftError(f"cannot read {error.filename}: {error.strerror}")

    for place, folders, names in os.walk(root, onerror=refuse):
        folder, folders[:] = Path(place), wanted(folders)
        paths = [folder / name for name in wanted(names)]
        images = {relative(path): path for path in paths if is_image(path)}
        if is_sequence(folder):
            sources.append(Sequence(images, folder, relative(folder) if folder != root else root.resolve().name, fps))
        else:
            stills |= images
        sources += [VideoFile(path, relative(path)) for path in paths if path.suffix.lower() in VIDEO_SUFFIXES]
    if stills:
        sources.append(Stills(stills, str(root), fps))
    if not sources:
        raise SkysiftError(f"{root} holds no videos or images")
    return sources


def _open(given: Any, name: str, fps: float, alone: bool) -> list[Source]:
    if not isinstance(given, str | os.PathLike):
        if not isinstance(given, Iterable):
            raise UsageError(
                f"a source is a path, a URL or an iterable of (image, seconds), not {type(given).__name__}"
            )
        return [Arrays(given)]
    text = os.fspath(given)
    if "://" in text:
        variables = f"SKYSIFT_PASSWORD_{name.upper().replace('-', '_')}", "SKYSIFT_PASSWORD"
        return [Link(parse_address(text, SCHEMES, variables))]
    if text.startswith(("device:", "/dev/video", "/dev/v4l/")):
        return [Link(Address("device", text, text.removeprefix("device:")))]
    path = Path(text).expanduser()
    if text and path.is_dir():
        return _scan(path, "" if alone else path.resolve().name, fps)
    if not text or not path.exists():
        raise SkysiftError(f"no such file or folder: {redact(text) or repr(text)}")
    return [Stills({path.name: path}, text, fps) if is_image(path) else VideoFile(path, path.name)]


def _named(given: Any) -> list[tuple[str | None, Any]]:
    if isinstance(given, Mapping):
        return [(str(name), source) for name, source in given.items()]
    if not isinstance(given, list | tuple) or not all(isinstance(item, str | os.PathLike) for item in given):
        given = [given]
    named: list[tuple[str | None, Any]] = []
    for item in given:
        split = (
            isinstance(item, str) and not os.path.lexists(item) and re.fullmatch(r"([^=:/\\]*)=(.*)", item, re.DOTALL)
        )
        named.append((split[1], split[2]) if split else (None, item))
    return named


def find_sources(given: Any, fps: float) -> list[Source]:
    """Take one `[NAME=]SOURCE`, a list of them, a mapping from names to sources, or an iterable of (image, seconds)."""
    named = _named(given)
    if not named:
        raise UsageError("no source was given")
    taken = {name for name, _ in named}
    free = (f"cam{number}" for number in itertools.count(1) if f"cam{number}" not in taken)
    sources: dict[str, Source] = {}
    for name, item in named:
        if name is not None and not re.fullmatch(STREAM_NAME, name):
            raise UsageError(f"the stream name {name!r} may hold only letters, digits, _ and -")
        first = name or next(free)
        for number, source in enumerate(_open(item, first, fps, len(named) == 1), 1):
            source.name = first if number == 1 else f"{name}-{number}" if name else next(free)
            if sources.setdefault(source.name, source) is not source:
                raise UsageError(f"two streams are named {source.name}")
    return list(sources.values())
