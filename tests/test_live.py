"""Live links, against a real server and cameras in other processes."""

import contextlib
import functools
import http.server
import itertools
import os
import resource
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.parse import quote

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skysift.detectors import Detector, UsageError
from skysift.pipeline import Pipeline, Subscriber
from skysift.pipeline.addresses import parse_address, redact
from skysift.pipeline.sources.timeline import Backlog, Clock

from . import rig
from .conftest import need, read_messages, read_video, skysift, start_skysift, write_video


@pytest.fixture
def watch(cells):
    """Start a pipeline, and return it with a growing list of its results and one of their ages in milliseconds."""
    with contextlib.ExitStack() as stack:

        def start(source, **settings):
            pipeline, results, ages = (
                stack.enter_context(Pipeline(source, model=cells, track=False, **settings)),
                [],
                [],
            )

            def collect():
                for result in pipeline:
                    ages.append(rig.age_ms(result.detections.xyxy))
                    results.append(result)

            threading.Thread(target=collect, daemon=True).start()
            return pipeline, results, ages

        yield start


def more(results, count=10):
    start = len(results)
    rig.until(lambda: len(results) >= start + count)


def test_every_kind_of_outage_is_reported_and_survived(server, processes, watch):
    pipeline, results, _ = watch(server.url(), jsonl="log.jsonl")

    def outage(begin, finish):
        begin()
        rig.until(lambda: pipeline.streams["cam1"].state == "lost", 8)
        time.sleep(0.3)
        count = len(results)
        time.sleep(0.5)
        assert len(results) == count
        finish()
        more(results)
        assert pipeline.streams["cam1"].state == "live"

    cameras = []

    def new_camera():
        cameras.append(processes(rig.camera(server.url())))

    outage(lambda: None, lambda: (server.start(), new_camera()))
    outage(cameras[0].kill, new_camera)
    outage(server.stop, server.start)
    outage(lambda: server.process.send_signal(signal.SIGSTOP), lambda: server.process.send_signal(signal.SIGCONT))
    sent = np.unwrap([rig.spelt(result.detections.xyxy) for result in results], period=1 << rig.BITS) / 1000
    pts = np.array([result.pts for result in results])
    assert (np.diff(sent) >= 0).all()
    assert (np.diff(pts) > 0).all()
    assert np.ptp(sent - pts) < 2  # pts advanced by the length of each outage
    states = [message["state"] for message in read_messages("log.jsonl", "status")]
    assert [state for state, _ in itertools.groupby(states)] == ["connecting", *["lost", "live"] * 4]


def test_a_slow_detector_drops_frames_and_stays_current(server, processes, watch, monkeypatch):
    detect = Detector.detect
    monkeypatch.setattr(Detector, "detect", lambda *arguments: time.sleep(0.15) or detect(*arguments))
    server.start()
    processes(rig.camera(server.url()))
    _, results, ages = watch(server.url())
    more(results, 25)
    assert np.median(ages[-8:]) < 600  # a queue would be seconds behind by now
    assert results[-1].dropped > 50
    assert results[-1].frame.index == results[-1].seq + results[-1].dropped


def test_a_backlog_after_a_stall_is_not_served(server, processes, watch):
    server.start()
    processes(rig.camera(server.url()))
    _, results, ages = watch(server.url())
    more(results, 20)
    ages.clear()
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(2)
    server.process.send_signal(signal.SIGCONT)
    more(results, 20)
    assert max(ages) < 1200
    assert results[-1].dropped > 25


def test_a_new_resolution_a_jump_in_time_and_a_lost_frame(server, processes, watch):
    server.start()
    _, results, _ = watch(server.url(), record="flight", record_annotated=True)
    processes(rig.camera(server.url(), grow_at=60, jump_at=75, lose_at=107))
    rig.until(lambda: results and results[-1].pts > 5)
    assert [results[i].image.shape[1] for i in (0, -1)] == [320, 640]
    assert results[-1].pts < 10
    assert 1 <= sum(result.frame.damaged for result in results) <= 12
    assert not results[-1].frame.damaged
    assert {frame.width for frame in read_video(next(Path("flight").glob("*.ts")))} == {320, 640}


