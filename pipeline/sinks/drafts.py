"""Output files that replace an older one only when they are whole."""

import logging
from pathlib import Path

from skysift.detectors.folders import draft_path

log = logging.getLogger("skysift")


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
