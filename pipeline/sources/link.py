"""Live video from a network or a capture device, over a link that may drop at any time."""

import errno
import re
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import av
from av.container import InputContainer

from skysift.detectors.errors import SkysiftError, reason

from ..addresses import Address
from ..frames import Frame
from ..mailbox import Mailbox
from ..telemetry.klv import KlvReader, is_klv, packet_time
from ..telemetry.pose import Telemetry
from .base import LinkState, Source
from .decoding import DECODER_LIMITS, Arrival, Decoder, hardware_decoder, video_stream
from .timeline import Backlog, Clock

SCHEMES = ("rtsp", "rtsps", "rtmp", "rtmps", "rtmp-listen", "http", "https", "udp", "tcp")
SILENCE = 2.3  # seconds without video before the link is called lost
TIMEOUTS = (4.0, 3.0)  # to open and to read; a server takes 2 s to refuse a password
RETRY, RETRY_REFUSED = 0.25, 3.0
KEYFRAME_WAIT = 2.0  # some encoders refresh gradually, and never send a keyframe
MOST_WAITING = 600  # packets
DECODER_BEHIND = 1.0  # seconds, past which it skips to the next keyframe


class _Packet(NamedTuple):
    decoder: Decoder
    packet: av.Packet | None  # None asks the decoder for the frames that it still holds
    arrival: Arrival
    stale: bool


def _open_arguments(address: Address) -> dict[str, Any]:
    options = {"analyzeduration": "500000", "fpsprobesize": "0", "tls_verify": "1", **DECODER_LIMITS}
    arguments: dict[str, Any] = {"file": address.url, "timeout": TIMEOUTS}
    if address.scheme.startswith("rtsp"):  # the server describes its streams, so there is nothing to probe for
        options |= {"rtsp_transport": "tcp", "probesize": "32"}
    elif address.scheme == "rtmp-listen":
        options |= {"listen": "1", "timeout": "1"}  # one second at a time, so that a stop is noticed
        arguments |= {"file": address.url.replace("rtmp-listen", "rtmp", 1), "timeout": (8.0, TIMEOUTS[1])}
    elif address.scheme == "udp":
        options |= {"overrun_nonfatal": "1", "buffer_size": "4000000"}
        host = urlsplit(address.url).hostname or ""
        if not re.match(r"2(2[4-9]|3[0-9])\.|ff[0-9a-f]{2}:", host):  # else it would listen on every address
            options["localaddr"] = host
    elif address.scheme == "device":
        arguments["format"] = {"darwin": "avfoundation", "win32": "dshow"}.get(sys.platform, "v4l2")
    return arguments | {"options": options}


def _explain(error: Exception) -> str:
    """Word a failure without FFmpeg's own text, which holds the URL and its password."""
    if isinstance(error, av.HTTPUnauthorizedError | av.HTTPForbiddenError):
        return "wrong user name or password"
    if isinstance(error, av.HTTPNotFoundError):
        return "the server has no stream at that path"
    if isinstance(error, av.ExitError | av.InvalidDataError | TimeoutError):
        return "no video is arriving"
    return reason(error)


