"""Recording of a flight: its own packets, its messages and its annotated video, in files that survive a kill."""

import contextlib
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer, OutputContainer

from skysift.detectors.errors import reason

from ..frames import FrameResult
from .base import Event, Sink, SinkThread
from .encoder import Encoder
from .text import append

# MPEG-TS needs no header or index, so any part of a file plays, and the resolution may change within one.
_IN_TS = {"h264", "hevc", "mpeg2video", "mpeg4", "aac", "mp2", "mp3", "ac3", "opus", "klv"}
LEAD = 1.0  # seconds added to recorded times, since MPEG-TS has no negative ones


class _Appender(Sink[tuple[Path, bytes]]):
    capacity = 8192

    def __init__(self, folder: Path, stream: str) -> None:
        self.label, self._stream = f"the recording of {stream} in {folder}", stream
        self._segment: Path | None = None

    def pack(self, event: Event) -> tuple[Path, bytes] | None:
        if event.stream == self._stream and isinstance(event.content, FrameResult):
            self._segment = event.content.frame.segment or self._segment
        return (
            (self._segment.with_suffix(".jsonl"), event.json + b"\n")
            if event.stream == self._stream and self._segment
            else None
        )

    def write(self, item: tuple[Path, bytes]) -> None:
        with item[0].open("ab", buffering=0) as file:
            append(file, item[1])


class _Spool:
    """A file for FFmpeg to write to, whose bytes reach the disk on another thread."""

    def __init__(self, path: Path, disk: SinkThread[tuple[Path, bytes]]) -> None:
        self.path, self._disk = path, disk

    def write(self, data: bytes) -> int:
        self._disk.put((self.path, bytes(data)))
        return len(data)


def _codec(stream: Any) -> str:
    return str(stream.codec_context.codec.canonical_name if stream.codec_context else getattr(stream, "name", ""))


class Recorder:
    """Takes one stream's packets on the thread that reads them, and never waits for the disk."""

    def __init__(self, folder: Path, stream: str, seconds: float) -> None:
        self.disk = SinkThread(_Appender(folder, stream), live=True)
        self._folder, self._name, self._seconds = folder, stream, seconds
        self._output: OutputContainer | None = None
        self._segment, self._began = folder, 0.0
        self._kept: list[Any] = []  # the input's streams, video first
        self._copies: dict[int, Any] = {}
        self._last: dict[int, int] = {}

    def connect(self, container: InputContainer, video: av.VideoStream) -> None:
        others = [stream for stream in container.streams if stream.type != "video" and _codec(stream) in _IN_TS]
        others = [stream for stream in others if getattr(stream.codec_context, "sample_rate", 1)]
        self._kept = [video, *others] if _codec(video) in _IN_TS else [video]

    def disconnect(self) -> None:
        output, self._output = self._output, None
        if output:
            with contextlib.suppress(av.FFmpegError):
                output.close()

    def _begin(self, seconds: float) -> None:
        self.disconnect()
        kind, suffix = ("mpegts", ".ts") if _codec(self._kept[0]) in _IN_TS else ("matroska", ".mkv")
        stamp = datetime.now(UTC).strftime("%Y%m%dT%H%M%S-%f")[:-3]
        self._segment, self._began, self._last = self._folder / f"{self._name}-{stamp}Z{suffix}", seconds, {}
        options = {"flush_packets": "1", "max_interleave_delta": "200000"}
        if kind == "matroska":
            options["cluster_time_limit"] = "500"
        self._output = av.open(_Spool(self._segment, self.disk), "w", kind, container_options=options)
        self._copies = {
            stream.index: self._output.add_stream_from_template(stream, opaque=True) for stream in self._kept
        }

    def add(self, packet: av.Packet, offset: float = 0.0) -> Path | None:
        """Record a packet with `offset` seconds added to its times. Return the file that it went to."""
        index, stamp = packet.stream_index, packet.pts if packet.dts is None else packet.dts
        if not packet.time_base or (stamp is None and self._output is None):
            return None
        shift, seconds = (
            round(Fraction(offset + LEAD) / packet.time_base),
            float((stamp or 0) * packet.time_base) + offset,
        )
        try:
            due = self._output is None or (packet.is_keyframe and seconds - self._began >= self._seconds - 0.01)
            if packet.stream is self._kept[0] and due:
                self._begin(seconds)
            if self._output is None or index not in self._copies:
                return None
            copy = av.Packet(bytes(packet))  # muxing changes a packet, and the decoder still needs this one
            copy.dts = self._last[index] = max((stamp or 0) + shift, self._last.get(index, -1) + 1)
            copy.pts = max((packet.pts or 0) + shift, copy.dts)
            copy.time_base, copy.is_keyframe, copy.stream = packet.time_base, packet.is_keyframe, self._copies[index]
            self._output.mux(copy)
        except (av.FFmpegError, ValueError) as error:
            self.disk.report(f"{self.disk.sink.label} lost a packet: {reason(error)}", lost=True)
        return self._segment


class AnnotatedRecording(Sink[FrameResult]):
    """Fragmented MP4 beside each segment. Frames keep their times, so dropped ones leave it the right length."""

    capacity = 16
    keeps_data = False

    def __init__(self, folder: Path, stream: str) -> None:
        self.label, self._stream = f"the annotated recording of {stream} in {folder}", stream
        self._segment: Path | None = None
        self._open: tuple[OutputContainer, Encoder] | None = None

    def pack(self, event: Event) -> FrameResult | None:
        return event.content if event.stream == self._stream and isinstance(event.content, FrameResult) else None

    def write(self, item: FrameResult) -> None:
        if item.frame.segment and item.frame.segment != self._segment:
            self._segment = item.frame.segment
            self.close()
            flags = "frag_keyframe+empty_moov+default_base_moof"
            options = {"movflags": flags, "frag_duration": "500000", "flush_packets": "1"}
            output = av.open(
                f"file:{self._segment.with_suffix('.annotated.mp4')}", "w", "mp4", container_options=options
            )
            self._open = output, Encoder(output, item, live=True)
        if self._open:
            self._open[1].write(item)

    def close(self) -> None:
        opened, self._open = self._open, None
        if opened:
            with opened[0]:
                opened[1].flush()
