"""Four RTSP streams under injected faults, through `skysift run`: `python -m benchmarks.soak`, from the checkout.

The model is the tests' own, which costs almost nothing, so the load is on the links, the tracker and the outputs.
"""

import argparse
import random
import signal
import subprocess
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import psutil

from skysift.pipeline import Subscriber
from skysift.pipeline.messages import FrameMessage, StatusMessage
from tests import rig

NAMES = ("cam1", "cam2", "cam3", "cam4")
SIZES = ("320x192", "640x360", "320x192", "480x270")
FAULTS = ("camera killed", "camera frozen", "server killed", "server frozen")
OUTAGE = 4.0  # seconds


class Soak:
    def __init__(self, folder: Path) -> None:
        self.server, endpoint = rig.Server(folder), f"tcp://127.0.0.1:{rig.free_port()}"
        self.server.start()
        self.cameras = {name: self._camera(name) for name in NAMES}
        options = [
            "--model",
            rig.cell_model(folder / "cells.onnx"),
            "--publish",
            endpoint,
            "--record",
            folder / "flight",
        ]
        self.runner = subprocess.Popen(
            [*rig.SKYSIFT, "run", *map(self.server.url, NAMES), *options], stderr=subprocess.DEVNULL
        )
        self.subscriber = Subscriber(endpoint, on_notice=lambda notice: None)
        self.states: dict[str, str] = {}
        self.last_frame: dict[str, float] = defaultdict(float)
        self.frames = 0
        threading.Thread(target=self._listen, daemon=True).start()

    def _camera(self, name: str) -> "subprocess.Popen[bytes]":
        return rig.camera(self.server.url(name), size=SIZES[NAMES.index(name)], rate=10, gop=10)

    def _listen(self) -> None:
        for message in self.subscriber:
            if isinstance(message, StatusMessage):
                self.states[message.stream] = message.state
            elif isinstance(message, FrameMessage):
                self.last_frame[message.stream], self.frames = time.monotonic(), self.frames + 1

    def wait_for_frames(self, seconds: float = 15) -> float:
        began = time.monotonic()
        rig.until(lambda: all(self.last_frame[name] > began for name in NAMES), seconds)
        return time.monotonic() - began

    def inject(self, fault: str, name: str) -> tuple[float, float]:
        """Return the seconds until `lost`, and from the end of the fault until every stream has frames."""
        one, frozen, began = fault.startswith("camera"), fault.endswith("frozen"), time.monotonic()
        victim = self.cameras[name] if one else self.server.process
        victim.send_signal(signal.SIGSTOP if frozen else signal.SIGKILL)
        rig.until(lambda: all(self.states[each] == "lost" for each in ([name] if one else NAMES)))
        noticed = time.monotonic() - began
        time.sleep(max(0, OUTAGE - noticed))
        if frozen:
            victim.send_signal(signal.SIGCONT)
        elif one:
            victim.wait()
            self.cameras[name] = self._camera(name)
        else:
            victim.wait()
            self.server.start()
        return noticed, self.wait_for_frames()

    def usage(self) -> tuple[float, int, int]:
        process = psutil.Process(self.runner.pid)
        return process.memory_info().rss / 1e6, process.num_threads(), process.num_fds()

    def close(self) -> None:
        self.runner.terminate()
        print(f"exit status {self.runner.wait(10)}")
        self.subscriber.close()
        for camera in self.cameras.values():
            rig.end(camera)
        self.server.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--faults", type=int, default=50)
    args, rng = parser.parse_args(), random.Random(0)
    times, usage = defaultdict(list), []
    with tempfile.TemporaryDirectory() as folder:
        soak = Soak(Path(folder))
        try:
            soak.wait_for_frames(90)
            began = time.monotonic()
            for number in range(args.faults):
                fault = FAULTS[number % len(FAULTS)]
                times[fault].append(soak.inject(fault, rng.choice(NAMES)))
                time.sleep(max(0, began + (number + 1) * args.minutes * 60 / args.faults - time.monotonic()))
                usage.append(soak.usage())
                print(number + 1, fault, *np.round(times[fault][-1], 2), usage[-1], flush=True)
        finally:
            soak.close()
    print(
        f"{args.faults} faults, all recovered; {soak.frames} frames received, {soak.subscriber.missed} messages missed"
    )
    for fault, rows in times.items():
        print(f"{fault}: lost within {np.max(rows, 0)[0]:.1f} s, frames again within {np.max(rows, 0)[1]:.1f} s")
    warm = np.array(usage[len(usage) // 10 :])
    for label, values in zip(("memory in MB", "threads", "descriptors"), warm.T, strict=True):
        print(f"{label}: {values[0]:.0f} after warm-up, {values.max():.0f} at most, {values[-1]:.0f} at the end")


if __name__ == "__main__":
    main()
