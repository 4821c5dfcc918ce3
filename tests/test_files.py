"""Recorded input, as cameras and people really save it."""

import asyncio
import os
import resource
import shutil
import signal
import subprocess
import threading
import time
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from skysift.detectors import Detector
from skysift.pipeline import Pipeline, SkysiftError

from . import rig
from .conftest import need, read_messages, read_video, skysift, start_skysift, write_video


def run(source, cells, **settings):
    with Pipeline(source, model=cells, **{"track": False} | settings) as pipeline:
        return list(pipeline)


def numbers(results):
    return [rig.spelt(result.detections.xyxy) for result in results]


def test_annotate_writes_every_frame_and_message(cells):
    done = skysift(
        "annotate", write_video("flight.mp4", 40), "--model", cells, "--jsonl", "out.jsonl", "--mot", "mot.txt"
    )
    messages = read_messages("out.jsonl")
    assert [(m["seq"], m["frame"], m["dropped"], m["file"]) for m in messages] == [
        (i, i, 0, "flight.mp4") for i in range(40)
    ]
    assert read_messages("out.jsonl", "end")[0]["reason"] == "finished"
    assert len(read_video("flight.skysift.mp4")) == 40
    assert {len(row.split(",")) for row in Path("mot.txt").read_text().splitlines()} == {10}
    assert done.stdout == ""
    assert "40 frames in" in done.stderr
    assert "\x1b" not in done.stderr
    assert sorted(os.listdir()) == ["flight.mp4", "flight.skysift.mp4", "mot.txt", "out.jsonl"]  # noqa: PTH208


def test_a_browser_plays_the_output(cells, page):
    video = write_video("in.mkv", [rig.paint(5, (321, 193))] * 10, codec="ffv1", pix_fmt="yuv444p10le")
    run(video, cells, output="out.mp4")
    Path("index.html").write_text("<video src=out.mp4 autoplay muted onended='document.title = videoWidth'>")
    page.goto(Path("index.html").resolve().as_uri())
    expect(page).to_have_title("322")


@pytest.mark.parametrize("how", [{"rate": Fraction(30000, 1001)}, {"times": [0, 0.02, 0.1, 0.11, 0.5, 0.53, 2, 2.04]}])
def test_each_frame_keeps_its_time(cells, how):
    expected = [frame.time for frame in read_video(write_video("in.mp4", 8, **how))]
    results = run("in.mp4", cells, output="out.mp4")
    assert numbers(results) == list(range(1, 9))
    assert [result.pts for result in results] == pytest.approx(expected)
    assert [frame.time for frame in read_video("out.mp4")] == pytest.approx(expected)


def test_joined_recordings_never_go_back_in_time(cells):
    Path("joined.ts").write_bytes(write_video("part.ts", 10).read_bytes() * 2)
    assert [result.pts for result in run("joined.ts", cells)] == pytest.approx(np.arange(20) / 30)


