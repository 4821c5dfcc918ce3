import json
import os
import pty
import socket
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from skysift import configs
from skysift.detectors import UsageError
from skysift.detectors.settings import layer
from skysift.pipeline.settings import Settings

from . import rig
from .conftest import read_messages, skysift, write_video


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("annotate nowhere.mp4", 1, "no such file or folder: nowhere.mp4"),
        ("annotate empty.mp4", 1, "empty.mp4 is empty"),
        ("annotate notes.txt", 1, "notes.txt is not a video"),
        ("annotate notes.jpg", 1, "notes.jpg is not an image"),
        ("annotate list.m3u8", 1, "list.m3u8 is not a video"),
        ("annotate folder", 1, "holds no videos or images"),
        ("annotate in.mp4 --model yolo99", 1, "unknown model 'yolo99'"),
        ("annotate in.mp4 --model notes.onnx", 1, "not a whole ONNX"),
        ("annotate in.mp4 --device cuda:99", 1, "cuda:99 is not available"),
        ("annotate in.mp4 --device cuda:99 --hardware-decode", 1, "cuda:99 is not available"),
        ("annotate in.mp4 --cnof 0.3", 2, "--conf"),
        ("annotate in.mp4 --conf 25", 2, "conf must be 0.001..1"),
        ("annotate in.mp4 --nms soft", 2, "gaussian|linear|hard"),
        ("annotate in.mp4 --classes boat", 2, "no class 'boat'"),
        ("annotate in.mp4 --config typo.yaml", 2, "did you mean 'conf'"),
        ("annotate in.mp4 --preset best", 2, "unknown preset"),
        ("annotate in.mp4 -o in.mp4", 2, "would overwrite an input"),
        ("annotate in.mp4 -o link.mp4", 2, "would overwrite an input"),
        ("annotate in.mp4 --jsonl folder/../in.mp4", 2, "would overwrite an input"),
        ("annotate in.mp4 --config good.yaml --jsonl good.yaml", 2, "would overwrite an input"),
        ("annotate in.mp4 --jsonl same --mot same.txt --jsonl same.txt", 2, "two outputs"),
        ("annotate in.mp4 -o notes.txt/out.mp4", 1, "is a file"),
        ("annotate in.mp4 link.mp4 -o out.mp4", 2, "must be a folder"),
        ("annotate rtsp://127.0.0.1:1/cam", 2, "skysift run"),
        ("run in.mp4 --publish tcp://127.0.0.1:{busy}", 1, "Address already in use"),
        ("run in.mp4 --publish 5555", 2, "an endpoint looks like"),
        ("annotate in.mp4 --gimbal-pitch 90", 2, "gimbal_pitch must be -120..30"),
        ("annotate in.mp4 --telemetry nowhere.srt", 1, "cannot read nowhere.srt"),
        ("annotate in.mp4 --telemetry notes.txt", 1, "holds no flight telemetry"),
        ("annotate in.mp4 --telemetry udp://127.0.0.1:{busy}", 2, "MAVLink is for live streams"),
        ("annotate in.mp4 --alert boat", 2, "no class 'boat'"),
        ("annotate in.mp4 --alert cell --no-track", 2, "alert needs tracking"),
        ("annotate in.mp4 --geojson - --csv -", 2, "only one output"),
        ("annotate in.mp4 --cot udp://127.0.0.1", 2, "needs a port"),
        ("run in.mp4 --preview --preview-address 0.0.0.0:{busy}", 2, "needs a token"),
        ("run in.mp4 --preview --preview-address 127.0.0.1:{busy}", 1, "Address already in use"),
        ("run in.mp4 --publish off --geojson notes.txt", 2, "holds something else"),
        ("run a.b=in.mp4", 2, "stream name"),
        ("run a=in.mp4 a=in.mp4", 2, "two streams are named a"),
        ("run" + " in.mp4" * 65, 2, "limit of 64"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(cells, arguments, status, cause):
    write_video("in.mp4", 2)
    Path("link.mp4").symlink_to("in.mp4")
    Path("folder").mkdir()
    texts = dict.fromkeys(("notes.txt", "notes.jpg", "notes.onnx"), "some notes\n" * 500)
    texts |= {"empty.mp4": "", "typo.yaml": "cnof: 0.3", "good.yaml": "conf: 0.3"}
    for name, text in (texts | {"list.m3u8": "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nin.mp4\n"}).items():
        Path(name).write_text(text)
    before = {path: path.is_file() and path.read_bytes() for path in Path().iterdir()}
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command, *rest = arguments.format(busy=busy.getsockname()[1]).split()
        done = skysift(command, "--model", cells, *rest, status=status)
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert {path: path.is_file() and path.read_bytes() for path in Path().iterdir()} == before


def test_flags_override_the_config_which_overrides_the_preset():
    Path("mine.yaml").write_bytes("\ufeffpreset: people\r\nconf: '0.4'\r\nnms: hard\r\ntile: off\r\n".encode())
    settings = layer(Settings, {"config": "mine.yaml", "nms": "linear"})
    assert (settings.classes, settings.conf, settings.nms, settings.tile) == (("person",), 0.4, "linear", "off")
    Path("big.yaml").write_text("#" * 1_000_001)
    with pytest.raises(UsageError, match="1 MB"):
        layer(Settings, {"config": "big.yaml"})


def test_the_example_config_shows_every_setting_at_its_default():
    example = Path(configs.__file__).with_name("example.yaml")
    assert layer(Settings, {"config": example}) == Settings()
    assert [name for name in msgspec.structs.asdict(Settings()) if f"{name}:" not in example.read_text()] == []


def test_one_config_serves_both_commands(cells):
    Path("site.yaml").write_text(f"model: {cells}\nrecord: flights\nconf: 1\njsonl: '-'\nvideo: false\n")
    lines = skysift("annotate", write_video("in.mp4", 2), "--config", "site.yaml").stdout.splitlines()
    assert [json.loads(line).get("detections") for line in lines] == [[], [], None]
    assert sorted(path.name for path in Path().iterdir()) == ["in.mp4", "site.yaml"]


@pytest.mark.parametrize(("command", "shown"), [("annotate", "left"), ("run", "latency")])
def test_a_terminal_shows_progress(cells, endpoint, command, shown):
    ours, theirs = pty.openpty()
    arguments = [command, write_video("[red]in.mp4", 30), "--model", cells] + ["--publish", endpoint] * (
        command == "run"
    )
    with subprocess.Popen(
        [*rig.SKYSIFT, *arguments], stderr=theirs, env=os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    ):
        os.close(theirs)
        screen = b""
        while b"detections" not in screen:
            screen += os.read(ours, 4096)
    os.close(ours)
    assert shown in screen.decode(errors="replace")
    assert b"[red]in.mp4" in screen


def test_light_things_import_nothing_heavy(cells):
    code = """
import sys
from skysift.pipeline import Subscriber, cli
Subscriber("inproc://nobody").close()
assert not {"torch", "openvino", "numba", "av", "cv2", "numpy"} & set(sys.modules)
import numpy
from skysift.detectors import Detector
Detector(device="cpu")(numpy.zeros((64, 64, 3), "uint8"))
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_bench_and_models(cells):
    timings = json.loads(skysift("bench", write_video("in.mp4", 12), "--model", cells, "--json").stdout)
    assert (timings["frames"], timings["width"]) == (8, 320)
    assert timings["latency_ms"]["median"] > timings["stage_ms"]["network"] > 0
    assert {"skysift-n", "skysift-s", "accurate"} <= set(skysift("models").stdout.split())


def test_run_plays_a_file_at_its_own_pace_and_adds_to_its_log(cells):
    Path("log.jsonl").write_text('{"type": "earlier"}')
    skysift("run", f"nose={write_video('in.mp4', 45)}", "--model", cells, "--publish", "off", "--jsonl", "log.jsonl")
    frames = read_messages("log.jsonl")
    assert frames[-1]["received"] - frames[0]["received"] > 0.9 * (frames[-1]["pts"] - frames[0]["pts"]) > 0.5
    assert (frames[-1]["stream"], frames[-1]["frame"]) == ("nose", 44)
    assert read_messages("log.jsonl", "earlier")
