"""From a file of any kind to the poses that it holds."""

import contextlib
from collections import Counter
from pathlib import Path

import av
from av.container import InputContainer

from skysift.detectors.errors import SkysiftError, reason
from skysift.detectors.images import is_image

from ..sources.containers import open_video
from ..sources.decoding import video_stream
from .klv import KlvReader, is_klv, packet_time
from .pose import Pose, Telemetry
from .srt import UnclearPosition, read_cue, read_srt
from .stills import read_still

_TEXT_CODECS = {"mov_text": 2, "subrip": 0, "srt": 0, "text": 0, "ass": 0, "webvtt": 0}  # and the bytes before the text


def sidecar(video: Path) -> Path | None:
    """The subtitle file that an aircraft wrote beside a video."""
    return next((path for suffix in (".SRT", ".srt", ".Srt") if (path := video.with_suffix(suffix)).is_file()), None)


def _checked(poses: list[Pose], reader: KlvReader, path: Path) -> list[Pose]:
    if reader.damaged and not poses:
        raise SkysiftError(f"all {reader.damaged} KLV packet(s) in {path} fail their checksum")
    return poses


def _embedded(container: InputContainer, path: Path) -> list[Pose]:
    """Read KLV and subtitles, timed from the first frame as `VideoFile` times its frames."""
    streams = [stream for stream in container.streams if is_klv(stream)]
    codecs = {s.index: s.codec_context.name for s in container.streams.subtitles if s.codec_context}
    streams += [container.streams[index] for index, codec in codecs.items() if codec in _TEXT_CODECS]
    if not streams:
        return []
    video, readers, poses = video_stream(container, str(path)), {s.index: KlvReader() for s in streams}, list[Pose]()
    offset, step = -float((video.start_time or 0) * (video.time_base or 0)), 1 / float(video.guessed_rate or 30)
    latest, joins = dict[int, float](), Counter[int]()  # each stream's time by the file's clock, and its steps back
    with contextlib.suppress(av.FFmpegError):  # damage is the video source's to report
        for packet in container.demux(*streams, *[video] * any(map(is_klv, streams))):
            index, stamp = packet.stream_index, packet.pts if packet.dts is None else packet.dts
            own = None if stamp is None or not packet.time_base else float(stamp * packet.time_base)
            if own is not None and own < latest.get(index, own) - 0.5:  # recordings were joined here
                joins[index] += 1
                offset += (latest[index] + step - own) * (index == video.index)
            latest |= {} if own is None else {index: own}
            if index == video.index:
                continue
            if is_klv(packet.stream):
                beside = latest[video.index] + step + offset if video.index in latest else 0.0
                seconds = packet_time(packet, offset, beside) if joins[index] == joins[video.index] else beside
                poses += readers[index].feed(bytes(packet), seconds)
            elif own is not None:
                text = bytes(packet)[_TEXT_CODECS[codecs[index]] :].decode(errors="replace")
                poses += filter(None, [read_cue(f"{text}\n", own + offset)])
    return _checked(poses, max(readers.values(), key=lambda reader: reader.damaged), path)


def read_poses(path: Path) -> list[Pose]:
    """Read subtitles, bare KLV, a photograph, or a video with its own telemetry or with subtitles beside it."""
    try:
        if path.suffix.lower() in (".srt", ".txt"):
            return read_srt(path)
        if path.suffix.lower() in (".klv", ".bin"):
            with path.open("rb") as file:
                reader, blocks = KlvReader(), iter(lambda: file.read(1 << 20), b"")
                return _checked([pose for block in blocks for pose in reader.feed(block)], reader, path)
        if is_image(path):
            return read_still(path)
        if (beside := sidecar(path)) and (poses := read_srt(beside)):
            return poses
        with open_video(path) as container:
            return _embedded(container, path)
    except UnclearPosition as error:
        raise SkysiftError(f"{path}: {error}") from None
    except OSError as error:
        raise SkysiftError(f"cannot read {error.filename or path}: {reason(error)}") from None


def found_telemetry(path: Path) -> Telemetry | None:
    """An input's own telemetry. If that is faulty, the input is still used, and has no positions."""
    try:
        poses = read_poses(path) if path.is_file() else []
    except SkysiftError as error:
        return Telemetry(trouble=str(error))
    return Telemetry(poses, "none" if is_image(path) else "video") if poses else None
