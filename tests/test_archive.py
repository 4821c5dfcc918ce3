"""Whole folders: skipping, resuming, a Ray cluster and the report."""

import contextlib
import json
import re
import subprocess
from pathlib import Path

import cv2
import numpy as np
import psutil
import pytest
from playwright.sync_api import expect

from skysift.pipeline import Pipeline

from . import rig
from .cluster import kill_tree, two_nodes
from .conftest import read_video, skysift, start_skysift, write_video
from .flights import hover

EVERYTHING = (
    "--report --alert cell --mot {0}/mot/ --jsonl {0}/all.jsonl --geojson {0}/all.geojson --alert-dir crops -o {0}"
)


@pytest.fixture
def archive():
    for day in ("in/day 1", "in/day 2/photos"):
        Path(day).mkdir(parents=True)
    hover(write_video("in/day 1/a.mp4", [rig.paint(3)] * 12))
    write_video("in/day 2/a.mp4", [rig.paint(5)] * 12)
    for number in range(1, 4):
        cv2.imwrite(f"in/day 2/photos/p{number}.png", rig.paint(number))
    return Path("in")


def annotate(cells, out="out", *more, status=0):
    return skysift("annotate", "in", "--model", cells, *EVERYTHING.format(out).split(), *more, status=status)


def written(folder):
    paths = Path(folder).rglob("*.skysift.[mp]*")
    return {path.relative_to(folder).as_posix(): path.stat().st_mtime_ns for path in paths}


def contents(folder):
    """Everything that a run made, without what tells one run from another."""
    found = {}
    for path in Path(folder).rglob("*"):
        if path.is_file() and path.suffix != ".zip":
            data = (
                np.array([f.to_ndarray() for f in read_video(path)]).tobytes()
                if path.suffix == ".mp4"
                else path.read_bytes()
            )
            found[path.relative_to(folder)] = re.sub(rb'"(run|received|latency_ms)":[^,]+,', b"", data)
    return found


def test_only_what_changed_is_done_again_and_gathered_outputs_stay_whole(cells, archive):
    def redone(*more):
        before = written("out")
        annotate(cells, "out", *more)
        return sorted(name for name, time in written("out").items() if before.get(name) != time)

    assert len(redone()) == 5
    first = contents("out")
    assert redone() == []
    assert contents("out") == first

    Path("out/day 2/photos/p2.skysift.png").unlink()
    hover("in/day 1/a.mp4", place=(10, 20))
    write_video("in/day 1/0.mp4", 2)  # which changes every other stream's name
    assert redone() == ["day 1/0.skysift.mp4", "day 1/a.skysift.mp4", "day 2/photos/p2.skysift.png"]
    annotate(cells, "fresh")
    assert contents("out") == contents("fresh")
    assert len(redone("--conf", 0.3)) == len(redone("--conf", 0.3, "--no-resume")) == 6


