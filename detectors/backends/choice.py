"""The choice of a device and a backend."""

import ctypes
import sys

from ..errors import SkysiftError, UsageError
from ..models.files import find_model
from ..settings import DetectorSettings
from .base import Backend


def _gpu_count() -> int:
    """Look for NVIDIA's driver first, since importing torch takes seconds."""
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return 0
    import torch

    return torch.cuda.device_count() if torch.cuda.is_available() else 0


def pick_device(wanted: str) -> str:
    if wanted == "cpu":
        return wanted
    count = _gpu_count()
    if wanted == "auto":
        return "cuda:0" if count else "cpu"
    if int(wanted.partition(":")[2] or 0) >= count:
        raise SkysiftError(f"device {wanted} is not available: torch finds {count or 'no'} CUDA GPU(s) here")
    return wanted


def open_backend(settings: DetectorSettings, *, throughput: bool) -> Backend:
    model = find_model(settings.model)
    cpu_only = settings.backend == "openvino" or model.weights is None
    device = "cpu" if cpu_only and settings.device == "auto" else pick_device(settings.device)
    if device == "cpu" and settings.backend != "torch":
        from ..models.graphs import load_graph
        from .openvino_backend import OpenVinoBackend

        return OpenVinoBackend(load_graph(model), throughput=throughput, looks=settings.looks)
    if settings.backend == "openvino":
        raise UsageError(f"the OpenVINO backend runs on the CPU, not on {device}")
    from ..models.loading import load_network
    from .torch_backend import TorchBackend

    return TorchBackend(load_network(model), device)
