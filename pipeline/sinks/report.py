"""The flight report: one HTML file for the whole run."""

import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from ..drawing import web_colour
from ..frames import Thumbnail
from ..logbook import Logbook
from ..messages import EndMessage, FrameMessage, utf8
from ..pages import page
from ..sources.base import Source
from .base import Event, Sink
from .drafts import Draft, is_whole

_Item = tuple[FrameMessage | EndMessage, Sequence[Thumbnail]]


def _script(name: str, value: object) -> bytes:
    """JSON in which no text can end the element."""
    text = msgspec.json.encode(value).replace(b"<", b"\\u003c")
    return b'<script type="application/json" id="%s">%s</script>\n' % (name.encode(), text)


class _Flight:
    def __init__(self, source: Source) -> None:
        self.source, self.book, self.seconds = source, Logbook(tracked=source.tracked), 0.0
        self.names: dict[int, str] = {}
        self.in_view: defaultdict[int, Counter[int]] = defaultdict(Counter)  # the most of each class, in each step
        self.no_geo: str | None = None

    def add(self, message: FrameMessage, thumbnails: Sequence[Thumbnail]) -> None:
        self.book.add(message, thumbnails)
        self.seconds, self.no_geo = message.pts, self.no_geo or message.no_geo
        self.names.update((found.class_id, found.class_name) for found in message.detections)
        step = int(message.pts) if self.source.tracked else message.frame
        self.in_view[step] |= Counter(found.class_id for found in message.detections)

    def summary(self, end: EndMessage) -> dict[str, Any]:
        name = getattr(self.source, "relative", self.source.name) if self.source.tracked else "Photographs"
        totals = Counter(each.latest.class_id for each in self.book.objects.values())
        return {
            "name": utf8(name),
            "stills": not self.source.tracked,
            "frames": end.frames,
            "seconds": self.seconds,
            "trouble": end.detail or ("stopped before its end" if end.reason == "stopped" else None),
            "classes": [(i, text, web_colour(i), totals[i]) for i, text in sorted(self.names.items())],
        }

    def details(self) -> dict[str, Any]:
        objects = [
            {
                "track": each.latest.track,
                "class": each.latest.class_id,
                "file": None if self.source.tracked else each.file,
                "first": round(each.first, 2),
                "last": round(each.last, 2),
                "pictured": round(each.pictured, 2),
                "score": each.score,
                "path": each.path(),
                "error": each.error_m,
                "speed": each.top_speed,
                "jpeg": each.thumbnail,
            }
            for each in self.book.take()
        ]
        return {
            "inView": list(self.in_view.items()),
            "flown": self.book.flown,
            "noGeo": self.no_geo,
            "objects": objects,
        }


class Report(Sink[_Item]):
    """Each flight's data is an element of its own, which the page reads only when that flight is chosen."""

    def __init__(self, target: Path, sources: Sequence[Source]) -> None:
        self.label, self._target, self._whole = str(target), target, True
        self._flights, self._summaries = {source.name: _Flight(source) for source in sources}, list[dict[str, Any]]()
        self._details = tempfile.TemporaryFile()  # noqa: SIM115

    def pack(self, event: Event) -> _Item | None:
        return (event.message, event.thumbnails) if isinstance(event.message, FrameMessage | EndMessage) else None

    def write(self, item: _Item) -> None:
        message, thumbnails = item
        if isinstance(message, FrameMessage):
            self._flights[message.stream].add(message, thumbnails)
            return
        flight = self._flights.pop(message.stream)
        self._whole &= is_whole(message, len(self._flights) + len(self._summaries) + 1)
        self._summaries.append(flight.summary(message))
        self._details.write(_script(f"flight-{len(self._summaries) - 1}", flight.details()))

    def close(self) -> None:
        with self._details:
            if not any(summary["frames"] for summary in self._summaries):
                return
            draft, (before, _, after) = Draft(self._target), page("report").partition(b"<!-- data -->")
            try:
                with draft.path.open("wb") as file:
                    file.write(before + _script("flights", self._summaries))
                    self._details.seek(0)
                    shutil.copyfileobj(self._details, file)
                    file.write(after)
                draft.settle(whole=self._whole and not self._flights)
            finally:
                draft.discard()
