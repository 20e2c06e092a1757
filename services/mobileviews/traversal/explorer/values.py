"""How likely each control is to open something new, learnt from how its kind has done so far.

The estimate starts at the role's prior. It is then corrected by what controls of that role did in this app, then by
those of the same shape, then by those of that shape on this page. So a menu is finished, and a feed only sampled.
"""

from collections import Counter

from mobileviews.traversal.explorer.controls import Control
from mobileviews.traversal.explorer.memory import AWAY, Memory, Tally
from mobileviews.traversal.explorer.roles import LINKS, MENU_ROWS, PRIORS, SCROLLS, Role

_WEIGHTS = (4.0, 2.0, 1.5)  # How many tries the coarser estimate is worth, at each level.
_REPEAT_PRIOR = 0.06  # For a control that was already tried on another page.
_SAMPLE = 3  # Like controls that end up on one page are left alone after this many.
_FRUITLESS_SCROLLS = 6
_DULL = 0.01  # For a control that gave nothing in an earlier run.
_LEAD = 1.5  # More than any other control can be worth.
_UNSAMPLED, _LONG_LIST = 0.6, 6  # A long list is worth one try, however its kind has done: it may be a menu.
_TRIMMINGS = 8  # The features of a bare menu besides its rows: a title, a caption, a way back.
_SPOKESMEN = 2
_UNSEEN_ROW = 0.8  # What a row that needs a scroll is worth, beside one in view.
_FAMILIAR = 0.3  # For a scroll towards what has been seen.
_NAMESAKE = 0.2  # For a control that is named like a known page, and so probably leads there.
_FADING = 0.8  # The weight that a page's earlier tries keep at each new one.
_NONE = Tally()
_JITTER = 0.1
_TINY, _ROUNDS = 3, 2  # States, and further rounds.


class Values:
    def __init__(self, memory: Memory, seed: int) -> None:
        self._memory = memory
        self._seed = seed
        self._shapes: dict[int, Counter[int]] = {}

    def of(self, state: int, control: Control) -> float:
        """Zero if the control is not to be tried in this state."""
        memory, page = self._memory, self._memory.page(state)
        if control.role is Role.BACK_KEY and page != memory.page(memory.entry):
            return 0
        enough = _FRUITLESS_SCROLLS if control.role in SCROLLS else _SAMPLE
        if memory.misses.get(_run_of(page, control), 0) >= enough or memory.is_covered(state, control):
            return 0
        if used := memory.outcomes.get(control.key):
            return self._repeat_value(state, control, used)
        if control.key in memory.leads:
            return _LEAD
        if control.key in memory.rewards:
            return max(memory.rewards[control.key], _DULL)
        value = self._estimate(page, control)
        if control.role is Role.ITEM and _run_of(page, control) not in memory.tallies:
            value = max(value, _UNSAMPLED * self._may_be_menu(state, control))
        if control.edge and memory.passed.issuperset(control.edge):
            value *= _FAMILIAR
        else:
            rows = [
                row
                for row in map(memory.controls.__getitem__, control.rows)
                if row.role is Role.DESTINATION or _run_of(page, row) in memory.tallies
            ]
            value = max([value, *(_UNSEEN_ROW * self._estimate(page, row) for row in rows)])
        if control.label in memory.names and control.role not in MENU_ROWS:
            value *= _NAMESAKE
        if control.key in memory.doubts:
            value *= 0.1 if memory.moves < memory.doubts[control.key] else 0.7
        seed = self._seed + memory.rounds
        return value * (1 - _JITTER * (control.key * (2 * seed + 1) % 251) / 251) if seed else value

    def learn(self, state: int, control: Control, target: int, reward: float) -> None:
        """Call it before the outcome is recorded."""
        memory, page = self._memory, self._memory.page(state)
        repeat = control.key in memory.outcomes
        if not repeat:
            memory.rewards[control.key] = reward
        # One long menu must not speak for the whole app, so only a class's first tries count towards the next.
        for name in reversed(_repeat_classes(control) if repeat else _classes(page, control)):
            tally = memory.tallies.setdefault(name, Tally())
            if tally.tries >= _SPOKESMEN:
                tally.tries, tally.total = tally.tries * _FADING + 1, tally.total * _FADING + reward
                break
            tally.tries, tally.total = tally.tries + 1, tally.total + reward
            tally.passed_on += reward
        run = _run_of(page, control)
        if reward >= (0.05 if control.role in SCROLLS else 0.3):
            memory.misses.pop(run, None)
        elif control.role in SCROLLS or (control.role in {Role.CARD, Role.HOLD} and memory.page(target) != page):
            memory.misses[run] = memory.misses.get(run, 0) + 1

    def reshuffle_if_stuck(self) -> None:
        """On a form, what a button does depends on what was chosen before. So a tiny app is tried in a few orders."""
        memory = self._memory
        has_form = any(control.role is Role.FIELD for control in memory.controls.values())
        if has_form and len(memory.states) <= _TINY and not memory.walls and memory.rounds < _ROUNDS:
            memory.rounds += 1
            for table in (memory.outcomes, memory.rewards, memory.tallies):
                table.clear()

    def is_proven(self, state: int, control: Control) -> bool:
        """Whether the control's siblings on this page have mostly opened something new."""
        tally = self._memory.tallies.get(_run_of(self._memory.page(state), control), _NONE)
        return tally.total > tally.tries / 2

    def _may_be_menu(self, state: int, row: Control) -> bool:
        """Whether the row's list is long, or nearly all that its page has."""
        here = self._memory.states[state]
        if state not in self._shapes:
            self._shapes[state] = Counter(self._memory.controls[key].shape for key in here.keys)
        rows = self._shapes[state][row.shape]
        return rows >= _LONG_LIST or (not here.overlay and len(here.features) <= 2 * rows + _TRIMMINGS)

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
        tallies = [self._memory.tallies.get(name, _NONE) for name in classes]
        for tally, finer, weight in zip(tallies, [*tallies[1:], _NONE], _WEIGHTS, strict=True):
            # What the finer class passed on is counted there, not twice.
            total, tries = tally.total - finer.passed_on, tally.tries - min(finer.tries, _SPOKESMEN)
            value = (max(total, 0) + weight * value) / (max(tries, 0) + weight)
        return value


def _classes(page: int, control: Control) -> tuple[int, int, int]:
    shape = control.shape << 8 | (Role.LINK if control.role in LINKS else control.role)
    return control.role, shape, (page + 1) << 40 | shape


def _repeat_classes(control: Control) -> tuple[int, int, int]:
    return -control.role, -(control.shape << 8 | control.role), -(control.key << 8)


def _run_of(page: int, control: Control) -> int:
    return _classes(page, control)[-1]
