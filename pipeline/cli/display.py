"""What `run` and `annotate` show while they work, and at the end."""

import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.live import Live
from rich.table import Table
from rich.text import Text

from .console import PLAIN_SECONDS, console, printable, progress, say

if TYPE_CHECKING:
    from ..streams import StreamStatus

_STYLES = {"connecting": "yellow", "live": "green", "lost": "bold red", "ended": "dim"}


def _table(streams: Collection["StreamStatus"]) -> Table:
    table = Table("stream", "source", "state", box=None, header_style="bold")
    for title in ("fps", "latency", "frames", "dropped"):
        table.add_column(title, justify="right")
    for stream in streams:
        latency = f"{stream.latency_ms:.0f} ms" if stream.state == "live" else "-"
        figures = f"{stream.fps:.1f}", latency, str(stream.frames), str(stream.dropped)
        table.add_row(stream.name, printable(stream.label), Text(stream.state, _STYLES[stream.state]), *figures)
    return table


@contextmanager
def live_table(streams: Collection["StreamStatus"]) -> Iterator[None]:
    if console().is_terminal:
        with Live(console=console(), get_renderable=lambda: _table(streams), transient=True, redirect_stdout=False):
            yield
        return
    done = threading.Event()

    def report() -> None:
        while not done.wait(PLAIN_SECONDS):
            for stream in streams:
                rate = f", {stream.fps:.1f} fps, {stream.latency_ms:.0f} ms" if stream.state == "live" else ""
                say(f"{stream.name}: {stream.state}{rate}, {stream.frames} frames, {stream.dropped} dropped")

    threading.Thread(target=report, name="skysift-report", daemon=True).start()
    try:
        yield
    finally:
        done.set()


def show_files(results: Iterator[object], streams: Collection["StreamStatus"]) -> None:
    total = sum(stream.total or 0 for stream in streams) or None
    title = next(iter(streams)).label.rpartition("/")[2] if len(streams) == 1 else f"{len(streams)} inputs"
    done = threading.Event()

    def report(update: Callable[[float, str], None]) -> None:  # counts move even when results come from elsewhere
        while not done.wait(0.1):
            frames, rate = sum(stream.frames for stream in streams), sum(s.fps for s in streams if s.state == "live")
            update(frames, f"{frames} frames, {rate:.1f} fps")

    with progress(title, total) as update:
        reporter = threading.Thread(target=report, args=(update,), name="skysift-report", daemon=True)
        reporter.start()
        try:
            for _ in results:
                pass
        finally:
            done.set()
            reporter.join()


def summarise(streams: Collection["StreamStatus"], seconds: float, backend: str) -> None:
    frames, dropped = sum(stream.frames for stream in streams), sum(stream.dropped for stream in streams)
    if frames == 0:
        return
    boxes, skipped = sum(stream.detections for stream in streams), f", {dropped} dropped" if dropped else ""
    reused = sum(stream.reused for stream in streams)
    skipped += f", {reused} were already done" if reused else ""
    pace = f"{(frames - reused) / seconds:.1f} fps{skipped}" if frames > reused else "all were already done"
    say(f"{frames} frames in {seconds:.1f} s ({pace}), {boxes} detections, {backend}")
    if objects := sum((Counter(stream.objects) for stream in streams), Counter[str]()):
        say("tracked: " + ", ".join(f"{count} {name}" for name, count in objects.most_common()))
    if alerts := sum(stream.alerts for stream in streams):
        say(f"{alerts} alert(s)")
