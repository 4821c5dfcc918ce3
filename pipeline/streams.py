"""What the engine knows about each stream."""

import time
from collections import deque
from dataclasses import dataclass, field
from typing import Literal

from .frames import FrameResult
from .messages import FrameMessage, Reason, State

RATE_SECONDS = 3.0


@dataclass
class StreamStatus:
    name: str
    label: str  # the source, without its secrets
    total: int | None  # frames, if known
    state: State | Literal["ended"] = "connecting"
    detail: str | None = None  # why it is lost, or what failed
    last_loss: str | None = None  # why it was last lost
    reason: Reason | None = None  # why it ended
    frames: int = 0
    dropped: int = 0
    detections: int = 0
    alerts: int = 0
    reused: int = 0  # frames that an earlier run had done
    latency_ms: float = 0.0
    objects: dict[str, int] = field(default_factory=dict)  # confirmed tracks by class, once ended
    _recent: deque[float] = field(default_factory=lambda: deque(maxlen=256), repr=False)

    @property
    def fps(self) -> float:
        now = time.monotonic()
        times = [moment for moment in self._recent.copy() if moment > now - RATE_SECONDS]
        return (len(times) - 1) / max(times[-1] - times[0], now - times[1], 1e-6) if len(times) > 1 else 0.0

    def count(self, result: FrameResult | FrameMessage) -> None:
        self.frames, self.dropped, self.latency_ms = result.seq + 1, result.dropped, result.latency_ms
        self.detections += len(result.detections)
        self._recent.append(time.monotonic())
