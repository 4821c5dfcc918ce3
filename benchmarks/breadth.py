"""Every other way in, on small and large inputs: `python benchmarks/breadth.py [PART...]`."""

import argparse
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import msgspec
import numpy as np
import zmq
from commands import SKYSIFT, launch
from flyovers import CALIBRATION, VAL, flyover, print_table

from skysift.detectors import Detector
from skysift.pipeline import Pipeline, Subscriber
from skysift.pipeline.messages import SCHEMA, Detection, FrameMessage
from skysift.sample_videos import DEMO_CLIP

STILLS = 100
Row = tuple[str, str]


def commands(folder: Path) -> Iterator[Row]:
    yield "`--help`", f"{launch([SKYSIFT, '--help'], folder).seconds:.2f} s"
    for part, suffix in (("images", ".jpg"), ("annotations", ".txt")):
        (folder / "set" / part).mkdir(parents=True)
        for path in sorted((VAL / part).glob(f"*{suffix}"))[:STILLS]:
            shutil.copyfile(path, folder / "set" / part / path.name)
    for again in ("", ", again, when all are done"):
        yield (
            f"`annotate` on {STILLS} stills{again}",
            f"{launch([SKYSIFT, 'annotate', 'set/images'], folder).seconds:.1f} s",
        )
    yield f"`eval` on those {STILLS}", f"{launch([SKYSIFT, 'eval', '--data', 'set'], folder).seconds:.1f} s"
    cue = "00:{:02d}:{:06.3f} --> 00:59:59,000\n[iso: 100] [focal_len: 24.00] [latitude: 47.{:06d}] "
    cue += "[longitude: 8.500000] [rel_alt: 80.0]\n\n"
    (folder / "long.srt").write_text("".join(cue.format(i // 1800, i % 1800 / 30, i) for i in range(54_000)))
    yield "`telemetry` on 30 minutes at 30 Hz", f"{launch([SKYSIFT, 'telemetry', 'long.srt'], folder).seconds:.1f} s"


def export(folder: Path) -> Iterator[Row]:
    command = [SKYSIFT, "export", "skysift-n", "-o", "int8", "--int8", "--calibrate", CALIBRATION]
    yield "`export --int8`", f"{launch(command, folder).seconds:.0f} s"


def detector(folder: Path) -> Iterator[Row]:
    image, began = cv2.imread(str(min((VAL / "images").iterdir()))), time.perf_counter()
    detect = Detector(device="cpu")
    yield "`Detector()`", f"{time.perf_counter() - began:.2f} s"
    for name, picture in (
        ("640x360", image[:360, :640]),
        ("48 megapixels", np.tile(image, (8, 6, 1))[:6000, :8000].copy()),
    ):
        moments = [time.perf_counter()]
        for _ in range(2):
            detect(picture)
            moments.append(time.perf_counter())
        first, second = 1000 * np.diff(moments)
        yield f"Calling it on {name}: first, then again", f"{first:.0f} ms, {second:.0f} ms"


def subscriber(folder: Path) -> Iterator[Row]:
    boxes = [Detection((1.5 * i, 220.0, 431.0, 236.5), 0.87, "car", 3, i, False) for i in range(2000)]
    sent = [
        msgspec.json.encode(FrameMessage(SCHEMA, "a", "r", i, i, 0, 0, 0, 0, 1, 1, False, boxes)) for i in range(500)
    ]
    with zmq.Context() as context, context.socket(zmq.XPUB) as publisher:
        with Subscriber(f"tcp://127.0.0.1:{publisher.bind_to_random_port('tcp://127.0.0.1')}") as messages:
            publisher.recv()
            began = time.perf_counter()
            for body in sent:
                publisher.send_multipart([b"a/frame", body])
            count = sum(len(messages.receive().detections) for _ in sent) / 2000
        yield "`Subscriber` at 2,000 boxes a frame", f"{count / (time.perf_counter() - began):.0f} messages a second"


def outputs(folder: Path) -> Iterator[Row]:
    """The demo has telemetry. Start-up is included."""
    every = {"geojson": folder / "a.geojson", "csv": folder / "a.csv", "jsonl": folder / "a.jsonl", "report": True}
    every |= {"alert": "person", "alert_dir": folder, "output": folder, "video": False}
    for name, settings in (
        ("with no outputs", {"telemetry": "off"}),
        ("located, with alerts, logs and the report", every),
    ):
        began = time.perf_counter()
        frames = sum(1 for _ in Pipeline(DEMO_CLIP, device="cpu", **settings))
        yield f"`Pipeline` on the demo, {name}", f"{frames / (time.perf_counter() - began):.1f} fps"
    clip, endpoint = flyover(1, 90)[0], f"ipc://{folder}/bus"
    with Subscriber(endpoint) as messages:
        launch([SKYSIFT, "annotate", clip, "--no-video", "--device", "cpu", "--publish", endpoint], folder)
        times = [m.received + m.latency_ms / 1000 for m in iter(lambda: messages.receive(1), None) if m.type == "frame"]
    yield "`annotate --publish` at 1080p, to a `Subscriber`", f"{(len(times) - 4) / (times[-1] - times[3]):.1f} fps"


if __name__ == "__main__":
    parts = {part.__name__: part for part in (commands, export, detector, subscriber, outputs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    with tempfile.TemporaryDirectory() as scratch:
        print_table(("", "Takes"), [row for name in parser.parse_args().parts for row in parts[name](Path(scratch))])
