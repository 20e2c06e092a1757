"""How likely each control is to open something new, learnt from how its kind has done so far.

The estimate starts at the role's prior. It is then corrected by what controls of that role did in this app, then by
those of the same shape, then by those of that shape on this page. So a menu is finished, and a feed only sampled.
"""

from mobileviews.traversal.explorer.controls import Control
from mobileviews.traversal.explorer.memory import AWAY, Memory
from mobileviews.traversal.explorer.roles import PRIORS, SCROLLS, Role

_WEIGHTS = (6.0, 2.0, 1.5)  # How many tries the coarser estimate is worth, at each level.
_REPEAT_PRIOR = 0.06  # For a control that was already tried on another page.
_SAMPLE = 3  # Like controls that end up on one page are left alone after this many.
_FRUITLESS_SCROLLS = 4
_DULL = 0.01  # For a control that gave nothing in an earlier run.
_JITTER = 0.1


class Values:
    def __init__(self, memory: Memory, seed: int) -> None:
        self._memory = memory
        self._seed = seed

    def of(self, state: int, control: Control) -> float:
        """Zero if the control is not to be tried in this state."""
        memory, page = self._memory, self._memory.page(state)
        if control.role is Role.BACK_KEY and page != memory.page(memory.entry):
            return 0
        if memory.misses.get(_run_of(page, control), 0) >= (_FRUITLESS_SCROLLS if control.role in SCROLLS else _SAMPLE):
            return 0
        if used := memory.outcomes.get(control.key):
            return self._repeat_value(state, control, used)
        if control.key in memory.rewards:
            return max(memory.rewards[control.key], _DULL)
        value = self._estimate(page, control)
        if control.role in {Role.SCROLL_DOWN, Role.SCROLL_ACROSS} and control.rows:
            rows = self._estimate(page, memory.controls[control.rows])
            value = 0.75 * rows if memory.tallies.get(_classes(page, memory.controls[control.rows])[-1]) else value
        return value * (1 - _JITTER * (control.key * (2 * self._seed + 1) % 251) / 251) if self._seed else value

    def learn(self, state: int, control: Control, target: int, reward: float) -> None:
        """Call it before the outcome is recorded."""
        memory, page = self._memory, self._memory.page(state)
        classes = _repeat_classes(control) if control.key in memory.outcomes else _classes(page, control)
        if control.key not in memory.outcomes:
            memory.rewards[control.key] = reward
        for name in classes:
            total, tries = memory.tallies.get(name, (0, 0))
            memory.tallies[name] = (total + reward, tries + 1)
        run = _run_of(page, control)
        if reward >= 0.3 or (control.role in SCROLLS and reward):
            memory.misses.pop(run, None)
        elif control.role in SCROLLS or memory.page(target) != page:  # A row that does nothing costs little to try.
            memory.misses[run] = memory.misses.get(run, 0) + (control.role in SCROLLS | {Role.CARD, Role.HOLD})

    def _repeat_value(self, state: int, control: Control, used: dict[int, int]) -> float:
        memory = self._memory
        if control.role is Role.FORWARD:
            return 0 if state in used else self._refine(PRIORS[Role.FORWARD], _repeat_classes(control))
        page = memory.page(state)
        if control.role in SCROLLS or control.role is Role.RETREAT or any(memory.page(each) == page for each in used):
            return 0
        effects = {None if memory.page(to) == memory.page(start) else memory.page(to) for start, to in used.items()}
        if effects == {AWAY} or (len(used) > 1 and len(effects) == 1):  # A tab or a drawer item, the same everywhere.
            return 0
        return self._refine(min(_REPEAT_PRIOR, PRIORS[control.role]), _repeat_classes(control))

    def _estimate(self, page: int, control: Control) -> float:
        return self._refine(PRIORS[control.role], _classes(page, control))

    def _refine(self, value: float, classes: tuple[int, ...]) -> float:
        for name, weight in zip(classes, _WEIGHTS, strict=True):
            if tally := self._memory.tallies.get(name):
                value = (tally[0] + weight * value) / (tally[1] + weight)
        return value


def _classes(page: int, control: Control) -> tuple[int, int, int]:
    shape = control.shape << 8 | control.role
    return control.role, shape, (page + 1) << 40 | shape


def _repeat_classes(control: Control) -> tuple[int, int, int]:
    return -control.role, -(control.shape << 8 | control.role), -(control.key << 8)


def _run_of(page: int, control: Control) -> int:
    return _classes(page, control)[-1]
