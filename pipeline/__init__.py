"""Video in, detections out: sources, the engine, sinks and the subscriber."""

from typing import TYPE_CHECKING

from skysift.detectors.errors import SkysiftError, UsageError
from skysift.detectors.lazy import lazy_exports

if TYPE_CHECKING:
    from .api import Pipeline
    from .drawing import Annotator
    from .frames import FrameResult
    from .subscriber import Subscriber

__all__ = ["Annotator", "FrameResult", "Pipeline", "SkysiftError", "Subscriber", "UsageError"]
__getattr__ = lazy_exports(__name__, Annotator="drawing", FrameResult="frames", Pipeline="api", Subscriber="subscriber")
