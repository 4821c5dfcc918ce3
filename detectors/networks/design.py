"""The description of a network, as recipes and weight files hold it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Positive = Annotated[int, Meta(gt=0, le=2048)]
Depth = Annotated[int, Meta(ge=0, le=16)]


class SiftDesign(Struct, tag="sift", tag_field="kind", frozen=True, forbid_unknown_fields=True):
    backbone: Annotated[str, Meta(pattern=r"^mobilenetv4_conv_[a-z0-9_.]+$")]  # timm's name, never a hub address
    blocks: tuple[Positive, Positive, Positive, Positive]  # how many of each backbone stage's blocks are kept
    widths: tuple[Positive, Positive, Positive, Positive]  # neck channels at strides 4, 8, 16 and 32
    hidden: Positive  # width of the sparse head
    depths: tuple[Depth, Depth, Depth, Depth] = (0, 0, 0, 0)  # residual blocks in the neck, at the same strides


class YoloDesign(Struct, tag="yolov8", tag_field="kind", frozen=True, forbid_unknown_fields=True):
    scale: Literal["n", "s", "m", "l", "x"] = "n"
    outputs: Literal["p3-p5", "p2-p5", "p2-p4"] = "p3-p5"
    spd_conv: bool = False
    acm_conv: bool = False
    lse_head: bool = False


Design = SiftDesign | YoloDesign
