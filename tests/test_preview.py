"""The live view, in a real browser."""

import http.client
import time

import pytest
from playwright.sync_api import expect
from prometheus_client.parser import text_string_to_metric_families

from skysift.pipeline import Pipeline
from skysift.pipeline.sinks import preview

from . import rig
from .conftest import start_skysift, write_video
from .flights import CELL, HOME, hover, metres, moved

COLOURED = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, i) => i % 4 === 0 && red > 120 && red - data[i + 2] > 50);
}"""


@pytest.fixture
def address():
    return f"127.0.0.1:{rig.free_port()}"


@pytest.fixture
def clip():
    return hover(write_video("in.mp4", [rig.paint(1)] * 600, rate=10), 59)


def get(address, path, **headers):
    connection = http.client.HTTPConnection(address, timeout=10)
    connection.request("GET", path, headers=headers)
    reply = connection.getresponse()
    return reply.status, reply.read()


def test_an_operator_watches_two_streams(cells, clip, address, server, page, processes):
    server.start()
    camera, asked = processes(rig.camera(server.url(), rate=10, gop=5)), []
    options = "--model", cells, "--publish", "off", "--preview", "--preview-address", address, "--alert", "cell"
    process = processes(start_skysift("run", f"north={clip}", f"south={server.url()}", *options))
    rig.until(lambda: rig.listening(int(address.partition(":")[2])), 60)
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"http://{address}/")
    north, south = page.locator("#stream-north"), page.locator("#stream-south")
    expect(south.locator(".state")).to_have_text("live")
    expect(north.locator(".counts")).to_have_text("1 cell")
    expect(north.locator(".figures")).to_contain_text("fps")
    rig.until(lambda: north.locator("canvas").evaluate(COLOURED) and page.locator("#plan").evaluate(COLOURED))

    page.evaluate(
        "OscillatorNode.prototype.start = () => { window.beeped = true; }; OscillatorNode.prototype.stop = () => {}; 0"
    )
    page.click("h1")
    expect(page.locator("#sound")).to_have_text("Sound on")
    rig.until(lambda: page.evaluate("window.beeped"), 40)

    rig.end(camera)
    expect(south.locator(".trouble")).to_contain_text("Link lost")
    assert get(address, "/healthz") == (503, b'{"north":"live","south":"lost"}')
    alert = page.locator(".alert", has_text="north")
    assert alert.locator("img").evaluate("(image) => image.naturalWidth") == 320
    page.context.grant_permissions(["clipboard-read"])
    alert.get_by_text("Copy").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert metres(tuple(map(float, copied.split(","))), moved(HOME, *CELL)) < 1

    page.get_by_role("button", name="cell").click()
    expect(north.locator(".counts")).to_have_text("Nothing in view")
    rig.until(lambda: not north.locator("canvas").evaluate(COLOURED))
    for width in (768, 390):
        page.set_viewport_size({"width": width, "height": 1024})
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    rig.end(process)
    expect(page.locator("#unreachable")).to_be_visible()
    assert all(url.startswith((f"http://{address}/", "data:")) for url in asked)


def test_metrics_and_no_drawing_while_nobody_watches(cells, clip, address, monkeypatch):
    drawn, draw = [], preview._draw
    monkeypatch.setattr(preview, "_draw", lambda *arguments: drawn.append(time.monotonic()) or draw(*arguments))
    with Pipeline(clip, model=cells, realtime=True, preview=True, preview_address=address) as pipeline:
        rig.until(lambda: pipeline.streams["cam1"].frames > 5)
        families = text_string_to_metric_families(get(address, "/metrics")[1].decode())
        values = {sample.name: sample.value for family in families for sample in family.samples}
        assert values["skysift_up"] == 1
        assert values["skysift_detections_total"] == pytest.approx(values["skysift_frames_total"], abs=1)
        assert values["skysift_frames_total"] >= 5
        assert get(address, "/healthz")[0] == 200
        assert not drawn
        assert get(address, "/frame/cam1")[1].startswith(b"\xff\xd8")
        assert len(drawn) == 1
        assert [get(address, path)[0] for path in ("/frame/none", "/crop/7", "/state?alert=x")] == [404, 404, 400]
        assert get(address, "/state", Host="elsewhere.example")[0] == 403
    assert not rig.listening(int(address.partition(":")[2]))


def test_a_token_guards_every_path(cells, clip, address, monkeypatch, page, caplog):
    monkeypatch.setenv("SKYSIFT_PREVIEW_TOKEN", "a-long-secret")
    with caplog.at_level("INFO"), Pipeline(clip, model=cells, realtime=True, preview=True, preview_address=address):
        for path in ("/", "/state", "/frame/cam1", "/crop/1", "/metrics", "/healthz"):
            assert get(address, path)[0] == get(address, path, Authorization="Bearer a-long-guess")[0] == 401
        assert get(address, "/metrics", Authorization="Bearer a-long-secret")[0] == 200
        page.goto(f"http://pilot:a-long-secret@{address}/")
        expect(page.locator(".counts")).to_have_text("1 cell")
    assert address in caplog.text
    assert "secret" not in caplog.text
