"""Figures on standard output."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click
import msgspec
from rich.table import Table

from .console import console, printable

if TYPE_CHECKING:
    from skysift.detectors.scoring.scorer import Precision, Report
    from skysift.trackers.scoring import TrackScores

    from ..bench import Timings


def print_json(value: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(value)))


def print_table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(titles[0], box=None, pad_edge=False)
    for title in titles[1:]:
        table.add_column(title, justify="right")
    for row in rows:
        table.add_row(*(f"{cell:.1f}" if isinstance(cell, float) else printable(str(cell)) for cell in row))
    console(stderr=False).print(table)
    click.echo()


def print_precision(report: "Report") -> None:
    def rows(named: dict[str, "Precision"]) -> list[Sequence[object]]:
        return [(name, row.objects, row.ap50, row.ap) for name, row in named.items()]

    sizes = {"tiny": "under 16", "small": "under 32", "medium": "32 to 96", "large": "over 96"}
    means = {"plain": report.mean, "weighted, as VisDrone's toolkit": report.weighted}
    click.echo(f"{report.images} images, {report.protocol} protocol\n")
    print_table(("class", "objects", "AP50", "AP"), rows(report.classes))
    print_table(("size", "objects", "AP50", "AP"), rows({f"{k} ({sizes[k]} px)": v for k, v in report.sizes.items()}))
    print_table(("class mean", "objects", "AP50", "AP"), rows(means))
    click.echo(f"at conf {report.conf:g}: precision {report.precision:.1f}, recall {report.recall:.1f}")
    click.echo(f"best F1 {report.best_f1:.1f}, at conf {report.best_conf:.2f}")


def print_tracking(scores: "TrackScores") -> None:
    click.echo(
        f"tracks: HOTA {scores.hota:.1f}, MOTA {scores.mota:.1f}, IDF1 {scores.idf1:.1f}, {scores.switches} id switches"
    )


def print_timings(timings: "Timings") -> None:
    click.echo(
        f"{timings.frames} frames of {timings.width}x{timings.height}, {timings.backend}, {timings.cores} cores\n"
    )
    print_table(("stage, alone", "ms a frame"), timings.stage_ms.items())
    click.echo(f"rate: {timings.fps:.1f} frames a second, with stages overlapped and no video written")
    click.echo("latency: {median:.0f} ms, p95 {p95:.0f} ms, from decoding to the message".format(**timings.latency_ms))
