"""The commands that run the engine."""

import contextlib
import signal
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from skysift.detectors.errors import SkysiftError, UsageError

from ..settings import DEFAULT_ENDPOINT, LOCATING, TRACKING
from .console import say
from .options import DETECTION, FINDINGS, PUBLISHING, chosen, setting_options

if TYPE_CHECKING:
    from ..api import Pipeline

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_LIVE = ("preview", "preview_address", "record", "record_annotated", "segment", "restream", "duration")
_OFFLINE = ("output", "video", "report", "resume", "ray", "mot")
_WAITING = ("subscribers", "subscriber_timeout")


def _open(sources: Sequence[str], options: dict[str, Any], defaults: dict[str, Any], **fixed: Any) -> "Pipeline":
    settings = chosen(options, **defaults) | fixed
    from ..api import Pipeline

    pipeline = Pipeline(list(sources), **settings)
    if options["config"]:
        pipeline.protected.append(Path(options["config"]))
    return pipeline


def _drive(pipeline: "Pipeline") -> None:
    from .display import live_table, show_files, summarise

    def stop(*_: object) -> None:
        if not pipeline.started:
            raise KeyboardInterrupt
        for number in _SIGNALS:  # a second signal does not wait for the outputs
            signal.signal(number, signal.default_int_handler)
        # The handler may have interrupted this thread inside one of the locks that stopping takes.
        threading.Thread(target=pipeline.stop).start()

    for number in _SIGNALS:
        signal.signal(number, stop)
    streams, began = pipeline.streams.values(), time.monotonic()
    try:
        if pipeline.live:
            with live_table(streams):
                for _ in pipeline:
                    pass
        else:
            show_files(iter(pipeline), streams)
    finally:
        backend = "on Ray" if pipeline.settings.ray else pipeline.detector.backend.description
        summarise(streams, time.monotonic() - began, backend)
        if pipeline.targets.report and pipeline.targets.report.exists():
            say(f"report: {pipeline.targets.report}")


@click.command()
@click.argument("sources", nargs=-1, required=True, metavar="[NAME=]SOURCE...")
@setting_options(
    [*_LIVE, *FINDINGS, *PUBLISHING, *LOCATING, *DETECTION, "hardware_decode", *TRACKING],
    publish=DEFAULT_ENDPOINT,
)
def run(sources: Sequence[str], **options: Any) -> None:
    """Detect in live streams, and publish the results.

    A SOURCE is an rtsp, rtmp, http, udp or rtmp-listen URL, a capture device, or a file to play at its own pace.
    """
    try:
        pipeline = _open(sources, options, {"publish": DEFAULT_ENDPOINT}, realtime=True)
        _drive(pipeline)
    except KeyboardInterrupt:  # the usual way to end a run, even one that has not begun
        return
    if pipeline.settings.duration and not any(stream.frames for stream in pipeline.streams.values()):
        causes = ", ".join(f"{stream.name}: {stream.last_loss or 'no video'}" for stream in pipeline.streams.values())
        raise SkysiftError(f"no frame arrived ({causes})")


def _annotate(inputs: Sequence[str], options: dict[str, Any], **defaults: Any) -> None:
    pipeline = _open(inputs, options, defaults)
    if pipeline.live:
        raise UsageError("annotate takes files and folders; use 'skysift run' for a live source")
    _drive(pipeline)
    if any(stream.reason == "stopped" for stream in pipeline.streams.values()):
        raise SkysiftError("stopped before the end")
    if written := pipeline.annotated:
        verb = "wrote" if any(stream.frames > stream.reused for stream in pipeline.streams.values()) else "kept"
        say(f"{verb} {written[0]}" + (f" and {len(written) - 1} more" if len(written) > 1 else ""))


@click.command()
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
@setting_options([*_OFFLINE, *FINDINGS, *PUBLISHING, *_WAITING, *LOCATING, *DETECTION, "hardware_decode", *TRACKING])
def annotate(inputs: Sequence[str], **options: Any) -> None:
    """Detect in every frame of recorded flights, and draw the results.

    An INPUT is a video, an image, a folder of numbered frames, or a folder of these. Without -o, the output is
    STEM.skysift.mp4 in the current folder.
    """
    given = chosen(options)
    from ..targets import default_output, is_archive

    resume = is_archive(inputs) and bool(given["video"] or given["output"] or given["report"])
    _annotate(inputs, options, output=default_output(inputs), resume=resume)


@click.command()
@setting_options(["output", "report", *FINDINGS, *DETECTION, *TRACKING], output="skysift-demo.mp4")
def demo(**options: Any) -> None:
    """Annotate the bundled clip, a rendered flight over a town. Needs no network."""
    from skysift.sample_videos import DEMO_CLIP

    _annotate([str(DEMO_CLIP)], options, output="skysift-demo.mp4")


@click.command()
@click.argument("video", required=False)
@click.option("--frames", type=click.IntRange(2), default=60, show_default=True, help="Frames to time.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@setting_options([*DETECTION, *TRACKING])
def bench(video: str | None, frames: int, as_json: bool, **options: Any) -> None:
    """Measure this machine's rate, latency and time by stage, on VIDEO or on the bundled clip."""
    from skysift.sample_videos import DEMO_CLIP

    from ..bench import measure
    from .reports import print_json, print_timings

    timings = measure(video or str(DEMO_CLIP), frames, chosen(options))
    (print_json if as_json else print_timings)(timings)


@click.command()
@click.argument("source")
def telemetry(source: str) -> None:
    """Print the telemetry in SOURCE as JSON Lines.

    It is a subtitle file, a video, a .klv file, a photograph, or a MAVLink address to listen on until Ctrl-C.
    """
    from ..telemetry.given import poses_in

    located = False
    with contextlib.suppress(KeyboardInterrupt):
        for pose in poses_in(source):
            click.echo(msgspec.json.encode(pose))
            located |= pose.lat is not None
    if not located:
        say(f"{source} has no position fix")


COMMANDS = (demo, run, annotate, telemetry, bench)
