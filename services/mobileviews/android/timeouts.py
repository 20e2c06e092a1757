"""How long to wait for a screen: set limits, and what the speed of the app and the device so far suggests."""

import statistics
from collections import deque
from dataclasses import dataclass

_FEW_RESPONSES = 5
_RECENT_READS = 5
_PROMPT, _NOTICEABLE = 0.04, 0.1  # Seconds.


@dataclass(frozen=True)
class Timeouts:
    """How many seconds to wait for each thing."""

    lag: float = 0.25
    """For the slower half of a frame to follow the quicker."""
    stale: float = 1.5
    """The same, where one half plainly shows another page. Then the pair is refused."""
    response: float = 0.28
    """For an input to have any effect."""
    expected: float = 1.5
    """The same, where an effect is expected."""
    motion: float = 2.0
    """For a moving screen to stop. Then it is taken as it is, and marked restless."""
    flicker: float = 0.6
    """The same, where only a small part of a full page moves: a spinner or a ticker."""
    loading: float = 6.0
    """For a placeholder to give way."""
    bare: float = 1.0
    """The same for an empty page, in an app whose empty pages have stayed empty so far."""
    launch: float = 10.0
    """For any of these, after a launch."""


class Responses:
    """How long an app's latest inputs took to show."""

    def __init__(self, timeouts: Timeouts) -> None:
        self._timeouts = timeouts
        self._times: deque[float] = deque(maxlen=30)

    def add(self, seconds: float) -> None:
        self._times.append(seconds)

    @property
    def are_prompt(self) -> bool:
        """Whether most had shown by the first reading."""
        return statistics.median_low(self._times or [0]) < _PROMPT

    def wait(self, *, expected: bool, dragged: bool = False) -> float:
        """How long to wait for an input to have any effect. A drag mostly has had it before the finger lifts."""
        timeouts, times = self._timeouts, sorted(self._times)
        if len(times) < _FEW_RESPONSES:
            return timeouts.expected if expected else 2 * timeouts.response
        usual = 1.5 * times[-1] if expected else 1.2 * times[len(times) * 9 // 10]
        least = timeouts.response * (1 + expected) / (1 + dragged)
        return min(max(usual, least), timeouts.expected * (1 + expected))


class Costs:
    """How many seconds the device has lately taken over a tree and over a picture."""

    def __init__(self) -> None:
        self.trees: deque[float] = deque(maxlen=_RECENT_READS)
        self.pictures: deque[float] = deque(maxlen=_RECENT_READS)

    @property
    def tree(self) -> float:
        return statistics.median_low(self.trees or [0])

    @property
    def picture(self) -> float:
        return statistics.median_low(self.pictures or [0])

    @property
    def tree_is_dear(self) -> bool:
        """Whether one tree and three pictures are quicker than the two or three trees that rest takes otherwise."""
        return bool(self.pictures) and self.tree > 2 * self.picture + _NOTICEABLE

    @property
    def picture_is_dear(self) -> bool:
        return self.picture > 1.5 * self.tree + _NOTICEABLE
