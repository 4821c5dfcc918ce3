"""Opening a video file, and nothing that it points to."""

from pathlib import Path

import av
from av.codec.hwaccel import HWAccel
from av.container import InputContainer

from skysift.detectors.errors import SkysiftError, reason

from .decoding import DECODER_LIMITS

# FFmpeg would also draw a text file as video, and follow a playlist to other files and hosts.
_FORMATS = "mov,matroska,mpegts,mpeg,avi,flv,asf,mxf,nut,ogg,h264,hevc,m4v,mpegvideo,mjpeg,ivf,obu,yuv4mpegpipe,gif,dv"


def open_video(path: Path, hardware: HWAccel | None = None) -> InputContainer:
    options = {"format_whitelist": _FORMATS, "protocol_whitelist": "file", **DECODER_LIMITS}
    try:
        if path.is_file() and path.stat().st_size == 0:
            raise SkysiftError(f"{path} is empty")
        return av.open(f"file:{path}", "r", options=options, hwaccel=hardware)
    except (OSError, av.FFmpegError) as error:
        if hardware or isinstance(error, OSError):
            raise SkysiftError(f"cannot read {path}{' on the GPU' * bool(hardware)}: {reason(error)}") from None
        raise SkysiftError(f"{path} is not a video or an image, or is cut off before its index") from None
