"""`Pipeline`: the engine, for a program to iterate over."""

import asyncio
import contextlib
import threading
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

import msgspec

from skysift.detectors import Detector, SkysiftError, UsageError
from skysift.detectors.backends.choice import pick_device
from skysift.detectors.environment import one_opencv_thread
from skysift.detectors.errors import reason
from skysift.detectors.folders import remove_drafts
from skysift.detectors.models.files import find_model
from skysift.detectors.settings import layer

from .archive.cluster import Cluster
from .archive.units import Resumed, Unit, plan_units
from .crops import alerted_classes
from .engine import Engine
from .frames import FrameResult
from .outputs import open_sinks
from .settings import MAX_STREAMS, Settings
from .sinks.crops import CropFiles
from .sinks.publisher import Publisher
from .sources.base import Source
from .sources.discovery import find_sources
from .stages import Stages, warm_up
from .streams import StreamStatus
from .targets import Targets
from .telemetry.given import assign_telemetry
from .telemetry.mavlink import MavlinkLink


def _refuse_conflicts(settings: Settings, sources: Sequence[Source], *, live: bool) -> None:
    def asked(*names: str) -> str | None:
        return next((name for name in names if getattr(settings, name)), None)

    if settings.budget < 1 and (not settings.track or settings.scale != 1):
        raise UsageError("a budget under 1, as in the fast preset, needs tracking on and a scale of 1")
    if live and len(sources) > MAX_STREAMS:
        raise UsageError(f"{len(sources)} streams are over the limit of {MAX_STREAMS} in one process")
    if not live and (name := asked("record", "restream", "preview")):
        raise UsageError(f"{name} needs a live source, or realtime")
    if (live or not all(source.paths for source in sources)) and settings.ray:
        raise UsageError("ray is for files and folders")
    if not settings.track and any(source.tracked for source in sources) and (name := asked("alert", "cot", "report")):
        raise UsageError(f"{name} needs tracking on")
    if settings.ray and settings.publish_images:
        raise UsageError("publish_images cannot be used with ray, since the frames stay on the workers")


class Pipeline:
    """Detects and tracks in one `[NAME=]SOURCE`, a list or mapping of them, or an iterable of `(image, seconds)`.

    Takes `preset`, `config` and any of `Settings` by keyword. Iterate once, with `for` or `async for`. From files,
    every frame comes out; from live sources, each stream's newest. Whatever failed is raised after the last result.
    """

    def __init__(self, source: Any, **settings: Any) -> None:
        self.settings = chosen = layer(Settings, settings)
        self._sources = find_sources(source, chosen.fps)
        self.live = chosen.realtime or any(each.live for each in self._sources)
        _refuse_conflicts(chosen, self._sources, live=self.live)
        for each in self._sources:
            # Among several, one that cannot be read is reported in its turn, and the others go on.
            with contextlib.suppress(SkysiftError) if len(self._sources) > 1 else contextlib.nullcontext():
                each.probe()
        self._mavlink = assign_telemetry(chosen.telemetry, self._sources, live=self.live)
        named = [Path(path) for path in (settings.get("config"), chosen.secret_key) if path]
        self.protected = find_model(chosen.model).paths + named  # no output may replace these
        self.targets = Targets(chosen, self._sources)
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
        return list(self.targets.annotated.values())

    def start(self) -> Engine:
        """Open the outputs, load the model and begin. Entering the pipeline or iterating over it does this."""
        if self._engine:
            return self._engine
        settings, live, sources = self.settings, self.live, self._sources
        self.targets.check(self.protected)
        with contextlib.ExitStack() as links, contextlib.ExitStack() as outputs:
            self._load_model()
            if self.detector.backend.lanes > 1:
                links.enter_context(one_opencv_thread())
            warming = threading.Thread(target=warm_up, args=(settings,), name="skysift-warm-up")
            warming.start()  # offline, it runs while OpenVINO compiles for the first frame
            for source, address in self._mavlink.items():
                source.telemetry = links.enter_context(contextlib.closing(MavlinkLink(address))).telemetry
            units, cluster = self._plan_archive(), None
            if settings.ray:
                cluster = links.enter_context(contextlib.closing(Cluster(settings.ray, settings, units)))
            sinks = open_sinks(settings, sources, self.targets, units, live=live)
            for thread in sinks:
                outputs.callback(thread.sink.close)
            crops = CropFiles(settings.alert_dir, live=live) if settings.alert else None
            if live:
                warming.join()
            for thread in sinks:
                if isinstance(thread.sink, Publisher):
                    thread.sink.wait_for_subscribers()
            if units:
                own = defaultdict(list)
                for unit in units:
                    own[unit.key[0]].append(unit)
                sources = [Resumed(source, own[source.name], cluster.wait if cluster else None) for source in sources]
            stages = partial(Stages, settings=settings, detector=self.detector, crops=crops)
            sinks += [crops.thread] if crops else []
            self._engine = Engine(sources, self.detector, stages, sinks, live=live, on_close=links.pop_all().close)
            outputs.pop_all()
        if cluster:
            cluster.start(self._engine.fail)
        self._engine.start(settings.duration)
        return self._engine

    def _load_model(self) -> None:
        settings = self.settings
        several = len(self._sources) > 1 or (not self.live and self._sources[0].total != 1)
        # With a cluster, the model is loaded here only to check it and the settings.
        here = msgspec.structs.replace(settings, device="cpu") if settings.ray else settings
        self.detector = Detector.build(here, throughput=several)
        if settings.alert:
            alerted_classes(settings, self.detector.names)
        if settings.hardware_decode:
            device = settings.device if settings.device.startswith("cuda") else "cuda"
            for source in self._sources:
                source.gpu = (device if settings.ray else pick_device(device)).partition(":")[2] or "0"

    def _plan_archive(self) -> list[Unit]:
        """The units of a run that keeps records; none for any other."""
        settings = self.settings
        resumable = not self.live and not settings.publish_images and all(source.paths for source in self._sources)
        if not settings.ray and not (settings.resume and resumable):
            return []
        units = plan_units(settings, self._sources, self.targets, self.targets.folder)
        try:
            units[0].record.parent.mkdir(parents=True, exist_ok=True)
            remove_drafts([*self.targets.gathered, *(path for unit in units for path in unit.files)])
            for unit in () if settings.resume else units:
                unit.record.unlink(missing_ok=True)
        except OSError as error:
            raise SkysiftError(f"cannot write {error.filename}: {reason(error)}") from None
        return units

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
