"""The manual's examples, run as they stand."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec

from skysift.pipeline.messages import Message
from skysift.pipeline.settings import DEFAULT_ENDPOINT

from .conftest import need, read_messages, skysift, start_skysift, write_video
from .flights import hover

DOCS = Path(__file__).parents[1] / "docs"


def examples(page, language="python"):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def test_real_footage_over_rtsp_reaches_listen_and_each_documented_subscriber(
    shared, baseline, server, endpoint, processes
):
    server.start()
    play = "-v error -re -stream_loop -1 -i {} -c copy -f rtsp -rtsp_transport tcp {}"
    arguments = play.format(shared / "data" / "clips" / "junction-day.mp4", server.url()).split()
    processes(subprocess.Popen([need(shutil.which("ffmpeg"), "ffmpeg on PATH"), *arguments], stdin=subprocess.DEVNULL))
    processes(start_skysift("run", server.url(), "--model", baseline, "--publish", endpoint))
    plain, typed, asynchronous = examples("integration.md")
    assert len(plain.splitlines()) == 10
    for code, expected in ((plain, "'car'"), (typed, "'car'"), (asynchronous, "cam1 frame")):
        command = [sys.executable, "-uc", code.replace(DEFAULT_ENDPOINT, endpoint)]
        script = processes(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        assert any(expected in line for line in script.stdout)
    heard = [
        json.loads(line) for line in skysift("listen", endpoint, "--stream", "cam1", "--count", 5).stdout.splitlines()
    ]
    assert min(len(message["detections"]) for message in heard if message["type"] == "frame") > 10


def test_the_example_message_is_one():
    assert msgspec.json.decode(examples("integration.md", "json")[0], type=Message).detections[0].track == 17


def test_the_python_examples():
    hover(write_video("flight.mp4", 3))
    for code in (*examples("usage.md"), *examples("tracking.md"), *examples("geolocation.md")):
        assert subprocess.check_output([sys.executable, "-c", code])
    assert len(read_messages("found.jsonl")) == 3
