import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skysift.detectors.scoring.matching import overlaps
from skysift.detectors.seams import Candidates
from skysift.detectors.suppression import DEFAULTS, METHODS, soft_nms
from skysift.detectors.voting import seconded, vote


def textbook(xyxy, scores, class_id, method, knob, floor):
    """Algorithm 1 of Bodla et al."""
    xyxy, scores = xyxy.astype(float), scores.astype(float)
    area, left, kept = (xyxy[:, 2:] - xyxy[:, :2]).prod(1), [i for i in range(len(xyxy)) if scores[i] >= floor], []
    while left:
        best = max(left, key=lambda i: scores[i])
        left.remove(best)
        kept.append(best)
        for i in left:
            shared = (np.minimum(xyxy[i, 2:], xyxy[best, 2:]) - np.maximum(xyxy[i, :2], xyxy[best, :2])).clip(0).prod()
            iou = shared and shared / (area[i] + area[best] - shared) * (class_id[i] == class_id[best])
            if method == "gaussian":
                scores[i] *= np.exp(-(iou**2) / knob)
            elif iou > knob:
                scores[i] = scores[i] * (1 - iou) if method == "linear" else -1
        left = [i for i in left if scores[i] >= floor]
    return kept, scores[kept]


@pytest.mark.parametrize("method", METHODS)
@given(
    seed=st.integers(0, 2**32),
    count=st.integers(0, 70),
    field=st.sampled_from([5, 60, 400, 16_000]),
    knob=st.floats(0.05, 0.9),
    floor=st.sampled_from([0.001, 0.1, 0.5]),
)
def test_equals_the_textbook(method, seed, count, field, knob, floor):
    rng = np.random.default_rng(seed)
    corner = rng.uniform(-field / 4, field, (count, 2))
    sizes = rng.uniform(4, 40, (count, 2)) * rng.choice([0, 1, 30], (count, 1), p=[0.05, 0.85, 0.1])
    xyxy, scores = np.hstack([corner, corner + sizes]).astype(np.float32), rng.random(count, np.float32)
    class_id = rng.integers(0, 3, count)
    kept, decayed = soft_nms(xyxy, scores, class_id, method, knob=knob, floor=floor)
    expected, expected_scores = textbook(xyxy, scores, class_id, method, knob, np.float32(floor))
    assert kept.tolist() == expected
    np.testing.assert_allclose(decayed, expected_scores, rtol=1e-5)


@pytest.mark.parametrize("method", METHODS)
def test_ties_go_to_the_earlier_box(method):
    xyxy = np.array([[0, 0, 10, 10], [50, 0, 60, 10]] * 3, np.float32)
    scores, class_id = np.full(6, 0.5, np.float32), np.zeros(6, np.int64)
    expected = textbook(xyxy, scores, class_id, method, DEFAULTS[method], 0.001)[0]
    assert soft_nms(xyxy, scores, class_id, method)[0].tolist() == expected


@given(seed=st.integers(0, 2**32), count=st.integers(0, 80))
def test_voting_equals_a_weighted_mean_over_all_pairs(seed, count):
    rng = np.random.default_rng(seed)
    objects = np.array([[0, 0, 30, 20], [12, 0, 42, 20], [500, 40, 900, 300]])[rng.integers(3, size=count)]
    xyxy = (objects + rng.uniform(-0.25, 0.25, (count, 4)) * (objects[:, 3:] - objects[:, 1:2])).astype(np.float32)
    scores = rng.random((count, 2), np.float32) ** 4
    best, kept = scores.max(1), xyxy[::3]
    weights = (overlaps(kept, xyxy, np.zeros(count, bool)) > 0.7) * best * (best >= 0.1)
    expected = [np.average(xyxy, 0, row) if row.any() else box for box, row in zip(kept, weights, strict=True)]
    np.testing.assert_allclose(vote(kept, Candidates(xyxy, scores)), np.reshape(expected, (-1, 4)), atol=1e-3)


def test_agreement_raises_a_score_and_a_lone_box_keeps_its_own():
    xyxy = np.array([[0, 0, 20, 20], [1, 0, 21, 20], [0, 1, 20, 21], [50, 0, 70, 20], [50, 0, 70, 21]], np.float32)
    scores = np.array([[0.3], [0.3], [0.3], [0.3], [0.05]], np.float32)
    raised = seconded(Candidates(xyxy, scores)).scores[:, 0]
    np.testing.assert_allclose(raised, [1 - 0.7**3**0.2] * 3 + [0.3, 0.05], rtol=1e-6)
