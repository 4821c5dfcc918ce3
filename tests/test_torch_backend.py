"""The GPU path. Each test also runs on a CPU, where only streams, pinned memory, half precision and graphs are off."""

from concurrent.futures import ThreadPoolExecutor

import av
import numpy as np
import pytest
import torch
from av.video.reformatter import ColorRange, Colorspace

from skysift.detectors import Detector, SkysiftError
from skysift.detectors.backends import torch_pictures
from skysift.pipeline import Pipeline
from skysift.pipeline.frames import Frame

from .conftest import need, write_video
from .test_models import agreement, town


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    need(request.param == "cpu" or torch.cuda.is_available(), "a CUDA GPU", "SKYSIFT_REQUIRE_CUDA")
    return request.param


@pytest.mark.parametrize(
    ("form", "matrix", "levels", "turns"),
    [
        ("yuv420p", Colorspace.ITU709, ColorRange.MPEG, 0),
        ("yuv420p", Colorspace.ITU601, ColorRange.JPEG, 1),
        ("nv12", Colorspace.BT2020, ColorRange.MPEG, 3),
    ],
)
def test_planes_convert_as_ffmpeg_converts_them(device, form, matrix, levels, turns):
    blocks = np.random.default_rng(0).integers(0, 256, (6, 9, 3), np.uint8).repeat(10, 0).repeat(10, 1)
    picture = av.VideoFrame.from_ndarray(blocks, "bgr24").reformat(
        format=form, dst_colorspace=matrix, dst_color_range=levels
    )
    frame = Frame(0, 0, picture, turns=turns)
    frame.split()
    ours = torch_pictures.convert(frame.planes, torch.device(device)).cpu().numpy().astype(int)
    assert ours.shape[1::-1] == frame.size == frame.view.shape[::-1]
    assert np.abs(ours - frame.image)[5::10, 5::10].max() <= 3


def test_batches_agree_with_the_bundled_int8_export(device):
    images = [town(), town()[100:500, 200:900], town()[:, ::-1]]
    batched, single = Detector(device=device, backend="torch", tile=640), Detector(device="cpu", tile=640)
    for image, found in zip(images, batched.detect(images), strict=True):
        assert agreement(found, single(image)) > 0.9


def test_threads_that_repeat_shapes_get_their_own_results(device):
    """On a GPU, later rounds replay graphs, which share their buffers."""
    images = [town()[top : top + 320, 200 : 200 + width] for top in (60, 130) for width in (512, 640)]
    detector, reference = Detector(device=device, backend="torch"), Detector(device="cpu", backend="torch")
    expected = list(map(reference, images))
    with ThreadPoolExecutor(3) as pool:
        for found, wanted in zip(pool.map(detector, images * 5), expected * 5, strict=True):
            assert agreement(found, wanted) > 0.9


def test_video_gives_the_same_boxes_from_planes_as_from_pixels(device):
    video = write_video("in.mp4", [town()[100:500, 200:800]] * 4, rotation=180, colorspace=1)
    ours = list(Pipeline(video, device=device, backend="torch", hardware_decode=device == "cuda", track=False))
    reference = Detector(device="cpu", backend="torch")
    assert all(result.frame.planes for result in ours)
    assert agreement(ours[-1].detections, reference(ours[-1].image)) > 0.8


def test_running_out_of_memory_halves_the_batch(device, monkeypatch):
    detector, image = Detector(device=device, backend="torch", tile=256), town()[100:450, 200:850]
    expected, network, room = detector(image), detector.backend._network, [2]
    dense = network.dense

    def limited(tiles):
        if len(tiles) > room[0]:
            raise torch.OutOfMemoryError
        return dense(tiles)

    monkeypatch.setattr(network, "dense", limited)
    assert agreement(detector(image), expected) > 0.95
    room[0] = 0
    with pytest.raises(SkysiftError, match="does not fit"):
        detector(image)
