"""Detection of small objects in one image: tiling, networks, suppression, training and scoring."""

from typing import TYPE_CHECKING

from .errors import SkysiftError, UsageError
from .lazy import lazy_exports

if TYPE_CHECKING:
    from .detections import Detections
    from .detector import Detector

__all__ = ["Detections", "Detector", "SkysiftError", "UsageError"]
__getattr__ = lazy_exports(__name__, Detections="detections", Detector="detector")
