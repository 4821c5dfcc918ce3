"""Reading telemetry, from each kind of source."""

import json
import math
import shutil
import socket
import subprocess
import threading
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from pymavlink.dialects.v20 import common as mavlink

from skysift.pipeline import Pipeline, SkysiftError
from skysift.pipeline.telemetry.files import read_poses
from skysift.pipeline.telemetry.klv import KlvReader
from skysift.pipeline.telemetry.mavlink import MavlinkLink
from skysift.pipeline.telemetry.pose import angles, rotation
from skysift.pipeline.telemetry.srt import UnclearPosition, read_cue

from . import rig
from .conftest import need, skysift, write_video
from .flights import CELL, HOME, NADIR, cue, hover, klv, metres, moved, write_klv_video


@pytest.mark.parametrize(
    ("name", "count", "first"),
    [
        ("air2s.srt", 17, {"lat": 41.424724, "lon": 2.234156, "alt": 117, "focal_35mm": 24}),
        ("avata360.SRT", 5, {"lat": 53.36508, "rel_alt": 5.4, "yaw": -162.8, "pitch": 0, "focal_35mm": 28}),
        ("broken_incomplete.SRT", 19, {"t": 1, "lat": -34.7383, "lon": -58.4563, "rel_alt": 20.1}),
        ("m300_h20t.srt", 1, {"heading": -20.4, "yaw": -30, "pitch": -29.9, "zoom": 1}),
        ("matrice_300.srt", 381, {"lat": 36.6146, "lon": -6.112, "rel_alt": 0.3, "resolution": 11.1}),
        ("mavic2_enterprise.srt", 1, {"t": 0.341, "lon": 174.697242, "heading": -146, "pitch": None}),
        ("mavic3.srt", 100, {"lat": 3.41531, "lon": -3.3744, "rel_alt": -2.4, "alt": 0.401}),
        ("mavic3t_thermal.srt", 1, {"t": 937.683, "pitch": -49.1, "focal_35mm": 40}),
        ("mavic_2_style.SRT", 468, {"t": 0, "lat": -20.2533, "lon": 149.0251}),
        ("mavic_pro.SRT", 468, {"lat": -20.2533, "lon": 149.0251, "rel_alt": 1.9, "alt": None}),
        ("neo2_nogps.SRT", 6, {"lat": None, "lon": None, "rel_alt": 0.4}),
        ("old_format.SRT", 468, {"lat": -20.2533, "rel_alt": 1.9}),
        ("p4_rtk.SRT", 55, {"lat": -34.237922, "lon": -58.851745, "rel_alt": 85.8, "pitch": -24.4, "yaw": 110.4}),
    ],
)
def test_real_subtitles(shared, name, count, first):
    poses = read_poses(shared / "data" / "telemetry" / "srt" / name)
    assert len(poses) == count
    assert {key: getattr(poses[0], key) for key in first} == first


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("GPS(W: 97.109543, N: 32.593742, 174.21m)", {"lat": 32.593742, "lon": -97.109543, "alt": 174.21}),
        ("GPS(39.906217,116.391305,69.800) BAROMETER(91.2)", {"lat": 39.906217, "lon": 116.391305, "rel_alt": 91.2}),
        ("RTK (8.5, 47.4, 25), D 3.1m, H 100.0ft, H.S 2.00m/s", {"lat": 47.4, "lon": 8.5, "rel_alt": 30.48}),
        ("[Latitude = 0.7853982] [Longitude = -1.5707963]", {"lat": 45.0000021, "lon": -89.99999846}),
        ("[focal_len : 240] [dzoom_ratio: 20000, delta:0]", {"focal_35mm": 24, "zoom": 2, "lat": None}),
        ("GPS (n/a, n/a, 0), H 1.5m", {"lat": None, "rel_alt": 1.5}),
        ("[latitude: 120.5] [longitude: 30.5]", {"lat": None, "lon": None}),
    ],
)
def test_other_spellings(text, known):
    pose = read_cue(f"{text}\n", 0)
    assert {key: getattr(pose, key) for key in known} == pytest.approx(known)


def test_the_order_of_a_bare_pair_is_never_guessed(cells):
    Path("flight.srt").write_text(cue(0, "ISO:100") + cue(1, "GPS(8.5461, 47.3977, 88.2) BAROMETER:20.1"))
    assert "flight.srt line 6: nothing shows which" in skysift("telemetry", "flight.srt", status=1).stderr
    (result,) = Pipeline(write_video("flight.mp4", 1), model=cells)
    assert "which of 8.5461 and 47.3977" in result.to_message()["no_geo"]


