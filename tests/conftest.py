import json
import os
import shutil
import signal
import subprocess
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from . import rig

SHARED = Path(os.environ.get("SKYSIFT_SHARED") or Path(__file__).parents[2] / "shared")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# A shell starts background jobs with SIGINT ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


def need(found, what, switch="SKYSIFT_REQUIRE_ALL"):
    """Skip without something, unless the switch says that it must be there."""
    if not found:
        (pytest.fail if os.environ.get(switch) else pytest.skip)(f"needs {what}")
    return found


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["SKYSIFT_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def shared():
    need((SHARED / "data").is_dir(), "the VisDrone data and baseline model; see docs/development.md")
    return SHARED


@pytest.fixture(scope="session")
def baseline(shared):
    return shared / "models" / "visdrone-yolov8n-p2.pt"


@pytest.fixture(scope="session")
def cells(tmp_path_factory):
    return rig.cell_model(tmp_path_factory.mktemp("model") / "cells.onnx")


@pytest.fixture
def processes():
    """Call it with a process to have that ended after the test."""
    started = []
    yield lambda process: started.append(process) or process
    for process in started:
        rig.end(process)


@pytest.fixture
def server(tmp_path_factory):
    need(rig.mediamtx(), "mediamtx on PATH")
    server = rig.Server(tmp_path_factory.mktemp("server"))
    yield server
    server.stop()


@pytest.fixture
def endpoint():
    return f"tcp://127.0.0.1:{rig.free_port()}"


@pytest.fixture
def page():
    """A tablet's page in the system's Chromium, which can reach nothing but loopback. It must raise no errors."""
    chromium, errors = need(shutil.which("chromium"), "chromium on PATH"), []
    flags = ["--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=flags) as browser:
        page = browser.new_page(viewport={"width": 1180, "height": 820})
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: errors.extend([line.text] * ("Content Security Policy" in line.text)))
        yield page
    assert not errors


def skysift(*arguments, status=0, **options):
    done = subprocess.run([*rig.SKYSIFT, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def start_skysift(*arguments, **options):
    return subprocess.Popen([*rig.SKYSIFT, *map(str, arguments)], text=True, **options)


def read_messages(path, kind="frame"):
    text = Path(path).read_text() if Path(path).exists() else ""
    messages = [json.loads(line) for line in text[: text.rfind("\n") + 1].splitlines()]
    return [message for message in messages if message["type"] == kind]


def write_video(
    path, images=10, *, times=None, rate=30, codec="libx264", audio=None, rotation=0, muxer=None, **context
):
    """Write BGR images, or that many numbered ones. `context` sets attributes of the encoder."""
    images = [rig.paint(i + 1) for i in range(images)] if isinstance(images, int) else images
    with av.open(f"file:{path}", "w", container_options=muxer or {}) as output:
        stream = output.add_stream(codec, rate, {"x265-params": "log-level=none"} if codec == "libx265" else {})
        stream.codec_context.height, stream.codec_context.width = images[0].shape[:2]
        for name, value in ({"pix_fmt": "yuv420p"} | context).items():
            setattr(stream.codec_context, name, value)
        if times:
            stream.time_base = stream.codec_context.time_base = Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        sound = audio and output.add_stream(audio, 48_000, layout="mono")
        for i, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "bgr24").reformat(
                format=stream.codec_context.pix_fmt,
                dst_colorspace=context.get("colorspace"),
                dst_color_range=context.get("color_range"),
            )
            frame.pts, frame.time_base = (
                (round(times[i] * 1000), Fraction(1, 1000)) if times else (i, 1 / Fraction(rate))
            )
            for packet in stream.encode(frame):
                packet.duration = 33 if times else 1
                output.mux(packet)
        output.mux(stream.encode())
        if sound:
            tone = (8000 * np.sin(np.arange(round(48_000 * len(images) / rate)) / 10)).astype(np.int16)
            frame = av.AudioFrame.from_ndarray(tone[None], "s16", "mono")
            frame.sample_rate, frame.pts = 48_000, 0
            output.mux([*sound.encode(frame), *sound.encode()])
    return Path(path)


def read_video(path):
    with av.open(f"file:{path}") as video:
        return list(video.decode(video=0))
