"""From what a user gave as `--model` to the files that hold it."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from ..errors import SkysiftError, UsageError, reason

BUNDLED = Path(__file__).parent.parent / "weights"


@dataclass(frozen=True)
class ModelFiles:
    name: str
    weights: Path | None = None  # .pt or .safetensors, which torch can run
    graph: Path | None = None  # .xml or .onnx, which OpenVINO runs as it is

    @property
    def paths(self) -> list[Path]:
        beside = self.graph and self.graph.with_suffix(".bin")
        return [path for path in (self.weights, self.graph, beside) if path and path.exists()]


def digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except OSError as error:
        raise SkysiftError(f"cannot read {path}: {reason(error)}") from None


def bundled_models() -> list[ModelFiles]:
    paths = sorted(BUNDLED.glob("*.safetensors"))
    return [ModelFiles(path.stem, path, BUNDLED / f"{path.stem}-int8" / "model.xml") for path in paths]


def _download(address: str) -> Path:
    from huggingface_hub import hf_hub_download

    parts = re.fullmatch(r"hf://([\w.-]+/[\w.-]+)/(.+\.(?:safetensors|pt|onnx))", address)
    if not parts:
        raise UsageError(f"{address} is not of the form hf://OWNER/REPO/FILE, with a .safetensors, .pt or .onnx file")
    try:
        return Path(hf_hub_download(*parts.groups()))
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        raise SkysiftError(f"cannot download {address}: {reason(error)[:200]}") from None


def find_model(name: str) -> ModelFiles:
    bundled = {model.name: model for model in bundled_models()}
    if name in bundled:
        return bundled[name]
    path = _download(name) if name.startswith("hf://") else Path(name).expanduser()
    if not path.exists():
        raise SkysiftError(f"unknown model {name!r}: no such file, and the bundled ones are {', '.join(bundled)}")
    if path.is_dir():
        graphs = list(path.glob("*.xml"))
        if len(graphs) != 1:
            raise SkysiftError(f"{name} is not an OpenVINO model folder: it has {len(graphs)} .xml files, not one")
        path = graphs[0]
    if path.suffix.lower() in (".pt", ".safetensors"):
        return ModelFiles(name, weights=path)
    if path.suffix.lower() in (".onnx", ".xml"):
        return ModelFiles(name, graph=path)
    raise SkysiftError(f"{name} is not a model: give a .pt, .onnx or .safetensors file, or an OpenVINO folder")