@given(st.integers(0, 120))
def test_a_cut_off_cue_gives_true_values_or_none(length):
    text = f"[latitude: 47.412345] [longitude: 8.512345] {NADIR}"
    whole, part = read_cue(text, 0), read_cue(text[:length], 0)
    for name in ("lat", "lon", "rel_alt", "alt", "pitch"):
        assert getattr(part, name, None) in (None, getattr(whole, name))


@given(
    st.lists(st.sampled_from([*"()[],: -.\nMn", "GPS", "HOME", "G.PRY", "focal_len", "lat", "lon", "9", "240", "1.5"]))
)
def test_any_subtitle_is_read_or_refused(words):
    try:
        pose = read_cue("".join(words), 0)
    except UnclearPosition:
        return
    assert pose is None or pose.lat is None or (abs(pose.lat) <= 90 and abs(pose.lon) <= 180)


def test_the_command_prints_what_a_windows_editor_saved():
    text = cue(0, f"[latitude : 47.4] [longtitude:8.5] {NADIR}") + cue(1.5, "[latitude: 0.0] [longitude: 0.0]")
    Path("a.SRT").write_text(text, "utf-8-sig", newline="\r\n")
    first, second = map(json.loads, skysift("telemetry", "a.SRT").stdout.splitlines())
    assert (first["t"], first["lat"], first["lon"], first["pitch"]) == (0, 47.4, 8.5, -90)
    assert (second["t"], second["lat"], second["lon"]) == (1.5, None, None)


@pytest.mark.parametrize(("name", "codec"), [("both.mp4", "mov_text"), ("both.mkv", "srt")])
def test_embedded_subtitles(name, codec):
    hover(write_video("in.mp4", 60), 2)
    command = f"-v error -i in.mp4 -i in.SRT -c:v copy -c:s {codec} {name}"
    subprocess.run([need(shutil.which("ffmpeg"), "ffmpeg on PATH"), *command.split()], check=True)
    assert read_poses(Path(name)) == read_poses(Path("in.mp4")) != []


@given(st.floats(-179, 179), st.one_of(st.floats(-90, 90), st.just(-90.0)), st.floats(-179, 179))
def test_angles_undo_a_rotation(yaw, pitch, roll):
    np.testing.assert_allclose(rotation(*angles(rotation(yaw, pitch, roll))), rotation(yaw, pitch, roll), atol=1e-4)


@given(st.lists(st.integers(0, 400), max_size=6), st.integers(0, 60), st.binary(max_size=20))
def test_klv_survives_any_cuts_and_drops_only_the_damaged_packet(cuts, damaged, noise):
    packets = [bytearray(klv((10 + i, -20), i)) for i in range(4)]
    packets[1][damaged] ^= 0x40
    data, reader, cuts = noise + b"".join(packets), KlvReader(), [0, *sorted(cuts), None]
    poses = [pose for start, end in pairwise(cuts) for pose in reader.feed(data[start:end])]
    assert [(pose.t, round(pose.lat, 6), round(pose.lon, 6)) for pose in poses] == [(i, 10 + i, -20) for i in (0, 2, 3)]


def test_klv_keeps_unchanged_items_but_no_old_or_invalid_position():
    packets = klv(), klv(seconds=1, tag16=b""), klv(seconds=9, tag13=b""), klv(seconds=10, tag13=b"\x80\0\0\0")
    poses = list(KlvReader().feed(b"".join(packets)))
    assert [pose.lat is not None for pose in poses] == [True, True, False, False]
    assert poses[1].hfov == pytest.approx(90, abs=0.01)


def test_real_klv(shared):
    folder = shared / "data" / "telemetry" / "klv"
    (pose,) = read_poses(folder / "DynamicOnlyMISMMSPacketData.bin")
    assert (pose.lat, pose.lon, pose.alt, pose.heading) == pytest.approx((60.176823, 128.426759, 14190.72, 159.974))
    assert [pose.t for pose in read_poses(folder / "h264_klv.ts")][4:7] == pytest.approx(
        [2 / 30, 0.1, 4 / 30], abs=0.04
    )
    with pytest.raises(SkysiftError, match="checksum"):
        read_poses(folder / "DynamicConstantMISMMSPacketData.bin")


def northwards(seconds):
    return moved(HOME, 10 * seconds, 0)


def test_klv_follows_a_file_across_a_join(cells):
    first = write_klv_video("a.ts", 30, northwards).read_bytes()
    Path("joined.ts").write_bytes(first + write_klv_video("b.ts", 30, lambda t: northwards(t + 1)).read_bytes())
    results = list(Pipeline("joined.ts", model=cells))
    assert len(results) > 55
    for result in results:
        assert metres((result.geo.lat[0], result.geo.lon[0]), moved(northwards(result.pts), *CELL)) < 2


