"""Loading of weights as a torch network."""

import pickle
import zipfile
from pathlib import Path

import torch

from ..environment import import_ultralytics
from ..errors import SkysiftError, UsageError, reason
from ..networks.base import Network
from ..networks.yolo import YoloNetwork
from .files import ModelFiles
from .weights import load_weights


def _load_checkpoint(path: Path) -> Network:
    """Load an Ultralytics checkpoint, allowing its pickle only known layer classes and plain data."""
    if not zipfile.is_zipfile(path):
        raise SkysiftError(f"{path} is not a PyTorch checkpoint, or is cut off")
    tasks = import_ultralytics()
    try:
        # `torch_safe_load` would do, but it rewrites the path and downloads a file whose name it does not then find.
        with tasks._SafeLoad.loading(path):
            checkpoint = torch.load(path, "cpu", weights_only=True)
    except pickle.UnpicklingError:
        raise SkysiftError(
            f"{path} holds objects other than Ultralytics' layers; loading them could run code"
        ) from None
    except (RuntimeError, EOFError, OSError) as error:
        raise SkysiftError(f"cannot load {path}: {reason(error)[:200]}") from None
    model = (checkpoint.get("ema") or checkpoint.get("model")) if isinstance(checkpoint, dict) else checkpoint
    if not isinstance(model, tasks.DetectionModel) or type(model.model[-1]) not in (tasks.Detect, tasks.v10Detect):
        raise SkysiftError(f"{path} is not an Ultralytics model for plain detection")
    return YoloNetwork(model.float().eval()).eval()


def load_network(model: ModelFiles) -> Network:
    if model.weights is None:
        raise UsageError(f"{model.name} runs only with OpenVINO on a CPU; this needs a .pt or .safetensors file")
    return _load_checkpoint(model.weights) if model.weights.suffix.lower() == ".pt" else load_weights(model.weights)
