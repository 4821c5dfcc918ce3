"""Inference with torch: batches of tiles in half precision on CUDA, and the same code in float32 on a CPU."""

import threading
from collections.abc import Sequence

import torch

from ..errors import SkysiftError
from ..networks.base import Network
from ..networks.candidates import CandidateNetwork
from ..seams import Candidates
from .base import Tile, by_size, fill, split_rows

BATCH_PIXELS = {"cuda": 16 * 1920 * 1088, "cpu": 1920 * 1088}


class TorchBackend:
    fixed_size: tuple[int, int] | None = None

    def __init__(self, network: Network, device: str) -> None:
        self._device = torch.device(device)
        gpu = self._device.type == "cuda"
        self.names, self.stride = network.names, max(32, *network.strides)
        # On a GPU, a second lane merges and suppresses one batch while the next one runs.
        self.lanes, self.batch_frames = (2, 8) if gpu else (1, 1)
        self.description = (
            f"torch FP16 on {torch.cuda.get_device_name(self._device)}" if gpu else "torch FP32 on the CPU"
        )
        self._network = CandidateNetwork(network).to(self._device, torch.float16 if gpu else torch.float32)
        self._network.to(memory_format=torch.channels_last)
        self._batch_pixels = BATCH_PIXELS[self._device.type]
        self._staging, self._running = torch.empty(0, dtype=torch.uint8), threading.Lock()

    def detect(self, tiles: Sequence[Tile], floor: float) -> list[Candidates]:
        found: dict[int, Candidates] = {}
        for (width, height), waiting in by_size(tiles).items():
            while waiting:
                batch = waiting[: max(1, self._batch_pixels // (width * height))]
                try:
                    found.update(zip(batch, self._run([tiles[i] for i in batch], floor), strict=True))
                    del waiting[: len(batch)]
                except torch.OutOfMemoryError:
                    if len(batch) == 1:
                        raise SkysiftError(
                            f"a {width}x{height} tile does not fit the GPU; use a smaller --tile"
                        ) from None
                    self._batch_pixels = len(batch) // 2 * width * height
        return [found[i] for i in range(len(tiles))]

    @torch.inference_mode()
    def _run(self, tiles: Sequence[Tile], floor: float) -> list[Candidates]:
        shape = torch.Size((len(tiles), tiles[0].height, tiles[0].width, 3))
        with self._running:
            if len(self._staging) < shape.numel():
                self._staging = torch.empty(shape.numel(), dtype=torch.uint8, pin_memory=self._device.type == "cuda")
            batch = self._staging[: shape.numel()].view(shape)
            for slot, tile in zip(batch.numpy(), tiles, strict=True):
                fill(slot, tile.pixels)
            rows = self._network(batch.to(self._device, non_blocking=True), torch.tensor(floor)).cpu()
        return split_rows(rows.numpy(), len(tiles))
