import numpy as np

from skysift.detectors import Detections
from skysift.detectors.data.visdrone import NAMES
from skysift.pipeline import Annotator, FrameResult
from skysift.pipeline.drawing import colour_of
from skysift.pipeline.frames import Frame


def result(xyxy, class_id, pts=0.0, size=(1920, 1080), motion=None):
    found = Detections(xyxy, np.ones(len(xyxy)), class_id, NAMES, track=np.arange(len(xyxy)) + 1)
    return FrameResult("a", "r", 0, Frame(0, pts, np.full((size[1], size[0], 3), 99, np.uint8)), found, 0, 0, motion)


def test_nothing_covers_any_of_300_objects():
    rng = np.random.default_rng(0)
    corner = np.mgrid[300:1500:60, 200:950:50].reshape(2, -1).T
    xyxy = np.hstack([corner, corner + rng.integers(5, 40, (300, 2))])
    shown = result(xyxy, rng.integers(0, 10, 300))
    drawn = Annotator().draw(shown)
    assert (shown.image == 99).all()
    for (left, top, right, bottom), class_id in zip(xyxy, shown.detections.class_id, strict=True):
        assert (drawn[top:bottom, left:right] == 99).all()
        assert tuple(drawn[bottom, left]) == colour_of(class_id)
    assert (drawn[200:, 300:].max(2) < 60).sum() > 5000  # labels, where they fit
    assert (drawn[:100, :60] != 99).mean() > 0.9  # the legend
    assert len({colour_of(i) for i in range(80)}) == 80


def test_a_trail_shows_an_objects_motion_and_not_the_cameras():
    def behind(motion):
        annotator = Annotator()
        for i in range(20):
            drawn = annotator.draw(result([[300 + 5 * i, 300, 320 + 5 * i, 320]], [3], i / 30, (640, 480), motion))
        return (drawn[305:315, 310:390] != 99).any()

    assert behind(None)
    assert not behind(np.array([[1.0, 0, 5], [0, 1, 0]]))


def test_a_frame_smaller_than_the_legend():
    assert Annotator().draw(result([[0, 0, 8, 8]], [7], size=(8, 8))).shape == (8, 8, 3)
