"""Skysift's trackers beside Ultralytics' and Roboflow's: `python benchmarks/tracking.py accuracy`, or `speed`.

Each peer's settings are searched on the tuning clips of each set. Skysift's are its defaults throughout.
"""

import argparse
import json
import time
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np
import supervision
from flyovers import WORK, print_table
from scipy.optimize import linear_sum_assignment
from tracking_clips import RATE, Clip, clips

import trackers  # the peer package; a script's own folder is on the path, and the checkout is not
from skysift.detectors import Detections
from skysift.detectors.environment import import_ultralytics
from skysift.detectors.scoring.matching import overlaps
from skysift.trackers import ByteTrack, DroneTracker, Tracker
from skysift.trackers.scoring import Tracks

Update = Callable[[float, Detections, Any], Tracks]

_seen_motion: dict[object, Any] = {}


def _remember(key: object, estimate: Callable[..., Any]) -> Callable[..., Any]:
    """A peer's camera motion does not depend on the settings searched, so each clip's is worked out once."""
    calls = iter(range(10**9))

    def remembered(*arguments: Any) -> Any:
        if (call := (key, next(calls))) not in _seen_motion:
            _seen_motion[call] = estimate(*arguments)
        return _seen_motion[call]

    return remembered


def skysift(kind: Callable[[], Tracker], clip: Clip) -> Update:
    tracker = kind()

    def update(pts: float, found: Detections, image: Any) -> Tracks:
        tracked = tracker.update(found, pts, image)
        return np.where(tracked.score >= tracker.conf, tracked.track, -1), tracked.xyxy

    return update


def perfect(clip: Clip) -> Update:
    """What association alone could do: each box that scores 0.25 gets the id of the truth that it overlaps."""
    truth = iter(clip.truth[:: clip.step])

    def update(pts: float, found: Detections, image: Any) -> Tracks:
        sample, boxes = next(truth), found.xyxy[found.score >= 0.25].astype(float)
        none, ids = np.zeros(len(sample.xyxy), bool), 10**6 + np.arange(len(boxes))
        rows, columns = linear_sum_assignment(overlap := overlaps(boxes, sample.xyxy, none), maximize=True)
        close = overlap[rows, columns] >= 0.3
        ids[rows[close]] = sample.track[columns[close]]
        return ids, boxes

    return update


