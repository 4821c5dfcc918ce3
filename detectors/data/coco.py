"""COCO JSON, with TinyPerson's flags for regions to ignore."""

from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np

from ..errors import SkysiftError
from .dataset import Dataset, Sample, corners, read_text

Flag = bool | float  # pandas writes 1.0


class _Image(msgspec.Struct):
    id: int | str
    file_name: str


class _Category(msgspec.Struct):
    id: int | str
    name: str


class _Annotation(msgspec.Struct):
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, float, float, float]
    iscrowd: Flag = False
    ignore: Flag = False
    uncertain: Flag = False
    logo: Flag = False


class _File(msgspec.Struct):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]


def _image_folder(path: Path, first: str, split: str) -> Path:
    """COCO does not say where the images are, so try the places that its common layouts use."""
    named = path.stem.rpartition("_")[2]  # instances_train2017.json goes with train2017/
    path = path.absolute()
    for root in path.parents[:3]:
        for folder in (root, root / "images", root / named, root / "images" / named, root / split):
            if (folder / first).is_file():
                return folder
    raise SkysiftError(f"{path} names the image {first}, which is not in a folder near it")


def read_coco(path: Path, split: str) -> Dataset:
    try:
        file = msgspec.json.decode(read_text(path), type=_File, strict=False)
    except msgspec.DecodeError as error:
        raise SkysiftError(f"{path} is not COCO JSON: {error}") from None
    numbers = {category.id: i for i, category in enumerate(file.categories)}
    images, by_image = {image.id: image.file_name.replace("\\", "/") for image in file.images}, defaultdict(list)
    for i, note in enumerate(file.annotations):
        if note.category_id not in numbers or note.image_id not in images or min(note.bbox[2:]) < 0:
            raise SkysiftError(f"{path}: annotations[{i}] has an unknown image or category, or a negative size")
        by_image[note.image_id].append(
            (*note.bbox, numbers[note.category_id], note.iscrowd, note.ignore or note.uncertain or note.logo)
        )
    samples, folder = [], _image_folder(path, next(iter(images.values())), split) if images else path
    for image, name in images.items():
        rows = np.reshape(by_image[image], (-1, 7)).astype(np.float64)
        xyxy, class_id, crowd, ignored = corners(rows), rows[:, 4].astype(np.int64), rows[:, 5] > 0, rows[:, 6] > 0
        plain, optional = ~crowd & ~ignored, np.column_stack([xyxy, class_id])[crowd & ~ignored]
        samples.append(Sample(folder / name, xyxy[plain], class_id[plain], xyxy[ignored], optional))
    return Dataset(tuple(category.name.strip() for category in file.categories), samples)
