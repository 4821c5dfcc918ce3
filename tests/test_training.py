import json
from pathlib import Path

import cv2
import msgspec
import numpy as np
import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode

from skysift import configs
from skysift.detectors import Detector, UsageError
from skysift.detectors.backends.base import Tile
from skysift.detectors.data.formats import read_dataset
from skysift.detectors.models.files import find_model
from skysift.detectors.models.loading import load_network
from skysift.detectors.models.weights import load_weights, read_header
from skysift.detectors.networks.build import build_network
from skysift.detectors.networks.candidates import CandidateNetwork
from skysift.detectors.training.inherit import inherit
from skysift.detectors.training.loss import box_loss
from skysift.detectors.training.recipe import read_recipe
from skysift.detectors.training.run import train
from skysift.detectors.training.shortcuts import hasten_depthwise
from skysift.detectors.training.split import split
from skysift.detectors.training.views import Views

from .conftest import skysift


def make_set(folder, names=("disc", "block")):
    """White discs and blocks on dark ground, in YOLO's layout."""
    rng = np.random.default_rng(0)
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True)
    (folder / "data.yaml").write_text(json.dumps({"train": "images", "val": "images", "names": names}))
    for i in range(20):
        image, rows = rng.integers(0, 30, (128, 192, 3), np.uint8), []
        for x, y in np.array([(40, 32), (140, 32), (40, 96), (140, 96)]) + rng.integers(-12, 12, (4, 2)):
            kind, half = rng.integers(2), rng.integers(7, 14)
            if kind:
                image[y - half // 2 : y + half // 2, x - half : x + half] = 255
            else:
                cv2.circle(image, (x, y), int(half), (255, 255, 255), -1)
            rows.append(f"{kind} {x / 192} {y / 128} {half / 96} {(half // 2 if kind else half) / 64}")
        cv2.imwrite(str(folder / "images" / f"{i}.png"), image)
        (folder / "labels" / f"{i}.txt").write_text("\n".join(rows))
    return str(folder)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return make_set(tmp_path_factory.mktemp("shapes"))


def small(name, **changes):
    return msgspec.structs.replace(
        read_recipe(name), **{"size": 96, "batch": 4, "epochs": 0.2, "hold_out": 0} | changes
    )


@pytest.mark.parametrize(("name", "millions", "within"), [("hsp", 11.5, 0.02), ("lpae", 1.97, 0.01)])
def test_the_papers_networks_have_their_published_size(name, millions, within):
    network = build_network(read_recipe(name).network, "abcdefghij").eval()
    with FlopCounterMode(display=False) as counter, torch.no_grad():
        network(torch.zeros(1, 3, 64, 64))
    assert name != "hsp" or counter.get_total_flops() * 100 / 1e9 == pytest.approx(50, rel=within)
    network.fuse()
    assert sum(weight.numel() for weight in network.parameters()) / 1e6 == pytest.approx(millions, rel=within)
    assert read_recipe(f"{name}-paper").network == read_recipe(name).network


def test_efficiciou_adds_the_width_and_height_terms():
    found, truth = torch.tensor([[0.0, 0, 8, 10]]), torch.tensor([[0.0, 0, 10, 5]])
    assert (box_loss(found, truth, "efficiciou") - box_loss(found, truth, "ciou")).item() == pytest.approx(0.04 + 0.25)
    assert box_loss(truth, truth, "efficiciou").item() == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize("views", ["crops", "whole"])
def test_labels_follow_their_objects_through_augmentation(data, views):
    batches, brightness = Views(read_dataset(data, "train").samples, small("yolov8", views=views, size=160), 0), []
    for step in range(10):
        images, labels = batches[step]
        assert (images == batches[step].images).all()
        for image, left, top, right, bottom, _ in labels.round().astype(int):
            brightness.append(images[image, top:bottom, left:right].mean())
    assert np.percentile(brightness, 15) > 90


@pytest.mark.parametrize("name", ["yolov8-p2", "hsp-n", "lpae-paper"])
def test_each_network_trains_and_gives_the_same_boxes_on_both_backends(data, name):
    train(small(name), data, Path("run"), device="cpu")
    image = cv2.imread(f"{data}/images/0.png")
    backends = [Detector("run/model.safetensors", device="cpu", backend=kind).backend for kind in ("torch", "openvino")]
    ours, theirs = (backend.detect([Tile(image, 192, 128)], 1e-9)[0] for backend in backends)
    assert len(ours.xyxy) > 1000
    np.testing.assert_allclose(ours.xyxy, theirs.xyxy, atol=0.05)
    np.testing.assert_allclose(ours.scores, theirs.scores, atol=1e-4)


def test_every_bundled_recipe_reads_and_a_wrong_one_is_named():
    assert len([read_recipe(name) for name in configs.bundled("recipes")]) >= 8
    Path("mine.yaml").write_text("network: {kind: yolov8, spd: true}")
    with pytest.raises(UsageError, match="unknown field `spd`"):
        read_recipe("mine.yaml")


def test_a_run_that_was_cut_short_resumes_to_the_same_weights(data, monkeypatch):
    recipe = small("yolov8", epochs=0.4)

    def die(progress):
        if progress.step == 4:
            raise KeyboardInterrupt

    monkeypatch.setattr("skysift.detectors.training.trainer.CHECKPOINT_SECONDS", -1)
    with pytest.raises(KeyboardInterrupt):
        train(recipe, data, Path("cut"), device="cpu", on_step=die)
    steps = []
    train(recipe, data, Path("cut"), device="cpu", on_step=lambda progress: steps.append(progress.step))
    train(recipe, data, Path("whole"), device="cpu")
    assert steps[0] == 4
    torch.testing.assert_close(*(load_weights(Path(run, "model.safetensors")).state_dict() for run in ("cut", "whole")))
    with pytest.raises(UsageError, match="other recipe"):
        train(small("lpae"), data, Path("cut"), device="cpu")


def test_fine_tuning_learns_new_classes_from_the_command_line(tmp_path):
    names = ("$\\disc", "[b]lock")
    Path("mine.json").write_bytes(msgspec.json.encode(small("skysift-n", batch=8, hold_out=0.2)))
    data = make_set(tmp_path / "data", names)
    done = skysift("train", "mine.json", "--data", data, "--model", "skysift-n", "--epochs", 18)
    assert "[b]lock" in done.stdout
    assert read_header(Path("runs/mine/model.safetensors")).names == names
    assert json.loads(Path("runs/mine/report.json").read_text())["mean"]["ap50"] > 70
    assert {path.stem for path in Path("runs/mine").glob("*.png")} == {"curves", "precision-recall", "confusion"}


@pytest.mark.parametrize(("kernel", "stride"), [(3, 2), (5, 1), (5, 2), (7, 1)])
def test_quick_depthwise_gradients_equal_torchs(kernel, stride):
    torch.manual_seed(0)
    layer, x = torch.nn.Conv2d(6, 6, kernel, stride, kernel // 2, groups=6), torch.randn(2, 6, 9, 12).requires_grad_()

    def gradients():
        return torch.autograd.grad(layer(x).square().sum(), [x, *layer.parameters()])

    expected = gradients()
    hasten_depthwise(layer)
    assert "forward" in vars(layer)
    torch.testing.assert_close(gradients(), expected, atol=1e-3, rtol=1e-4)


def test_a_wider_and_deeper_network_starts_with_the_same_output():
    design, start = read_recipe("skysift-n").network, find_model("skysift-n")
    narrow = load_network(start)
    wide = build_network(msgspec.structs.replace(design, widths=(48, 64, 128, 128), depths=(2, 1, 1, 0)), narrow.names)
    inherit(wide, start)
    tiles = torch.randint(256, (1, 64, 96, 3), dtype=torch.uint8, generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        torch.testing.assert_close(
            *(CandidateNetwork(each)(tiles, torch.tensor(1e-9)) for each in (narrow, wide)), atol=1e-3, rtol=1e-3
        )


def test_neighbouring_images_are_held_out_together(data):
    samples, held_out = split(read_dataset(data, "train").samples[::-1], 0.3)
    assert sorted(int(sample.path.stem) for sample in held_out) == [0, 1, 7, 8, 14, 15]
    assert len(samples) == 14


def test_a_time_budget_ends_the_run(data):
    seen = []
    train(
        small("yolov8", epochs=1e6),
        data,
        Path("run"),
        minutes=0.02,
        device="cpu",
        on_step=lambda p: seen.append(p.seconds),
    )
    assert seen[-1] >= 1.2 > ([0, *seen])[-2]