def test_streams_share_fairly_and_a_dead_one_delays_nobody(server, processes, watch, monkeypatch):
    detect = Detector.detect
    monkeypatch.setattr(Detector, "detect", lambda *arguments: time.sleep(0.15) or detect(*arguments))
    server.start()
    processes(rig.camera(server.url("cam-fast"), rate=60))
    processes(rig.camera(server.url("cam-large"), rate=20, size="960x540"))
    pipeline, results, _ = watch({name: server.url(f"cam-{name}") for name in ("dead", "fast", "large")})
    rig.until(lambda: pipeline.streams["fast"].frames and pipeline.streams["large"].frames)
    more(results, 30)
    assert 10 <= sum(result.stream == "large" for result in results[-30:]) <= 20
    assert pipeline.streams["dead"].state == "lost"


@pytest.mark.parametrize("kind", ["rtmp", "udp", "push"])
def test_other_kinds_of_link(kind, server, processes, watch):
    server.start()
    port = rig.free_port()
    target = {"rtmp": f"rtmp://127.0.0.1:{server.rtmp_port}/cam", "udp": f"udp://127.0.0.1:{port}"}.get(kind)
    _, results, ages = watch(target or f"rtmp-listen://127.0.0.1:{port}/live/key")
    for _ in range(2):
        camera = processes(rig.camera(target or f"rtmp://127.0.0.1:{port}/live/key"))
        more(results, 40)
        assert np.median(ages[-10:]) < 1000
        rig.end(camera)
    assert (np.diff([result.pts for result in results]) > 0).all()


def test_http_plays_a_file_once_and_follows_a_live_stream(cells, processes, watch):
    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path != "/live.ts":
                return super().do_GET()
            self.send_response(200)
            self.end_headers()
            command = [sys.executable, rig.__file__, "pipe:1"]
            processes(subprocess.Popen(command, stdout=self.connection.fileno())).wait()

    write_video("clip.mp4", 20, muxer={"movflags": "+faststart"})
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=Path.cwd())) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        with Pipeline(f"http://127.0.0.1:{site.server_port}/clip.mp4", model=cells, track=False) as pipeline:
            seen = [rig.spelt(result.detections.xyxy) for result in pipeline]
        assert seen == sorted(set(seen))
        assert seen[-1] == 20
        more(watch(f"http://127.0.0.1:{site.server_port}/live.ts")[1], 30)
        site.shutdown()


def test_an_unplugged_device_is_waited_for(watch):
    pipeline, _, _ = watch("device:no-such-camera")
    rig.until(lambda: pipeline.streams["cam1"].state == "lost")
    assert "No such file" in pipeline.streams["cam1"].detail


def test_passwords_work_and_show_nowhere(server, processes, cells):
    server.start()
    processes(rig.camera(server.url("secret")))
    encoded, wrong = f"pilot:{quote(rig.PASSWORD, safe='')}", "pilot:n0tThePassword"
    sources = [server.url("secret?token=t0ken", encoded), server.url("secret", "pilot"), server.url("secret", wrong)]
    options = ["--duration", "6", "--publish", "off", "--jsonl", "log.jsonl", "--record", "flight"]
    done = skysift("run", *sources, "--model", cells, *options, env=os.environ | {"SKYSIFT_PASSWORD": rig.PASSWORD})
    assert {message["stream"] for message in read_messages("log.jsonl")} == {"cam1", "cam2"}
    assert "cam3: lost (wrong user name or password)" in done.stderr
    files = [path for path in Path().rglob("*") if path.is_file()]
    everything = done.stderr.encode() + b"".join(bytes(path) + path.read_bytes() for path in files)
    assert not [word for word in (rig.PASSWORD, encoded[6:], wrong[6:], "t0ken") if word.encode() in everything]


