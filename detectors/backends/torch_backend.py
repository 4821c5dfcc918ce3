"""Inference with torch: batches of tiles in half precision on CUDA, and the same code in float32 on a CPU."""

import contextlib
import threading
from collections import Counter, OrderedDict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..errors import SkysiftError
from ..images import Pixels, Planes
from ..networks.base import Level, Network
from ..networks.candidates import CandidateNetwork
from ..seams import Candidates
from . import torch_pictures
from .base import PADDING, Picture, Tile, by_size, split_rows

BATCH_PIXELS = {"cuda": 16 * 1920 * 1088, "cpu": 1920 * 1088}
GRAPHS_KEPT = 24
RUNS_BEFORE_CAPTURE = 2  # they warm cuDNN up, and spare a shape that comes once the cost of a capture


class _Graph(NamedTuple):
    """The dense part of the network, recorded for one shape of batch."""

    recording: Any
    tiles: Tensor
    levels: list[Level]


class TorchBackend:
    fixed_size: tuple[int, int] | None = None
    takes_planes = True

    def __init__(self, network: Network, device: str) -> None:
        self._device = torch.device(device)
        self._gpu = gpu = self._device.type == "cuda"
        self.names, self.stride = network.names, max(32, *network.strides)
        # On a GPU, one lane uploads its frames and another suppresses its boxes while a third has the network.
        self.lanes, self.batch_frames = (3, 8) if gpu else (1, 1)
        self.description = (
            f"torch FP16 on {torch.cuda.get_device_name(self._device)}" if gpu else "torch FP32 on the CPU"
        )
        self._network = CandidateNetwork(network).to(self._device, torch.float16 if gpu else torch.float32)
        self._network.to(memory_format=torch.channels_last)
        if gpu:  # the lanes' streams do not wait for the one that copied the weights
            torch.cuda.synchronize(self._device)
        self._batch_pixels, self._running, self._lane = (
            BATCH_PIXELS[self._device.type],
            threading.Lock(),
            threading.local(),
        )
        self._graphs: OrderedDict[tuple[int, ...], _Graph] = OrderedDict()
        self._recording, self._runs = gpu, Counter[tuple[int, ...]]()

    @contextlib.contextmanager
    def _own_stream(self) -> Iterator[None]:
        """Give each thread a CUDA stream, so that its copies overlap the others' work."""
        if self._gpu and not hasattr(self._lane, "stream"):
            self._lane.stream = torch.cuda.Stream(self._device)
        with torch.inference_mode(), torch.cuda.stream(self._lane.stream) if self._gpu else contextlib.nullcontext():
            try:
                yield
            except torch.OutOfMemoryError:
                raise SkysiftError("a frame does not fit the GPU's memory; use a smaller --tile or --scale") from None

    def load(self, image: Pixels | Planes) -> Picture:
        with self._own_stream():
            if isinstance(image, Planes):
                return torch_pictures.convert(image, self._device)
            return torch_pictures.upload([image], self._device)[0]

    def resize(self, picture: Picture, scale: float) -> Picture:
        with self._own_stream():
            return torch_pictures.resize(picture, scale)

    def mirror(self, picture: Picture) -> Picture:
        with self._own_stream():
            return picture.flip(1)

    def detect(self, tiles: Sequence[Tile], floor: float) -> list[Candidates]:
        found: dict[int, Candidates] = {}
        with self._own_stream():
            for (width, height), waiting in by_size(tiles).items():
                while waiting:
                    batch = waiting[: max(1, self._batch_pixels // (width * height))]
                    try:
                        found.update(zip(batch, self._run([tiles[i] for i in batch], floor), strict=True))
                        del waiting[: len(batch)]
                    except torch.OutOfMemoryError:
                        if len(batch) == 1 and not self._recording:
                            raise
                        with self._running:
                            self._recording = False  # graphs hold on to memory
                            self._graphs.clear()
                        self._batch_pixels = max(len(batch) // 2, 1) * width * height
        return [found[i] for i in range(len(tiles))]

    def _run(self, tiles: Sequence[Tile], floor: float) -> list[Candidates]:
        batch = torch.full(
            (len(tiles), tiles[0].height, tiles[0].width, 3), PADDING, dtype=torch.uint8, device=self._device
        )
        for slot, tile in zip(batch, tiles, strict=True):
            slot[: tile.pixels.shape[0], : tile.pixels.shape[1]] = torch.as_tensor(tile.pixels)
        batch = batch.flip(3)
        with self._running:  # until the copy back, which waits for the stream, has finished with the graph's outputs
            rows = self._network.head(self._dense(batch), torch.tensor(floor)).cpu()
        return split_rows(rows.numpy(), len(tiles))

    def _dense(self, batch: Tensor) -> list[Level]:
        shape = tuple(batch.shape)
        if self._recording and shape not in self._graphs and len(self._runs) < 4096:
            self._runs[shape] += 1
            if self._runs[shape] > RUNS_BEFORE_CAPTURE:
                self._capture(batch)
        if not (graph := self._graphs.get(shape)):
            return self._network.dense(batch)
        self._graphs.move_to_end(shape)
        graph.tiles.copy_(batch)
        graph.recording.replay()
        return graph.levels

    def _capture(self, batch: Tensor) -> None:
        # The graphs share their working memory, since one runs at a time and is read before the next.
        pool = next(iter(self._graphs.values())).recording.pool() if self._graphs else None
        recording, tiles = torch.cuda.CUDAGraph(), batch.clone()
        self._network.dense(tiles)  # each thread has its own cuDNN plans, which cannot be made while recording
        with torch.cuda.graph(recording, pool, self._lane.stream, capture_error_mode="thread_local"):
            levels = self._network.dense(tiles)
        self._graphs[tuple(batch.shape)] = _Graph(recording, tiles, levels)
        if len(self._graphs) > GRAPHS_KEPT:
            del self._runs[self._graphs.popitem(last=False)[0]]
