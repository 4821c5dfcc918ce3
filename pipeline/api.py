"""`Pipeline`: the engine, for a program to iterate over."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np

from skysift.detectors import Detections, Detector, SkysiftError, UsageError
from skysift.detectors.models.files import find_model
from skysift.detectors.settings import layer
from skysift.detectors.suppression import soft_nms
from skysift.trackers import make_tracker

from .engine import Engine
from .frames import FrameResult
from .outputs import annotated_targets, open_sinks
from .settings import MAX_STREAMS, Settings
from .sinks.publisher import Publisher
from .sources.discovery import find_sources
from .streams import StreamStatus


class Pipeline:
    """Detects and tracks in one `[NAME=]SOURCE`, a list or mapping of them, or an iterable of `(image, seconds)`.

    Takes `preset`, `config` and any of `Settings` by keyword. Iterate once, with `for` or `async for`. From files,
    every frame comes out; from live sources, each stream's newest. Whatever failed is raised after the last result.
    """

    def __init__(self, source: Any, **settings: Any) -> None:
        self.settings = chosen = layer(Settings, settings)
        if chosen.budget < 1 and (not chosen.track or chosen.scale != 1):
            raise UsageError("a budget under 1, as in the fast preset, needs tracking on and a scale of 1")
        self._sources = find_sources(source, chosen.fps)
        self.live = chosen.realtime or any(each.live for each in self._sources)
        if self.live and len(self._sources) > MAX_STREAMS:
            raise UsageError(f"{len(self._sources)} streams are over the limit of {MAX_STREAMS} in one process")
        for each in self._sources:
            # Among several, one that cannot be read is reported in its turn, and the others go on.
            with contextlib.suppress(SkysiftError) if len(self._sources) > 1 else contextlib.nullcontext():
                each.probe()
        model = find_model(chosen.model)
        named = (model.weights, model.graph, model.graph and model.graph.with_suffix(".bin"), settings.get("config"))
        self.protected = [Path(path) for path in (*named, chosen.secret_key) if path]  # no output may replace these
        self._engine: Engine | None = None
        self._raised = False

    @property
    def streams(self) -> Mapping[str, StreamStatus]:
        """Each stream's link state and counts, by name. They change as the pipeline runs."""
        return self.start().streams

    @property
    def started(self) -> bool:
        return self._engine is not None

    @property
    def annotated(self) -> list[Path]:
        """Where the annotated videos and images go."""
        return list(annotated_targets(self.settings, self._sources).values())

    def start(self) -> Engine:
        """Open the outputs, load the model and begin. Entering the pipeline or iterating over it does this."""
        if self._engine:
            return self._engine
        settings = self.settings
        sinks = open_sinks(settings, self._sources, self.protected, live=self.live)
        try:
            several = len(self._sources) > 1 or (not self.live and self._sources[0].total != 1)
            self.detector = Detector.build(settings, throughput=several)
            tracked = settings.track and any(source.tracked for source in self._sources)
            new_tracker = partial(make_tracker, settings.tracker, settings.conf) if tracked else None
            if self.live:
                self._warm_up(new_tracker)
            for thread in sinks:
                if isinstance(thread.sink, Publisher):
                    thread.sink.wait_for_subscribers()
        except BaseException:
            for thread in sinks:
                thread.sink.close()
            raise
        self._engine = Engine(self._sources, self.detector, new_tracker, sinks, live=self.live, budget=settings.budget)
        self._engine.start(settings.duration)
        return self._engine

    def _warm_up(self, new_tracker: Any) -> None:
        """Load the Numba kernels now, so that the first live frames do not wait for them."""
        boxes = Detections([[0, 0, 9, 9]], [1], [0])
        soft_nms(boxes.xyxy, boxes.score, boxes.class_id)
        if new_tracker:
            new_tracker().update(boxes, 0.0, np.zeros((64, 64, 3), np.uint8))

    def stop(self) -> None:
        """End early, from any thread. Iteration ends once the outputs are closed."""
        if self._engine:
            self._engine.stop()

    def close(self) -> None:
        if self._engine:
            self._engine.stop()
            self._engine.join()

    def _raise_failure(self) -> None:
        engine = self._engine
        if engine is None or self._raised:
            return
        self._raised = True
        if engine.errors:
            raise engine.errors[0]
        failed = [stream for stream in engine.streams.values() if stream.reason == "failed"]
        if len(engine.streams) == 1 and failed:
            raise SkysiftError(failed[0].detail)
        if failed:
            raise SkysiftError(f"{len(failed)} of {len(engine.streams)} inputs failed; the first: {failed[0].detail}")

    def __iter__(self) -> Iterator[FrameResult]:
        yield from self.start().results
        self._raise_failure()

    async def __aiter__(self) -> AsyncIterator[FrameResult]:
        async for result in (await asyncio.to_thread(self.start)).results:
            yield result
        self._raise_failure()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.close()
        if kind is None:
            self._raise_failure()

    async def __aenter__(self) -> Self:
        return await asyncio.to_thread(self.__enter__)

    async def __aexit__(self, kind: type[BaseException] | None, *_: object) -> None:
        await asyncio.to_thread(self.__exit__, kind)
