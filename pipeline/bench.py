"""This machine's speed: the whole pipeline, then each stage alone."""

import contextlib
import io
import itertools
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import av
import numpy as np
from msgspec import Struct

from skysift.detectors import Detector, SkysiftError, UsageError
from skysift.detectors.backends.base import Backend, Tile
from skysift.detectors.environment import usable_cores
from skysift.detectors.seams import Candidates

from .api import Pipeline
from .frames import Frame
from .sinks.base import Event
from .sinks.encoder import Encoder
from .sources.discovery import find_sources
from .stages import Stages
from .streams import StreamStatus

WARM_UP = 4  # frames that are not timed, as they wait for compilation


class Timings(Struct):
    backend: str
    cores: int
    width: int
    height: int
    frames: int
    fps: float  # with the stages overlapped, as `annotate --no-video` runs
    latency_ms: dict[str, float]  # of one frame alone, from decoding to its message
    stage_ms: dict[str, float]  # medians


class _Stopwatch:
    def __init__(self) -> None:
        self.laps: defaultdict[str, list[float]] = defaultdict(list)

    @contextlib.contextmanager
    def lap(self, stage: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.laps[stage].append(1000 * (time.perf_counter() - began))


class _TimedBackend:
    def __init__(self, backend: Backend, watch: _Stopwatch) -> None:
        self._backend, self._watch = backend, watch

    def __getattr__(self, name: str) -> Any:
        return getattr(self._backend, name)

    def detect(self, tiles: Sequence[Tile], floor: float) -> list[Candidates]:
        with self._watch.lap("network"):
            return self._backend.detect(tiles, floor)


def measure(video: str, frames: int, settings: dict[str, Any]) -> Timings:
    pipeline = Pipeline(video, **settings)
    if pipeline.live:
        raise UsageError("bench takes a video file, not a live source")
    with pipeline:
        moments = [time.perf_counter() for _ in itertools.islice(pipeline, frames + WARM_UP)][WARM_UP - 1 :]
    if len(moments) < 3:
        raise SkysiftError(f"{video} is too short to time: it needs {WARM_UP + 2} frames")

    chosen, watch = pipeline.settings, _Stopwatch()
    detector = Detector.build(chosen)
    detector.backend = _TimedBackend(detector.backend, watch)
    source = find_sources(video, chosen.fps)[0]
    stages, status = Stages(source, chosen, detector), StreamStatus(source.name, source.label, None)
    decoded, encoder = source.frames(threading.Event()), None
    with av.open(io.BytesIO(), "w", "mp4") as output:
        for _ in range(len(moments) + WARM_UP - 1):
            with watch.lap("decode"):
                frame = next(decoded)
                assert isinstance(frame, Frame)
                _ = detector.backend.takes_planes or frame.image
            with watch.lap("tile and suppress"):
                stages.plan(frame)
                found = detector.detect([frame.planes or frame.image], stages.floor, [frame.examined])[0]
            watch.laps["tile and suppress"][-1] -= watch.laps["network"][-1]
            with watch.lap("track"):
                result = stages.finish(frame, found, "", status)
            with watch.lap("message"):
                _ = Event(result).json
            with watch.lap("draw and encode"):
                encoder = encoder or Encoder(output, result, live=True)
                encoder.write(result)
    laps = {stage: np.array(times[WARM_UP:]) for stage, times in watch.laps.items()}
    latency = np.sum([times for stage, times in laps.items() if stage != "draw and encode"], 0)
    return Timings(
        detector.backend.description,
        usable_cores(),
        result.frame.size[0],
        result.frame.size[1],
        len(moments) - 1,
        (len(moments) - 1) / (moments[-1] - moments[0]),
        {"median": float(np.median(latency)), "p95": float(np.percentile(latency, 95))},
        {stage: float(np.median(times)) for stage, times in laps.items()},
    )