@pytest.mark.parametrize(("name", "codec"), [("in.mp4", "aac"), ("in.mov", "pcm_s16le"), ("in.ts", "mp2")])
def test_audio_is_kept(cells, name, codec):
    run(write_video(name, 30, audio=codec), cells, output="out.mp4")
    with av.open("out.mp4") as video:
        frames = list(video.decode(audio=0))
    assert sum(frame.samples for frame in frames) == pytest.approx(48_000, abs=2500)
    assert abs(frames[0].time) < 0.05
    assert np.abs(frames[len(frames) // 2].to_ndarray()).max() > 0.1


def test_tags_need_not_be_utf8(cells):
    video = write_video("in.mkv", 5)
    assert b"Lavf" in video.read_bytes()
    video.write_bytes(video.read_bytes().replace(b"Lavf", "Été!".encode("latin-1")))
    assert len(run(video, cells, output="out.mp4")) == 5


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_rotation_is_applied_before_detection(cells, turns):
    write_video("in.mp4", [np.rot90(rig.paint(4099), -turns)] * 3, rotation=90 * turns)
    assert numbers(run("in.mp4", cells, output="out.mp4")) == [4099] * 3
    assert [(frame.width, frame.rotation) for frame in read_video("out.mp4")] == [(320, 0)] * 3


def test_a_photos_orientation_is_applied(cells):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(rig.paint(4099))).save("DJI_0001.JPG", exif=exif)
    assert numbers(run("DJI_0001.JPG", cells, output=".")) == [4099]
    assert cv2.imread("DJI_0001.skysift.JPG").shape == (192, 320, 3)


@pytest.mark.parametrize(
    "how",
    [
        {},
        {"colorspace": 1},
        {"colorspace": 1, "color_range": 2},
        {"codec": "mjpeg", "pix_fmt": "yuvj420p", "color_range": 2},
        {"codec": "libx265", "pix_fmt": "yuv420p10le", "colorspace": 9},
        {"codec": "ffv1", "pix_fmt": "gray16le"},
    ],
)
def test_colours_survive(cells, how):
    colour = (90, 90, 90) if "gray" in how.get("pix_fmt", "") else (20, 60, 220)
    image = rig.paint(1)
    image[128:] = colour
    results = run(write_video("in.mkv", [image] * 2, **how), cells, output="out.mp4")
    assert numbers(results) == [1, 1]
    np.testing.assert_allclose(results[0].image[160, 200], colour, atol=5)
    np.testing.assert_allclose(read_video("out.mp4")[0].to_ndarray(format="bgr24")[160, 200], colour, atol=7)


@pytest.mark.parametrize("size", [(1360, 765), (7680, 4320)])
def test_odd_and_huge_frames(cells, size):
    write_video("in.mkv", [rig.paint(77, size)], codec="mjpeg", pix_fmt="yuvj420p", color_range=2)
    (result,) = run("in.mkv", cells, output="out.mp4")
    assert rig.spelt(result.detections.xyxy) == 77
    assert (result.to_message()["width"], result.to_message()["height"]) == size
    assert read_video("out.mp4")[0].height == size[1] + size[1] % 2


def test_a_48_megapixel_still(cells):
    cv2.imwrite("big.jpg", rig.paint(77, (8000, 6000)))
    assert numbers(run("big.jpg", cells)) == [77]


def test_thumbnail_subtitle_and_data_streams_are_passed_over(cells):
    Path("cues.srt").write_text("1\n00:00:00,000 --> 00:00:00,200\nGPS(1, 2, 3)\n")
    cv2.imwrite("thumbnail.jpg", rig.paint(0, (640, 480)))
    command = [need(shutil.which("ffmpeg"), "ffmpeg on PATH"), "-v", "error", "-i", write_video("plain.mp4", 8)]
    options = "-i cues.srt -i thumbnail.jpg -map 0 -map 1 -map 2 -c copy -c:s mov_text -disposition:v:1 attached_pic"
    subprocess.run([*command, *options.split(), "-timecode", "01:00:00:00", "DJI_0001.MP4"], check=True)
    assert numbers(run("DJI_0001.MP4", cells, output="out.mp4")) == list(range(1, 9))


def test_a_folder_of_everything(cells):
    for folder in ("in/séquence", "in/photos"):
        Path(folder).mkdir(parents=True)
    for name, number in {"séquence/2.jpg": 2, "séquence/10.jpg": 10, "photos/a.JPG": 3, "photos/7.png": 4}.items():
        cv2.imwrite(f"in/{name}", rig.paint(number))
    write_video("in/飛行: %d [b].MP4", 3)
    Path("in/broken.mp4").write_text("not a video")
    Path("in/._飛行.MP4").write_text("what macOS leaves on a memory card")
    done = skysift("annotate", "in", "--model", cells, "--jsonl", "all.jsonl", status=1)
    assert "1 of 4 inputs failed" in done.stderr
    files = [message["file"] for message in read_messages("all.jsonl")]
    assert files == ["飛行: %d [b].MP4"] * 3 + ["séquence/2.jpg", "séquence/10.jpg", "photos/7.png", "photos/a.JPG"]
    made = sorted(path.relative_to("in.skysift").as_posix() for path in Path("in.skysift").rglob("?*.skysift*"))
    assert made == ["photos/7.skysift.png", "photos/a.skysift.JPG", "séquence.skysift.mp4", "飛行: %d [b].skysift.mp4"]


@pytest.mark.parametrize("name", ["in.mp4", "in.mkv", "in.ts", "in.avi"])
def test_a_cut_off_file_gives_what_it_has_and_spares_an_older_output(cells, name):
    noise = np.random.default_rng(0).integers(0, 99, (60, 192, 320, 3), np.uint8)
    whole = write_video(name, list(noise), muxer={"movflags": "+faststart"} if name.endswith("mp4") else {})
    assert len(run(whole, cells, output="out.mp4")) == 60
    before, cut, results = Path("out.mp4").read_bytes(), Path(f"cut-{name}"), []
    cut.write_bytes(whole.read_bytes()[: whole.stat().st_size // 2 + 1])
    with pytest.raises(SkysiftError, match="cut off"):
        results.extend(Pipeline(cut, model=cells, output="out.mp4"))
    assert 20 < len(results) == len(read_video("out.partial.mp4")) < 40
    assert Path("out.mp4").read_bytes() == before


def test_an_interrupted_run_spares_older_outputs(cells, processes):
    write_video("in.mp4", [rig.paint(1)] * 3000)
    for name in ("out.mp4", "out.jsonl"):
        Path(name).write_text("older")
    process = processes(start_skysift("annotate", "in.mp4", "--model", cells, "-o", "out.mp4", "--jsonl", "out.jsonl"))
    rig.until(lambda: any(path.stat().st_size > 9999 for path in Path().glob(".out*.jsonl")), 60)
    process.send_signal(signal.SIGTERM)
    assert process.wait(10) == 1
    assert Path("out.mp4").read_text() == Path("out.jsonl").read_text() == "older"
    assert len(read_video("out.partial.mp4")) == len(read_messages("out.partial.jsonl"))
    assert read_messages("out.partial.jsonl", "end")[0]["reason"] == "stopped"


def test_pictures_past_the_limits_are_refused_in_little_memory(cells):
    Image.new("1", (16_000, 16_000)).save("huge.png")
    Image.new("1", (13_000, 12_000)).save("large.png")
    write_video("wide.mkv", [np.zeros((16, 16_400, 3), np.uint8)], codec="ffv1")
    Path("huge.y4m").write_bytes(b"YUV4MPEG2 W16000 H16000 F30:1 C420\nFRAME\n")
    for name in ("huge.png", "large.png", "wide.mkv", "huge.y4m"):
        capped = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_DATA, (500 << 20, 500 << 20))}
        done = skysift(
            "annotate", name, "--model", cells, status=1, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}, **capped
        )
        assert "150 megapixels" in done.stderr