def ultralytics(name: str, clip: Clip, start: float, memory: int, overlap: float, fuse: bool) -> Update:
    settings = {"track_high_thresh": start, "new_track_thresh": start, "track_low_thresh": 0.1, "fuse_score": fuse}
    settings |= {"track_buffer": memory // clip.step, "match_thresh": 1 - overlap, "with_reid": False, "model": "auto"}
    settings |= {
        "gmc_method": "sparseOptFlow" if clip.video else None,
        "proximity_thresh": 0.5,
        "appearance_thresh": 0.8,
    }
    tracker = getattr(import_ultralytics("trackers"), name)(SimpleNamespace(**settings))
    boxes = import_ultralytics("engine.results").Boxes
    if hasattr(tracker, "gmc"):
        tracker.gmc.apply = _remember((name, clip.name, clip.step), tracker.gmc.apply)

    def update(pts: float, found: Detections, image: Any) -> Tracks:
        rows = tracker.update(boxes(np.column_stack([found.xyxy, found.score, found.class_id]), (1080, 1920)), image)
        rows = rows.reshape(-1, 8)
        return rows[:, 4].astype(int), rows[:, :4]

    return update


def roboflow(name: str, clip: Clip, start: float, memory: int, overlap: float) -> Update:
    known = getattr(trackers, name).__init__.__code__.co_varnames
    settings = {"track_activation_threshold": start, "high_conf_det_threshold": start, "enable_cmc": bool(clip.video)}
    settings |= {"minimum_iou_threshold": overlap, "minimum_iou_threshold_first_assoc": overlap}
    settings |= {"minimum_iou_threshold_unconfirmed_assoc": overlap, "minimum_consecutive_frames": 2}
    settings |= {"lost_track_buffer": memory, "frame_rate": RATE / clip.step}
    tracker = getattr(trackers, name)(**{key: value for key, value in settings.items() if key in known})
    if camera := getattr(tracker, "cmc", None):
        camera.estimate = _remember(("roboflow", clip.name, clip.step), camera.estimate)

    def update(pts: float, found: Detections, image: Any) -> Tracks:
        given = supervision.Detections(found.xyxy, confidence=found.score, class_id=found.class_id)
        tracked = tracker.update(given, image if camera else None)
        return tracked.tracker_id, tracked.xyxy

    return update


CHOICES: dict[str, tuple[Any, ...]] = {"start": (0.35, 0.25, 0.5), "overlap": (0.1, 0.03, 0.25), "memory": (30, 60)}
PEERS: dict[str, tuple[Callable[..., Update], dict[str, tuple[Any, ...]]]] = {
    "Ultralytics ByteTrack": (partial(ultralytics, "BYTETracker"), CHOICES | {"fuse": (False, True)}),
    "Ultralytics BoT-SORT": (partial(ultralytics, "BOTSORT"), CHOICES | {"fuse": (False, True)}),
    **{
        f"trackers {n}": (partial(roboflow, f"{n}Tracker"), CHOICES)
        for n in ("SORT", "ByteTrack", "OCSORT", "BoTSORT", "CBIoU", "McByte")
    },
}
OURS = {"Skysift ByteTrack": partial(skysift, ByteTrack), "Skysift drone": partial(skysift, DroneTracker)}


def measure(make: Callable[[Clip], Update], chosen: list[Clip]) -> tuple[float, float, float, int]:
    """Mean HOTA, IDF1 and MOTA over the clips, and all their id switches."""
    scores = []
    for clip in chosen:
        update = make(clip)
        scores.append(clip.score([update(*frame) for frame in clip.frames()]))
    return *np.mean([(s.hota, s.idf1, s.mota) for s in scores], 0).tolist(), sum(s.switches for s in scores)


def tuned(name: str, kind: str) -> Callable[[Clip], Update]:
    """Try one setting at a time, and keep what raises HOTA plus IDF1."""
    (make, choices), saved = PEERS[name], WORK / f"tuned {name} {kind}.json"
    if not saved.exists():

        def merit(settings: dict[str, Any]) -> float:
            return sum(measure(partial(make, **settings), clips(kind, tuning=True))[:2])

        best = {key: values[0] for key, values in choices.items()}
        highest = merit(best)
        for key, value in ((key, value) for key, values in choices.items() for value in values[1:]):
            if (tried := merit(best | {key: value})) > highest:
                best, highest = best | {key: value}, tried
        saved.write_text(json.dumps(best))
    return partial(make, **json.loads(saved.read_text()))


def accuracy(kinds: list[str]) -> None:
    for kind in kinds:
        halves = [[clip for clip in clips(kind, tuning=False) if clip.step == step] for step in (1, 3)]
        makers = {name: tuned(name, kind) for name in PEERS} | OURS | {"True ids on the same boxes": perfect}
        rows = [(name, *measure(make, halves[0]), *measure(make, halves[1])) for name, make in makers.items()]
        titles = "HOTA", "IDF1", "MOTA", "Switches"
        print_table((kind, *titles, *(f"{title}, 1 in 3" for title in titles)), rows)


def speed() -> None:
    """Association alone, at a constant density of objects. The peers are timed at 200 only."""
    makers = {name: partial(make, **{k: v[0] for k, v in choices.items()}) for name, (make, choices) in PEERS.items()}
    rows = []
    for name, make in (makers | OURS).items():
        row = [name]
        for count in (200, 1000, 2000) if name in OURS else (200,):
            rng, update, times = np.random.default_rng(0), make(Clip("speed", [], [])), []
            start, velocity = rng.uniform(100, 100 * count**0.5, (count, 2)), rng.normal(0, 1, (count, 2))
            for frame in range(60):
                corner = (start + velocity * frame)[rng.random(count) < 0.95]
                boxes = np.hstack([corner, corner + 24]) + rng.normal(0, 1, (len(corner), 4))
                found = Detections(boxes, rng.normal(0.65, 0.18, len(boxes)).clip(0.11, 1), np.zeros(len(boxes)))
                began = time.perf_counter()
                update(frame / RATE, found, None)
                times.append(1000 * (time.perf_counter() - began))
            row.append(f"{np.median(times[10:]):.2f}")
        rows.append([*row, "", ""][:4])
    print_table(("ms a frame", "200 objects", "1,000", "2,000"), rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("accuracy", "speed"))
    parser.add_argument("--sets", nargs="+", default=["real", "flyover"])
    args = parser.parse_args()
    WORK.mkdir(exist_ok=True)
    accuracy(args.sets) if args.what == "accuracy" else speed()
