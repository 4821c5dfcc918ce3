import asyncio
import json
import signal
import subprocess
import threading
import time
from pathlib import Path

import cv2
import jsonschema
import numpy as np
import pytest
import zmq

from skysift.pipeline import Pipeline, SkysiftError, Subscriber, UsageError
from skysift.pipeline.subscriber import Gap, Silence

from . import rig
from .conftest import read_messages, skysift, start_skysift, write_video

BUSY = np.full((640, 640, 3), 250, np.uint8)  # 400 detections, or 40 kB a message


def publish(cells, endpoint, source, **settings):
    with Pipeline(source, model=cells, track=False, publish=endpoint, **settings) as pipeline:
        return sum(1 for _ in pipeline)


def frames(count, image=None, rate=30):
    return ((rig.paint(i) if image is None else image, i / rate) for i in range(count))


def drain(subscriber):
    return list(iter(lambda: subscriber.receive(0.5), None))


def test_annotate_waits_for_its_subscribers_and_loses_nothing(cells, endpoint, processes):
    options = ["--model", cells, "--no-video", "--publish", endpoint, "--subscribers", 2, "--jsonl", "log.jsonl"]
    annotate = processes(start_skysift("annotate", write_video("in.mp4", 50), *options))
    with Subscriber(endpoint, streams=["cam1", "cam2"]) as first:
        assert first.receive(4) is None
        printed = skysift("listen", endpoint, "--count", 51).stdout
        assert [message.type for message in drain(first)] == ["frame"] * 50 + ["end"]
    assert annotate.wait(20) == 0
    assert printed == Path("log.jsonl").read_text()


def test_a_slow_subscriber_holds_up_an_offline_run(cells, endpoint):
    with zmq.Context() as context, context.socket(zmq.SUB) as slow:
        slow.rcvhwm, slow.rcvtimeo = 1, 30_000
        slow.subscribe("")
        slow.connect(endpoint)
        worker = threading.Thread(target=publish, args=(cells, endpoint, frames(600, BUSY)))
        worker.start()
        slow.poll(30_000)
        time.sleep(3)
        assert [json.loads(slow.recv_multipart()[1])["seq"] for _ in range(601)] == [*range(600), 0]
        worker.join()


@pytest.mark.parametrize("count", [220, 2000])
def test_no_subscriber_or_a_stalled_one_fails_an_offline_run(cells, endpoint, count):
    with pytest.raises(SkysiftError, match="0 of 1 subscriber"):
        publish(cells, endpoint, frames(1), subscriber_timeout=0.2)
    with zmq.Context() as context, context.socket(zmq.SUB) as stalled:
        stalled.rcvhwm, stalled.rcvbuf = 1, 4096
        stalled.subscribe("")
        stalled.connect(endpoint)
        with pytest.raises(SkysiftError, match="took nothing for 2 s"):
            publish(cells, endpoint, frames(count, BUSY), subscriber_timeout=2)


def test_a_stalled_subscriber_slows_nobody_live(cells, endpoint):
    with zmq.Context() as context, context.socket(zmq.SUB) as stalled, Subscriber(endpoint) as healthy:
        stalled.rcvhwm, stalled.rcvbuf = 1, 4096
        stalled.subscribe("")
        stalled.connect(endpoint)
        with Pipeline(frames(100_000, BUSY, 200), model=cells, track=False, publish=endpoint, realtime=True):
            assert all(healthy.receive(10) for _ in range(700))
        assert healthy.missed == 0


def test_streams_are_matched_whole_and_latest_skips_ahead(cells, endpoint):
    with Subscriber(endpoint, streams="cam1") as one, Subscriber(endpoint, latest=True) as latest:
        publish(cells, endpoint, {"cam1": frames(30), "cam10": frames(40)}, subscribers=2)
        assert {message.stream for message in drain(one)} == {"cam1"}
        assert [(m.stream, m.frame) for m in drain(latest) if m.type == "frame"] == [("cam1", 29), ("cam10", 39)]
        assert latest.missed == 0