@pytest.mark.parametrize(
    "arguments",
    [
        "run rtsp://pilot:hun/ter2@127.0.0.1:1/cam",
        "run rtsp://pilot:12#hunter2@127.0.0.1:1/cam",
        "run rtsp:/pilot:hunter2@127.0.0.1:1/cam",
        "run pilot:hunter2@127.0.0.1:1/cam",
        "run srt://127.0.0.1:1?passphrase=hunter2",
        "run --conf rtsp://pilot:hunter2@127.0.0.1:1/cam x.mp4",
        "models rtmp://127.0.0.1:1/live/hunter2",
    ],
)
def test_a_mistyped_url_is_not_echoed(arguments):
    done = subprocess.run([*rig.SKYSIFT, *arguments.split()], capture_output=True, text=True, timeout=60)
    assert done.returncode
    assert "ter2" not in done.stderr


@given(st.text("ab@/?%#:", min_size=1, max_size=8))
def test_a_raw_password_never_passes_for_a_host(password):
    url = f"rtsp://pilot:{password}@camera:554/live"
    assert redact(f"cannot open {url} now") == "cannot open rtsp://camera:554/... now"
    with contextlib.suppress(UsageError):
        assert parse_address(url, ["rtsp"]).label == "rtsp://camera:554"


@given(st.lists(st.tuples(st.floats(-1e6, 1e6) | st.none(), st.floats(0, 5)), min_size=1))
def test_the_clock_never_runs_away(packets):
    clock, now, last = Clock(), 0.0, None
    for stamp, passed in packets:
        now += passed
        seconds = clock.advance(stamp, now)
        assert seconds == 0 if last is None else -0.51 < seconds - last < passed + 1.01
        last = seconds


def test_a_lasting_delay_is_not_taken_for_a_backlog():
    backlog = Backlog()
    stale = [backlog.is_stale(i / 30, i / 30 + 2 * (i >= 30)) for i in range(90)]
    assert stale[30]
    assert not any(stale[:30] + stale[50:])


def test_a_recording_survives_a_kill(server, processes, cells):
    server.start()
    processes(rig.camera(server.url()))
    options = ["--publish", "off", "--no-track", "--record", "flight", "--record-annotated", "--segment", "2"]
    process = processes(start_skysift("run", server.url(), "--model", cells, *options))
    rig.until(lambda: len(list(Path("flight").glob("*.ts"))) == 3, 60)
    time.sleep(1.5)
    process.kill()
    killed = rig.clock_ms()
    segments = sorted(Path("flight").glob("*.ts"))
    frames = [frame for path in segments for frame in read_video(path)]
    np.testing.assert_allclose(np.diff([frame.time for frame in frames]), 1 / 30, atol=0.001)
    last = Detector(cells)(frames[-1].to_ndarray(format="bgr24"))
    assert (killed - rig.spelt(last.xyxy) + 100) % (1 << rig.BITS) < 2100
    for path in segments:
        times = np.array([message["pts"] for message in read_messages(path.with_suffix(".jsonl"))])
        drawn = [frame.time for frame in read_video(path.with_suffix(".annotated.mp4"))]
        assert read_video(path)[0].key_frame
        assert drawn[-1] > times[-1] - times[0] - 2
        assert np.abs((times - times[0])[:, None] - drawn).min(0).max() < 0.002


@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_reordered_frames_and_sound_are_recorded_as_sent(codec, server, processes, watch):
    server.start()
    clip = write_video("clip.mp4", 300, codec=codec, audio="aac", gop_size=30, max_b_frames=2)
    play = f"-v error -re -i {clip} -c copy -f rtsp -rtsp_transport tcp {server.url()}"
    pipeline, results, _ = watch(server.url(), record="flight")
    processes(
        subprocess.Popen([need(shutil.which("ffmpeg"), "ffmpeg on PATH"), *play.split()], stdin=subprocess.DEVNULL)
    )
    more(results, 60)
    pipeline.close()
    numbers = [rig.spelt(result.detections.xyxy) for result in results]
    np.testing.assert_allclose(np.diff([result.pts for result in results])[5:], np.diff(numbers)[5:] / 30, atol=0.002)
    assert not any(result.frame.damaged for result in results)
    (segment,) = Path("flight").glob("*.ts")
    sent = {frame.to_ndarray().tobytes() for frame in read_video(clip)}
    assert sum(frame.to_ndarray().tobytes() in sent for frame in read_video(segment)) >= 55
    with av.open(segment) as recording:
        assert sum(frame.samples for frame in recording.decode(audio=0)) > 48_000


