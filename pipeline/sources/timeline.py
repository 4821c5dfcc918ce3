"""A live stream's time: steady across outages and jumps, and honest about what is late."""

from collections import deque
from statistics import median

JUMP_BACK = 0.5  # seconds; smaller steps back are frames out of order
JUMP_AHEAD = 1.0  # seconds beyond the time that really passed
LATE = 0.3  # seconds behind the best pace seen
CATCH_UP = 0.5  # seconds within which a backlog must be seen to shrink


class Clock:
    """Turns the sender's timestamps into seconds from the stream's start."""

    def __init__(self) -> None:
        self.offset = 0.0  # add to the sender's time
        self.after_gap = False  # the last packet came after others that never did
        self._last: tuple[float, float] | None = None  # our time, and arrival
        self._steps: deque[float] = deque(maxlen=12)
        self._connected = False

    def reconnect(self) -> None:
        self._connected = False

    def advance(self, stamp: float | None, arrived: float) -> float:
        last, last_arrived = self._last or (0.0, arrived)
        passed, step = arrived - last_arrived, None if stamp is None else stamp + self.offset - last
        if step is None or not self._connected or not -JUMP_BACK < step < passed + JUMP_AHEAD:
            step = max(passed, 0.001) if self._last else 0.0
            self.offset = last + step - (stamp or 0.0)
            self._steps.clear()
        # Only a steady stream shows by its timestamps that a frame is missing.
        usual = median(self._steps) if len(self._steps) == self._steps.maxlen else 0.0
        steady = usual > 0 and all(abs(each - usual) < 0.2 * usual for each in self._steps)
        self.after_gap = steady and step > 1.8 * usual
        self._steps.append(step)
        self._last, self._connected = (last + step, arrived), stamp is not None
        return last + step


class Backlog:
    """Tells frames that waited somewhere, as after a stall, from fresh ones."""

    def __init__(self) -> None:
        self._best = float("inf")  # the least by which a frame has trailed its own time
        self._checked: tuple[float, float] | None = None  # when, and the lag then

    def is_stale(self, pts: float, now: float) -> bool:
        lag = now - pts
        self._best = min(self._best, lag)
        if lag - self._best < LATE:
            self._checked = None
            return False
        if self._checked is None or lag < self._checked[1] - 0.1:
            self._checked = now, lag
        elif now - self._checked[0] > CATCH_UP:  # not a backlog: the path is slower now, or the clocks drift
            self._best, self._checked = lag, None
            return False
        return True
