"""Handing an archive's units to the workers of a Ray cluster. Skysift joins a cluster, and never starts one."""

import itertools
import logging
import os
import re
import signal
import socket
import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from skysift.detectors.errors import SkysiftError, UsageError, reason
from skysift.detectors.models.files import find_model

from ..settings import Settings
from .units import Unit
from .worker import Worker

log = logging.getLogger("skysift")

STILLS_IN_A_JOB = 16
CORES, GPU_CORES = 2, 4  # for each worker; more workers scale better than more threads
ATTEMPTS = 3  # workers that may die on one job, or in a row while starting


@dataclass
class _Job:
    units: list[Unit]
    attempts: int = 0
    failure: str | None = None
    ended: threading.Event = field(default_factory=threading.Event)


def _connect(address: str) -> tuple[Any, bool]:
    """Return Ray, and whether this call connected it."""
    parts = re.fullmatch(r"(?:ray://)?\[?([\w.:-]+?)\]?:(\d{1,5})", address)
    if address != "auto" and (not parts or int(parts[2]) > 65_535):
        raise UsageError("a Ray address is HOST:PORT, ray://HOST:PORT, or auto for the cluster that this machine is in")
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ModuleNotFoundError:
        raise SkysiftError("--ray needs Ray: install Skysift with its 'ray' extra") from None
    if ray.is_initialized():
        return ray, False
    handler = signal.getsignal(signal.SIGTERM)
    try:
        if parts:  # Ray itself would try for minutes
            socket.create_connection((parts[1], int(parts[2])), 5).close()
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, RuntimeError, ValueError) as error:
        raise SkysiftError(f"cannot join the Ray cluster at {address}: {reason(error)[:200]}") from None
    finally:
        if threading.current_thread() is threading.main_thread():  # Ray's own handler exits without closing outputs
            signal.signal(signal.SIGTERM, handler)
    return ray, True


def _jobs(units: Sequence[Unit]) -> list[_Job]:
    jobs = []
    for _, grouped in itertools.groupby(units, lambda unit: unit.key[0]):
        stream = list(grouped)
        jobs += [_Job(stream[i : i + STILLS_IN_A_JOB]) for i in range(0, len(stream), STILLS_IN_A_JOB)]
    return jobs


class Cluster:
    """Gives each job to the next idle worker. When a worker dies, its job goes to another."""

    def __init__(self, address: str, settings: Settings, units: Sequence[Unit]) -> None:
        self._ray, self._connected = _connect(address)
        self._settings, self._waiting = settings, deque(_jobs([unit for unit in units if not unit.done()]))
        self._job_of = {unit.key: job for job in self._waiting for unit in job.units}
        self._running: dict[Any, tuple[Any, _Job | None]] = {}  # by Ray's reference; no job while a worker starts
        self._closed, self._thread = threading.Event(), threading.Thread()

    def start(self, fail: Callable[[BaseException], None]) -> None:
        self._thread = threading.Thread(target=self._dispatch, args=(fail,), name="skysift-ray", daemon=True)
        self._thread.start()

    def _places(self) -> list[tuple[int, int]]:
        """The cores and GPUs of each worker that the cluster has room for."""
        settings, nodes = self._settings, [node["Resources"] for node in self._ray.nodes() if node["Alive"]]
        on_cpu = settings.device == "cpu" or settings.backend == "openvino" or not find_model(settings.model).weights
        gpus = [(int(node.get("CPU", 0)), int(node["GPU"])) for node in nodes if node.get("GPU", 0) >= 1]
        if gpus and not on_cpu:
            return [(min(GPU_CORES, cores // count), 1) for cores, count in gpus for _ in range(count)]
        cores = [int(node.get("CPU", 0)) for node in nodes]
        return [(min(CORES, each), 0) for each in cores for _ in range(max(each // CORES, min(each, 1)))]

    def _hire(self, place: tuple[int, int]) -> None:
        actor = self._ray.remote(Worker).options(num_cpus=place[0], num_gpus=place[1])
        worker = actor.remote(self._settings, str(Path.cwd()), max(place[0], 1))
        self._running[worker.work.remote([])] = (worker, place), None

    def _dispatch(self, fail: Callable[[BaseException], None]) -> None:
        try:
            places, stillborn = (self._places() or [(1, 0)])[: len(self._waiting)], 0
            for place in sorted(places, reverse=True):
                self._hire(place)
            if places:
                log.info("spreading %d job(s) over %d Ray worker(s)", len(self._waiting), len(places))
            while not self._closed.is_set() and self._running:
                for reference in self._ray.wait(list(self._running), timeout=0.2)[0]:
                    (worker, place), job = self._running.pop(reference)
                    try:
                        self._finish(job, *self._ray.get(reference))
                    except self._ray.exceptions.RayError as error:
                        stillborn += job is None
                        if stillborn >= ATTEMPTS * len(places):
                            raise SkysiftError(f"Ray's workers cannot start: {reason(error)[-200:]}") from None
                        self._ray.kill(worker)
                        self._retry(job, error)
                        self._hire(place)
                        continue
                    stillborn = 0
                    if self._waiting:
                        job = self._waiting.popleft()
                        self._running[worker.work.remote(job.units)] = (worker, place), job
                    else:
                        self._ray.kill(worker)
        except BaseException as error:
            fail(error)

    @staticmethod
    def _finish(job: _Job | None, warnings: list[str], failure: str | None) -> None:
        if failure:
            raise SkysiftError(failure)
        for warning in warnings:
            log.warning("%s", warning)
        if job:
            job.ended.set()

    def _retry(self, job: _Job | None, error: Exception) -> None:
        if job is None:
            return
        job.attempts, label = job.attempts + 1, job.units[0].source.label
        if job.attempts < ATTEMPTS:
            log.warning("a Ray worker was lost on %s, which starts again", label)
            self._waiting.appendleft(job)
        else:
            job.failure = f"{ATTEMPTS} Ray workers were lost on {label}: {reason(error)[-200:]}"
            job.ended.set()

    def wait(self, unit: Unit, stop: threading.Event) -> bool:
        if (job := self._job_of.get(unit.key)) is None:
            return False
        while not job.ended.wait(0.1) and not stop.is_set():
            pass
        if job.failure and not unit.done():
            raise SkysiftError(job.failure)
        return True

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join()
        for (worker, _), _ in self._running.values():
            self._ray.kill(worker)
        if self._connected:
            self._ray.shutdown()
