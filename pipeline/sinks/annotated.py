"""Annotated copies of the inputs: an MP4 for each video, and an image for each still."""

import contextlib
import math
from collections.abc import Mapping
from pathlib import Path

import av
import cv2

from skysift.detectors.folders import replacing

from ..drawing import Annotator
from ..frames import FrameResult
from ..messages import EndMessage
from ..sources.base import Source
from ..sources.containers import open_video
from ..sources.video_file import VideoFile
from .audio import AudioCopy
from .base import Event, Sink
from .drafts import Draft
from .encoder import Encoder


class _Video:
    def __init__(self, target: Path, source: Source, first: FrameResult) -> None:
        self._draft, self._files, self._audio, self._pts = Draft(target), contextlib.ExitStack(), None, 0.0
        output = av.open(f"file:{self._draft.path}", "w", "mp4", container_options={"movflags": "+faststart"})
        self._encoder = Encoder(self._files.enter_context(output), first, live=False)
        if isinstance(source, VideoFile) and source.path.is_file():
            original = self._files.enter_context(open_video(source.path))
            if original.streams.audio and original.streams.audio[0].codec_context is not None:
                self._audio = AudioCopy(original, output, first.frame.encoding.start + first.pts)

    def write(self, result: FrameResult) -> None:
        self._encoder.write(result)
        if self._audio:
            self._audio.advance(result.pts)

    def finish(self, *, whole: bool) -> None:
        try:
            with self._files:
                self._encoder.flush()
                if self._audio and whole:
                    self._audio.advance(math.inf)
            self._draft.settle(whole=whole)
        finally:
            self._draft.discard()


class AnnotatedFiles(Sink[FrameResult | EndMessage]):
    capacity = 4

    def __init__(self, sources: Mapping[str, Source], targets: Mapping[tuple[str, str | None], Path]) -> None:
        """`targets` is by stream and, for stills, by file."""
        self._sources, self._targets, self._videos = sources, targets, dict[str, _Video]()
        self.label = "the annotated output"

    def pack(self, event: Event) -> FrameResult | EndMessage | None:
        return event.content if isinstance(event.content, FrameResult | EndMessage) else None

    def write(self, item: FrameResult | EndMessage) -> None:
        if isinstance(item, EndMessage):
            if video := self._videos.pop(item.stream, None):
                video.finish(whole=item.reason == "finished")
            return
        source = self._sources[item.stream]
        target = self._targets[item.stream, None if source.tracked else item.frame.file]
        self.label = str(target)
        if source.tracked:
            if item.stream not in self._videos:
                self._videos[item.stream] = _Video(target, source, item)
            self._videos[item.stream].write(item)
        else:
            with replacing(target.resolve()) as draft:
                draft.write_bytes(cv2.imencode(target.suffix, Annotator().draw(item))[1].tobytes())

    def close(self) -> None:
        while self._videos:
            self._videos.popitem()[1].finish(whole=False)
