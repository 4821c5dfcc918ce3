"""Users' models, the bundled one, and the two backends."""

import functools
import hashlib
import http.server
import os
import subprocess
import sys
import threading
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from skysift.detectors import Detections, Detector, SkysiftError, UsageError
from skysift.detectors.backends.base import Tile
from skysift.detectors.data.dataset import Dataset
from skysift.detectors.data.formats import read_dataset
from skysift.detectors.data.visdrone import NAMES, frame_sample, read_rows
from skysift.detectors.environment import import_openvino, import_ultralytics
from skysift.detectors.models.files import find_model
from skysift.detectors.models.rounding import rounded
from skysift.detectors.scoring.evaluation import detect_samples, score
from skysift.detectors.scoring.matching import overlaps
from skysift.sample_videos import DEMO_CLIP, DEMO_TRUTH

from .conftest import read_messages, read_video, skysift


@functools.cache
def town():
    return cv2.VideoCapture(str(DEMO_CLIP)).read()[1]


def agreement(a, b):
    """The share of confident boxes, in either, that the other has too."""
    same = overlaps(a.xyxy, b.xyxy, np.zeros(len(b), bool)) > 0.7
    matched = np.concatenate([same.any(1)[a.score > 0.4], same.any(0)[b.score > 0.4]])
    assert len(matched) > 10
    return matched.mean()


def checkpoint(plan, path):
    """An untrained Ultralytics model whose outputs depend on the picture."""
    torch.manual_seed(0)
    model = import_ultralytics().DetectionModel(plan, nc=3, verbose=False)
    model.names = {0: "boat", 1: "плот", 2: "it's a buoy"}
    for module in model.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1.0
    with torch.no_grad():
        model.train()(torch.from_numpy(town()[:640, :640, ::-1].copy()).permute(2, 0, 1)[None] / 255)
    torch.save({"model": model.eval(), "train_args": {}}, path)
    return model


def candidates(path, size=(256, 160), floor=1e-9, **settings):
    detector = Detector(path, device="cpu", **settings)
    assert detector.names == ("boat", "плот", "it's a buoy")
    return detector.backend.detect([Tile(town()[: size[1], : size[0]], *size)], floor)[0]


@pytest.mark.parametrize("plan", ["yolov8n.yaml", "yolo11n.yaml", "yolo26n.yaml", "yolo26n-p2.yaml"])
def test_a_checkpoint_gives_what_ultralytics_computes(plan):
    model = checkpoint(plan, "pilot's model.pt")
    with torch.no_grad():
        raw = model(torch.from_numpy(town()[:160, :256, ::-1].copy()).permute(2, 0, 1)[None] / 255)[0][0].T.numpy()
    for backend in ("torch", "openvino"):
        found = candidates("pilot's model.pt", backend=backend)
        np.testing.assert_allclose(
            found.xyxy, np.hstack([raw[:, :2] - raw[:, 2:4] / 2, raw[:, :2] + raw[:, 2:4] / 2]), atol=0.2
        )
        np.testing.assert_allclose(found.scores, raw[:, 4:], rtol=0.02)


@pytest.mark.parametrize(
    ("plan", "options"),
    [
        ("yolov8n.yaml", {"format": "onnx", "batch": 2}),
        ("yolo11n.yaml", {"format": "onnx", "dynamic": True}),
        ("yolov8n.yaml", {"format": "openvino"}),
        ("yolo26n.yaml", {"format": "onnx", "nms": False, "dynamic": True}),
    ],
)
def test_ultralytics_exports(plan, options):
    import_openvino()
    checkpoint(plan, "model.pt")
    plain = {"simplify": False} if options["format"] == "onnx" else {}
    exported = import_ultralytics("models").YOLO("model.pt").export(imgsz=(160, 256), **plain, **options)
    found = candidates(exported)
    assert Detector(exported).backend.fixed_size == (None if "dynamic" in options else (256, 160))
    if "nms" in options:
        assert found.scores.shape == (300, 3)
        assert (np.count_nonzero(found.scores, axis=1) == 1).all()
    else:
        np.testing.assert_allclose(found.xyxy, candidates("model.pt", backend="torch").xyxy, atol=0.2)
    assert Detector(exported, conf=0.001)(town()[:300, :500]).xyxy.max(initial=0) <= 500


