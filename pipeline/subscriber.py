"""Receiving Skysift's messages. This imports no torch, OpenVINO or Numba."""

import logging
import os
import re
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import msgspec
import zmq

from skysift.detectors.errors import SkysiftError, UsageError

from .keys import read_keys
from .mailbox import Mailbox
from .messages import SCHEMA, STREAM_NAME, ImageMessage, Message
from .settings import DEFAULT_ENDPOINT

log = logging.getLogger("skysift")

MOST_WAITING = 1024
_TYPES = ("frame", "event", "status", "end", "image")
_decode = msgspec.json.Decoder(Message).decode


class Gap(NamedTuple):
    """Messages that a publisher sent and that never arrived."""

    endpoint: str
    stream: str
    type: str
    count: int  # type: ignore[assignment]

    def __str__(self) -> str:
        return f"missed {self.count} {self.type} message(s) of {self.stream} from {self.endpoint}"


class Silence(NamedTuple):
    """A publisher that has sent nothing for a while. A live one sends a status every second."""

    endpoint: str
    seconds: float

    def __str__(self) -> str:
        return f"nothing from {self.endpoint} for {self.seconds:.0f} s"


class _Head(msgspec.Struct):
    schema: int
    type: str
    stream: str
    run: str
    seq: int


class Envelope(NamedTuple):
    """A message as it arrived."""

    type: str
    json: bytes
    attachment: bytes


@dataclass
class _Peer:
    endpoint: str
    heard: float = field(default_factory=time.monotonic)
    silent: bool = False
    run: str = ""
    expected: dict[tuple[str, str], int] = field(default_factory=dict)  # the next seq of each topic


