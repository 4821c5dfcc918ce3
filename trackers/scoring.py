"""HOTA, MOTA and IDF1, computed by TrackEval."""

import contextlib
import io
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from skysift.detectors import Detections, SkysiftError
from skysift.detectors.data.dataset import Sample
from skysift.detectors.scoring.matching import masked, overlaps

MOT_CLASSES = ("pedestrian", "car", "van", "truck", "bus")  # those that VisDrone's toolkit scores

Tracks = tuple[NDArray[np.int64], NDArray[Any]]  # one frame's ids and corners
Clip = Sequence[tuple[Tracks, Tracks]]  # each frame's truth, and what a tracker gave


class TrackScores(Struct):
    """Figures are percentages, but for the count of switches."""

    hota: float
    mota: float
    idf1: float
    switches: int


def _as_trackeval(clip: Clip) -> dict[str, Any]:
    data: dict[str, Any] = {"num_timesteps": len(clip)}
    for side, name in enumerate(("gt", "tracker")):
        ids = [frame[side][0] for frame in clip]
        if any(len(np.unique(each)) < len(each) for each in ids):
            raise SkysiftError(f"a frame of the {'results' if side else 'truth'} has two boxes with the same id")
        known = np.unique(np.concatenate(ids))
        data |= {f"{name}_ids": [known.searchsorted(each) for each in ids], f"num_{name}_ids": len(known)}
        data[f"num_{name}_dets"] = sum(map(len, ids))
    data["similarity_scores"] = [
        overlaps(ours, theirs, np.zeros(len(theirs), np.bool_)) for (_, ours), (_, theirs) in clip
    ]
    return data


def score_clips(clips: Iterable[Clip]) -> TrackScores:
    """Pool the clips, as if they were played one after another."""
    with contextlib.redirect_stdout(io.StringIO()):  # it prints its settings, and what optional parts it lacks
        from trackeval.metrics import CLEAR, HOTA, Identity

        metrics = HOTA(), CLEAR(), Identity()
    each = [[metric.eval_sequence(data) for metric in metrics] for data in map(_as_trackeval, clips)]
    hota, clear, identity = (
        m.combine_sequences(dict(enumerate(r))) for m, r in zip(metrics, zip(*each, strict=True), strict=True)
    )
    shares = 100 * np.array([hota["HOTA"].mean(), clear["MOTA"], identity["IDF1"]])
    return TrackScores(float(shares[0]), float(shares[1]), float(shares[2]), int(clear["IDSW"]))


def score_visdrone(names: Sequence[str], frames: Iterable[tuple[Sample, Detections]]) -> TrackScores | None:
    """Score as VisDrone's MOT task B: each of five classes apart, outside ignored regions and "other" objects."""
    clips: dict[tuple[object, int], list[tuple[Tracks, Tracks]]] = {}
    for sample, found in frames:
        assert sample.track is not None
        hidden, boxes = np.vstack([sample.ignored, sample.others]), found.xyxy.astype(np.float64)
        counted, shown = ~masked(sample.xyxy, hidden), ~masked(boxes, hidden) & (found.track >= 0)
        for class_id in map(names.index, MOT_CLASSES):
            ours, theirs = counted & (sample.class_id == class_id), shown & (found.class_id == class_id)
            frame = (sample.track[ours], sample.xyxy[ours]), (found.track[theirs], boxes[theirs])
            clips.setdefault((sample.path.parent, class_id), []).append(frame)
    labelled = [clip for clip in clips.values() if any(len(truth[0]) for truth, _ in clip)]
    return score_clips(labelled) if labelled else None
