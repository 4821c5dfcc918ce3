"""A recipe: which network to train, and how."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from skysift import configs

from ..errors import UsageError
from ..networks.design import Design, SiftDesign
from ..yaml_files import read_yaml

Rate = Annotated[float, Meta(gt=0, le=1)]


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    network: Design
    pretrained: bool = False  # start the backbone from ImageNet weights on Hugging Face
    box_loss: Literal["ciou", "efficiciou"] = "ciou"
    views: Literal["crops", "whole"] = "crops"  # crops at full resolution, or mosaics of whole images
    size: Annotated[int, Meta(ge=64, le=4096, multiple_of=32)] = 320
    batch: Annotated[int, Meta(gt=1)] = 16
    epochs: Annotated[float, Meta(gt=0)] = 30
    optimizer: Literal["muon", "sgd"] = "muon"
    rate: Rate = 0.004
    final_rate: Rate = 0.00004
    weight_decay: Annotated[float, Meta(ge=0)] = 0.05
    hold_out: Annotated[float, Meta(ge=0, le=0.5)] = 0.05  # share of the images kept back for the report

    def __post_init__(self) -> None:
        if self.pretrained and not isinstance(self.network, SiftDesign):
            raise ValueError("only a sift network has a pretrained backbone; start others from a file with --model")


def read_recipe(name: str) -> Recipe:
    """Read a bundled recipe by name, or a YAML file."""
    bundled = configs.bundled("recipes")
    path = bundled.get(name, Path(name))
    if not path.is_file():
        raise UsageError(f"unknown recipe {name!r}: give a YAML file or one of {', '.join(bundled)}")
    try:
        return msgspec.convert(read_yaml(path), Recipe, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"{path}: {error}") from None
