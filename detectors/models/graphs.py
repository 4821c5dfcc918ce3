"""Models as OpenVINO graphs that take RGB bytes: Skysift's own, and Ultralytics' exports."""

import ast
import contextlib
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from ..environment import import_openvino
from ..errors import SkysiftError
from ..folders import cache_folder, replacing
from ..yaml_files import read_yaml
from .files import ModelFiles, digest

if TYPE_CHECKING:
    from ..networks.candidates import CandidateNetwork

FORMAT = 1
CONVERSION = 2  # raise it when the same weights would convert to another graph, so that the cache is renewed


class Header(msgspec.Struct):
    format: int
    names: tuple[str, ...]
    stride: int


@dataclass(frozen=True)
class Graph:
    model: Any  # an openvino.Model whose first input is (batch, height, width, 3) bytes
    names: tuple[str, ...]
    stride: int
    output: Literal["candidates", "raw", "end-to-end"] = "candidates"
    fixed_size: tuple[int, int] | None = None
    batch: int = 1

    @property
    def quantized(self) -> bool:
        return any(node.get_type_name() == "FakeQuantize" for node in self.model.get_ops())


def save_graph(graph: Graph, folder: Path) -> None:
    graph.model.set_rt_info(msgspec.json.encode(Header(FORMAT, graph.names, graph.stride)).decode(), "skysift")
    with replacing(folder) as draft:
        draft.mkdir()
        import_openvino().save_model(graph.model, draft / "model.xml", compress_to_fp16=False)


def convert(files: ModelFiles, prepare: "Callable[[CandidateNetwork], None] | None" = None) -> Graph:
    """Turn weights into a graph. `prepare` may change them first."""
    import torch

    from ..networks.candidates import CandidateNetwork
    from .loading import load_network

    ov, network = import_openvino(), load_network(files)
    whole = CandidateNetwork(network).eval()
    if prepare:
        prepare(whole)
    example = (torch.zeros(1, 128, 192, 3, dtype=torch.uint8), torch.tensor(1e-9))
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        inputs = [([1, -1, -1, 3], ov.Type.u8), ([], ov.Type.f32)]
        model = ov.convert_model(whole, example_input=example, input=inputs)
    return Graph(model, network.names, max(32, *network.strides))


def _ultralytics_metadata(model: Any, path: Path) -> dict[str, Any]:
    if path.suffix.lower() == ".xml":
        beside = path.with_name("metadata.yaml")
        return read_yaml(beside) if beside.exists() else {}
    metadata = {}
    for key in ("names", "stride", "task", "end2end", "args"):
        if model.has_rt_info(["framework", key]):
            metadata[key] = text = model.get_rt_info(["framework", key]).astype(str)
            with contextlib.suppress(ValueError, SyntaxError):  # containers are stored as Python's reprs
                metadata[key] = ast.literal_eval(text)
    return metadata


def _adopt(model: Any, path: Path) -> Graph:
    """Give an Ultralytics export a byte input, and learn its classes and its kind of output."""
    ov, metadata = import_openvino(), _ultralytics_metadata(model, path)
    if not isinstance(metadata.get("names"), dict):
        raise SkysiftError(f"{path} has no class names; export it with Ultralytics and keep its metadata")
    shape = model.input(0).partial_shape
    if metadata.get("task", "detect") != "detect" or len(model.inputs) != 1 or len(shape) != 4 or shape[1] != 3:
        raise SkysiftError(f"{path} is not a model for plain detection in colour images")
    batch, _, height, width = (side.get_length() if side.is_static else 0 for side in shape)
    steps = ov.preprocess.PrePostProcessor(model)
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
    steps.input().model().set_layout(ov.Layout("NCHW"))
    steps.output(0).tensor().set_element_type(ov.Type.f32)
    suppressed = metadata.get("end2end") or metadata.get("args", {}).get("nms")
    return Graph(
        steps.build(),
        tuple(str(name) for _, name in sorted(metadata["names"].items())),
        int(metadata.get("stride", 32)),
        "end-to-end" if suppressed else "raw",
        (width, height) if width and height else None,
        batch or 1,
    )


def _read(path: Path) -> Graph:
    # Left to choose a reader itself, OpenVINO tries them all, and some print their complaints.
    reader = (
        import_openvino()
        .frontend.FrontEndManager()
        .load_by_framework("ir" if path.suffix.lower() == ".xml" else "onnx")
    )
    try:
        model = reader.convert(reader.load(str(path)))
    except Exception:  # each reader raises classes of its own
        raise SkysiftError(f"{path} is not a whole ONNX or OpenVINO model") from None
    if not model.has_rt_info("skysift"):
        return _adopt(model, path)
    try:
        header = msgspec.json.decode(model.get_rt_info("skysift").astype(str), type=Header)
    except msgspec.DecodeError as error:
        raise SkysiftError(f"cannot read {path}: {error}") from None
    if header.format > FORMAT:
        raise SkysiftError(f"{path} has format {header.format}, which needs a newer Skysift")
    return Graph(model, header.names, header.stride)


def load_graph(files: ModelFiles) -> Graph:
    """Read a model's graph. Weights are converted once, and found again by their content."""
    if files.graph:
        return _read(files.graph)
    assert files.weights
    folder = cache_folder() / "graphs" / f"{digest(files.weights)}-{CONVERSION}"
    with contextlib.suppress(SkysiftError):
        return _read(folder / "model.xml")
    save_graph(convert(files), folder)
    return _read(folder / "model.xml")
