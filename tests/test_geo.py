"""Places on the ground, alerts, and the outputs that carry them."""

import csv
import json
import socket
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import pyogrio
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from skysift.detectors import Detections
from skysift.pipeline import Pipeline, Subscriber
from skysift.pipeline.frames import Frame
from skysift.pipeline.geo import earth
from skysift.pipeline.geo.camera import Camera
from skysift.pipeline.geo.locator import Locator
from skysift.pipeline.settings import Settings
from skysift.pipeline.telemetry.files import read_poses
from skysift.pipeline.telemetry.pose import Pose, Telemetry, rotation
from skysift.sample_videos import DEMO_CLIP, DEMO_TRUTH, render, town

from . import rig
from .conftest import read_messages, skysift, start_skysift, write_video
from .flights import CELL, HOME, cue, hover, metres, moved

SIZE = np.array([1920, 1080])
PICTURE = np.zeros((1080, 1920, 3), np.uint8)
PERSON, CAR = (0.5, 0.5, 1.7), (4.4, 1.8, 1.5)


def scene(rng, height, yaw, pitch, hfov=73.0, slope=(0, 0), count=40):
    """Boxes round solid objects that stand in view, and their metres north and east. It shares no code with Skysift."""
    turn, focal = Rotation.from_euler("ZYX", [yaw, pitch, 0], degrees=True), SIZE[0] / 2 / np.tan(np.radians(hfov / 2))
    rays = turn.apply(np.column_stack([np.full(count, focal), rng.uniform(-0.47, 0.47, (count, 2)) * SIZE]))
    feet, boxes = rays * (height / (rays[:, 2] + rays[:, :2] @ slope))[:, None], []
    for foot in feet:
        corners = np.array([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (0, -1)])
        solid = Rotation.from_euler("z", rng.uniform(0, 7)).apply(corners * (PERSON if rng.random() < 0.5 else CAR))
        seen = turn.inv().apply(foot + solid)
        pixels = seen[:, 1:] / seen[:, :1] * focal + SIZE / 2
        boxes.append([*pixels.min(0), *pixels.max(0)])
    return Detections(boxes, np.ones(count), np.zeros(count), ["thing"]), feet[:, :2]


def locate(poses, found=None, pts=0.0, **settings):
    found = found or Detections([[959, 539, 961, 541]], [1], [0], ["thing"])
    return Locator(Settings(**settings), "test", Telemetry(poses)).locate(Frame(0, pts, PICTURE), found)


def misses(located, origin, offsets):
    return np.array(
        [metres((lat, lon), moved(origin, *at)) for lat, lon, at in zip(*located[:2], offsets, strict=True)]
    )


@pytest.mark.parametrize("pitch", [-90, -45])
def test_exact_telemetry_puts_objects_within_a_metre(pitch):
    rng, worst = np.random.default_rng(0), 0
    for origin in (HOME, (-0.0003, 179.9999), (-77.8, -166.6), (89.9995, 10)):
        found, truth = scene(rng, 100, yaw := rng.uniform(0, 360), pitch)
        located = locate([Pose(0, *origin, rel_alt=100, yaw=yaw, pitch=pitch, hfov=73)], found)
        worst = max(worst, misses(located, origin, truth).max())
    print(f"worst miss at pitch {pitch}: {worst:.2f} m")
    assert worst < 1


