"""Running a command for its time and its peak memory."""

import contextlib
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil
from contenders import OFFLINE

SKYSIFT, YOLO = (str(Path(sys.executable).with_name(name)) for name in ("skysift", "yolo"))


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # resident, at most
    first: float  # seconds until the first line with the wanted text


def launch(command: Sequence[object], folder: str | Path, wanted: str = "") -> Cost:
    """Linux only: a child's own account of its peak would include the parent's that it was forked from."""
    began, first, peak = time.perf_counter(), None, 0
    environment, log = OFFLINE | {"PYTHONUNBUFFERED": "1"}, Path(folder, "output.log")
    with log.open("w") as output, log.open() as written:
        process = psutil.Popen(
            list(map(str, command)), cwd=folder, env=environment, stdout=output, stderr=subprocess.STDOUT
        )
        while process.poll() is None:
            time.sleep(0.01)
            with contextlib.suppress(OSError, IndexError):
                peak = int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
            if first is None and wanted in written.read():
                first = time.perf_counter() - began
    if process.returncode:
        raise SystemExit(f"{command} failed:\n{log.read_text()[-2000:]}")
    return Cost(took := time.perf_counter() - began, peak / 1024, first or took)
