"""Recognition of a data set's format."""

from pathlib import Path
from typing import Literal

from ..errors import SkysiftError
from . import visdrone
from .coco import read_coco
from .dataset import Dataset
from .download import fetch_visdrone
from .yolo import read_yolo


def _read(path: Path, split: str) -> Dataset | None:
    if path.is_file():
        reader = {".json": read_coco, ".yaml": read_yolo, ".yml": read_yolo}.get(path.suffix.lower())
        return reader(path, split) if reader else None
    if (path / "sequences").is_dir():
        return visdrone.read_sequences(path)
    if (path / "images").is_dir() and any(path.glob("annotations/*.txt")):
        return visdrone.read_stills(path)
    described = [*path.glob("data*.yaml"), *path.glob("data*.yml")] or [
        *path.glob("*.json"),
        *path.glob("annotations/*.json"),
    ]
    if len(described) > 1:
        described = [file for file in described if split in file.stem] or described
    if len(described) > 1:
        raise SkysiftError(f"{path} holds several data sets; name one, such as {min(described)}")
    parts = described or [part for part in path.glob(f"*{split}*") if part.is_dir()]
    return _read(parts[0], split) if len(parts) == 1 else None


def read_dataset(data: str, split: Literal["train", "val"]) -> Dataset:
    """Read VisDrone, YOLO or COCO. Where `data` holds several splits, `split` chooses."""
    path = Path(data).expanduser()
    if data == "visdrone" and not path.exists():
        path = fetch_visdrone(split)
    if not path.exists():
        raise SkysiftError(f"no such data set: {data}")
    dataset = _read(path, split)
    if dataset is None:
        raise SkysiftError(f"{data} is no data set: expected images/ and annotations/, a data.yaml, or COCO JSON")
    if not dataset.samples:
        raise SkysiftError(f"{data} has no images")
    if len(set(dataset.names)) < len(dataset.names):
        raise SkysiftError(f"{data} gives two classes the same name")
    return dataset