@pytest.mark.parametrize("pitch", [-90, -45, -30])
def test_error_m_covers_noisy_telemetry_over_sloping_ground(pitch):
    rng, errors, radii = np.random.default_rng(1), [], []
    for _ in range(150):
        height, yaw, downhill, away = rng.uniform(40, 120), *rng.uniform(0, 360, 2), rng.uniform(-150, 150, 2)
        slope = rng.uniform(0, 0.1) * np.array([np.cos(downhill), np.sin(downhill)])
        found, truth = scene(rng, height, yaw, pitch, slope=slope, count=8)
        pose = Pose(0, *moved(HOME, *rng.normal(0, 2, 2)), home=moved(HOME, *away), hfov=73 * rng.normal(1, 0.02))
        pose.rel_alt = height - away @ slope + rng.normal(0, 2)
        pose.yaw, pose.pitch, pose.roll = rng.normal([yaw, pitch, 0], [3, 1, 1])
        located, real = locate([pose], found), np.hypot(*truth.T) < 20 * height  # else the ray never came down
        known = np.isfinite(located.lat) & real
        errors += misses(located, HOME, truth)[known].tolist()
        radii += located.error_m[known].tolist()
    covered, slack = np.mean(np.less(errors, radii)), np.median(np.divide(radii, errors))
    print(
        f"pitch {pitch}: covers {covered:.1%}; median miss {np.median(errors):.1f} m, radius {np.median(radii):.1f} m"
    )
    assert covered >= 0.95
    assert slack < 4


def test_rotations_agree_with_the_ground_points_that_real_klv_carries(shared):
    """The sample's own corners leave the picture's roll out, so they check everything but that."""
    centres, corners = [], []
    for pose in read_poses(shared / "data" / "telemetry" / "klv" / "Cheyenne.bin"):
        spread, place = np.tan(np.radians([pose.hfov, pose.vfov]) / 2), (pose.lat, pose.lon)
        camera = Camera(place, pose.agl, rotation(pose.yaw, pose.pitch, 0), spread, np.zeros(2))
        ours = camera.cast(camera.rays(np.array([(0.5, 0.5), (0, 0), (1, 0), (1, 1), (0, 1)])))
        apart = [metres(a, b) for a, b in zip(earth.travel(place, ours), (pose.centre, *pose.corners), strict=True)]
        centres.append(apart[0] / np.hypot(*ours[0]))
        corners.append(np.mean(apart[1:]) / np.hypot(*ours[0]))
    print(f"median share of the range: centre {np.median(centres):.2%}, corners {np.median(corners):.2%}")
    assert max(np.median(centres), np.median(corners)) < 0.006


def test_a_roll_to_the_right_lowers_the_right_of_the_picture():
    left, right = [[100, 539, 102, 541]], [[1818, 539, 1820, 541]]
    pose, found = (
        Pose(0, *HOME, rel_alt=100, yaw=0, pitch=-30, roll=10, hfov=73),
        Detections(left + right, [1, 1], [0, 0]),
    )
    located = locate([pose], found)
    assert located.lat[1] < located.lat[0]


@given(st.floats(-89.9, 89.9), st.floats(-180, 180), st.floats(-2000, 2000), st.floats(-2000, 2000))
def test_offsets_agree_with_geodesics(lat, lon, north, east):
    place = earth.travel((lat, lon), np.array([north, east]))
    assert metres(place, moved((lat, lon), north, east)) < 0.02
    np.testing.assert_allclose(earth.offsets((lat, lon), place), [north, east], atol=0.01)


def test_poses_are_interpolated_the_short_way_round_and_may_be_offset():
    poses = [
        Pose(t, 10, lon, rel_alt=100, yaw=yaw, pitch=-45, hfov=73)
        for t, lon, yaw in ((0, 179.9999, 340), (2, -179.9999, 20))
    ]
    for located in (locate(poses, pts=1), locate(poses, pts=4, telemetry_offset=-3)):
        assert metres((located.lat[0], located.lon[0]), moved((10, 180), 100, 0)) < 0.3


@pytest.mark.parametrize(
    ("changes", "settings", "missing"),
    [
        ({"pitch": None, "yaw": None}, {}, "lacks heading (--heading), gimbal pitch (--gimbal-pitch)"),
        ({"pitch": None, "yaw": None}, {"gimbal_pitch": -90, "heading": 0}, None),
        ({"hfov": None}, {}, "--hfov"),
        ({"rel_alt": None, "alt": 520}, {}, "--ground-height"),
        ({"rel_alt": None, "alt": 520}, {"ground_height": 420}, None),
        ({"rel_alt": -20}, {}, "not above the ground"),
        ({"rel_alt": -20}, {"takeoff_height": 120}, None),
        ({"lat": 0, "lon": 0}, {}, "no position fix"),
        ({"t": 2}, {}, "stale"),
    ],
)
def test_what_is_missing_is_named(changes, settings, missing):
    known = {"t": 0, "lat": 47.4, "lon": 8.5, "rel_alt": 100, "yaw": 0, "pitch": -90, "hfov": 90}
    located = locate([Pose(**known | changes)], Detections([[1919, 539, 1921, 541]], [1], [0]), **settings)
    if missing:
        assert missing in located.missing
        assert np.isnan(located.lat).all()
    else:
        assert metres((located.lat[0], located.lon[0]), moved(HOME, 0, 100)) < 0.3


