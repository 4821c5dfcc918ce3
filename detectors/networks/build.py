"""From a design to a network."""

from collections.abc import Sequence

from .base import Network
from .design import Design, SiftDesign


def build_network(design: Design, names: Sequence[str], *, pretrained: bool = False) -> Network:
    if isinstance(design, SiftDesign):
        from .sift import SiftNetwork

        return SiftNetwork(names, design, pretrained=pretrained)
    from .papers import build_yolov8

    return build_yolov8(design, names)
