import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment

from skysift.detectors import Detections, UsageError
from skysift.detectors.data.visdrone import NAMES
from skysift.detectors.tiling import Region
from skysift.pipeline import Pipeline
from skysift.pipeline.attention import Attention
from skysift.trackers import ByteTrack, DroneTracker, Tracker
from skysift.trackers.camera import CameraMotion
from skysift.trackers.matching import best_matching, near_pairs

from . import rig
from .conftest import skysift

CAR, VAN = 3, 4


def boxes_at(centres, size=20, score=0.8, class_id=CAR):
    centres = np.reshape(centres, (-1, 2))
    count = len(centres)
    return Detections(
        np.hstack([centres - size / 2, centres + size / 2]), np.full(count, score), np.full(count, class_id), NAMES
    )


def terrain(seed=0, size=(1280, 720)):
    noise = np.random.default_rng(seed).integers(0, 150, (size[1] // 16, size[0] // 16, 3), np.uint8)
    return cv2.resize(noise, size, interpolation=cv2.INTER_CUBIC)


@given(st.integers(0, 2**32), st.integers(0, 12), st.integers(0, 12), st.floats(0, 1))
def test_matching_is_optimal(seed, height, width, density):
    rng = np.random.default_rng(seed)
    gains = rng.integers(-2, 6, (height, width)) * (rng.random((height, width)) < density) * 1.0
    rows, columns = np.nonzero(gains)
    owner = best_matching(rows, columns.copy(), gains[rows, columns], height, width)
    taken = np.flatnonzero(owner >= 0)
    assert len(set(owner[taken])) == len(taken)
    assert gains[owner[taken], taken].sum() == gains.clip(0)[linear_sum_assignment(-gains.clip(0))].sum()


@given(st.integers(0, 2**32), st.integers(0, 40), st.integers(0, 40), st.sampled_from([1, 100, 5000]))
def test_the_grid_finds_every_near_pair(seed, ours, theirs, field):
    rng = np.random.default_rng(seed)
    centres, points, reach = (
        rng.normal(0, field, (ours, 2)),
        rng.normal(0, field, (theirs, 2)),
        rng.exponential(99, (ours, 2)),
    )
    expected = np.argwhere((np.abs(centres[:, None] - points) <= reach[:, None]).all(2))
    assert sorted(np.column_stack(near_pairs(centres, reach, points)).tolist()) == expected.tolist()


@pytest.mark.parametrize("kind", [DroneTracker, ByteTrack])
def test_weak_boxes_keep_a_track_but_start_none_and_the_class_holds(kind):
    tracker = kind()
    for i in range(30):
        weak, mistaken = 10 <= i < 20, i in (7, 8, 25)
        found = boxes_at([(100 + 2 * i, 100), (400, 400)], class_id=VAN if mistaken else CAR)
        found.score[:] = 0.15 if weak else 0.8, 0.15
        result = tracker.update(found, i / 30)
        assert result.track.tolist() == [1 if i or kind is DroneTracker else -1, -1]
        assert result.class_id[0] == CAR
    assert tracker.census() == {"car": 1}
    assert found.track.tolist() == [-1, -1]  # the caller's detections are left alone


def test_a_sure_box_is_a_track_at_once_unless_it_is_beside_another():
    tracker = Tracker()
    found = boxes_at([(100, 100), (400, 400)])
    found.score[1] = 0.45
    assert [tracker.update(found, i / 30).track.tolist() for i in range(2)] == [[1, -1], [1, 2]]
    found = boxes_at([(100, 100), (400, 400), (120, 100)])
    assert [tracker.update(found, i / 30).track[2] for i in range(2, 4)] == [-1, 3]


def test_a_tiny_object_that_moves_further_than_its_size_at_uneven_times():
    tracker, times = Tracker(), np.cumsum([1, 1, 1, 1, 3, 1, 2, 5, 1, 1, 4]) / 30
    ids = [tracker.update(boxes_at([(50 + 240 * t, 50), (600, 90)], size=6), t).track.tolist() for t in times]
    assert ids[1:] == [[1, 2]] * 10


def test_a_missed_object_is_carried_then_hidden_then_forgotten():
    tracker = Tracker()

    def at(frame, seen):
        return tracker.update(boxes_at([(900, 900), (100 + frame, 100)][: 1 + seen]), frame / 30)[1:]

    for frame in range(30):
        at(frame, seen=True)
    carried = at(30, seen=False)
    assert (carried.track.tolist(), carried.predicted.tolist()) == ([2], [True])
    np.testing.assert_allclose(carried.xyxy, boxes_at([(130, 100)]).xyxy, atol=1.5)
    assert [len(at(frame, seen=False)) for frame in range(31, 55)][-1] == 0
    assert at(55, seen=True).track.tolist() == [2]
    for frame in range(56, 250):
        at(frame, seen=False)
    assert at(250, seen=True).track.tolist() == [3]


def test_an_unexamined_object_is_not_missed():
    tracker, image = Tracker(), terrain()
    for frame in range(5):
        tracker.update(boxes_at([(100, 100), (900, 100)]), frame / 30, image)
    for frame in range(5, 25):
        result = tracker.update(boxes_at([]), frame / 30, image, [Region(0, 0, 640, 640)])
    assert (result.track.tolist(), result.predicted.tolist()) == ([2], [True])


@pytest.mark.parametrize("pictures", [True, False])
def test_identities_survive_a_jerking_camera(pictures):
    rng, ground, tracker = np.random.default_rng(1), terrain(), Tracker()
    objects = rng.uniform((250, 200), (1030, 520), (40, 2))
    for frame in range(30):
        warp = cv2.getRotationMatrix2D((640, 360), 0.6 * frame, 1 + 0.003 * frame)
        warp[:, 2] += 4 * frame - 45 * (frame >= 10), 35 * (frame >= 20)
        found = boxes_at(objects @ warp[:, :2].T + warp[:, 2], size=10)
        result = tracker.update(found, frame / 30, cv2.warpAffine(ground, warp, (1280, 720)) if pictures else None)
    assert result.track[:40].tolist() == list(range(1, 41))


def test_camera_motion_is_measured_and_never_invented():
    camera, ground, rng = CameraMotion(), terrain(), np.random.default_rng(0)
    warp = cv2.getRotationMatrix2D((500, 300), 1.5, 1.02) + np.array([[0, 0, 22], [0, 0, -9]])
    assert camera.update(ground) is None
    measured = camera.update(cv2.warpAffine(ground, warp, (1280, 720)))
    np.testing.assert_allclose(measured @ (640, 360, 1), warp @ (640, 360, 1), atol=1)
    assert (camera.update(terrain(1)), camera.cut) == (None, True)
    for image in (
        *rng.normal(200, 1, (2, 720, 1280, 3)).astype(np.uint8),
        ground[:360, :640],
        ground[:3, :3],
        ground[:3, :3],
    ):
        assert camera.update(image) is None


def test_a_new_resolution_keeps_identities_and_a_cut_does_not():
    tracker, centres = Tracker(), np.array([(300, 200), (800, 500)])
    for frame in range(5):
        tracker.update(boxes_at(centres), frame / 30, terrain())
    small = cv2.resize(terrain(), (640, 360))
    assert tracker.update(boxes_at(centres / 2, size=10), 5 / 30, small).track.tolist() == [1, 2]
    assert tracker.update(boxes_at(centres / 2, size=10), 6 / 30, terrain(5, (640, 360))).track.tolist() == [3, 4]


def test_wrong_input_is_named():
    tracker = Tracker()
    assert len(tracker.update(Detections(), 5)) == 0
    with pytest.raises(UsageError, match="time"):
        tracker.update(Detections(), 4)
    with pytest.raises(UsageError, match="finite"):
        tracker.update(boxes_at([(np.nan, 0)]), 6)


def test_each_stream_counts_its_own_tracks(cells):
    sources = {name: [(rig.paint(number), i / 30) for i in range(5)] for name, number in (("a", 5), ("b", 1 << 14))}
    with Pipeline(sources, model=cells) as pipeline:
        last = {result.stream: sorted(result.detections.track.tolist()) for result in pipeline}
    assert last == {"a": [1, 2], "b": [1]}
    assert [stream.objects for stream in pipeline.streams.values()] == [{"cell": 2}, {"cell": 1}]


@pytest.mark.parametrize(
    ("size", "rate"), [((1920, 1080), 30), ((3840, 2160), 30), ((1280, 720), 10), ((1920, 1080), 2)]
)
def test_no_place_waits_over_half_a_second_however_busy_the_rest(size, rate):
    attention, image, rng = Attention(0.25), terrain(size=size), np.random.default_rng(0)
    last, spent = np.zeros((size[1] // 8, size[0] // 8)), []
    for frame in range(45):
        image[:400, :400] = rng.integers(0, 255, (20, 20, 3)).repeat(20, 0).repeat(20, 1)
        regions = attention.plan(image, frame / rate)
        assert (frame / rate - last).max() <= 0.5 + 1e-6
        for left, top, width, height in [(0, 0, *size)] if regions is None else regions:
            last[top // 8 : (top + height) // 8, left // 8 : (left + width) // 8] = frame / rate
        spent.append(1 if regions is None else sum(r.width * r.height for r in regions) / np.prod(size))
    assert rate < 30 or np.mean(spent[1:]) < 0.3


@pytest.mark.parametrize("place", [(1856, 992), (960, 512), (32, 800)])
def test_fast_finds_someone_who_appears_and_then_carries_them(cells, place):
    empty = terrain(size=(1920, 1080))
    entered = empty.copy()
    entered[place[1] : place[1] + 32, place[0] : place[0] + 32] = 255
    with Pipeline([(entered if i >= 20 else empty, i / 30) for i in range(60)], model=cells, preset="fast") as pipeline:
        found = [result.detections for result in pipeline]
    counts = [len(each) for each in found]
    assert 20 <= counts.index(1) <= 35
    assert set(counts[counts.index(1) :]) == {1}
    assert found[-1].track.tolist() == [1]
    assert any(each.predicted.any() for each in found)


def test_eval_scores_tracks_from_result_files():
    for folder in ("mot/sequences/s", "mot/annotations", "found"):
        Path(folder).mkdir(parents=True)
    for frame in range(1, 11):
        Path(f"mot/sequences/s/{frame:07}.jpg").touch()
    truth = "{0},1,10,10,20,20,1,4,0,0\n{0},2,200,10,20,20,1,11,0,0\n"
    found = "{0},{1},10,10,20,20,0.9,4,-1,-1\n{0},9,200,10,20,20,0.8,4,-1,-1\n"  # the second is on an "other" object
    Path("mot/annotations/s.txt").write_text("".join(truth.format(frame) for frame in range(1, 11)))
    Path("found/s.txt").write_text("".join(found.format(frame, 1 + (frame > 5)) for frame in range(1, 11)))
    scores = json.loads(skysift("eval", "--data", "mot", "--results", "found", "--json").stdout)["tracking"]
    assert scores == pytest.approx({"hota": 100 * 0.5**0.5, "mota": 90, "idf1": 50, "switches": 1})


def test_a_visdrone_sequence_scores_the_same_from_its_mot_file(shared):
    data = shared / "data" / "visdrone" / "mot"
    skysift("annotate", data / "sequences" / "uav0000086_00000_v", "--mot", "found/uav0000086_00000_v.txt")
    assert Path("uav0000086_00000_v.skysift.mp4").exists()
    stored, direct = (
        json.loads(skysift("eval", "--data", data, "--json", *more).stdout) for more in (["--results", "found"], [])
    )
    assert stored["tracking"] == pytest.approx(direct["tracking"], abs=2)
    assert direct["tracking"]["idf1"] > 30
