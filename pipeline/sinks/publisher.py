"""Messages out over ZeroMQ."""

import contextlib
import logging
import threading
import time
from pathlib import Path
from typing import NamedTuple

import msgspec
import zmq
from zmq.auth.thread import ThreadAuthenticator
from zmq.utils.monitor import recv_monitor_message

from skysift.detectors.errors import SkysiftError, UsageError

from ..drawing import jpeg
from ..frames import FrameResult
from ..keys import read_keys
from ..messages import SCHEMA, ImageMessage
from ..settings import Settings
from .base import Event, Sink

log = logging.getLogger("skysift")

HIGH_WATER = 256  # messages held for each subscriber
PARTING_MS = 400  # what last messages get when nobody is waited for
JPEG_QUALITY = 85


class _Outgoing(NamedTuple):
    topic: bytes
    body: bytes
    pictured: FrameResult | None


class Publisher(Sink[_Outgoing]):
    """Live, a subscriber that falls behind loses messages of its own. Offline, the run waits for it."""

    keeps_data = False

    def __init__(self, endpoint: str, settings: Settings, *, live: bool) -> None:
        self.label, self._settings, self._lossless = endpoint, settings, not live
        self.capacity = 8 if settings.publish_images else 1024
        self._hurry, self._sent = threading.Event(), False
        self._authenticator: ThreadAuthenticator | None = None
        self._context = zmq.Context()
        self._socket = self._context.socket(zmq.XPUB)
        self._socket.sndhwm, self._socket.sndtimeo, self._socket.xpub_verbose = HIGH_WATER, 100, 1
        self._socket.xpub_nodrop, self._socket.maxmsgsize = self._lossless, 4096  # subscribers send only topics
        self._socket.ipv6 = "[" in endpoint
        events = zmq.EVENT_HANDSHAKE_SUCCEEDED
        self._monitor = self._socket.get_monitor_socket(events) if self._lossless else None
        try:
            self._secure()
            self._socket.bind(endpoint.replace("//localhost:", "//127.0.0.1:"))
        except BaseException as error:
            self.close()
            if not isinstance(error, zmq.ZMQError):
                raise
            if error.errno in (zmq.EINVAL, zmq.EPROTONOSUPPORT):
                raise UsageError(
                    f"cannot publish on {endpoint!r}: an endpoint looks like tcp://127.0.0.1:5555"
                ) from None
            raise SkysiftError(f"cannot publish on {endpoint}: {zmq.strerror(error.errno or 0)}") from None

    def _secure(self) -> None:
        key, allowed = self._settings.secret_key, self._settings.allow
        if not key and not allowed:
            return
        if not key or not allowed:
            raise UsageError("secret_key and allow go together: without a list, any key would be let in")
        folder = Path(allowed).expanduser()
        if not [read_keys(path, secret=False) for path in folder.glob("*.key")]:
            raise SkysiftError(f"{allowed} holds no .key files, so nobody could subscribe")
        self._socket.curve_publickey, self._socket.curve_secretkey = read_keys(key, secret=True)
        self._socket.curve_server = True
        self._authenticator = ThreadAuthenticator(self._context)
        self._authenticator.start()
        self._authenticator.configure_curve("*", folder)

    def _subscriptions(self) -> int:
        count = 0
        while self._socket.poll(0):
            count += self._socket.recv()[:1] == b"\x01"
        return count

    def wait_for_subscribers(self) -> None:
        wanted, patience = self._settings.subscribers, self._settings.subscriber_timeout
        if self._monitor is None or wanted == 0:
            log.info("publishing on %s", self.label)
            return
        log.info("waiting for %d subscriber(s) on %s", wanted, self.label)
        peers, topics, deadline = 0, 0, time.monotonic() + patience
        while min(peers, topics) < wanted:  # one subscriber may ask for several topics, so both are counted
            if time.monotonic() > deadline:
                raise SkysiftError(
                    f"{min(peers, topics)} of {wanted} subscriber(s) came to {self.label} in {patience:g} s"
                )
            if self._monitor.poll(20):
                peers += recv_monitor_message(self._monitor)["event"] == zmq.EVENT_HANDSHAKE_SUCCEEDED
            topics += self._subscriptions()
        time.sleep(0.25)  # for the last one's other topics
        self._socket.disable_monitor()

    def pack(self, event: Event) -> _Outgoing:
        pictured = event.content if isinstance(event.content, FrameResult) and self._settings.publish_images else None
        return _Outgoing(f"{event.stream}/{event.type}".encode(), event.json, pictured)

    def write(self, item: _Outgoing) -> None:
        self._send(item.topic, item.body)
        if result := item.pictured:
            height, width = result.image.shape[:2]
            index, pts = result.frame.index, round(result.pts, 6)
            message = ImageMessage(SCHEMA, result.stream, result.run, result.seq, index, pts, width, height)
            self._send(
                f"{result.stream}/image".encode(), msgspec.json.encode(message), jpeg(result.image, JPEG_QUALITY)
            )

    def idle(self) -> None:
        self._subscriptions()

    def hurry(self) -> None:
        self._hurry.set()

    def _stalled(self) -> SkysiftError:
        self._hurry.set()
        return SkysiftError(f"a subscriber on {self.label} took nothing for {self._settings.subscriber_timeout:g} s")

    def _send(self, *parts: bytes) -> None:
        self._subscriptions()
        self._sent, deadline = True, time.monotonic() + self._settings.subscriber_timeout
        while True:
            if self._hurry.is_set():
                self._socket.xpub_nodrop = False
            with contextlib.suppress(zmq.Again):
                self._socket.send_multipart(parts)
                return
            if time.monotonic() > deadline:
                raise self._stalled()

    def close(self) -> None:
        patient = self._lossless and self._sent and not self._hurry.is_set()
        linger = self._settings.subscriber_timeout if patient else PARTING_MS / 1000
        if self._authenticator:
            self._authenticator.stop()
        if self._monitor:
            self._monitor.close(0)
        self._socket.close(round(1000 * linger))
        # Ending the context waits for what is queued. Only the time that this takes shows whether it got through.
        ending, began = (
            threading.Thread(target=self._context.term, name="skysift-linger", daemon=True),
            time.monotonic(),
        )
        ending.start()
        while ending.is_alive() and not (self._hurry.is_set() and time.monotonic() - began > PARTING_MS / 1000):
            ending.join(0.05)
        if patient and time.monotonic() - began >= linger * 0.98:
            raise self._stalled()
