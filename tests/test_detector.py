"""Tiling, seams and the detector's rules, with a backend that sees coloured rectangles exactly."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skysift.detectors import Detections, Detector, SkysiftError, UsageError
from skysift.detectors.backends.base import Backend
from skysift.detectors.data.visdrone import NAMES
from skysift.detectors.seams import Candidates
from skysift.detectors.settings import DetectorSettings
from skysift.detectors.tiling import OVERLAP, plan_tiles

CAR, VAN, PEOPLE, MOTOR = 3, 4, 1, 9


class Rectangles(Backend):
    """Finds each area of one blue level whose green is full, unless it is longer than `longest`."""

    names, stride, lanes, batch_frames, description = NAMES, 32, 1, 1, "rectangles"

    def __init__(self, fixed_size=None, longest=np.inf, shortest=0, scores=None):
        self.fixed_size, self.longest, self.shortest, self.scores = fixed_size, longest, shortest, scores or {CAR: 0.9}

    def detect(self, tiles, floor):
        found = []
        for tile in tiles:
            blue = tile.pixels[..., 0] * (tile.pixels[..., 1] == 255)
            parts = [
                cv2.connectedComponentsWithStats((blue == v).view(np.uint8))[2][1:, :4]
                for v in np.unique(blue[blue > 0])
            ]
            xywh = np.vstack([np.zeros((0, 4)), *parts]).astype(np.float32)
            xywh = xywh[(xywh[:, 2:].max(1) <= self.longest) & (xywh[:, 2:].max(1) >= self.shortest)]
            scores = np.zeros((len(xywh), len(NAMES)), np.float32)
            scores[:, list(self.scores)] = list(self.scores.values())
            found.append(Candidates(np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:]]), scores))
        return found


def scene(boxes, size):
    image = np.zeros((size[1], size[0], 3), np.uint8)
    for i, (left, top, right, bottom) in enumerate(boxes):
        image[top:bottom, left:right] = (i % 255 + 1, 255, 0)
    return image


def detect(boxes, size, backend=None, **settings):
    return Detector.build(DetectorSettings(**settings), backend=backend or Rectangles())(scene(boxes, size))


@given(st.integers(1, 9000), st.integers(1, 5000), st.one_of(st.sampled_from(["auto", "off"]), st.integers(160, 4096)))
def test_tiles_cover_the_frame(width, height, tile):
    plan = plan_tiles(width, height, tile)
    for axis, length in ((plan.x, width), (plan.y, height)):
        assert axis.starts[0] == 0
        assert length <= axis.starts[-1] + axis.size < length + 32
        assert all(value % 32 == 0 for value in (*axis.starts, axis.size))
        assert all(0 < step <= axis.size - OVERLAP for step in np.diff(axis.starts))
        assert isinstance(tile, str) or axis.size <= tile


def test_little_is_paid_for_twice():
    assert len(plan_tiles(1920, 1080).regions) == 1
    assert sum(r.width * r.height for r in plan_tiles(3840, 2160).regions) < 1.07 * 3840 * 2160
    assert sum(r.width * r.height for r in plan_tiles(1920, 1080, 640).regions) < 1.25 * 1920 * 1080
    assert {r[2:] for r in plan_tiles(1920, 1080, "auto", 32, (640, 384)).regions} == {(640, 384)}


@given(st.integers(0, 2**32), st.sampled_from([160, 256, 320]), st.booleans())
def test_each_object_comes_out_once_and_whole(seed, tile, fixed):
    rng, size, boxes = np.random.default_rng(seed), (700, 380), []
    for _ in range(25):  # neighbours may touch, and some span several tiles
        corner = rng.integers(0, np.subtract(size, 8))
        box = np.concatenate([corner, np.minimum(corner + rng.integers(6, rng.choice([30, 110, 400]), 2), size)])
        if not any((np.minimum(box[2:], other[2:]) > np.maximum(box[:2], other[:2])).all() for other in boxes):
            boxes.append(box)
    found = detect(boxes, size, Rectangles((tile, tile) if fixed else None), tile=tile)
    assert sorted(found.xyxy.tolist()) == sorted(box.tolist() for box in boxes)


def test_neighbours_that_meet_in_an_overlap_stay_two():
    for joint in range(280, 360, 7):
        boxes = [[joint - 150, 50, joint, 100], [joint, 50, joint + 150, 100]]
        assert sorted(detect(boxes, (640, 200), tile=352).xyxy.tolist()) == boxes


def test_a_tiny_and_a_huge_object_are_both_found_in_4k():
    boxes = [[1700, 900, 2200, 1300], [3000, 1075, 3005, 1085]]
    huge, tiny = sorted(detect(boxes, (3840, 2160), Rectangles(longest=160, shortest=8)).xyxy.tolist())
    np.testing.assert_allclose(huge, boxes[0], atol=6)  # a pixel of the shrunken view is four
    assert tiny == boxes[1]


def test_the_overview_counts_for_less_where_an_object_is_small_in_it():
    boxes = [[300, 100, 492, 292], [100, 100, 164, 164]]  # too large for the tiles
    found = detect(boxes, (640, 480), Rectangles(longest=60))
    np.testing.assert_allclose(found.xyxy, boxes, atol=4)
    np.testing.assert_allclose(found.score, [0.9, 0.45], atol=1e-5)


@pytest.mark.parametrize("settings", [{"scale": 0.5}, {"scale": 2}, {"tile": "off"}, {"looks": 2}])
def test_boxes_are_in_the_frames_own_pixels(settings):
    backend = Rectangles((320, 320) if "tile" in settings else None)
    np.testing.assert_allclose(
        detect([[400, 100, 480, 160]], (640, 360), backend, **settings).xyxy, [[400, 100, 480, 160]], atol=2
    )


def test_scores_are_the_mean_of_three_looks():
    boxes = [[20, 30, 40, 50], [200, 90, 260, 150]]  # the first is too small for the smallest look
    found = detect(boxes, (320, 200), Rectangles(shortest=16), looks=3)
    np.testing.assert_allclose(found.xyxy, boxes[::-1], atol=1)
    np.testing.assert_allclose(found.score, [0.9, 0.6], atol=1e-5)


def test_one_object_has_one_name_but_a_rider_stays_on_the_motorbike():
    def names(scores, **settings):
        return detect([[9, 9, 50, 50]], (99, 99), Rectangles(scores=scores), **settings).counts()

    assert names({CAR: 0.8, VAN: 0.9}, conf=0.1) == {"van": 1}
    assert names({CAR: 0.8, VAN: 0.9}, classes=("car",)) == {}
    assert names({PEOPLE: 0.8, MOTOR: 0.9}) == {"people": 1, "motor": 1}
    assert names({PEOPLE: 0.8, MOTOR: 0.9}, classes=("person",)) == {"people": 1}


def test_the_best_5000_are_kept():
    image = np.zeros((320, 320, 3), np.uint8)
    image[::4, ::4] = (1, 255, 0)
    found = Detector.build(DetectorSettings(), backend=Rectangles())(image)
    assert (len(found), found.truncated) == (5000, True)


@pytest.mark.parametrize(
    "image", [None, np.zeros((9, 9, 3)), np.zeros((9, 9, 4), np.uint8), np.zeros((0, 9, 3), np.uint8)]
)
def test_a_wrong_image_is_named(image):
    with pytest.raises(UsageError, match="image"):
        Detector.build(DetectorSettings(), backend=Rectangles())(image)


def test_limits_and_unknown_classes():
    detector = Detector.build(DetectorSettings(), backend=Rectangles())
    assert len(detector(np.zeros((1, 1), np.uint8))) == 0
    with pytest.raises(SkysiftError, match="16,384"):
        detector(np.zeros((2, 16_385, 3), np.uint8))
    with pytest.raises(UsageError, match="no class 'boat'"):
        Detector.build(DetectorSettings(classes=("boat",)), backend=Rectangles())


def test_detections_index_together_and_check_shapes():
    found = Detections([[0, 0, 1, 1], [2, 2, 3, 3]], [0.9, 0.2], [3, 0], NAMES, track=[7, -1])
    assert found[found.score > 0.5].track.tolist() == [7]
    assert found[1].counts() == {"pedestrian": 1}
    with pytest.raises(ValueError, match=r"score must have shape \(2,\)"):
        Detections(found.xyxy, [0.9], [3, 0])