def test_a_programs_own_images_and_async(cells):
    def reused_buffer():
        buffer = rig.paint(0)
        for i in range(1, 20):
            buffer[:] = rig.paint(i)
            yield buffer, i / 7

    async def collect():
        async with Pipeline(reused_buffer(), model=cells, track=False) as pipeline:
            return [result async for result in pipeline]

    results = asyncio.run(collect())
    assert numbers(results) == list(range(1, 20))
    assert all((result.image == rig.paint(i)).all() and result.pts == i / 7 for i, result in enumerate(results, 1))


def test_queues_are_bounded_and_leaving_early_ends_every_thread(cells):
    before, made = set(threading.enumerate()), []
    with Pipeline(
        ((made.append(i) or rig.paint(1), i) for i in range(10**6)), model=cells, output="out.mp4"
    ) as pipeline:
        next(iter(pipeline))
        time.sleep(0.5)
        assert len(made) < 30
    rig.until(lambda: set(threading.enumerate()) <= before)
    assert read_video("out.mp4")


def test_an_error_in_any_stage_reaches_the_caller(cells, monkeypatch):
    with pytest.raises(ZeroDivisionError):
        run(((rig.paint(1), 1 / (3 - i)) for i in range(5)), cells)
    with pytest.raises(SkysiftError, match="No space left"):
        run(write_video("in.mp4"), cells, jsonl="/dev/full")
    monkeypatch.setattr(Detector, "detect", lambda *_: {}["detector"])
    with pytest.raises(KeyError, match="detector"):
        run("in.mp4", cells)