def test_rays_near_the_horizon_and_gaps_give_no_place():
    found = Detections([[9, 9, 20, 20], [950, 540, 960, 550], [950, 900, 960, 910]], [1] * 3, [0] * 3)
    poses = [Pose(t, *HOME, rel_alt=100, yaw=0, pitch=-2, hfov=73) for t in (0, 10)]
    assert np.isfinite(locate(poses, found).lat).tolist() == [False, False, True]
    assert "stale" in locate(poses, found, pts=5).missing


def test_the_demo_flight_gives_the_true_places_and_speeds():
    rng = np.random.default_rng(3)
    things = (town.ground(rng), town.populate(rng))[1]
    rows, errors = np.loadtxt(DEMO_TRUTH, delimiter=","), []
    locator = Locator(Settings(), "demo", Telemetry(read_poses(DEMO_CLIP)))

    def middle(number, seconds):
        points = np.vstack([face.points for face in things[number - 1].faces(seconds)])
        return (points.min(0) + points.max(0))[1::-1] / 2

    for index in range(0, 121, 10):
        seen = rows[(rows[:, 0] == index + 1) & (rows[:, 8] == 0)]
        boxes, names = np.hstack([seen[:, 2:4], seen[:, 2:4] + seen[:, 4:6]]), render.NAMES
        found = Detections(boxes, seen[:, 6], seen[:, 7] - 1, names, track=seen[:, 1])
        located = locator.locate(Frame(index, index / 30, PICTURE[:720, :1280]), found)
        errors += misses(located, render.ORIGIN, [middle(track, index / 30) for track in found.track]).tolist()
    speeds = [np.hypot(*(middle(track, 4) - middle(track, 3))) for track in found.track]
    known = np.isfinite(located.speed_mps)
    assert np.percentile(errors, 95) < 1
    assert known.mean() > 0.8
    assert max(speeds) > 3
    np.testing.assert_allclose(located.speed_mps[known], np.array(speeds)[known], atol=0.6)


@pytest.fixture
def flight():
    """One object is there throughout, and a second comes half way. The aircraft moves, and they seem to go with it."""
    video = write_video("=cmd.mp4", [rig.paint(1)] * 40 + [rig.paint(1 + (1 << 5))] * 40)
    lines = (
        cue(t, "[latitude: {:.7f}] [longitude: {:.7f}] [rel_alt: 100.0]".format(*moved(HOME, 0, 5 * t)))
        for t in range(4)
    )
    video.with_suffix(".srt").write_text("".join(lines))
    return f"./{video}", "--hfov", 90, "--gimbal-pitch", -90, "--heading", 0, "--no-video"


