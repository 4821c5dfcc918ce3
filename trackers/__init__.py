"""Trackers that give detections an identity from frame to frame."""

from typing import Literal

from .base import Tracker
from .bytetrack import ByteTrack
from .drone import DroneTracker

__all__ = ["ByteTrack", "DroneTracker", "Tracker", "make_tracker"]


def make_tracker(kind: Literal["drone", "bytetrack"] = "drone", conf: float = 0.25) -> Tracker:
    return {"drone": DroneTracker, "bytetrack": ByteTrack}[kind](conf)
