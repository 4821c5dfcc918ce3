"""What a sink is, and the thread that keeps it out of the detector's way."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic, TypeVar

import av
import msgspec

from skysift.detectors.errors import SkysiftError, reason

from ..frames import FrameResult, Thumbnail
from ..mailbox import Mailbox
from ..messages import Message

log = logging.getLogger("skysift")

T = TypeVar("T")
REMINDER_SECONDS = 30  # between reports of the same trouble


class Event:
    """A frame comes as a `FrameResult`, or as its message alone if an earlier run or another machine did the work."""

    def __init__(self, content: FrameResult | Message, thumbnails: Sequence[Thumbnail] = (), crop: bytes = b"") -> None:
        self.content, self.stream, self.thumbnails, self.crop = content, content.stream, thumbnails, crop
        self.type = "frame" if isinstance(content, FrameResult) else content.type

    @cached_property
    def message(self) -> Message:
        return self.content.message() if isinstance(self.content, FrameResult) else self.content

    @cached_property
    def json(self) -> bytes:
        return msgspec.json.encode(self.message)


class Sink(Generic[T]):
    label: str  # what to call it in a message; holds no secret
    capacity = 1024  # items that may wait
    keeps_data = True  # what it drops is lost, so the run is incomplete

    def pack(self, event: Event) -> T | None:
        """Choose what to queue of an event. This runs on the engine's thread, so it must be quick."""
        raise NotImplementedError

    def write(self, item: T) -> None:
        raise NotImplementedError

    def idle(self) -> None:
        """Called when nothing has come for a while."""

    def hurry(self) -> None:
        """Called from any thread when the run is stopping: wait for nobody from here on."""

    def close(self) -> None:
        """Finish what is open. Also called when nothing was written, or after a failure."""


class SinkThread(Generic[T]):
    """Offline, a slow sink holds up the run and a failed one ends it. Live, both are reported and detection goes on."""

    def __init__(self, sink: Sink[T], *, live: bool) -> None:
        self.sink, self._live = sink, live
        self._waiting: Mailbox[T] = Mailbox(sink.capacity)
        self._thread: threading.Thread | None = None
        self._trouble: str | None = None
        self._reported: dict[str, float] = {}

    def start(self, fail: Callable[[BaseException], None]) -> None:
        self._thread = threading.Thread(target=self._work, args=(fail,), name="skysift-sink", daemon=True)
        self._thread.start()

    def send(self, event: Event) -> None:
        if (item := self.sink.pack(event)) is None:
            return
        if event.type == "end":
            self._waiting.replace(event.stream, item)
        else:
            self.put(item)

    def put(self, item: T) -> None:
        if not self._waiting.put(item, 0 if self._live else None) and self._live and len(self._waiting):
            self.report(f"{self.sink.label} is not keeping up, so some of it is dropped", lost=self.sink.keeps_data)

    def hurry(self) -> None:
        self.sink.hurry()

    def finish(self) -> None:
        self._waiting.close()

    def join(self, deadline: float | None) -> SkysiftError | None:
        """Wait for the sink to close, and return what it lost on the way."""
        assert self._thread
        self._thread.join(None if deadline is None else max(0.0, deadline - time.monotonic()))
        if self._thread.is_alive():
            self._waiting.close(discard=True)
            self.report(f"{self.sink.label} did not finish in time", lost=self.sink.keeps_data)
        return SkysiftError(self._trouble) if self._trouble else None

    def report(self, text: str, *, lost: bool) -> None:
        if lost:
            self._trouble = self._trouble or text
        if time.monotonic() - self._reported.get(text, -REMINDER_SECONDS) >= REMINDER_SECONDS:
            self._reported[text] = time.monotonic()
            log.warning("%s", text)

    def attempt(self, job: Callable[..., None], *arguments: T) -> None:
        try:
            job(*arguments)
        except (OSError, av.FFmpegError) as error:
            text = f"cannot write {self.sink.label}: {reason(error)}"
            if not self._live:
                raise SkysiftError(text) from None
            self.report(text, lost=self.sink.keeps_data)

    def _work(self, fail: Callable[[BaseException], None]) -> None:
        try:
            try:
                while not self._waiting.finished:
                    if items := self._waiting.take(timeout=0.25):
                        self.attempt(self.sink.write, items.pop())
                    else:
                        self.attempt(self.sink.idle)
            except BaseException as error:
                fail(error)
                self._waiting.close(discard=True)
            self.attempt(self.sink.close)
        except BaseException as error:
            fail(error)
