"""What Skysift costs around its network, against the peer: `python benchmarks/costs.py [PART...]`."""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import av
import numpy as np
from commands import SKYSIFT, YOLO, launch
from contenders import CONF, imgsz, run_skysift, timed, ultralytics_int8
from flyovers import baseline_int8, flyover, print_table

from skysift.detectors import Detector
from skysift.detectors.backends.base import Tile
from skysift.detectors.settings import DetectorSettings
from skysift.detectors.suppression import soft_nms

HD = (1920, 1080)
Row = tuple[str, str, str, str]  # what, ours, theirs and the ratio


def _yolo(task: str, clip: Path, *more: str) -> list[object]:
    size = "imgsz={},{}".format(*imgsz(HD))
    return [
        YOLO,
        task,
        "task=detect",
        f"model={ultralytics_int8(HD)}",
        f"source={clip}",
        size,
        f"conf={CONF}",
        "max_det=5000",
        *more,
    ]


def commands() -> Iterator[Row]:
    """Each command runs on a short clip and on one ten times as long. The difference leaves start-up out."""
    short, long = flyover(1, 9)[0], flyover(1, 90)[0]
    with tempfile.TemporaryDirectory() as folder:
        ours = [SKYSIFT, "annotate", "--device", "cpu"]
        plain = [*ours, "--no-video", "--jsonl", "-"]
        for _ in range(2):  # the second launch counts
            first, their_first = (
                launch([*plain, short], folder, '"frame"'),
                launch(_yolo("predict", short, "save=False"), folder, "frame 1/"),
            )
        yield (
            "Command to first result",
            f"{first.first:.2f} s",
            f"{their_first.first:.2f} s",
            f"{their_first.first / first.first:.1f}x",
        )
        same = launch([*plain, short, "--model", baseline_int8()], folder)
        for name, cost in (("", first), (", same weights", same)):
            share = cost.megabytes / their_first.megabytes
            yield f"Peak memory{name}", f"{cost.megabytes:.0f} MB", f"{their_first.megabytes:.0f} MB", f"{share:.2f}"
        drawn = [launch([*ours, clip], folder) for clip in (short, long)]
        theirs = [launch(_yolo("track", clip, "save=True", f"project={folder}"), folder) for clip in (short, long)]
        rate, their_rate = (81 / (costs[1].seconds - costs[0].seconds) for costs in (drawn, theirs))
        yield "Annotated video, tracked", f"{rate:.1f} fps", f"{their_rate:.1f} fps", f"{rate / their_rate:.1f}x"
        longer = launch([*plain, long], folder)
        yield (
            "Peak memory, ten times the frames",
            f"{longer.megabytes:.0f} MB",
            "-",
            f"{longer.megabytes / first.megabytes:.2f} of the short run's",
        )


def overhead() -> Iterator[Row]:
    """The bare loop decodes every frame, and runs the network on both cores, on pixels that are already converted."""
    clip, backend = flyover(1, 90)[0], Detector.build(DetectorSettings(device="cpu"), throughput=True).backend
    with av.open(clip) as video:
        tile = Tile(next(video.decode(video=0)).to_ndarray(format="bgr24"), *imgsz(HD)[::-1])
    bare, whole = [], []
    with ThreadPoolExecutor(backend.lanes) as pool:
        list(pool.map(lambda _: backend.detect([tile], CONF), range(4)))
        for _ in range(2):
            with av.open(clip) as video:
                began = time.perf_counter()
                frames = len(
                    list(pool.map(lambda _: backend.detect([tile], CONF), (None for _ in video.decode(video=0))))
                )
                bare.append((time.perf_counter() - began) / frames)
            whole.append(timed(run_skysift(clip), frames, 4)[0])
    ours, least = np.mean(whole), np.mean(bare)
    yield (
        "Pipeline with tracking, against the bare network and decoder",
        f"{1 / ours:.1f} fps",
        f"{1 / least:.1f} fps",
        f"{ours / least - 1:+.0%} time",
    )


def _candidates(count: int, seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Ten boxes round each object, with 500 objects to a 1080p frame's area."""
    rng, objects = np.random.default_rng(seed), count // 10
    centres = np.repeat(rng.uniform(0, np.multiply(HD, (objects / 500) ** 0.5), (objects, 2)), 10, 0)
    sizes = np.repeat(np.exp(rng.normal(3.1, 0.6, (objects, 1)) + rng.normal(0, 0.25, (objects, 2))), 10, 0)
    boxes = np.hstack([centres - sizes / 2, centres + sizes / 2]) + rng.normal(0, 0.06, (count, 4)) * np.tile(sizes, 2)
    return (
        boxes.astype(np.float32),
        rng.uniform(0.1, 0.9, count).astype(np.float32),
        np.repeat(rng.integers(10, size=objects), 10),
    )


def suppression() -> Iterator[Row]:
    import torch
    from torchvision.ops import batched_nms

    def ms(job: Callable[..., object], count: int) -> float:
        """Each call gets new boxes, as each frame would: a CPU learns the branches of a small input that repeats."""
        times = []
        for seed in range(41):
            boxes, began = _candidates(count, seed), time.perf_counter()
            job(*boxes)
            times.append(time.perf_counter() - began)
        return 1000 * float(np.median(times))

    ours, more = (ms(lambda *boxes: soft_nms(*boxes, floor=0.1), count) for count in (5000, 50_000))
    theirs = ms(lambda *boxes: batched_nms(*map(torch.from_numpy, boxes), 0.55), 5000)
    yield (
        "Soft-NMS on 5,000, against torchvision's hard NMS",
        f"{ours:.2f} ms",
        f"{theirs:.2f} ms",
        f"{theirs / ours:.1f}x",
    )
    yield "Soft-NMS on 50,000", f"{more:.1f} ms", "-", f"{more / ours:.1f} times 5,000's"


if __name__ == "__main__":
    parts = {part.__name__: part for part in (commands, overhead, suppression)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    print_table(("", "Skysift", "Peer", "Ratio"), [row for name in parser.parse_args().parts for row in parts[name]()])
