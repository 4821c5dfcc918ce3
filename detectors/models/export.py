"""Export to an OpenVINO folder, in float or in INT8."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ..backends.base import fill
from ..environment import import_nncf
from ..errors import SkysiftError, UsageError
from ..images import list_images, read_image
from .files import ModelFiles, find_model
from .graphs import Graph, convert, load_graph, save_graph

CALIBRATION_CROPS = 200
CALIBRATION_SIDE = 512
ROUNDING_CROPS = 48


def _crops(paths: list[Path]) -> Iterator[list[Any]]:
    """Windows at full resolution, as the detector will see them."""
    rng = np.random.default_rng(0)
    for path in np.resize(rng.permutation(np.array(paths)), min(CALIBRATION_CROPS, 8 * len(paths))):
        image, buffer = read_image(path), np.empty((1, CALIBRATION_SIDE, CALIBRATION_SIDE, 3), np.uint8)
        top, left = (rng.integers(max(side - CALIBRATION_SIDE, 0) + 1) for side in image.shape[:2])
        fill(buffer[0], image[top : top + CALIBRATION_SIDE, left : left + CALIBRATION_SIDE])
        yield [buffer, np.float32(0.1)]


def _sparse_head(model: Any) -> list[str]:
    """Name what follows the floor or the choice of points. It stays in float: it is cheap, and its shapes vary."""
    names: set[str] = {model.get_parameters()[1].get_friendly_name()}
    for node in model.get_ordered_ops():
        fed = any(source.get_node().get_friendly_name() in names for source in node.input_values())
        if fed or node.get_type_name() in ("ReduceMax", "NonZero"):
            names.add(node.get_friendly_name())
    return sorted(names)


def _quantize(files: ModelFiles, paths: list[Path]) -> Graph:
    from .rounding import round_weights

    try:
        nncf = import_nncf()
    except ModuleNotFoundError:
        raise SkysiftError(
            "INT8 export needs NNCF: install Skysift with its 'export' extra, or pip install nncf"
        ) from None
    nncf.set_log_level(logging.ERROR)
    crops = list(_crops(paths))
    graph = convert(files, lambda network: round_weights(network, (crop for crop, _ in crops[:ROUNDING_CROPS])))
    model = nncf.quantize(
        graph.model,
        nncf.Dataset(crops),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(crops),
        ignored_scope=nncf.IgnoredScope(names=_sparse_head(graph.model), validate=False),
        # Without VNNI, sums of 8-bit products saturate; 7-bit weights give the same results on every CPU.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    return replace(graph, model=model)


def export_model(name: str, folder: Path, calibration: Path | None = None) -> None:
    """Write a folder that `--model` accepts. With `calibration`, a folder of images, the model is INT8."""
    weights = find_model(name).weights
    if weights is None:
        raise UsageError(f"{name} is an export already; give the .pt or .safetensors file that it came from")
    if folder.suffix.lower() in (".onnx", ".pt", ".safetensors") or folder.is_file():
        raise UsageError(f"the export is an OpenVINO folder, so it cannot be written as {folder}")
    if folder.is_dir() and {path.name for path in folder.iterdir()} - {"model.xml", "model.bin"}:
        raise UsageError(f"{folder} holds other files; name a new folder or an earlier export")
    paths = list_images(calibration, "**/*") if calibration else []
    if calibration and not paths:
        raise SkysiftError(f"found no images to calibrate with in {calibration}")
    files = ModelFiles(name, weights)
    save_graph(_quantize(files, paths) if paths else load_graph(files), folder)
