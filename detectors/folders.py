"""Where Skysift keeps files, and how it replaces them without leaving half of one."""

import os
import secrets
import shutil
from collections.abc import Iterator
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


def draft_path(path: Path) -> Path:
    """A hidden name beside `path`, in a folder that exists."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.stem[:40]}.{secrets.token_hex(4)}.part{path.suffix}")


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
