"""Output files that replace an older one only when they are whole."""

import logging
from pathlib import Path

from skysift.detectors.folders import draft_path

from ..messages import EndMessage

log = logging.getLogger("skysift")


def is_whole(end: EndMessage, streams: int) -> bool:
    """Whether an output that gathers `streams` is done with this one. One bad file among several is no bar."""
    return end.exhausted if streams > 1 else end.reason == "finished"


class Draft:
    def __init__(self, target: Path) -> None:
        self.target = target.resolve()  # a link keeps pointing at the output
        self.path = draft_path(self.target)

    def settle(self, *, whole: bool) -> None:
        """Move the file into place. A partial one goes beside an older output, never over it."""
        if not self.path.exists():
            return
        target, number = self.target, 0
        while not whole and target.exists():
            number += 1
            target = self.target.with_stem(f"{self.target.stem}.partial{number if number > 1 else ''}")
        if number:
            log.warning("%s is kept as it was; the incomplete output is %s", self.target.name, target)
        self.path.replace(target)

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
