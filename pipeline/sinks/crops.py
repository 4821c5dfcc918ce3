"""Alerts' crops, as files."""

import threading
from collections.abc import Sequence
from pathlib import Path

from skysift.detectors.folders import replacing

from ..frames import Alert
from .base import Event, Sink, SinkThread

LIVE_WAIT = 0.05  # seconds that a live frame waits, so that a crop is there when its message arrives


class CropFiles(Sink[tuple[Sequence[Alert], threading.Event]]):
    def __init__(self, folder: str, *, live: bool) -> None:
        self.label, self._live, self._behind = f"the alerts' crops in {folder}", live, False
        self.thread = SinkThread(self, live=live)

    def pack(self, event: Event) -> None:
        return None

    def save(self, alerts: Sequence[Alert]) -> None:
        if alerts and not self._live:
            self.thread.attempt(self.write, (alerts, threading.Event()))
        elif alerts:
            self.thread.put((alerts, saved := threading.Event()))
            self._behind = self._behind or not saved.wait(LIVE_WAIT)  # a stalled disk is waited for only once

    def write(self, item: tuple[Sequence[Alert], threading.Event]) -> None:
        try:
            for alert in item[0]:
                with replacing(Path(alert.message.crop)) as draft:
                    draft.write_bytes(alert.jpeg)
        finally:
            item[1].set()

    def idle(self) -> None:
        self._behind = False
