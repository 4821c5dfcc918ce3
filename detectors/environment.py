"""Imports of libraries that would otherwise call home, install packages or change the process."""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


def import_openvino() -> Any:
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # read on import, which otherwise sends an event
    return importlib.import_module("openvino")


def import_nncf() -> Any:
    import_openvino()
    os.environ["NNCF_CI"] = "1"  # NNCF's own switch for telemetry
    return importlib.import_module("nncf")


def import_ultralytics(module: str = "nn.tasks") -> Any:
    """Import a part of Ultralytics with no analytics, DNS look-ups or auto-install, and undo its side effects."""
    name = f"ultralytics.{module}"
    if "ultralytics" in sys.modules:  # the caller's own import stands as they set it up
        return importlib.import_module(name)
    import cv2
    import numpy as np
    import torch

    from .folders import cache_folder

    before = dict(os.environ)
    threads, save = (cv2.getNumThreads(), torch.get_num_threads()), torch.save
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_VERBOSE="0", YOLO_CONFIG_DIR=str(cache_folder()))
    try:
        with np.printoptions():
            return importlib.import_module(name)
    finally:
        for key in os.environ.keys() - before.keys():
            del os.environ[key]
        os.environ.update(before)
        cv2.setNumThreads(threads[0])
        torch.set_num_threads(threads[1])
        torch.save = save


@contextmanager
def one_opencv_thread() -> Iterator[None]:
    """For while every core has a frame of its own: OpenCV's helper threads then only spin, and cost 5%."""
    import cv2

    if (before := cv2.getNumThreads()) > 1:
        cv2.setNumThreads(1)
    try:
        yield
    finally:
        if before > 1:
            cv2.setNumThreads(before)


def usable_cores() -> int:
    if (given := os.environ.get("SKYSIFT_THREADS", "")).isdecimal() and int(given):
        return int(given)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