def test_several_endpoints_a_restart_and_async(cells, endpoint):
    other = f"tcp://127.0.0.1:{rig.free_port()}"

    async def collect():
        async with Subscriber([endpoint, other]) as subscriber:
            for place in (endpoint, other, endpoint):
                await asyncio.to_thread(publish, cells, place, frames(3))
            runs = []
            async for message in subscriber:
                runs.append(message.run)
                if len(runs) == 12:
                    return len(set(runs)), subscriber.missed

    assert asyncio.run(asyncio.wait_for(collect(), 60)) == (3, 0)


def test_gaps_and_silence_are_reported(endpoint):
    notices = []
    with zmq.Context() as context, context.socket(zmq.XPUB) as publisher:
        publisher.bind(endpoint)
        with Subscriber(endpoint, silence=0.5, on_notice=notices.append) as subscriber:
            publisher.recv()
            publisher.send(b"not a message")
            for seq, kind in ((4, "status"), (0, "from the future"), (8, "status")):
                message = {"schema": 1, "type": kind, "stream": "a", "run": "r", "seq": seq, "state": "live"}
                publisher.send_multipart(
                    [b"a/status", json.dumps(message | {"fps": 1, "dropped": 0, "new": 1}).encode()]
                )
            assert [message.seq for message in drain(subscriber)] == [4, 8]
            assert rig.until(lambda: subscriber.silent) == [endpoint]
    assert Gap(endpoint, "a", "status", 3) in notices
    assert isinstance(notices[-1], Silence)


def test_images_come_only_on_request(cells, endpoint):
    with Subscriber(endpoint, images=True) as wanting, Subscriber(endpoint) as plain:
        publish(cells, endpoint, frames(3), publish_images=True, subscribers=2)
        assert "image" not in {message.type for message in drain(plain)}
        image = [message for message in drain(wanting) if message.type == "image"][2]
    decoded = cv2.imdecode(np.frombuffer(image.jpeg, np.uint8), cv2.IMREAD_COLOR)
    assert np.abs(decoded.astype(int) - rig.paint(image.frame)).mean() < 1


def test_curve_lets_in_only_listed_keys(cells, endpoint):
    for name in ("station", "allowed/laptop", "stranger"):
        skysift("keys", name)
    assert Path("station.key_secret").stat().st_mode & 0o077 == 0
    skysift("keys", "station", status=2)
    with pytest.raises(UsageError, match="go together"):
        publish(cells, endpoint, frames(1), secret_key="station.key_secret")
    with (
        Subscriber(endpoint, server_key="station.key", secret_key="allowed/laptop.key_secret") as listed,
        Subscriber(endpoint, server_key="station.key", secret_key="stranger.key_secret") as stranger,
        Subscriber(endpoint) as plain,
    ):
        publish(cells, endpoint, frames(5), secret_key="station.key_secret", allow="allowed")
        assert [len(drain(subscriber)) for subscriber in (listed, stranger, plain)] == [6, 0, 0]


def test_messages_follow_the_published_schema(cells):
    schema = json.loads(skysift("schema").stdout)
    assert schema == json.loads((Path(__file__).parents[1] / "docs" / "messages.schema.json").read_text())
    with Pipeline(write_video("in.mp4"), model=cells, realtime=True, jsonl="log.jsonl") as pipeline:
        last = list(pipeline)[-1].to_message()
    assert last == read_messages("log.jsonl")[-1]
    for kind in ("frame", "status", "end"):
        jsonschema.validate(read_messages("log.jsonl", kind)[-1], schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(last | {"detections": [{"box": [1, 2]}]}, schema)


def test_listen_ends_quietly(cells, endpoint, processes):
    listeners = [
        processes(start_skysift("listen", endpoint, stdout=subprocess.PIPE, stderr=subprocess.PIPE)) for _ in "ab"
    ]
    with Pipeline(frames(100_000), model=cells, track=False, publish=endpoint, realtime=True):
        assert all(json.loads(listener.stdout.readline()) for listener in listeners)
        listeners[0].send_signal(signal.SIGINT)
        listeners[1].stdout.close()  # as `head` does
        assert listeners[0].wait(10) == 0
        listeners[1].wait(10)
    assert all("rror" not in listener.stderr.read() for listener in listeners)
