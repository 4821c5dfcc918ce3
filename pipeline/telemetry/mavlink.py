"""Live telemetry from an autopilot. Skysift only listens: it never sends to the aircraft."""

import contextlib
import math
import re
import socket
import threading
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from skysift.detectors.errors import SkysiftError, UsageError, reason

from ..geo.earth import travel
from .pose import Matrix, Pose, Telemetry, angles, rotation

FRESH_SECONDS = 1.5  # a message older than this is not used
LENS_SECONDS = 10.0  # cameras report their field of view seldom
SILENCE = 5.0  # seconds, after which a TCP link is made again
YAW_LOCK, YAW_IN_VEHICLE_FRAME, YAW_IN_EARTH_FRAME = 16, 32, 64

_ADDRESS = re.compile(r"(udp|udpin|tcp):(?://)?(\[[0-9a-f:]+\]|[\w.-]+):(\d{1,5})/?(?:\?system=(\d{1,3}))?", re.I)
_POSITION, _ATTITUDE = "GLOBAL_POSITION_INT", "ATTITUDE"
_GIMBAL, _MOUNT, _LENS = "GIMBAL_DEVICE_ATTITUDE_STATUS", "MOUNT_ORIENTATION", "CAMERA_FOV_STATUS"


def is_address(text: str) -> bool:
    return bool(re.match(r"(udp|tcp)\w*:|\w+://", text, re.I))


def _from_quaternion(q: Any) -> Matrix | None:
    if not 0.5 < (length := math.hypot(*q)) < 2:  # NaN or zeros stand for unknown
        return None
    w, x, y, z = np.divide(q, length)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.eye(3) + 2 * w * cross + 2 * cross @ cross


class Aircraft:
    """Joins one aircraft's messages, which come at their own rates, into poses."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[float, Any]] = {}

    def _fresh(self, kind: str, now: float, seconds: float = FRESH_SECONDS) -> Any:
        when, message = self._latest.get(kind, (-math.inf, None))
        return message if now - when <= seconds else None

    def _camera(self, heading: float | None, now: float) -> Matrix | None:
        if (gimbal := self._fresh(_GIMBAL, now)) and (turned := _from_quaternion(gimbal.q)) is not None:
            if gimbal.flags & YAW_IN_EARTH_FRAME or gimbal.flags & (YAW_LOCK | YAW_IN_VEHICLE_FRAME) == YAW_LOCK:
                return turned
            return None if heading is None else rotation(heading, 0, 0) @ turned
        mount = self._fresh(_MOUNT, now)
        if mount and heading is not None and math.isfinite(mount.yaw + mount.pitch + mount.roll):
            return rotation(heading + mount.yaw, mount.pitch, mount.roll)
        return _from_quaternion(lens.q) if (lens := self._fresh(_LENS, now)) else None

    def hear(self, message: Any, now: float) -> Pose | None:
        self._latest[message.get_type()] = now, message
        if message.get_type() not in (_POSITION, _GIMBAL, _MOUNT, _LENS) or not (fix := self._fresh(_POSITION, now)):
            return None
        pose, age = Pose(now, fix.lat / 1e7, fix.lon / 1e7), now - self._latest[_POSITION][0]
        if pose.lat is not None and pose.lon is not None:  # speeds are in centimetres a second
            pose.lat, pose.lon = travel((pose.lat, pose.lon), np.array([fix.vx, fix.vy]) / 100 * age).tolist()
        pose.alt, pose.rel_alt = fix.alt / 1000, fix.relative_alt / 1000
        pose.heading = fix.hdg / 100 if fix.hdg < 36_000 else None
        if (attitude := self._fresh(_ATTITUDE, now, age if pose.heading is not None else FRESH_SECONDS)) is not None:
            pose.heading = math.degrees(attitude.yaw) % 360 if math.isfinite(attitude.yaw) else pose.heading
        if (camera := self._camera(pose.heading, now)) is not None:
            pose.yaw, pose.pitch, pose.roll = angles(camera)
        if lens := self._fresh(_LENS, now, LENS_SECONDS):
            pose.hfov, pose.vfov = (angle if 0 < angle < 180 else None for angle in (lens.hfov, lens.vfov))
        if home := self._fresh("HOME_POSITION", now, math.inf):
            pose.home = home.latitude / 1e7, home.longitude / 1e7
        return pose


class MavlinkLink:
    """Listens on a UDP port, or connects to a TCP one and keeps doing so. It adds to `telemetry` until closed."""

    def __init__(self, address: str, on_pose: Callable[[Pose], object] | None = None) -> None:
        parts = _ADDRESS.fullmatch(address.strip())
        if not parts or not 0 < int(parts[3]) < 65_536:
            raise UsageError("a MAVLink address is udp://HOST:PORT to listen on, or tcp://HOST:PORT to connect to")
        try:
            from pymavlink.dialects.v20 import ardupilotmega
        except ModuleNotFoundError:
            raise SkysiftError("MAVLink needs pymavlink: install Skysift with its 'mavlink' extra") from None
        self._parser, self._peer = ardupilotmega.MAVLink(None), (parts[2].strip("[]"), int(parts[3]))
        self._parser.robust_parsing = True
        self._system, self._aircraft, self._flying = parts[4] and int(parts[4]), Aircraft(), set[int]()
        self.telemetry, self._closed = Telemetry(clock="arrival"), threading.Event()
        self._on_pose, self._socket = on_pose or self.telemetry.add, None
        if parts[1].lower() != "tcp":
            self._socket = socket.socket(socket.AF_INET6 if "[" in parts[2] else socket.AF_INET, socket.SOCK_DGRAM)
            try:
                self._socket.bind(self._peer)
            except OSError as error:
                self._socket.close()
                raise SkysiftError(f"cannot listen for MAVLink on {parts[2]}:{parts[3]}: {reason(error)}") from None
        self._thread = threading.Thread(target=self._listen, name="skysift-mavlink", daemon=True)
        self._thread.start()

    def _listen(self) -> None:
        while not self._closed.is_set():
            with contextlib.suppress(OSError), self._socket or socket.create_connection(self._peer, 2) as link:
                link.settimeout(0.2)
                heard = time.monotonic()
                while not self._closed.is_set() and (self._socket or time.monotonic() - heard < SILENCE):
                    with contextlib.suppress(TimeoutError):
                        if not (data := link.recv(65_536)) and not self._socket:
                            break
                        heard = time.monotonic()
                        for message in self._parser.parse_buffer(data) or ():
                            self._take(message, heard)
            self._closed.wait(0.25)

    def _take(self, message: Any, now: float) -> None:
        if message.get_msgId() < 0 or (self._system and message.get_srcSystem() != self._system):
            return
        if message.get_type() == _POSITION:
            self._flying.add(message.get_srcSystem())
        if len(self._flying) > 1:
            first, second, *_ = sorted(self._flying)
            self.telemetry.trouble = f"aircraft {first} and {second} share the MAVLink address; add ?system=N to it"
        elif message.get_srcSystem() in self._flying and (pose := self._aircraft.hear(message, now)):
            self._on_pose(pose)

    def close(self) -> None:
        self._closed.set()
        self._thread.join(0.3)
