"""Located tracks as Cursor-on-Target events, for TAK and its kin."""

import contextlib
import re
import socket
import time
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import urlsplit
from xml.etree import ElementTree

from skysift.detectors.classes import COVERS
from skysift.detectors.errors import UsageError

from ..addresses import parse_address
from ..messages import Detection, FrameMessage, Geo
from .base import Event, Sink

STALE = timedelta(seconds=30)  # how long a marker stays after its last update
UPDATE_SECONDS, RETRY_SECONDS = 1.0, 2.0
UNKNOWN = "9999999.0"


def _stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def cot_event(frame: FrameMessage, found: Detection, geo: Geo, name: str) -> bytes:
    seen, kind = (
        datetime.fromtimestamp(frame.received, UTC),
        "-E-V" * (found.class_name.casefold() in COVERS["vehicle"]),
    )
    event = ElementTree.Element("event", version="2.0", uid=f"skysift-{frame.stream}-{frame.run}-{name}", how="m-p")
    event.attrib |= {"type": f"a-u-G{kind}", "time": _stamp(seen), "start": _stamp(seen), "stale": _stamp(seen + STALE)}
    place = {"lat": f"{geo.lat:.7f}", "lon": f"{geo.lon:.7f}", "ce": str(geo.error_m), "hae": UNKNOWN, "le": UNKNOWN}
    ElementTree.SubElement(event, "point", place)
    detail, label = ElementTree.SubElement(event, "detail"), re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", found.class_name)
    ElementTree.SubElement(detail, "contact", callsign=f"{label} {name} ({frame.stream})")
    speed = "" if found.speed_mps is None else f", {found.speed_mps} m/s"
    ElementTree.SubElement(detail, "remarks").text = f"Skysift: score {found.score:.2f}{speed}"
    return bytes(ElementTree.tostring(event, "utf-8", xml_declaration=True))


class CotSender(Sink[tuple[FrameMessage, list[tuple[Detection, Geo, str]]]]):
    """Sends each track when it is first located, then once a second. In stills, it sends each object once."""

    capacity, keeps_data = 64, False

    def __init__(self, url: str, stills: set[str]) -> None:
        address = parse_address(url, ("udp", "tcp"))
        parts, self.label, self._stills = urlsplit(address.url), f"Cursor-on-Target to {address.label}", stills
        if not parts.hostname or not parts.port:
            raise UsageError(f"the Cursor-on-Target address needs a port, as in {address.label}:4242")
        self._peer, self._tcp = (parts.hostname, parts.port), address.scheme == "tcp"
        self._socket: socket.socket | None = None
        self._resolved: Any = None
        self._retry_at, self._sent = 0.0, dict[str, dict[int, float]]()

    def pack(self, event: Event) -> tuple[FrameMessage, list[tuple[Detection, Geo, str]]] | None:
        if not isinstance(frame := event.message, FrameMessage):
            return None
        sent = self._sent.get(frame.stream, {}).items()
        recent = self._sent[frame.stream] = {track: pts for track, pts in sent if frame.pts - pts < UPDATE_SECONDS}
        due = []
        for row, found in enumerate(frame.detections):
            if found.geo and frame.stream in self._stills:
                due.append((found, found.geo, f"{frame.frame}.{row}"))
            elif found.geo and found.track is not None and found.track not in recent:
                recent[found.track] = frame.pts
                due.append((found, found.geo, str(found.track)))
        return (frame, due) if due else None

    def _connect(self) -> socket.socket:
        if self._tcp:
            return socket.create_connection(self._peer, 1.0)
        family, kind, _, _, self._resolved = socket.getaddrinfo(*self._peer, type=socket.SOCK_DGRAM)[0]
        return socket.socket(family, kind)

    def write(self, item: tuple[FrameMessage, list[tuple[Detection, Geo, str]]]) -> None:
        if time.monotonic() < self._retry_at:
            return
        try:
            link = self._socket = self._socket or self._connect()
            for found, geo, name in item[1]:
                event = cot_event(item[0], found, geo, name)
                link.sendall(event) if self._tcp else link.sendto(event, self._resolved)
            self.idle()
        except OSError:
            self.close()
            self._retry_at = time.monotonic() + RETRY_SECONDS
            raise

    def idle(self) -> None:
        """A server relays its other clients' events, and drops a client that does not read them."""
        if self._socket and self._tcp:
            self._socket.setblocking(False)
            with contextlib.suppress(OSError):
                self._socket.recv(1 << 20)
            self._socket.settimeout(1.0)

    def close(self) -> None:
        link, self._socket = self._socket, None
        if link:
            link.close()
