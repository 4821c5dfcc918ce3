"""Telemetry in each format, written as an aircraft would write it."""

import struct
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from pyproj import Geod

from . import rig

KLV_KEY = bytes.fromhex("060e2b34020b01010e01030101000000")
WGS84 = Geod(ellps="WGS84")
HOME = (47.4, 8.5)
NADIR = "[rel_alt: 100.0 abs_alt: 520.0] [gb_yaw: 0.0 gb_pitch: -90.0 gb_roll: 0.0]"
# From 100 m with a 90-degree lens, the first cell of `rig.paint` is this far north and east of the aircraft.
CELL = (50.0, -90.0)


def moved(place, north, east):
    lon, lat, _ = WGS84.fwd(place[1], place[0], np.degrees(np.arctan2(east, north)), np.hypot(north, east))
    return lat, lon


def metres(a, b):
    return WGS84.inv(a[1], a[0], b[1], b[0])[2]


def cue(seconds, text):
    return f"1\n00:00:{seconds:06.3f} --> 00:00:{seconds + 1:06.3f}\n".replace(".", ",") + f"{text}\n\n"


def hover(video, seconds=30, place=HOME, rest=f"{NADIR} [focal_len: 17.50]"):
    """Write subtitles beside a video."""
    text = "".join(cue(t, f"[latitude: {place[0]:.6f}] [longitude: {place[1]:.6f}] {rest}") for t in range(seconds))
    Path(video).with_suffix(".SRT").write_text(text)
    return video


def klv(place=HOME, seconds=0.0, **more):
    """An ST 0601 packet of a camera that looks straight down from 100 m with a 90-degree lens."""

    def height(value):
        return struct.pack(">H", round((value + 900) / 19_900 * 65_535))

    items = {2: struct.pack(">Q", round((1.7e9 + seconds) * 1e6)), 5: bytes(2), 6: bytes(2), 7: bytes(2)}
    items |= {13: struct.pack(">i", round(place[0] / 90 * (2**31 - 1))), 15: height(520), 25: height(420)}
    items |= {14: struct.pack(">i", round(place[1] / 180 * (2**31 - 1))), 16: struct.pack(">H", 32_768)}
    items |= {18: bytes(4), 19: struct.pack(">i", -(2**30))} | {int(tag[3:]): value for tag, value in more.items()}
    body = b"".join(bytes([tag, len(value)]) + value for tag, value in items.items() if value) + b"\x01\x02"
    packet = KLV_KEY + b"\x82" + struct.pack(">H", len(body) + 2) + body
    return packet + struct.pack(">H", sum(byte << 8 * ((i + 1) % 2) for i, byte in enumerate(packet)) % 65_536)


def write_klv_video(path, frames, place_at):
    with av.open(str(path), "w", "mpegts") as output:
        video = output.add_stream("libx264", 30, {"g": "10", "tune": "zerolatency"})
        video.codec_context.width, video.codec_context.height = rig.SIZE
        data = output.add_data_stream("klv")
        for index in range(frames):
            packet = av.Packet(klv(place_at(index / 30), index / 30))
            packet.stream, packet.time_base, packet.pts, packet.dts = data, Fraction(1, 30), index + 90, index + 90
            output.mux(packet)
            frame = av.VideoFrame.from_ndarray(rig.paint(1), "bgr24")
            frame.pts, frame.time_base = index + 90, Fraction(1, 30)
            output.mux(video.encode(frame))
        output.mux(video.encode())
    return Path(path)
