"""What runs on each of a cluster's workers: the engine, over a few units."""

import contextlib
import logging
import os
import queue
from collections.abc import Sequence
from functools import partial
from logging.handlers import QueueHandler

from skysift.detectors import Detector, SkysiftError
from skysift.detectors.environment import one_opencv_thread
from skysift.detectors.folders import remove_drafts

from ..engine import Engine
from ..settings import Settings
from ..sinks.base import SinkThread
from ..sinks.crops import CropFiles
from ..stages import Stages
from .ledger import Ledger
from .units import Resumed, Unit


class Worker:
    """Holds one model for as long as it lives."""

    def __init__(self, settings: Settings, folder: str, threads: int) -> None:
        os.environ["SKYSIFT_THREADS"] = str(threads)
        with contextlib.suppress(OSError):  # only relative paths need it
            os.chdir(folder)
        self._settings, self._said = settings, queue.SimpleQueue[logging.LogRecord]()
        self._detector: Detector | None = None
        logging.getLogger("skysift").addHandler(QueueHandler(self._said))

    def work(self, units: Sequence[Unit]) -> tuple[list[str], str | None]:
        """Return the warnings, and the cause if the whole run must end. With no units, this only loads the model."""
        try:
            self._detector = self._detector or Detector.build(self._settings, throughput=True)
            if units:
                with one_opencv_thread():
                    self._run(units, self._detector)
        except SkysiftError as error:
            return [], str(error)
        return [self._said.get().getMessage() for _ in range(self._said.qsize())], None

    def _run(self, units: Sequence[Unit], detector: Detector) -> None:
        for path in (units[0].record.parent, *(unit.source.paths[0] for unit in units)):
            if not os.path.lexists(path):
                raise SkysiftError(f"a Ray worker cannot see {path}; every node needs the files at the same paths")
        remove_drafts(path for unit in units for path in unit.files)
        crops = CropFiles(self._settings.alert_dir, live=False) if self._settings.alert else None
        stages = partial(Stages, settings=self._settings, detector=detector, crops=crops)
        ledger = SinkThread(Ledger(units), live=False)
        engine = Engine([Resumed(units[0].source, units)], detector, stages, [ledger], live=False)
        engine.start()
        for _ in engine.results:
            pass
        engine.join()
        if engine.errors:
            raise engine.errors[0]
