"""Real parts to test against: an RTSP server, a camera whose frames carry their send time, and a model that reads it.

Run as a script, this is the camera.
"""

import argparse
import base64
import contextlib
import hashlib
import itertools
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from fractions import Fraction

import av
import numpy as np

CELL, COLUMNS, BITS = 32, 10, 24
SIZE = (320, 192)
PASSWORD = "p@s/s?w%r#d"
SKYSIFT = [sys.executable, "-P", "-m", "skysift.pipeline"]


def cell_model(path):
    """An ONNX model in Ultralytics' raw form that reports each bright 32-pixel cell as a box."""
    import onnx

    model = onnx.parser.parse_model("""
        <ir_version: 8, opset_import: ["" : 17], metadata_props: ["names": "{0: 'cell'}", "task": "detect"]>
        cells (float[1, 3, H, W] images) => (float[1, 5, N] output)
        <float zero = {0}, float one = {1}, float cell = {32}, float half = {16}, float side = {24}, float grey = {0.7},
         int64 across = {3}, int64 down = {2}, int64[3] flat = {1, 5, -1}> {
            pooled = AveragePool <kernel_shape = [32, 32], strides = [32, 32]> (images)
            level = ReduceMean <axes = [1]> (pooled)
            bright = Greater (level, grey)
            score = Where (bright, level, zero)
            zeros = Mul (level, zero)
            steps = Add (zeros, cell)
            rights = CumSum (steps, across)
            bottoms = CumSum (steps, down)
            x = Sub (rights, half)
            y = Sub (bottoms, half)
            sides = Add (zeros, side)
            maps = Concat <axis = 1> (x, y, sides, sides, score)
            output = Reshape (maps, flat)
        }""")
    onnx.save(model, path)
    return path


def paint(number, size=SIZE):
    """A picture whose bright cells spell `number`."""
    image = np.full((size[1], size[0], 3), 40, np.uint8)
    for bit in range(BITS):
        if number >> bit & 1:
            row, column = divmod(bit, COLUMNS)
            image[row * CELL : (row + 1) * CELL, column * CELL : (column + 1) * CELL] = 250
    return image


def spelt(boxes):
    return sum({1 << int((b[1] + b[3]) / 2 // CELL * COLUMNS + (b[0] + b[2]) / 2 // CELL) for b in boxes})


def clock_ms():
    return int(time.time() * 1000) % (1 << BITS)


def age_ms(boxes):
    """How long ago the camera sent the frame that these boxes were found in."""
    return (clock_ms() - spelt(boxes)) % (1 << BITS)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return result


def end(process):
    process.kill()
    process.wait()


def mediamtx():
    return os.environ.get("MEDIAMTX") or shutil.which("mediamtx")


class Server:
    """mediamtx on loopback. Reading the path `secret` takes the user `pilot` and `PASSWORD`."""

    def __init__(self, folder):
        self.port, self.rtmp_port, self.process, self.folder = free_port(), free_port(), None, folder
        anyone = [{"action": "publish"}, {"action": "read", "path": "~^cam"}]
        digest = base64.b64encode(hashlib.sha256(PASSWORD.encode()).digest()).decode()
        settings = dict.fromkeys(("api", "metrics", "pprof", "playback", "hls", "webrtc", "srt"), False) | {
            "logLevel": "error",
            "rtspTransports": ["tcp"],
            "rtspAddress": f"127.0.0.1:{self.port}",
            "rtmpAddress": f"127.0.0.1:{self.rtmp_port}",
            "authInternalUsers": [
                {"user": "any", "permissions": anyone},
                {"user": "pilot", "pass": f"sha256:{digest}", "permissions": [{"action": "read", "path": "secret"}]},
            ],
            "paths": {"all_others": {}},
        }
        self.config = folder / f"mediamtx-{self.port}.yml"
        self.config.write_text(json.dumps(settings))

    def url(self, path="cam", user=""):
        return f"rtsp://{user}{'@' if user else ''}127.0.0.1:{self.port}/{path}"

    def start(self):
        self.process = subprocess.Popen([mediamtx(), self.config], cwd=self.folder, stdout=subprocess.DEVNULL)
        until(lambda: listening(self.rtmp_port))

    def stop(self):
        if self.process:
            end(self.process)


def camera(url, **options):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    return subprocess.Popen([sys.executable, __file__, url, *flags])


def _encoder(size, rate, gop):
    encoder = av.CodecContext.create("libx264", "w")
    encoder.width, encoder.height, encoder.pix_fmt, encoder.framerate = *size, "yuv420p", Fraction(rate)
    encoder.time_base, encoder.gop_size = Fraction(1, 90_000), gop
    encoder.options = {"preset": "ultrafast", "tune": "zerolatency", "threads": "1"}
    return encoder


def _send(args, began):
    kind = {"rtsp": "rtsp", "rtmp": "flv"}.get(args.url[:4], "mpegts")
    options = {"rtsp_transport": "tcp", "flush_packets": "1", "pkt_size": "1316"}
    size = tuple(map(int, args.size.split("x")))
    encoder = _encoder(size, args.rate, args.gop)
    with av.open(args.url, "w", kind, container_options=options) as output:
        stream = output.add_mux_stream("h264", args.rate, width=size[0], height=size[1], time_base=encoder.time_base)
        start = time.monotonic()
        for index in itertools.count():
            time.sleep(max(0, start + index / args.rate - time.monotonic()))
            if time.monotonic() - began > 3600:
                raise SystemExit
            if index == args.grow_at:
                size = (size[0] * 2, size[1] * 2)
                encoder = _encoder(size, args.rate, args.gop)
            frame = av.VideoFrame.from_ndarray(paint(clock_ms(), size), "bgr24")
            frame.pts = round(90_000 * (index / args.rate + 1000 * (0 <= args.jump_at <= index)))
            frame.time_base = encoder.time_base
            for packet in encoder.encode(frame):
                if index != args.lose_at:
                    packet.stream = stream
                    output.mux(packet)


def _main():
    parser = argparse.ArgumentParser()
    parser.add_argument("url")
    parser.add_argument("--size", default="320x192")
    for name, default in {"rate": 30, "gop": 15, "grow-at": -1, "jump-at": -1, "lose-at": -1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    args, began = parser.parse_args(), time.monotonic()
    while time.monotonic() - began < 3600:
        with contextlib.suppress(av.FFmpegError, OSError):
            _send(args, began)
        time.sleep(0.2)


if __name__ == "__main__":
    _main()