class Link(Source):
    """One thread reads packets as they come, and reconnects for ever; the caller's thread decodes them."""

    live = has_packets = True

    def __init__(self, address: Address) -> None:
        self._address, self.label = address, address.label
        self._clock, self._heard = Clock(), 0.0
        self._skipped = 0  # written by the reader alone
        self._klv: Telemetry | None = None

    def frames(self, stop: threading.Event) -> Iterator[Frame | LinkState]:
        waiting: Mailbox[_Packet | LinkState | Exception] = Mailbox(MOST_WAITING)
        self._heard = time.monotonic()
        threading.Thread(target=self._read, args=(waiting, stop), name=f"skysift-read-{self.name}", daemon=True).start()
        state, count, last, skipping = LinkState("connecting"), 0, -1.0, False
        try:
            while not stop.is_set() and not waiting.finished:
                before = state
                for item in waiting.take(timeout=0.1):
                    if isinstance(item, Exception):
                        raise item
                    if isinstance(item, LinkState):
                        state = item
                        continue
                    behind = time.monotonic() - item.arrival.arrived > DECODER_BEHIND
                    skipping = behind or (skipping and not (item.packet and item.packet.is_keyframe))
                    count += skipping
                    for frame in () if skipping else item.decoder.decode(item.packet, item.arrival):
                        frame.index, frame.pts = count + self._skipped, max(frame.pts, last + 1e-4, 0.0)
                        count, last, frame.telemetry = count + 1, frame.pts, self._klv
                        if not item.stale:
                            if state.state != "live":
                                yield (before := (state := LinkState("live")))
                            yield frame
                if state.state != "lost" and time.monotonic() - self._heard > SILENCE:
                    state = LinkState("lost", "no video is arriving")
                if state != before:
                    yield state
        finally:
            waiting.close(discard=True)

    def _read(self, waiting: Mailbox[_Packet | LinkState | Exception], stop: threading.Event) -> None:
        try:
            while not stop.is_set() and not waiting.finished:
                detail, pause, recorded = "the stream ended", RETRY, False
                try:
                    with av.open(
                        mode="r", hwaccel=hardware_decoder(self.gpu), **_open_arguments(self._address)
                    ) as container:
                        recorded = self._address.scheme.startswith("http") and bool(container.duration)
                        self._receive(container, waiting, stop, recorded)
                    if recorded:
                        return
                except (av.FFmpegError, OSError) as error:
                    if recorded or error.errno == errno.EADDRINUSE:
                        raise SkysiftError(f"{self.label}: {_explain(error)}") from None
                    detail = _explain(error)
                    if isinstance(error, av.HTTPUnauthorizedError):
                        pause = RETRY_REFUSED  # cameras lock an account after a burst of failures
                    elif self._address.scheme == "rtmp-listen":
                        detail, pause = "nothing is being pushed", 0.01
                except LookupError as error:
                    detail = str(error)
                waiting.replace("state", LinkState("lost", detail))
                stop.wait(pause)
        except Exception as error:
            waiting.replace("error", error)
        finally:
            waiting.close()

    def _receive(self, container: InputContainer, waiting: Mailbox[Any], stop: threading.Event, recorded: bool) -> None:
        """Pass on one connection's packets, on the stream's own clock. A `recorded` file is played at its pace."""
        if not container.streams.video:
            raise LookupError("the stream has no video")
        stream = video_stream(container, self.label)
        decoder, backlog = Decoder(stream, self.label, live=True), Backlog()
        opened, started, overflowed = time.monotonic(), None, False
        readers = {each.index: KlvReader() for each in container.streams if is_klv(each) and self.own_telemetry}
        self._klv, seconds = self._klv or (Telemetry() if readers else None), 0.0
        self._clock.reconnect()
        if self.recorder:
            self.recorder.connect(container, stream)
        try:
            for packet in container.demux():
                now = time.monotonic()
                if stop.is_set() or waiting.finished:
                    return
                if packet.size == 0 or packet.stream is not stream:
                    if self.recorder and started and packet.size:
                        self.recorder.add(packet, self._clock.offset)
                    if self._klv and started and packet.size and (reader := readers.get(packet.stream_index)):
                        for pose in reader.feed(bytes(packet), packet_time(packet, self._clock.offset, seconds)):
                            self._klv.add(pose)
                    continue
                self._heard = now
                if not (started or packet.is_keyframe or now - opened > KEYFRAME_WAIT):
                    continue
                stamp = packet.pts if packet.dts is None else packet.dts
                seconds = self._clock.advance(None if stamp is None else float(stamp * decoder.time_base), now)
                started = started or now - seconds
                if recorded:
                    stop.wait(started + seconds - now)
                    now = time.monotonic()
                if stamp is None:
                    packet.pts = packet.dts = 0
                segment = self.recorder.add(packet, self._clock.offset) if self.recorder else None
                shown = packet.dts or 0 if packet.pts is None else packet.pts
                origin = container.start_time_realtime
                captured = round(origin / 1e6 + float(shown * decoder.time_base), 4) if origin else None
                packet.pts = shown + round(self._clock.offset / decoder.time_base)
                arrival = Arrival(now, segment, captured, self._clock.after_gap or overflowed)
                overflowed = not waiting.put(_Packet(decoder, packet, arrival, backlog.is_stale(seconds, now)), 0)
                self._skipped += overflowed
            if recorded:
                waiting.put(_Packet(decoder, None, Arrival(time.monotonic()), False))
        finally:
            if self.recorder:
                self.recorder.disconnect()
