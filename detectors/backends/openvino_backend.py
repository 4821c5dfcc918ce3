"""Inference on a CPU with OpenVINO. It imports no torch once a model is converted."""

import contextlib
import os
import queue
import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..environment import import_openvino, usable_cores
from ..errors import SkysiftError, reason
from ..folders import cache_folder, trim
from ..models.graphs import Graph
from ..seams import Candidates
from .base import Backend, Tile, fill, split_rows

SIZES_KEPT = 8  # for each look. A size is compiled on its own, as static shapes are faster and safer in INT8
MOST_LANES = 4
CACHE_BYTES = 500_000_000

Requests = queue.SimpleQueue[Any]  # idle ones, each with its input arrays


def _from_raw(output: NDArray[np.float32], floor: float) -> Candidates:
    """Ultralytics' (4 + classes, anchors), with centres and sizes."""
    rows = output[:, output[4:].max(0) >= floor].T
    return Candidates(np.hstack([rows[:, :2] - rows[:, 2:4] / 2, rows[:, :2] + rows[:, 2:4] / 2]), rows[:, 4:])


def _from_end_to_end(output: NDArray[np.float32], floor: float, classes: int) -> Candidates:
    """Ultralytics' (300, 6): corners, score and class."""
    rows = output[output[:, 4] >= floor]
    return Candidates(rows[:, :4], rows[:, 4:5] * (rows[:, 5:6].round() == np.arange(classes)))


def _compile_cache() -> str:
    """Where OpenVINO keeps what it compiles for the next launch. Nowhere, for a user who cannot write there."""
    with contextlib.suppress(SkysiftError, OSError):
        (folder := cache_folder() / "compiled").mkdir(exist_ok=True)
        trim(folder, CACHE_BYTES)
        return str(folder) if os.access(folder, os.W_OK) else ""
    return ""


class OpenVinoBackend(Backend):
    batch_frames, takes_planes = 1, False

    def __init__(self, graph: Graph, *, throughput: bool, looks: int) -> None:
        """For `throughput`, cores work on separate frames; otherwise they all share one, for the least delay."""
        self._graph = graph
        self.names, self.stride, self.fixed_size = graph.names, graph.stride, graph.fixed_size
        self.lanes = min(usable_cores(), MOST_LANES) if throughput else 1
        self.description = f"OpenVINO {'INT8' if graph.quantized else 'FP32'} on the CPU"
        self._core, self._choosing, self._compiling = import_openvino().Core(), threading.Lock(), threading.Lock()
        self._sizes = lru_cache(SIZES_KEPT * looks)(lambda width, height: list[Requests]())

    def _requests(self, width: int, height: int) -> Requests:
        """Compile a size once. Sizes that are ready do not wait for that."""
        with self._choosing:
            ready = self._sizes(width, height)
        if not ready:
            with self._compiling:
                ready += [] if ready else [self._compile(width, height)]
        return ready[0]

    def _compile(self, width: int, height: int) -> Requests:
        options = {
            "CACHE_DIR": _compile_cache(),
            "NUM_STREAMS": self.lanes,
            "INFERENCE_NUM_THREADS": usable_cores(),
            "ENABLE_CPU_PINNING": False,  # the other stages need to share these cores
            "INFERENCE_PRECISION_HINT": "f32",  # bf16, the default where it exists, puts corners several pixels out
        }
        model = self._graph.model.clone()
        try:
            model.reshape({0: [self._graph.batch, height, width, 3]})
            compiled = self._core.compile_model(model, "CPU", options)
        except RuntimeError as error:
            raise SkysiftError(f"OpenVINO cannot run this model at {width}x{height}: {reason(error)[-200:]}") from None
        requests = Requests()
        for _ in range(self.lanes):
            request = compiled.create_infer_request()
            # Under the lock, since OpenVINO's bindings deadlock if two threads are the first to ask for an array.
            requests.put((request, [tensor.data for tensor in request.input_tensors]))
        return requests

    def detect(self, tiles: Sequence[Tile], floor: float) -> list[Candidates]:
        return [self._detect(tile, floor) for tile in tiles]

    def _detect(self, tile: Tile, floor: float) -> Candidates:
        requests = self._requests(tile.width, tile.height)
        request, inputs = requests.get()
        try:
            for slot in inputs[0]:
                fill(slot, tile.pixels)
            if self._graph.output == "candidates":
                inputs[1][...] = floor
            output = request.infer(share_outputs=True)[0]
            if self._graph.output == "candidates":
                return split_rows(output, 1)[0]
            if self._graph.output == "raw":
                return _from_raw(output[0], floor)
            return _from_end_to_end(output[0], floor, len(self.names))
        finally:
            requests.put((request, inputs))
