"""Standard error, where progress and messages go."""

import logging
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from ..addresses import redact

if TYPE_CHECKING:
    from rich.console import Console

PLAIN_SECONDS = 5.0  # between lines of progress when there is no terminal


@cache
def console(*, stderr: bool = True) -> "Console":
    """A console that prints users' text as it is, with no markup read from it."""
    from rich.console import Console

    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    made.width = made.width if made.is_terminal else 120
    return made


def printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)


def say(text: str) -> None:
    console().print(printable(redact(text)), soft_wrap=True)


class LogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage())


def every(seconds: float) -> Callable[[], bool]:
    """Return a function that is true once in each such interval."""
    last = time.monotonic()

    def due() -> bool:
        nonlocal last
        if time.monotonic() - last < seconds:
            return False
        last = time.monotonic()
        return True

    return due


@contextmanager
def progress(title: str, total: float | None) -> Iterator[Callable[[float, str], None]]:
    """Yield a function of the amount done and a note. It drives a bar with time left, or plain lines."""
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    note = TextColumn("{task.fields[note]}", markup=False)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), note
    bar = Progress(*columns, TimeRemainingColumn(), "left", console=console(), transient=True, redirect_stdout=False)
    task, due = bar.add_task(printable(title), total=total, note=""), every(PLAIN_SECONDS)

    def update(done: float, text: str) -> None:
        bar.update(task, completed=done, note=text)
        if not console().is_terminal and due():
            left = bar.tasks[0].time_remaining
            share = f"{min(done / total, 1):.0%}, " if total else ""
            say(f"{title}: {share}{text}{'' if left is None else f', {left:.0f} s left'}")

    if console().is_terminal:
        with bar:
            yield update
    else:
        yield update
