"""A file's sound, carried over to its annotated copy."""

from collections.abc import Iterator
from fractions import Fraction

import av
from av.container import InputContainer, OutputContainer

_PLAYABLE = ("aac", "mp3", "opus", "flac")  # in MP4, in a browser


class AudioCopy:
    """Copies the first audio stream, or encodes it as AAC if a browser would not play it. `start` becomes time 0."""

    def __init__(self, source: InputContainer, output: OutputContainer, start: float) -> None:
        self._source, self._output, self._start = source, output, start
        self._from = source.streams.audio[0]
        self._copied = self._from.codec_context.codec.canonical_name in _PLAYABLE
        if self._copied:
            self._to = output.add_stream_from_template(self._from, opaque=True)
        else:
            layout = "mono" if self._from.codec_context.channels == 1 else "stereo"
            self._to = output.add_stream("aac", 48_000, layout=layout)
        self._packets, self._reached = self._read(), float("-inf")

    def _read(self) -> Iterator[av.Packet]:
        for packet in self._source.demux(self._from):
            if not self._copied:
                for frame in packet.decode():
                    yield from self._to.encode(frame)
            elif packet.size:
                yield packet
        if not self._copied:
            yield from self._to.encode(None)

    def advance(self, seconds: float) -> None:
        """Write the sound up to this time in the output."""
        while self._reached < seconds:
            try:
                packet = next(self._packets)
            except (StopIteration, av.FFmpegError):  # damage in the input is the video source's to report
                return
            if packet.pts is None or not packet.time_base:
                continue
            packet.pts = packet.dts = packet.pts - round(Fraction(self._start) / packet.time_base)
            if (moment := float(packet.pts * packet.time_base)) > max(self._reached, -0.1):
                packet.stream, self._reached = self._to, moment
                self._output.mux(packet)
