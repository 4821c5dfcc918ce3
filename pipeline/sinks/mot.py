"""Tracks in VisDrone's MOT format."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO

from skysift.detectors import Detections

from ..frames import FrameResult
from ..messages import EndMessage
from .base import Event, Sink
from .drafts import Draft


class MotFiles(Sink[tuple[str, int, Detections] | EndMessage]):
    """VisDrone's scorer refuses a track with two classes, so rows wait until each track's vote is final."""

    label = "the MOT file"

    def __init__(self, targets: Mapping[str, Path]) -> None:
        self._targets, self._open = targets, dict[str, tuple[IO[str], dict[int, int]]]()

    def pack(self, event: Event) -> tuple[str, int, Detections] | EndMessage | None:
        content = event.content
        if event.stream not in self._targets:
            return None
        if isinstance(content, FrameResult):
            return event.stream, content.frame.index, content.detections[content.detections.track >= 0]
        return content if isinstance(content, EndMessage) else None

    def write(self, item: tuple[str, int, Detections] | EndMessage) -> None:
        if isinstance(item, EndMessage):
            self._finish(item.stream, whole=item.reason == "finished")
            return
        stream, index, found = item
        if stream not in self._open:
            self._open[stream] = tempfile.TemporaryFile("w+"), {}  # noqa: SIM115
        rows, classes = self._open[stream]
        classes.update(zip(found.track.tolist(), found.class_id.tolist(), strict=True))
        for (left, top, right, bottom), track, score in zip(found.xyxy.tolist(), found.track, found.score, strict=True):
            rows.write(f"{index + 1},{track},{left:.1f},{top:.1f},{right - left:.1f},{bottom - top:.1f},{score:.4f}\n")

    def _finish(self, stream: str, *, whole: bool) -> None:
        if stream not in self._open:
            return
        (rows, classes), draft = self._open.pop(stream), Draft(self._targets[stream])
        try:
            with rows, draft.path.open("w") as file:
                rows.seek(0)
                file.writelines(f"{row.strip()},{classes[int(row.split(',')[1])] + 1},-1,-1\n" for row in rows)
            draft.settle(whole=whole)
        finally:
            draft.discard()

    def close(self) -> None:
        for stream in list(self._open):
            self._finish(stream, whole=False)