class Subscriber:
    """Typed messages from one or more publishers, with `for`, `async for` or `receive`. It reconnects by itself.

    With `latest`, a frame that has not been read yet is replaced by its stream's next one. Gaps and silences go to
    `on_notice`, on the subscriber's own thread; by default they are logged as warnings.
    """

    def __init__(
        self,
        endpoints: str | Iterable[str] = DEFAULT_ENDPOINT,
        *,
        streams: str | Iterable[str] = (),
        latest: bool = False,
        images: bool = False,
        silence: float = 3.0,
        on_notice: Callable[[Gap | Silence], object] = log.warning,
        server_key: str | os.PathLike[str] | None = None,
        secret_key: str | os.PathLike[str] | None = None,
    ) -> None:
        names = [streams] if isinstance(streams, str) else list(streams)
        if wrong := [name for name in names if not re.fullmatch(STREAM_NAME, name)]:
            raise UsageError(f"the stream name {wrong[0]!r} may hold only letters, digits, _ and -")
        if bool(server_key) != bool(secret_key):
            raise UsageError("server_key and secret_key go together")
        self.missed = 0  # messages lost so far
        self.envelopes: Mailbox[Envelope] = Mailbox(MOST_WAITING)
        self._latest, self._images, self._silence, self._on_notice = latest, images, silence, on_notice
        self._peers: dict[zmq.Socket[bytes], _Peer] = {}
        self._context, self._error = zmq.Context(), list[BaseException]()
        topics = [f"{name}/{kind}" for name in names for kind in _TYPES if images or kind != "image"] or [""]
        try:
            for endpoint in dict.fromkeys([endpoints] if isinstance(endpoints, str) else endpoints):
                self._connect(endpoint, topics, server_key, secret_key)
        except BaseException:
            self._context.destroy(0)
            raise
        self._thread = threading.Thread(target=self._work, name="skysift-subscriber", daemon=True)
        self._thread.start()

    def _connect(
        self,
        endpoint: str,
        topics: list[str],
        server_key: str | os.PathLike[str] | None,
        secret_key: str | os.PathLike[str] | None,
    ) -> None:
        socket = self._context.socket(zmq.SUB)
        self._peers[socket], socket.rcvhwm, socket.ipv6 = _Peer(endpoint), 64, "[" in endpoint
        # A publisher that loses power says no goodbye, and only keep-alives then bring a new connection.
        socket.tcp_keepalive, socket.tcp_keepalive_idle, socket.tcp_keepalive_intvl, socket.tcp_keepalive_cnt = (
            1,
            2,
            1,
            3,
        )
        if server_key and secret_key:
            socket.curve_serverkey = read_keys(server_key, secret=False)[0]
            socket.curve_publickey, socket.curve_secretkey = read_keys(secret_key, secret=True)
        for topic in topics:
            socket.subscribe(topic)
        try:
            socket.connect(endpoint)
        except zmq.ZMQError:
            raise UsageError(f"cannot connect to {endpoint!r}: an endpoint looks like {DEFAULT_ENDPOINT}") from None

    @property
    def silent(self) -> list[str]:
        """The endpoints that are silent now."""
        return [peer.endpoint for peer in self._peers.values() if peer.silent]

    def _work(self) -> None:
        poller = zmq.Poller()
        for socket in self._peers:
            poller.register(socket, zmq.POLLIN)
        try:
            while not self.envelopes.finished:
                ready, now = dict(poller.poll(100)), time.monotonic()
                for socket, peer in self._peers.items():
                    if socket in ready:
                        self._accept(peer, socket.recv_multipart())
                        peer.heard, peer.silent = time.monotonic(), False
                    elif not peer.silent and now - peer.heard > self._silence:
                        peer.silent = True
                        self._on_notice(Silence(peer.endpoint, now - peer.heard))
        except BaseException as error:
            self._error.append(error)
        finally:
            self.envelopes.close()
            self._context.destroy(0)

    def _accept(self, peer: _Peer, parts: list[bytes]) -> None:
        try:
            head = msgspec.json.decode(parts[1], type=_Head)
        except (IndexError, msgspec.DecodeError):
            log.warning("%s sent something that is not a Skysift message", peer.endpoint)
            return
        if head.schema != SCHEMA:
            raise SkysiftError(f"{peer.endpoint} sends schema {head.schema}, and this Skysift reads schema {SCHEMA}")
        if head.type == "image" and not self._images:
            return
        if head.run != peer.run:
            peer.run, peer.expected = head.run, {}
        topic = head.stream, head.type
        if (count := head.seq - peer.expected.get(topic, head.seq)) > 0:
            self.missed += count
            self._on_notice(Gap(peer.endpoint, *topic, count))
        peer.expected[topic] = head.seq + 1
        envelope = Envelope(head.type, parts[1], b"".join(parts[2:]))
        if self._latest:  # alerts are kept apart, so that none gives way to the next
            place = head.seq % MOST_WAITING if head.type == "event" else None
            self.envelopes.replace((peer.endpoint, head.run, topic, place), envelope)
        else:
            self.envelopes.put(envelope)

    @staticmethod
    def _open(envelope: Envelope) -> Iterator[Message]:
        if envelope.type in _TYPES:  # a newer publisher may send more kinds
            message = _decode(envelope.json)
            if isinstance(message, ImageMessage):
                message.jpeg = envelope.attachment
            yield message

    def check(self) -> None:
        """Raise whatever ended the subscriber's thread."""
        if self._error and self.envelopes.finished:
            raise self._error[0]

    def receive(self, timeout: float | None = None) -> Message | None:
        """Return the next message, or None after `timeout` seconds or once closed."""
        deadline = None if timeout is None else time.monotonic() + timeout
        while taken := self.envelopes.take(timeout=None if deadline is None else deadline - time.monotonic()):
            for message in self._open(taken[0]):
                return message
        self.check()
        return None

    def __iter__(self) -> Iterator[Message]:
        return iter(self.receive, None)

    async def __aiter__(self) -> AsyncIterator[Message]:
        async for envelope in self.envelopes:
            for message in self._open(envelope):
                yield message
        self.check()

    def close(self) -> None:
        self.envelopes.close(discard=True)
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()
