"""Annotated frames as H.264 that a browser plays."""

from fractions import Fraction

import av
import cv2
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import ColorRange, Colorspace

from ..drawing import Annotator
from ..frames import FrameResult, reformat

_MATRICES = {1: Colorspace.ITU709, 4: Colorspace.FCC, 7: Colorspace.SMPTE240M, 9: Colorspace.BT2020}
_BT601 = 6


class Encoder:
    """Adds a video stream to a container. Its size is the first frame's, and later frames are fitted to that."""

    def __init__(self, container: OutputContainer, first: FrameResult, *, live: bool) -> None:
        self._container, self._annotator, encoding = container, Annotator(), first.frame.encoding
        height, width = first.image.shape[:2]
        options = {"preset": "superfast", "crf": "21"} | ({"tune": "zerolatency", "forced-idr": "1"} if live else {})
        self._stream = container.add_stream("libx264", encoding.rate, options)
        context = self._stream.codec_context
        context.width, context.height = self._size = width + width % 2, height + height % 2  # 4:2:0 needs even sides
        context.pix_fmt, context.sample_aspect_ratio = "yuv420p", encoding.pixel_aspect
        context.thread_type = "SLICE" if live else "FRAME"
        self._stream.time_base = context.time_base = self._time_base = encoding.time_base
        # Pixels go back through the matrix that they came through, under the same tags, so colours stay the same.
        matrix, context.color_primaries, context.color_trc = encoding.colour
        context.colorspace, context.color_range = matrix or _BT601, ColorRange.MPEG
        self._matrix = _MATRICES.get(matrix, Colorspace.ITU601)
        self._live, self._origin = live, first.pts
        self._last, self._last_key, self._step = -1, first.pts, max(1, round(1 / (encoding.rate * self._time_base)))

    def write(self, result: FrameResult) -> None:
        image, (width, height) = self._annotator.draw(result), self._size
        if not (0 <= width - image.shape[1] <= 1 and 0 <= height - image.shape[0] <= 1):
            scale = min(width / image.shape[1], height / image.shape[0])
            size = max(1, round(image.shape[1] * scale)), max(1, round(image.shape[0] * scale))
            image = np.asarray(cv2.resize(image, size, interpolation=cv2.INTER_AREA), np.uint8)
        if image.shape[:2] != (height, width):
            right, bottom = width - image.shape[1], height - image.shape[0]
            border = cv2.BORDER_REPLICATE if max(right, bottom) == 1 else cv2.BORDER_CONSTANT
            image = np.asarray(cv2.copyMakeBorder(image, 0, bottom, 0, right, border), np.uint8)
        picture = av.VideoFrame.from_numpy_buffer(image, "bgr24")
        picture = reformat(picture, format="yuv420p", dst_colorspace=self._matrix, dst_color_range=ColorRange.MPEG)
        self._last = max(round(Fraction(result.pts - self._origin) / self._time_base), self._last + 1)
        picture.pts, picture.time_base = self._last, self._time_base
        if self._live and result.pts - self._last_key >= 1:  # a viewer can join within a second at any frame rate
            picture.pict_type, self._last_key = av.video.frame.PictureType.I, result.pts
        self._mux(picture)

    def flush(self) -> None:
        self._mux(None)

    def _mux(self, picture: av.VideoFrame | None) -> None:
        for packet in self._stream.encode(picture):
            packet.duration = self._step  # without one, MP4 hides the last frame
            self._container.mux(packet)
