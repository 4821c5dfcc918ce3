"""From packets to frames, for files and links alike."""

from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

import av
from av.codec.hwaccel import HWAccel
from av.container import InputContainer
from av.stream import Disposition

from skysift.detectors.errors import SkysiftError
from skysift.detectors.images import MAX_PIXELS, check_size

from ..frames import Encoding, Frame

DAMAGE_SECONDS = 2.0  # how long frames are distrusted when no keyframe comes
DECODER_LIMITS = {"max_pixels": str(MAX_PIXELS)}  # FFmpeg refuses a larger picture before it allocates one
_MATRICES = (*range(8), 9)  # all but YCgCo and the constant-luminance kinds


def hardware_decoder(gpu: str | None) -> HWAccel | None:
    """NVIDIA's decoder on the GPU of this number. A codec that it lacks is decoded in software."""
    return None if gpu is None else HWAccel("cuda", gpu, allow_software_fallback=True)


def video_stream(container: InputContainer, label: str) -> av.VideoStream:
    """The largest picture that is no thumbnail."""
    streams = [stream for stream in container.streams.video if Disposition.attached_pic not in stream.disposition]
    streams = [stream for stream in streams if stream.codec_context is not None]
    if not streams:
        raise SkysiftError(f"{label} has no video that can be decoded")
    stream = max(streams, key=lambda stream: stream.codec_context.width * stream.codec_context.height)
    check_size(stream.codec_context.width, stream.codec_context.height, label)
    return stream


def _exact(ratio: av.AVRational) -> Fraction | None:
    return Fraction(ratio.num, ratio.den) if ratio else None


@dataclass(frozen=True)
class Arrival:
    """A video packet's circumstances, which its frame inherits."""

    arrived: float
    segment: Path | None = None
    captured: float | None = None
    after_loss: bool = False


class Decoder:
    """Decodes one video stream. It may outlive the stream's container."""

    def __init__(self, stream: av.VideoStream, label: str, *, live: bool) -> None:
        self._context, self._label = stream.codec_context, label
        self._context.options = dict(DECODER_LIMITS)
        self._context.thread_type = "SLICE" if live else "AUTO"  # frame threads are faster, but hold frames back
        rate = None if live else _exact(stream.guessed_rate or stream.average_rate)
        self.time_base = _exact(stream.time_base) or Fraction(1, 90_000)
        self._encoding = Encoding(
            rate if rate and rate <= 1000 else Fraction(30),
            Fraction(1, 90_000) if live else self.time_base,
            _exact(stream.sample_aspect_ratio) or Fraction(1),
        )
        self._arrivals: OrderedDict[int | None, Arrival] = OrderedDict()
        self._damaged_until, self._lost = float("-inf"), False
        self._last: Frame | None = None
        self.failures = 0  # packets after the first frame that could not be decoded

    def decode(self, packet: av.Packet | None, arrival: Arrival) -> Iterator[Frame]:
        """Yield frames with the packets' own times, to be numbered by the caller. None flushes the decoder."""
        if packet is not None:
            self._arrivals[packet.pts] = replace(arrival, after_loss=True) if packet.is_corrupt else arrival
            if len(self._arrivals) > 64:
                self._arrivals.popitem(last=False)
        try:
            pictures = self._context.decode(packet)
        except av.FFmpegError:
            self.failures += self._last is not None
            self._lost = True
            return
        for picture in pictures:
            if self._last or not picture.is_corrupt or picture.key_frame:  # else it is guessed from no reference
                self._last = self._frame(picture, self._arrivals.pop(picture.pts, arrival))
                yield self._last

    def _frame(self, picture: av.VideoFrame, arrival: Arrival) -> Frame:
        check_size(picture.width, picture.height, self._label)
        if picture.colorspace not in _MATRICES:
            raise SkysiftError(
                f"{self._label} has colour matrix {int(picture.colorspace)}, which FFmpeg cannot turn into RGB"
            )
        stamp = picture.dts if picture.pts is None else picture.pts
        counted = self._last.pts + float(1 / self._encoding.rate) if self._last else 0.0
        pts = counted if stamp is None else float(stamp * self.time_base)
        if picture.is_corrupt or ((self._lost or arrival.after_loss) and not picture.key_frame):
            self._damaged_until = pts + DAMAGE_SECONDS
        elif picture.key_frame:
            self._damaged_until = float("-inf")
        self._lost, turns = False, round(picture.rotation / 90) % 4
        if self._last is None:
            aspect = self._encoding.pixel_aspect ** (-1 if turns % 2 else 1)
            colour = (int(picture.colorspace), int(picture.color_primaries), int(picture.color_trc))
            self._encoding = replace(self._encoding, pixel_aspect=aspect, colour=colour, start=pts)
        else:
            turns = turns or self._last.turns  # some streams give the rotation on their first frame alone
        damaged = pts < self._damaged_until
        return Frame(
            0, pts, picture, self._encoding, turns, arrival.arrived, None, arrival.captured, damaged, arrival.segment
        )
