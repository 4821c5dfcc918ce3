"""Annotated video pushed to an RTSP or RTMP server.

PyAV holds Python's lock while it greets a server, so a frozen one would freeze detection too. A child process,
`relay`, talks to the server instead, and is fed through a pipe.
"""

import contextlib
import subprocess
import sys
import time

import av
from av.container import OutputContainer

from ..addresses import Address
from ..frames import FrameResult
from .base import Event, Sink
from .encoder import Encoder

SCHEMES = ("rtsp", "rtsps", "rtmp", "rtmps")
RETRY_SECONDS = 1.0


class _Pipe:
    """The relay's input. PyAV would print a failed write's traceback, so the failure is only noted."""

    def __init__(self, relay: "subprocess.Popen[bytes]") -> None:
        self.relay, self.broken = relay, False

    def write(self, data: bytes) -> int:
        assert self.relay.stdin
        try:
            self.relay.stdin.write(data)
            self.relay.stdin.flush()
        except (OSError, ValueError):
            self.broken = True
        return len(data)


class Restream(Sink[FrameResult]):
    capacity = 8
    keeps_data = False

    def __init__(self, address: Address, stream: str) -> None:
        self.label, self._address, self._stream = f"the restream of {stream} to {address.label}", address, stream
        self._open: tuple[_Pipe, OutputContainer, Encoder] | None = None
        self._retry_at, self._stopping = 0.0, False

    def pack(self, event: Event) -> FrameResult | None:
        return event.content if event.stream == self._stream and isinstance(event.content, FrameResult) else None

    def write(self, item: FrameResult) -> None:
        if self._stopping or time.monotonic() < self._retry_at:
            return
        if self._open is None:
            command = [sys.executable, "-P", "-m", f"{__package__}.relay"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            pipe = _Pipe(subprocess.Popen(command, start_new_session=True, **pipes))  # type: ignore[call-overload]
            pipe.write(self._address.url.encode() + b"\n")  # not as an argument, which other users could read
            output = av.open(pipe, "w", "nut", container_options={"flush_packets": "1"})
            self._open = pipe, output, Encoder(output, item, live=True)
        pipe, _, encoder = self._open
        encoder.write(item)
        if pipe.broken and not self._stopping:
            assert pipe.relay.stdout
            cause = pipe.relay.stdout.read().decode().strip()
            self.close()
            self._retry_at = time.monotonic() + RETRY_SECONDS
            raise OSError(cause or "the connection ended")

    def hurry(self) -> None:
        self._stopping = True
        if opened := self._open:
            opened[0].relay.kill()

    def close(self) -> None:
        opened, self._open = self._open, None
        if opened:
            with contextlib.suppress(OSError), opened[0].relay as relay:
                relay.kill()
                opened[1].close()
