"""Skysift beside its peers, taking turns on each clip, decode included: `python benchmarks/speed.py`."""

import argparse
import threading
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from contenders import BUNDLED, CONF, PEER, SAHI, SAME, images, on_cpu, predict, timed, ultralytics_int8, yolo
from flyovers import SHARED, baseline_int8, flyover, print_table

from skysift.detectors.data.dataset import Dataset, Sample
from skysift.detectors.data.visdrone import NAMES
from skysift.detectors.scoring.evaluation import score
from skysift.detectors.scoring.scorer import FLOOR
from skysift.pipeline import Pipeline

HD, UHD = (1920, 1080), (3840, 2160)
SCORED = 2  # frames of each clip; the slow contenders run only these, and are timed on the second
WARM_UP = 4  # for the others


def race(size: tuple[int, int], clips: list[Path], frames: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """Each contender's seconds a frame on each clip, and its detections in the scored frames."""
    seconds, found, contenders = defaultdict(list), defaultdict(list), on_cpu(size)
    for clip in clips:
        for name, (run, slow) in contenders.items():
            took, each = timed(run(clip), *((SCORED, 1) if slow else (frames, WARM_UP)))
            seconds[name].append(took)
            found[name] += each[:SCORED]
    return {name: np.array(each) for name, each in seconds.items()}, found


def flyovers(size: tuple[int, int], seeds: list[int], frames: int) -> tuple[list[Path], Dataset]:
    made = [flyover(seed, frames, "x".join(map(str, size))) for seed in seeds]
    truth: list[Sample] = [sample for _, labels in made for sample in labels.samples[:SCORED]]
    return [clip for clip, _ in made], Dataset(NAMES, truth)


def draw(points: dict[str, tuple[float, float]], path: Path) -> None:
    from matplotlib.figure import Figure

    axes = Figure((7.5, 3.6), layout="constrained").subplots()
    for name, point in points.items():
        axes.scatter(*point, 60, "#e8590c" if name.startswith("Skysift") else "#495057", zorder=3)
        below = name in ("Ultralytics, torch", SAME)
        axes.annotate(name.replace("`", ""), point, (4, -13 if below else 6), textcoords="offset points", fontsize=8)
    axes.set(xlabel="Frames a second at 1080p, on two CPU cores", ylabel=f"AP50 of boxes that score {CONF} or more")
    axes.set_xlim(0, 1.3 * max(rate for rate, _ in points.values()))
    axes.margins(y=0.2)
    axes.grid(alpha=0.3)
    axes.figure.savefig(path, dpi=110)


def headline(seeds: list[int], chart: Path | None) -> None:
    clips, truth = flyovers(HD, seeds, 14)
    (seconds, found), objects = race(HD, clips, 14), np.array([len(each.xyxy) for each in truth.samples[::SCORED]])
    order, third, rows, points = np.argsort(objects), max(len(clips) // 3, 1), [], {}
    sparse, crowded, contenders = order[:third], order[-third:], on_cpu(HD)
    for name, each in seconds.items():
        report, rate, deep = score(truth, found[name], CONF).report(), 1 / each.mean(), "-"
        if not contenders[name].slow:  # untimed, with the low scores that AP is usually given
            again = [
                d
                for clip in clips
                for d in timed(contenders[name].run(clip, conf=FLOOR, **_untracked(name)), SCORED, 1)[1]
            ]
            deep = f"{score(truth, again, CONF).report().mean.ap50:.1f}"
        f1, points[name] = 2 / (1 / report.precision + 1 / report.recall), (rate, report.mean.ap50)
        rates = [f"{1 / part.mean():.2f}" for part in (each, each[sparse], each[crowded])]
        ratios = f"{rate * seconds[SAHI].mean():.1f}x", f"{rate * seconds[PEER].mean():.2f}x"
        rows.append((name, *rates, *ratios, f1, report.mean.ap50, deep))
    crowds = f"Sparse ({objects[sparse].mean():.0f} objects)", f"Crowded ({objects[crowded].mean():.0f})"
    print_table(
        ("1080p", "fps", *crowds, "Against SAHI", "Against Ultralytics", "F1", "AP50", "AP50, all scores"), rows
    )
    if chart:
        draw(points, chart)


def _untracked(name: str) -> dict[str, Any]:
    return {"track": False} if name == BUNDLED else {}


def other_sizes(seed: int) -> None:
    small, _ = race((1024, 540), [SHARED / "data" / "clips" / "junction-day.mp4"] * 2, 30)
    clips, truth = flyovers(UHD, [seed], 10)
    large, found = race(UHD, clips, 10)
    rows = [
        (
            name,
            f"{1 / small[name].mean():.2f}",
            f"{1 / large[name].mean():.2f}",
            score(truth, found[name], CONF).report().mean.ap50,
        )
        for name in small
    ]
    print_table(("", "Real 540p, fps", "4K, fps", "4K, AP50"), rows)


def _peer_streams(clips: list[Path]) -> list[float]:
    """As users write it: a thread keeps each stream's newest frame, and one loop detects in them in turn."""
    model, newest, moments = yolo(ultralytics_int8(HD)), dict[Path, Any](), []
    list(predict(model, next(images(clips[0])), HD))

    def play(clip: Path) -> None:
        began = time.monotonic()
        for index, image in enumerate(images(clip)):
            time.sleep(max(0, began + index / 30 - time.monotonic()))
            newest[clip] = image

    players = [threading.Thread(target=play, args=(clip,)) for clip in clips]
    for player in players:
        player.start()
    while any(player.is_alive() for player in players):
        for clip in clips:
            if (image := newest.pop(clip, None)) is not None:
                moments += [time.monotonic() for _ in predict(model, image, HD)]
    return moments


def streams() -> None:
    clips = [flyover(seed, 120, speed=speed)[0] for seed in (1, 2) for speed in (1, 4)]
    rows = defaultdict(list)
    for count in (1, 4):
        runs = {PEER: _peer_streams(clips[:count])}
        for name, settings in ((SAME, {"model": baseline_int8(), "track": False}), (BUNDLED, {})):
            with Pipeline(clips[:count], realtime=True, device="cpu", **settings) as pipeline:
                runs[name] = [time.monotonic() for _ in pipeline]
        for name, moments in runs.items():
            playing = [moment for moment in moments[1:] if moment < moments[0] + 3.2]  # before any clip has ended
            rows[name].append((len(playing) - 1) / (playing[-1] - playing[0]))
    print_table(("Live 1080p30, fps in all", "One stream", "Four"), [(name, *rates) for name, rates in rows.items()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["1080p", "sizes", "streams"], help="1080p, sizes or streams")
    parser.add_argument("--seeds", type=int, nargs="+", default=list(range(101, 113)), help="one clip for each")
    parser.add_argument("--chart", type=Path, help="draw speed against accuracy into this PNG")
    args = parser.parse_args()
    parts = {
        "1080p": lambda: headline(args.seeds, args.chart),
        "sizes": lambda: other_sizes(args.seeds[0]),
        "streams": streams,
    }
    for part in args.parts:
        parts[part]()


if __name__ == "__main__":
    main()
