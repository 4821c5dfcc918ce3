"""Where Skysift keeps files, and how it replaces them without leaving half of one."""

import os
import secrets
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from .errors import SkysiftError, reason


def cache_folder() -> Path:
    folder = Path(os.environ.get("SKYSIFT_CACHE") or platformdirs.user_cache_dir("skysift"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SkysiftError(f"cannot use the cache folder {folder}: {reason(error)}; set SKYSIFT_CACHE") from None
    return folder


def trim(folder: Path, room: int) -> None:
    """Delete a cache's oldest files until the rest fit in `room` bytes."""
    for path in sorted(folder.iterdir(), key=os.path.getmtime, reverse=True):
        if (room := room - path.stat().st_size) < 0:
            path.unlink(missing_ok=True)


def _draft_prefix(path: Path) -> str:
    return f".{path.stem[:40]}.{zlib.crc32(os.fsencode(path.name)):08x}"


def draft_path(path: Path) -> Path:
    """A hidden name beside `path`, in a folder that exists."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f"{_draft_prefix(path)}-{secrets.token_hex(4)}.part{path.suffix}")


def remove_drafts(paths: Iterable[Path]) -> None:
    """Delete the drafts of these files that a killed process left."""
    wanted = {(path.parent, _draft_prefix(path)) for path in map(Path.resolve, paths)}
    for folder in {folder for folder, _ in wanted}:
        for draft in folder.glob(".*.part*"):
            if (folder, draft.name.rpartition(".part")[0].rpartition("-")[0]) in wanted:
                draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a name beside `path` to write a file or folder at, and move that into place if all went well."""
    draft = draft_path(path)
    try:
        yield draft
        if draft.is_dir() and path.is_dir():
            for file in draft.iterdir():
                file.replace(path / file.name)
        else:
            draft.replace(path)
    finally:
        if draft.is_dir():
            shutil.rmtree(draft)
        draft.unlink(missing_ok=True)
