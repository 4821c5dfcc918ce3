"""The engine: sources, detection, tracking and sinks on threads of their own, with bounded queues between.

feeders -> inbox -> lanes (convert, tile, detect, suppress) -> in order -> collector (track, locate) -> sinks, results
"""

import logging
import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from skysift.detectors import Detections, Detector, SkysiftError

from .archive.records import Replayed
from .frames import Frame, FrameResult
from .mailbox import Mailbox
from .messages import ABORTED, SCHEMA, EndMessage, EventMessage, FrameMessage, Reason, StatusMessage, utf8
from .sinks.base import Event, SinkThread
from .sources.base import LinkState, Source, paced
from .stages import Stages
from .streams import StreamStatus

log = logging.getLogger("skysift")

CLOSING_SECONDS = 1.2  # what live sinks get to finish in, so that a stuck one cannot hold up the end


class _End(NamedTuple):
    failure: str | None


_Work = tuple[Source, Frame | Replayed | _End]


@dataclass
class _Batch:
    work: list[_Work]
    found: list[Detections] = field(default_factory=list)
    done: threading.Event = field(default_factory=threading.Event)


class Engine:
    """Live, it keeps only each stream's newest frame. Otherwise every stage waits for the next, and nothing is lost."""

    def __init__(
        self,
        sources: Sequence[Source],
        detector: Detector,
        make_stages: Callable[[Source], Stages],
        sinks: Sequence[SinkThread[Any]],
        *,
        live: bool,
        on_close: Callable[[], object] = lambda: None,
    ) -> None:
        self._sources, self._detector, self._make_stages, self._sinks = sources, detector, make_stages, sinks
        self._live, self._run, self._on_close = live, secrets.token_hex(3), on_close
        self.streams = {source.name: StreamStatus(source.name, source.label, source.total) for source in sources}
        self.results: Mailbox[FrameResult] = Mailbox(2)
        self.errors: list[BaseException] = []
        self.finished = threading.Event()
        self._inbox: Mailbox[_Work] = Mailbox(2 * detector.backend.batch_frames)
        self._batches: Mailbox[_Batch] = Mailbox(2 * detector.backend.lanes)
        self._stop, self._taking, self._sending = threading.Event(), threading.Lock(), threading.RLock()
        self._stages: dict[str, Stages] = {}
        self._statuses_sent: Counter[str] = Counter()
        self._threads: list[threading.Thread] = []

    def start(self, duration: float | None = None) -> None:
        for sink in self._sinks:
            sink.start(self.fail)
        if self._live:
            self._spawn("heartbeat", self._beat)
        if duration:
            self._spawn("timer", self._stop_after, duration)
        for _ in range(self._detector.backend.lanes):
            self._spawn("detect", self._detect)
        self._spawn("collect", self._collect)
        for group in [[source] for source in self._sources] if self._live else [self._sources]:
            self._spawn("decode", self._feed, group, joined=False)

    def stop(self) -> None:
        """Ask for the end, from any thread. `finished` is set once outputs are closed."""
        self._stop.set()
        for mailbox in (self._inbox, self._batches):
            mailbox.close(discard=True)
        for sink in self._sinks:
            sink.hurry()

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def _spawn(self, name: str, job: Callable[..., object], *arguments: object, joined: bool = True) -> None:
        def guarded() -> None:
            try:
                job(*arguments)
            except BaseException as error:
                self.fail(error)

        thread = threading.Thread(target=guarded, name=f"skysift-{name}", daemon=True)
        self._threads += [thread] * joined  # a feeder may be stuck in a user's iterator, and holds no output
        thread.start()

    def _stop_after(self, seconds: float) -> None:
        self._stop.wait(seconds)
        self.stop()

    def fail(self, error: BaseException) -> None:
        self.errors.append(error)
        self.stop()

    def _feed(self, sources: Sequence[Source]) -> None:
        for source in sources:
            self._stages[source.name] = self._make_stages(source)
            items, failure = source.frames(self._stop), None
            try:
                for item in paced(items, self._stop) if self._live and not source.live else items:
                    if isinstance(item, LinkState):
                        self._set_state(self.streams[source.name], item)
                    elif self._live:
                        self._inbox.replace(source.name, (source, item))
                    else:
                        self.streams[source.name].state = "live"
                        self._inbox.put((source, item))
            except SkysiftError as error:
                failure = str(error)
            if self._stop.is_set():  # the source was cut short, and must not pass for finished
                return
            self._inbox.replace((source.name, "end"), (source, _End(failure)))

    def _detect(self) -> None:
        while True:
            with self._taking:  # batches reach the collector in the order that they were taken
                batch = _Batch(self._inbox.take(self._detector.backend.batch_frames))
                if not batch.work or not self._batches.put(batch):
                    return
                frames = [(self._stages[source.name], item) for source, item in batch.work if isinstance(item, Frame)]
                for stages, frame in frames:
                    stages.plan(frame)
            if frames:
                pictures, regions = zip(
                    *((frame.planes or frame.image, frame.examined) for _, frame in frames), strict=True
                )
                batch.found = self._detector.detect(pictures, min(stages.floor for stages, _ in frames), regions)
            batch.done.set()

    def _collect(self) -> None:
        try:
            for batch in self._batches:
                while not batch.done.wait(0.05):
                    if self._stop.is_set():
                        return
                found = iter(batch.found)
                for source, item in batch.work:
                    if isinstance(item, Frame):
                        self._deliver(source, item, next(found))
                    elif isinstance(item, Replayed):
                        self._replay(self.streams[source.name], item)
                    else:
                        self._end(self.streams[source.name], "failed" if item.failure else "finished", item.failure)
                        if all(stream.reason for stream in self.streams.values()):
                            return
        except BaseException as error:
            self.fail(error)
        finally:
            self._close()

    def _deliver(self, source: Source, frame: Frame, found: Detections) -> None:
        stream = self.streams[source.name]
        result = self._stages[source.name].finish(frame, found, self._run, stream)
        stream.count(result)
        self._send(Event(result, result.thumbnails))
        for alert in result.alerts:
            self._send(Event(alert.message, crop=alert.jpeg))
        if self._live:
            self.results.replace(stream.name, result)
            return
        while not self.results.put(result, 0.05) and not self._stop.is_set():
            pass

    def _replay(self, stream: StreamStatus, item: Replayed) -> None:
        """Send a stored frame's messages as this run's own."""
        stream.objects, stream.reused = item.objects, stream.reused + item.old
        messages: list[FrameMessage | EventMessage] = [item.entry.message, *item.entry.alerts]
        for message in messages:
            message.stream, message.run, message.frame = stream.name, self._run, stream.frames
        item.entry.message.seq = stream.frames
        stream.count(item.entry.message)
        self._send(Event(item.entry.message, item.entry.thumbnails))
        for alert in item.entry.alerts:
            alert.seq, stream.alerts = stream.alerts, stream.alerts + 1
            self._send(Event(alert))

    def _send(self, event: Event) -> None:
        with self._sending:
            for sink in self._sinks:
                sink.send(event)

    def _set_state(self, stream: StreamStatus, link: LinkState | None = None) -> None:
        """Send a stream's status, after any change to it."""
        with self._sending:
            if stream.state == "ended":
                return
            if link:
                stream.state, stream.detail, stream.last_loss = link.state, link.detail, link.detail or stream.last_loss
                level = logging.WARNING if link.state == "lost" else logging.INFO
                log.log(level, "%s: %s%s", stream.name, link.state, f" ({link.detail})" if link.detail else "")
            seq, fps = self._statuses_sent[stream.name], round(stream.fps, 1)
            self._statuses_sent[stream.name] += 1
            message = StatusMessage(
                SCHEMA, stream.name, self._run, seq, stream.state, fps, stream.dropped, stream.detail
            )
            self._send(Event(message))

    def _beat(self) -> None:
        while not self._stop.is_set():
            for stream in self.streams.values():
                self._set_state(stream)
            self._stop.wait(1.0)

    def _end(self, stream: StreamStatus, reason: Reason, detail: str | None) -> None:
        if stages := self._stages.get(stream.name):
            stream.objects = stages.close() or stream.objects
        if detail and len(self.streams) > 1 and not self.errors:
            log.warning("%s", detail)
        with self._sending:
            stream.state, stream.reason, stream.detail = "ended", reason, detail
            why = detail and utf8(detail)
            self._send(Event(EndMessage(SCHEMA, stream.name, self._run, 0, reason, stream.frames, why, stream.objects)))

    def _close(self) -> None:
        try:
            for stream in self.streams.values():
                if stream.reason is None:
                    self._end(stream, "failed" if self.errors else "stopped", ABORTED if self.errors else None)
            for sink in self._sinks:
                sink.finish()
            deadline = time.monotonic() + CLOSING_SECONDS if self._live else None
            for sink in self._sinks:
                if error := sink.join(deadline):
                    self.errors.append(error)
        finally:
            self.stop()
            self._on_close()
            self.results.close()
            self.finished.set()
