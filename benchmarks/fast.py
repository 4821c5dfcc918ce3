"""The fast preset against detecting everything, with the bundled model: `python benchmarks/fast.py`."""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from contenders import run_skysift, timed
from flyovers import SHARED, flyover, print_table

from skysift.detectors import Detections
from skysift.detectors.scoring.evaluation import score
from skysift.detectors.scoring.matching import match, overlaps
from skysift.pipeline.settings import Settings

WARM_UP = 8  # frames that are not timed


def run(clip: Path, **settings: Any) -> tuple[float, list[Detections]]:
    seconds, found = timed(run_skysift(clip, Settings().conf, **settings), 10**6, WARM_UP)
    return 1 / seconds, found


def kept(full: list[Detections], fast: list[Detections]) -> float:
    """The percentage of the full run's tracked boxes that the fast run has too, at an IoU of 0.5."""
    hits = []
    for ours, theirs in zip(full, fast, strict=True):
        none = np.zeros(len(theirs), bool)
        overlap = overlaps(ours.xyxy[ours.track >= 0].astype(float), theirs.xyxy.astype(float), none)
        hits.append(match(overlap, none, none, np.array([0.5]))[:, 0] >= 0)
    return 100 * float(np.concatenate(hits).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--frames", type=int, default=90)
    args, rows = parser.parse_args(), []
    for size in ("1920x1080", "3840x2160"):
        clip, truth = flyover(args.seed, args.frames, size)
        (slow, full), (quick, fast) = run(clip), run(clip, preset="fast")
        reports = [score(truth, found, 0).report() for found in (full, fast)]
        before, after = (2 / (1 / report.precision + 1 / report.recall) for report in reports)
        rows.append(
            (f"Flyover, {size}", slow, quick, f"{quick / slow:.1f}x", f"{after / before:.1%} of F1 ({before:.1f})")
        )
    for name in ("junction-day", "junction-night", "walkers-10fps"):
        clip = SHARED / "data" / "clips" / f"{name}.mp4"
        (slow, full), (quick, fast) = run(clip), run(clip, preset="fast")
        rows.append((name, slow, quick, f"{quick / slow:.1f}x", f"{kept(full, fast):.1f}% of tracked boxes"))
    print_table(("Clip", "Default, fps", "Fast, fps", "Gain", "Keeps"), rows)


if __name__ == "__main__":
    main()
