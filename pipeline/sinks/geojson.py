"""Located tracks and flight paths as GeoJSON."""

import math
import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec

from ..logbook import Logbook, Sighted
from ..messages import EndMessage, FrameMessage
from ..telemetry.pose import Place
from .text import FrameFile, append

ENDING = b"\n]}\n"
LOST_SECONDS = 5.0  # after which a track is written
LIVE_SECONDS = 30.0  # a live track is written in pieces this long, so that a crash loses no more


def _geometry(places: Sequence[Place]) -> dict[str, Any]:
    if len(set(places)) == 1:
        return {"type": "Point", "coordinates": places[0][::-1]}
    line = [[places[0][1], places[0][0]]]
    for _, (lat, lon) in pairwise(places):  # past the 180th meridian, it goes on, and does not circle the world
        line.append([round(lon + 360 * round((line[-1][0] - lon) / 360), 7), lat])
    return {"type": "LineString", "coordinates": line}


def _feature(places: Sequence[Place], **properties: Any) -> bytes:
    return msgspec.json.encode({"type": "Feature", "properties": properties, "geometry": _geometry(places)})


class GeoJsonFile(FrameFile):
    """Live, the file is whole after every write."""

    head = b'{"type": "FeatureCollection", "features": ['

    def __init__(self, target: str, tracked: Mapping[str, bool], *, live: bool) -> None:
        """`tracked` says for each stream whether its detections have tracks."""
        self._tracked, self._piece, self._empty = tracked, LIVE_SECONDS if live else math.inf, True
        self._books: dict[str, Logbook] = {}
        self._latest: dict[str, FrameMessage] = {}
        self._path_began: dict[str, float] = {}
        super().__init__(target, tracked, live=live)

    def begin(self) -> None:
        append(self.file, self.head + ENDING * self.in_place)

    def go_on(self, ending: bytes) -> bool:
        self._empty = ending.endswith(b"[" + ENDING)
        return ending.endswith(ENDING)

    def _put(self, features: Iterable[bytes]) -> None:
        if not (text := b",\n".join(features)):
            return
        if self.in_place:
            self.file.truncate(self.file.seek(-len(ENDING), os.SEEK_END))
        try:
            append(self.file, (b"\n" if self._empty else b",\n") + text)
            self._empty = False
        finally:
            append(self.file, ENDING * self.in_place)

    def _write_objects(self, frame: FrameMessage, objects: Iterable[Sighted]) -> None:
        self._put(
            _feature(
                path,
                **{"kind": "object", "stream": frame.stream, "file": each.file, "class": each.latest.class_name},
                track=each.latest.track,
                score=each.score,
                first_pts=each.first,
                last_pts=each.last,
                error_m=each.error_m,
                top_speed_mps=each.top_speed,
            )
            for each in objects
            if (path := each.path())
        )

    def _write_path(self, frame: FrameMessage, book: Logbook) -> None:
        flown, book.flown, self._path_began[frame.stream] = book.flown, book.flown[-1:], frame.pts
        file = frame.file if self._tracked[frame.stream] else None
        self._put([_feature(flown, kind="flight", stream=frame.stream, file=file)] if flown else [])

    def add(self, item: FrameMessage | EndMessage) -> None:
        if isinstance(item, EndMessage):
            if book := self._books.pop(item.stream, None):
                self._write_objects(latest := self._latest.pop(item.stream), book.take())
                self._write_path(latest, book)
            return
        if item.stream not in self._books:
            self._books[item.stream] = Logbook(tracked=self._tracked[item.stream])
        book, self._latest[item.stream] = self._books[item.stream], item
        book.add(item)
        lost = item.pts - LOST_SECONDS if self._tracked[item.stream] else math.inf
        self._write_objects(item, book.take(lost, item.pts - self._piece))
        if item.pts - self._path_began.get(item.stream, 0.0) >= self._piece:
            self._write_path(item, book)

    def close(self) -> None:
        append(self.file, ENDING * (not self.in_place))
        super().close()