def test_a_third_partys_end_to_end_model(shared):
    model = shared / "models" / "coco-yolo26n-int8.onnx"
    image = read_video(shared / "data" / "clips" / "junction-day.mp4")[0].to_ndarray(format="bgr24")
    assert Detector(model, classes="vehicle")(image).counts()["car"] >= 8
    with pytest.raises(UsageError, match="only with OpenVINO"):
        Detector(model, backend="torch")


def test_a_checkpoint_cannot_run_code():
    class Trap:
        def __reduce__(self):
            return os.mkdir, ("ran",)

    torch.save({"model": Trap()}, "trap.pt")
    torch.save({"weights": torch.zeros(1)}, "plain.pt")
    for name in ("text.pt", "text.safetensors"):
        Path(name).write_text("not a model")
    for name, cause in {
        "trap.pt": "run code",
        "plain.pt": "not an Ultralytics",
        "text.pt": "not a",
        "text.safetensors": "cannot",
    }.items():
        with pytest.raises(SkysiftError, match=cause):
            Detector(name)
    assert not Path("ran").exists()


def test_conversion_is_cached_and_contacts_nobody(tmp_path):
    checkpoint("yolov8n.yaml", "model.pt")
    code = """
import os, sys
calls = []
def refuse(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect", "socket.gethostbyname", "urllib.Request"):
        calls.append(arguments)
        raise OSError("no network in this test")
sys.addaudithook(refuse)
from skysift.detectors import Detector
from skysift.detectors.environment import import_nncf
Detector("model.pt", device="cpu")
print("torch" in sys.modules)
import_nncf()
assert not calls and "YOLO_OFFLINE" not in os.environ, calls
"""
    quiet = ("CI", "NNCF_CI", "OPENVINO_TELEMETRY_OPTOUT")
    env = {key: value for key, value in os.environ.items() if key not in quiet} | {"SKYSIFT_CACHE": str(tmp_path)}
    assert [subprocess.check_output([sys.executable, "-c", code], env=env, text=True) for _ in "ab"] == [
        "True\n",
        "False\n",
    ]


