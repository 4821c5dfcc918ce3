"""Video files."""

import itertools
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import av
from av.container import InputContainer

from skysift.detectors.errors import SkysiftError

from ..frames import Frame
from ..telemetry.files import found_telemetry
from .base import Source
from .containers import open_video
from .decoding import Arrival, Decoder, hardware_decoder, video_stream

VIDEO_SUFFIXES = frozenset(
    {".avi", ".flv", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".ts", ".webm"}
)


def _declared_seconds(container: InputContainer, stream: av.VideoStream) -> float:
    if stream.time_base and container.format.name == "avi":
        return float(stream.frames * stream.time_base)
    if stream.time_base and stream.duration:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base


class VideoFile(Source):
    has_packets = True

    def __init__(self, path: Path, relative: str) -> None:
        self.path, self.relative, self.label, self.paths = path, relative, str(path), (path,)

    def probe(self) -> None:
        with open_video(self.path) as container:
            stream = video_stream(container, self.label)
            self.total = (
                stream.frames or round(_declared_seconds(container, stream) * (stream.guessed_rate or 0)) or None
            )

    def frames(self, stop: threading.Event) -> Iterator[Frame]:
        count, offset, last, step = 0, 0.0, 0.0, 0.0
        telemetry = found_telemetry(self.path) if self.own_telemetry else None
        for frame in self._decode(stop):
            # Joined or restarted recordings step back in time; the timeline goes on at the pace that it had.
            if count == 0 or frame.pts + offset <= last:
                offset = last + step - frame.pts
            pts = frame.pts + offset
            step, last = min(pts - last, 1.0) or float(1 / frame.encoding.rate), pts
            frame.index, frame.pts, frame.file, frame.telemetry = count, pts, self.relative, telemetry
            count += 1
            yield frame
        if count == 0 and not stop.is_set():
            raise SkysiftError(f"{self.path} has no frames that can be decoded")

    def _decode(self, stop: threading.Event) -> Iterator[Frame]:
        with open_video(self.path, hardware_decoder(self.gpu)) as container:
            stream = video_stream(container, self.label)
            decoder, packets, reached, broken = Decoder(stream, self.label, live=False), 0, 0.0, False
            if self.recorder:
                self.recorder.connect(container, stream)
            try:
                for packet in itertools.takewhile(lambda _: not stop.is_set(), container.demux()):
                    if packet.size == 0:
                        continue
                    ours, segment = packet.stream is stream, self.recorder.add(packet) if self.recorder else None
                    if packet.time_base and (ours or not stream.duration):
                        end = (
                            max(packet.pts or 0, packet.dts or 0)
                            + (packet.duration or 0)
                            - (stream.start_time or 0) * ours
                        )
                        reached = max(reached, float(end * packet.time_base))
                    if ours:
                        packets, broken = packets + 1, packet.is_corrupt
                        yield from decoder.decode(packet, Arrival(time.monotonic(), segment))
            except av.FFmpegError:
                broken = True
            finally:
                if self.recorder:
                    self.recorder.disconnect()
            if stop.is_set():
                return
            yield from decoder.decode(None, Arrival(time.monotonic()))
            declared = _declared_seconds(container, stream)
            short = (
                packets < stream.frames and reached < declared - 0.001 if stream.frames else reached < declared - 0.5
            )
            if container.format.name == "mpegts":  # it declares no length, but is made of whole packets
                short = all(self.path.stat().st_size % size for size in (188, 192, 204))
            if short or broken:
                raise SkysiftError(
                    f"{self.path} is cut off after {reached:.1f} s; all the frames that it has were used"
                )
            if decoder.failures:
                raise SkysiftError(f"{self.path} is damaged: {decoder.failures} frame(s) could not be decoded")
