"""What the engine needs from a source."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..archive.records import Replayed
from ..frames import Frame
from ..messages import State
from ..telemetry.pose import Telemetry

if TYPE_CHECKING:
    from ..sinks.recorder import Recorder


@dataclass(frozen=True)
class LinkState:
    state: State
    detail: str | None = None


Item = Frame | Replayed | LinkState


class Source:
    name = ""  # of its stream
    label = ""  # for people; holds no secret
    live = False  # frames come whether or not they are taken
    tracked = True  # its frames follow each other in time
    has_packets = False  # which `recorder` can keep
    total: int | None = None  # frames, if known
    paths: tuple[Path, ...] = ()  # the files that it reads
    recorder: "Recorder | None" = None
    telemetry: Telemetry | None = None  # given by the user
    own_telemetry = True  # look for it in the source, or beside it, when none is given
    gpu: str | None = None  # the number of the one that decodes

    def probe(self) -> None:
        """Learn `total`, and raise if the source cannot be read at all."""

    def frames(self, stop: threading.Event) -> Iterator[Item]:
        """Yield until the source ends or `stop` is set. If it was not whole, then raise `SkysiftError`."""
        raise NotImplementedError


def paced(items: Iterator[Item], stop: threading.Event) -> Iterator[Item]:
    """Release each frame at its own time, as a camera would."""
    start = None
    for item in items:
        if isinstance(item, Frame):
            if start is None:
                start = time.monotonic() - item.pts
                yield LinkState("live")
            stop.wait(start + item.pts - time.monotonic())
            item.arrived = time.monotonic()
        yield item