def test_compiled_networks_are_kept_within_a_limit_and_never_needed(tmp_path, monkeypatch):
    def boxes(side=320):
        return Detector(device="cpu")(town()[:side, :640]).xyxy.tolist()

    monkeypatch.setenv("SKYSIFT_CACHE", str(tmp_path))
    first = boxes()
    (kept,) = (tmp_path / "compiled").iterdir()
    assert first
    assert boxes() == first
    kept.chmod(0o600)
    os.truncate(kept, kept.stat().st_size // 2)
    assert boxes() == first
    monkeypatch.setattr("skysift.detectors.backends.openvino_backend.CACHE_BYTES", 1000)
    boxes(64)
    assert not kept.exists()
    Path("a file").touch()
    monkeypatch.setenv("SKYSIFT_CACHE", "a file")
    assert boxes() == first


def test_streams_of_several_sizes_are_compiled_once_with_three_looks(monkeypatch):
    detector, compiled = Detector(device="cpu", looks=3), []
    compile_size = detector.backend._compile
    monkeypatch.setattr(detector.backend, "_compile", lambda *size: compiled.append(size) or compile_size(*size))
    for height in (32, 64, 96) * 2:
        detector(town()[:height, :320])
    assert len(compiled) == len(set(compiled)) == 9


def test_weights_load_from_a_hub():
    weights = find_model("skysift-n").weights.read_bytes()

    class Hub(http.server.BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response(200 if self.path == "/owner/repo/resolve/main/n/model.safetensors" else 404)
            headers = {
                "X-Repo-Commit": "0" * 40,
                "ETag": hashlib.sha256(weights).hexdigest(),
                "Content-Length": len(weights),
            }
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(weights)

    cv2.imwrite("town.jpg", town())
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        env = os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(Path("hub").resolve())}
        skysift(
            "annotate", "town.jpg", "--model", "hf://owner/repo/n/model.safetensors", "--jsonl", "log.jsonl", env=env
        )
        assert (
            "cannot download"
            in skysift("annotate", "town.jpg", "--model", "hf://owner/repo/x.pt", env=env, status=1).stderr
        )
        hub.shutdown()
    assert len(read_messages("log.jsonl")[0]["detections"]) > 30


def test_rounded_weights_have_7_bits_and_beat_the_nearest_step():
    torch.manual_seed(0)
    weight, inputs = torch.randn(16, 27), torch.randn(27, 500) * 0.1 + torch.rand(1, 500)  # mostly brightness
    step = weight.abs().amax(1, keepdim=True) / 63
    ours, nearest = rounded(weight, (inputs @ inputs.T).double()[None]), (weight / step).round() * step
    torch.testing.assert_close(ours / step, (ours / step).round().clamp(-63, 63), atol=1e-3, rtol=0)
    assert ((ours - weight) @ inputs).norm() < ((nearest - weight) @ inputs).norm() / 2


def test_the_floor_does_not_change_the_boxes_above_it():
    detector = Detector(device="cpu")
    deep, plain = detector.detect([town()], 0.001)[0], detector(town())
    np.testing.assert_allclose(deep[deep.score >= detector.settings.conf].xyxy, plain.xyxy, atol=0.01)


def test_the_accurate_preset_finds_the_same_on_both_backends():
    ours, theirs = (
        Detector(preset="accurate", device="cpu", backend=kind)(town()[:448, :640]) for kind in ("openvino", "torch")
    )
    assert agreement(ours, theirs) > 0.9


def test_running_out_of_gpu_memory_shrinks_the_batch(monkeypatch):
    detector = Detector(device="cpu", backend="torch", tile=640)
    expected, run = detector(town()), detector.backend._run

    def cramped(tiles, floor):
        if len(tiles) > 2:
            raise torch.OutOfMemoryError
        return run(tiles, floor)

    monkeypatch.setattr(detector.backend, "_run", cramped)
    assert agreement(detector(town()), expected) == 1


def test_the_demo_finds_what_was_rendered():
    skysift("demo", "--jsonl", "demo.jsonl")
    assert len(read_video("skysift-demo.mp4")) == 180
    rows, samples, found = read_rows(DEMO_TRUTH, lead=2), [], []
    for message in read_messages("demo.jsonl")[::10]:
        samples.append(frame_sample(DEMO_CLIP, rows, message["frame"] + 1))
        found.append(
            Detections(*([each[key] for each in message["detections"]] for key in ("box", "score", "class_id")))
        )
    classes = score(Dataset(NAMES, samples), found, 0.25).report().classes
    assert classes["car"].ap50 > 80
    assert classes["pedestrian"].ap50 > 40


def test_accuracy_on_real_images_holds_through_tiles_and_int8(shared, baseline):
    Path("calibration").mkdir()
    for image in sorted((shared / "data" / "visdrone" / "train" / "images").iterdir())[::100]:
        Path("calibration", image.name).symlink_to(image)
    assert skysift("export", baseline, "--int8", "--calibrate", "calibration", "-o", "int8").stdout == ""
    every = read_dataset(str(shared / "data" / "visdrone" / "val"), "val")
    some = Dataset(every.names, every.samples[::28])

    def ap50(model, **settings):
        return score(some, detect_samples(Detector(model, **settings), some), 0.25).report().weighted.ap50

    plain = ap50(baseline)
    assert plain > 38
    assert min(ap50(baseline, tile=640), ap50("int8")) > plain - 3
    assert ap50("skysift-n") > 30
