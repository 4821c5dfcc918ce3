"""What `skysift eval` does: score boxes and, on sequences, tracks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from skysift.detectors import Detections, Detector
from skysift.detectors.data.dataset import Sample
from skysift.detectors.data.formats import read_dataset
from skysift.detectors.images import read_image
from skysift.detectors.scoring.evaluation import detect_samples, read_results, score
from skysift.detectors.scoring.scorer import Protocol, Report
from skysift.trackers import make_tracker
from skysift.trackers.scoring import TrackScores, score_visdrone

from .settings import Settings

Watcher = Callable[[Iterable[Detections], int, str], Iterable[Detections]]  # given items, their number and a title


def _track(samples: Sequence[Sample], found: Sequence[Detections], settings: Settings) -> Iterator[Detections]:
    """Yield what `annotate` would report for each frame, given its detections."""
    folder = None
    for position, (sample, detections) in enumerate(zip(samples, found, strict=True)):
        if sample.path.parent != folder:
            folder, tracker = sample.path.parent, make_tracker(settings.tracker, settings.conf)
        detections = detections[detections.score >= min(settings.conf, tracker.LOWEST_SCORE)]
        tracked = tracker.update(detections, position / settings.fps, read_image(sample.path))
        yield tracked[tracked.score >= settings.conf]


def evaluate(
    data: str, settings: Settings, results: Path | None, protocol: Protocol, watch: Watcher
) -> tuple[Report, TrackScores | None]:
    dataset = read_dataset(data, "val")
    samples = dataset.samples
    source = (
        read_results(results, dataset)
        if results
        else detect_samples(Detector.build(settings, throughput=True), dataset)
    )
    found = list(watch(source, len(samples), "eval"))
    report = score(dataset, found, settings.conf, protocol).report()
    if samples[0].track is None or not settings.track or (results and all((each.track < 0).all() for each in found)):
        return report, None
    tracked = found if results else watch(_track(samples, found, settings), len(samples), "track")
    return report, score_visdrone(dataset.names, zip(samples, tracked, strict=True))
