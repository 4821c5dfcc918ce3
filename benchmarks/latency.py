"""Delay from a camera to a subscriber, with a detector slower than the stream: `python -m benchmarks.latency`.

The frames carry their send time in their pixels. The real model runs on each, to take its time; the tests' model, which
reads that time, gives the boxes.
"""

import argparse
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

from skysift.detectors import Detector
from skysift.pipeline import Pipeline, Subscriber
from skysift.pipeline.messages import FrameMessage
from tests import rig


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--seconds", type=float, default=20)
    args, endpoint = parser.parse_args(), f"tcp://127.0.0.1:{rig.free_port()}"
    real, took, ages = Detector(), list[float](), list[float]()
    with tempfile.TemporaryDirectory() as folder:
        server = rig.Server(Path(folder))
        server.start()
        camera = rig.camera(server.url(), size=args.size, gop=30)
        model = rig.cell_model(Path(folder, "cells.onnx"))
        try:
            with (
                Pipeline(server.url(), model=model, track=False, publish=endpoint) as pipeline,
                Subscriber(endpoint) as messages,
            ):
                read_time = pipeline.detector.detect

                def detect(images: list[Any], *_: object) -> Any:
                    began = time.perf_counter()
                    real.detect(images)
                    found = read_time([image[: rig.SIZE[1], : rig.SIZE[0]] for image in images])
                    took.append(1000 * (time.perf_counter() - began))
                    return found

                pipeline.detector.detect = detect  # type: ignore[assignment,method-assign]
                for message in messages:
                    if isinstance(message, FrameMessage) and message.pts > 3:
                        ages.append(rig.age_ms(each.box for each in message.detections))
                        if message.pts > 3 + args.seconds:
                            break
                dropped = pipeline.streams["cam1"].dropped
        finally:
            rig.end(camera)
            server.stop()
    detector, (first, second) = np.mean(took[-len(ages) :]), np.array_split(ages, 2)
    print(f"detector {detector:.0f} ms a frame; {len(ages)} frames received, {dropped} dropped")
    print(f"latency: p95 {np.percentile(ages, 95):.0f} ms (target {2 * detector + 70:.0f})")
    print(f"median {np.median(first):.0f} ms in the first half, {np.median(second):.0f} ms in the second")


if __name__ == "__main__":
    main()