def test_geojson_csv_and_cot_carry_the_same_places(cells, flight):
    with socket.socket(type=socket.SOCK_DGRAM) as tak:
        tak.bind(("127.0.0.1", 0))
        tak.settimeout(5)
        outputs = "--jsonl log.jsonl --geojson tracks.geojson --csv rows.csv --cot udp://127.0.0.1:{}"
        skysift("annotate", *flight, "--model", cells, *outputs.format(tak.getsockname()[1]).split())
        events = [ElementTree.fromstring(tak.recv(9999)) for _ in range(5)]
    frames = read_messages("log.jsonl")
    last = frames[-1]["detections"][0]
    assert metres((last["geo"]["lat"], last["geo"]["lon"]), moved(HOME, 50, -90 + 5 * frames[-1]["pts"])) < 1
    assert last["speed_mps"] == pytest.approx(5, abs=0.2)

    about, _, _, columns = pyogrio.raw.read("tracks.geojson")  # GDAL, as in QGIS
    table = dict(zip(about["fields"], columns, strict=True))
    assert (about["crs"], about["geometry_type"]) == ("EPSG:4326", "LineString")
    assert table["kind"].tolist() == ["object", "object", "flight"]
    line = json.loads(Path("tracks.geojson").read_text())["features"][0]["geometry"]["coordinates"]
    assert line[-1] == [last["geo"]["lon"], last["geo"]["lat"]]

    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    assert len(rows) == sum(len(frame["detections"]) for frame in frames)
    assert (rows[-2]["file"], float(rows[-2]["lat"])) == ("'=cmd.mp4", last["geo"]["lat"])

    assert len({event.get("uid") for event in events}) == 2
    point = events[0].find("point").attrib
    assert metres((float(point["lat"]), float(point["lon"])), moved(HOME, *CELL)) < 1 < float(point["ce"])
    assert events[0].get("start") < events[0].get("stale")


def test_cot_over_tcp(cells, flight):
    with socket.create_server(("127.0.0.1", 0)) as tak:
        tak.settimeout(5)
        skysift("annotate", *flight, "--model", cells, "--cot", f"tcp://127.0.0.1:{tak.getsockname()[1]}")
        with tak.accept()[0] as link, link.makefile("rb") as stream:
            events = [ElementTree.fromstring(b"<?xml" + text) for text in stream.read().split(b"<?xml")[1:]]
    assert len(events) >= 5
    assert len({event.get("uid") for event in events}) == 2


def test_a_missing_angle_is_said_once(cells, flight):
    done = skysift("annotate", flight[0], "--model", cells, "--no-video", "--geojson", "tracks.geojson")
    assert done.stderr.count("--gimbal-pitch") == 1
    assert [each["properties"]["kind"] for each in json.loads(Path("tracks.geojson").read_text())["features"]] == [
        "flight"
    ]


def test_a_live_geojson_file_is_whole_after_a_kill_and_the_next_run_adds_to_it(cells, processes):
    def tracks():
        return [each["properties"].get("track") for each in json.loads(Path("t.geojson").read_text())["features"]]

    long = hover(write_video("long.mp4", [rig.paint(1)] * 5 + [rig.paint(0)] * 295, rate=10))
    options = "--model", cells, "--publish", "off", "--geojson", "t.geojson"
    process = processes(start_skysift("run", long, *options))
    rig.until(lambda: Path("t.geojson").exists() and Path("t.geojson").read_text().endswith("}\n]}\n"), 60)
    rig.end(process)
    assert tracks() == [1]
    skysift("run", hover(write_video("short.mp4", [rig.paint(1)] * 20)), *options)
    assert tracks() == [1, 1, None]


def test_each_new_track_gives_one_event_and_a_crop(cells, flight, endpoint, processes):
    with Subscriber(endpoint, streams="cam1", latest=True) as messages:
        skysift("annotate", *flight, "--model", cells, "--alert", "cell", "--publish", endpoint)
        events = [message for message in iter(lambda: messages.receive(1), None) if message.type == "event"]
    assert [(event.seq, event.frame, event.detection.track) for event in events] == [(0, 0, 1), (1, 40, 2)]
    assert metres((events[0].detection.geo.lat, events[0].detection.geo.lon), moved(HOME, *CELL)) < 1
    assert sorted(map(str, Path("alerts.skysift").iterdir())) == [event.crop for event in events]
    assert cv2.imread(events[1].crop).max() > 240


def test_person_covers_both_of_the_bundled_names():
    with Pipeline(DEMO_CLIP, alert="person", device="cpu") as pipeline:
        results = [result for result, _ in zip(pipeline, range(12), strict=False)]
    people = {
        found["track"]
        for result in results
        for found in result.to_message()["detections"]
        if found["class"] in ("pedestrian", "people") and found["track"] and not found["predicted"]
    }
    assert (
        sorted(alert.message.detection.track for result in results for alert in result.alerts) == sorted(people) != []
    )