def test_telemetry_packets_are_recorded(shared, cells):
    def telemetry(path):
        with av.open(path) as file:
            return [bytes(packet) for packet in file.demux(file.streams.data[0]) if packet.size]

    clip = shared / "data" / "clips" / "airborne-vehicles.ts"
    skysift("run", clip, "--model", cells, "--publish", "off", "--record", "flight", "--duration", 2)
    recorded = telemetry(next(Path("flight").glob("*.ts")))
    assert recorded
    assert set(recorded) <= set(telemetry(clip))


def test_a_capture_format_that_mpeg_ts_cannot_hold_is_recorded(cells):
    clip = write_video("clip.avi", 20, codec="mjpeg", pix_fmt="yuvj420p", color_range=2)
    skysift("run", clip, "--model", cells, "--publish", "off", "--record", "flight")
    assert len(read_video(next(Path("flight").glob("*.mkv")))) == 20


def test_a_full_disk_is_reported_and_detection_goes_on(server, processes, cells, endpoint):
    server.start()
    processes(rig.camera(server.url()))

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    skysift("annotate", write_video("warm.mp4", 2), "--model", cells, "--no-track")  # so that Numba has nothing to save
    options = ["--publish", endpoint, "--no-track", "--record", "flight", "--record-annotated"]
    process = processes(
        start_skysift("run", server.url(), "--model", cells, *options, preexec_fn=small_disk, stderr=subprocess.PIPE)
    )
    next(line for line in process.stderr if "cannot write the recording" in line)
    with Subscriber(endpoint) as subscriber:
        assert sum(subscriber.receive(10).type == "frame" for _ in range(30)) > 20
    process.terminate()
    assert process.wait(10) == 1
    assert "Traceback" not in process.stderr.read()
    assert read_messages(next(Path("flight").glob("*.jsonl")))


@pytest.mark.parametrize("scheme", ["rtsp", "rtmp"])
def test_a_restream_plays_and_its_stall_stops_nothing(scheme, server, watch, caplog):
    server.start()
    target = server.url("cam-{stream}") if scheme == "rtsp" else f"rtmp://127.0.0.1:{server.rtmp_port}/cam-{{stream}}"
    noise = np.random.default_rng(0).integers(0, 150, (7, 192, 320, 3), np.uint8)
    _, results, _ = watch(((noise[i % 7], i / 30) for i in range(3000)), realtime=True, restream=target)

    def plays():
        with (
            contextlib.suppress(av.FFmpegError, StopIteration),
            av.open(server.url("cam-cam1"), options={"rtsp_transport": "tcp", "probesize": "32"}, timeout=3) as video,
        ):
            return next(video.decode(video=0)).width == 320

    rig.until(plays)
    server.process.send_signal(signal.SIGSTOP)
    more(results, 30)
    server.stop()
    rig.until(lambda: "the restream of cam1" in caplog.text)
    more(results)
    server.start()
    rig.until(plays)


@pytest.mark.parametrize(
    ("state", "number"), [("live", signal.SIGINT), ("frozen", signal.SIGTERM), ("down", signal.SIGINT)]
)
def test_a_signal_ends_the_run_cleanly(state, number, server, processes, cells, endpoint):
    if state != "down":
        server.start()
        processes(rig.camera(server.url()))
    process = processes(
        start_skysift("run", server.url(), "--model", cells, "--publish", endpoint, "--jsonl", "log.jsonl")
    )
    with Subscriber(endpoint) as subscriber:
        while subscriber.receive(60).type != ("status" if state == "down" else "frame"):
            pass
        if state == "frozen":
            server.process.send_signal(signal.SIGSTOP)
        process.send_signal(number)
        assert process.wait(5) == 0
        assert list(iter(lambda: subscriber.receive(0.5), None))[-1].reason == "stopped"
    assert read_messages("log.jsonl", "end")