def test_bad_files_are_reported_each_time_and_the_rest_finish(cells, archive):
    noise = list(np.random.default_rng(0).integers(0, 99, (30, 192, 320, 3), np.uint8))
    whole = write_video("whole.ts", noise).read_bytes()
    Path("in/cut.ts").write_bytes(whole[: len(whole) // 2 + 1])
    Path("in/notes.mp4").write_text("not a video")
    Path("in/day 2/photos/p0.png").write_text("not a picture")
    for _ in range(2):
        said = annotate(cells, status=1).stderr
        assert all(
            cause in said for cause in ("cut.ts is cut off", "notes.mp4 is not a video", "p0.png is not an image")
        )
        assert len(written("out")) == 6
    assert "already done" in said
    assert not list(Path("out").rglob("*.partial*"))


def test_a_killed_run_resumes(cells, archive, processes):
    write_video("in/day 2/long.mp4", [rig.paint(1)] * 600)
    process = processes(start_skysift("annotate", "in", "--model", cells, *EVERYTHING.format("out").split()))
    rig.until(lambda: list(Path("out/day 2").glob(".long*")), 60)
    rig.end(process)
    before = written("out")
    assert "24 were already done" in annotate(cells).stderr
    assert written("out")["day 1/a.skysift.mp4"] == before["day 1/a.skysift.mp4"]
    assert len(read_video("out/day 2/long.skysift.mp4")) == 600
    assert not list(Path("out").rglob("*.part*"))


@pytest.fixture
def cluster():
    with two_nodes() as started:
        yield started


def test_a_cluster_that_loses_a_worker_and_a_node_gives_what_one_machine_does(cells, archive, cluster, processes):
    address, environment, nodes = cluster
    for name in "0123":
        hover(write_video(f"in/{name}.mp4", [rig.paint(int(name) + 1)] * 250))
    Path("in/notes.mp4").write_text("not a video")

    def busy_worker(node):
        for process in node.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if any(".part" in file.path for file in process.open_files()):
                    return process

    arguments = "annotate", "in", "--model", cells, *EVERYTHING.format("spread").split(), "--ray", address
    process = processes(start_skysift(*arguments, stderr=subprocess.PIPE, env=environment))
    rig.until(lambda: busy_worker(nodes[0]), 120).kill()
    rig.until(lambda: busy_worker(nodes[1]), 120)
    kill_tree(nodes[1])
    said = process.communicate(timeout=200)[1]
    assert process.returncode == 1, said
    assert "over 2 Ray worker(s)" in said
    assert said.count("worker was lost") == 2, said
    assert "1 of 8 inputs failed" in said
    annotate(cells, "alone", status=1)
    assert contents("spread") == contents("alone")


@pytest.mark.parametrize(
    ("address", "status", "cause"), [("local", 2, "HOST:PORT"), ("127.0.0.1:{}", 1, "cannot join")]
)
def test_no_cluster_is_started_or_waited_for(cells, archive, address, status, cause):
    assert cause in annotate(cells, "out", "--ray", address.format(rig.free_port()), status=status).stderr


def test_the_report_shows_each_flight_and_keeps_names_as_text(cells, archive, page):
    name = "<!--<script>x<img src=x onerror=document.title=1>.mp4"
    write_video(f"in/{name}", 3)
    annotate(cells)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(Path("out/report.skysift.html").resolve().as_uri())
    assert page.locator("#choice option").all_text_contents() == [name, "day 1/a.mp4", "day 2/a.mp4", "Photographs"]
    expect(page.locator("#plan-note")).to_have_text("There is no telemetry.")
    page.select_option("#choice", label="day 1/a.mp4")
    expect(page.locator("#plan")).to_be_visible()
    expect(page.locator("figure").first).to_contain_text("at 0:00")
    expect(page.locator("figure .where").first).to_contain_text("47.400")
    assert page.locator("figure img").evaluate_all("(all) => all.map((image) => image.naturalWidth)") == [96, 96]
    page.get_by_role("button", name="2 cell").click()
    expect(page.locator("#shown")).to_have_text("No tracks")
    assert page.title() == "Flight report: 4 inputs"
    assert [url for url in asked if not url.startswith("data:")] == [page.url]


def test_a_report_of_5000_tracks_opens(cells, page):
    grid = np.kron(np.indices((30, 40)).prod(0) % 2, np.full((32, 32), 210)).astype(np.uint8) + 40
    frames = [(grid, 5.0 * burst + step / 30) for burst in range(17) for step in range(2)]  # each gap ends all tracks
    assert len(list(Pipeline(frames, model=cells, report=True, output="many.mp4", video=False))) == 34
    page.goto(Path("many.html").resolve().as_uri())
    expect(page.locator("#shown")).to_contain_text("of 5100")
    took = json.loads(page.evaluate("JSON.stringify(performance.getEntriesByType('navigation')[0])"))["loadEventStart"]
    print(f"{Path('many.html').stat().st_size / 1e6:.1f} MB, opened in {took:.0f} ms")
    assert took < 10_000
    page.click("#later")
    expect(page.locator("figure").first).to_contain_text("cell 121")
