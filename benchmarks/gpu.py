"""The GPU path beside its peers, and how many live streams it keeps up with. `benchmarks/gpu.sh` runs it."""

import argparse
import time
from functools import partial

from contenders import CONF, predict, run_sahi, run_skysift, sahi_model, timed, yolo
from flyovers import BASELINE, flyover, print_table

from skysift.detectors.data.dataset import Dataset
from skysift.detectors.scoring.evaluation import score
from skysift.pipeline import Pipeline


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda:0", help="cpu tries the script itself")
    parser.add_argument("--frames", type=int, default=480)
    parser.add_argument("--streams", type=int, nargs="+", default=[8, 32])
    args = parser.parse_args()
    (clip, truth), gpu, rows = flyover(101, args.frames), args.device != "cpu", []
    ours, few = {"device": args.device, "backend": "torch"}, min(args.frames, 24)
    batched = {"device": args.device, "batch": 8, "quantize": 16} if gpu else {}
    for name, (run, frames) in {
        "SAHI as documented": (partial(run_sahi, model=sahi_model(args.device)), few),
        "Ultralytics, batched, half precision": (partial(predict, yolo(), size=(1920, 1080), **batched), args.frames),
        "Skysift, same weights": (partial(run_skysift, model=BASELINE, track=False, **ours), args.frames),
        "Skysift, `skysift-n`, tracking": (partial(run_skysift, **ours), args.frames),
        "The same, with hardware decode": (partial(run_skysift, hardware_decode=gpu, **ours), args.frames),
    }.items():
        seconds, found = timed(run(clip), frames, frames // 3)
        rows.append(
            (name, 1 / seconds, score(Dataset(truth.names, truth.samples[:few]), found[:few], CONF).report().mean.ap50)
        )
    print_table(("1080p", "fps", "AP50"), rows)
    rows = []
    for count in args.streams:
        with Pipeline([clip] * count, realtime=True, hardware_decode=gpu, **ours) as pipeline:
            began = time.monotonic()
            pipeline.start().finished.wait()
            frames = sum(stream.frames for stream in pipeline.streams.values())
            rows.append((count, frames / (time.monotonic() - began), f"{frames / count / args.frames:.0%}"))
    print_table(("Streams of 1080p30", "fps in all", "Frames detected"), rows)


if __name__ == "__main__":
    main()