def test_klv_in_a_live_stream(cells, processes):
    url = f"udp://127.0.0.1:{rig.free_port()}"
    command = (
        f"-v error -re -i {write_klv_video('in.ts', 300, northwards)} -map 0 -c copy -f mpegts {url}?pkt_size=1316"
    )
    with Pipeline(url, model=cells) as pipeline:
        processes(subprocess.Popen([need(shutil.which("ffmpeg"), "ffmpeg on PATH"), "-nostdin", *command.split()]))
        located = (result for result in pipeline if result.geo and result.geo.missing is None)
        first = next(located)
        last = next(result for result in located if result.pts > first.pts + 1)
    assert metres(first.geo.aircraft, last.geo.aircraft) == pytest.approx(10 * (last.pts - first.pts), abs=1)
    assert metres((last.geo.lat[0], last.geo.lon[0]), moved(last.geo.aircraft, *CELL)) < 2


def test_a_photograph(cells):
    exif = Image.Exif()
    exif.get_ifd(IFD.GPSInfo).update({GPS.GPSLatitude: (33.0, 30.0, 36.0), GPS.GPSLatitudeRef: "S"})
    exif.get_ifd(IFD.GPSInfo).update({GPS.GPSLongitude: (70.0, 15.0, 0.0), GPS.GPSLongitudeRef: "W"})
    exif.get_ifd(IFD.Exif)[Base.FocalLengthIn35mmFilm] = 24
    xmp = b"""<rdf:Description drone-dji:RelativeAltitude="+100.00" drone-dji:GimbalYawDegree='+90.0'>
        <drone-dji:GimbalPitchDegree>-90.0</drone-dji:GimbalPitchDegree></rdf:Description>"""
    Image.fromarray(rig.paint(1)).save("DJI_0001.JPG", exif=exif, xmp=xmp)
    (result,) = Pipeline("DJI_0001.JPG", model=cells, hfov=90, telemetry_offset=5)
    assert metres((result.geo.lat[0], result.geo.lon[0]), moved((-33.51, -70.25), 90, 50)) < 1
    assert read_poses(Path("DJI_0001.JPG"))[0].focal_35mm == 24


def flying(system=1, flags=32):
    """Heading east, with the gimbal straight down."""
    link = mavlink.MAVLink(None, system, 1)
    position = link.global_position_int_encode(0, 474_000_000, 85_000_000, 520_000, 100_000, 0, 0, 0, 9000)
    gimbal = link.gimbal_device_attitude_status_encode(0, 0, 0, flags, [0.5**0.5, 0, -(0.5**0.5), 0], 0, 0, 0, 0)
    lens = link.camera_fov_status_encode(0, 0, 0, 0, 0, 0, 0, [math.nan] * 4, 90, math.nan)
    return b"noise".join(message.pack(link) for message in (position, gimbal, lens))


def test_mavlink_locates_a_live_stream_until_it_goes_stale(cells):
    port, video, quiet = rig.free_port(), write_video("in.mp4", [rig.paint(1)] * 900), threading.Event()
    with (
        socket.socket(type=socket.SOCK_DGRAM) as radio,
        Pipeline(video, model=cells, realtime=True, telemetry=f"udp://127.0.0.1:{port}") as pipeline,
    ):
        for result in pipeline:
            if not quiet.is_set():
                radio.sendto(flying(), ("127.0.0.1", port))
            if result.geo.missing is None:
                assert metres((result.geo.lat[0], result.geo.lon[0]), moved(HOME, 90, 50)) < 1
                quiet.set()
            elif "stale" in result.geo.missing:
                break
    assert quiet.is_set()
    assert "geo" not in result.to_message()["detections"][0]
    assert "stale" in result.to_message()["no_geo"]


def test_mavlink_over_tcp_reconnects_and_tells_aircraft_apart():
    def hear(query, *sends):
        with (
            socket.create_server(("127.0.0.1", 0)) as autopilot,
            closing(MavlinkLink(f"tcp:127.0.0.1:{autopilot.getsockname()[1]}{query}")) as link,
        ):
            for data in (*sends, b""):
                with autopilot.accept()[0] as connection:
                    connection.sendall(data)
        return link.telemetry

    assert "aircraft 1 and 2" in hear("", flying(1), flying(2)).trouble
    chosen = hear("?system=2", flying(2, flags=16), flying(1))
    (pose,) = chosen.around(math.inf)
    assert (chosen.trouble, pose.heading, pose.yaw, pose.pitch, pose.hfov) == (None, 90, 0, -90, 90)
