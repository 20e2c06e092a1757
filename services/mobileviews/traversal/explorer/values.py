"""How likely each control is to lead to a new kind of page.

A network gives a first estimate from the control's signals, and the tallies correct it. The rules here say what is not
tried at all, and what is tried again.
"""

from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from mobileviews.traversal.explorer import signals, tallies
from mobileviews.traversal.explorer.controls import Control, ControlKey, key_of
from mobileviews.traversal.explorer.graph import NO_PAGE, Graph, StateId
from mobileviews.traversal.explorer.heuristics import Heuristics
from mobileviews.traversal.explorer.networks import Network
from mobileviews.traversal.explorer.roles import SCROLLS, Role
from mobileviews.traversal.explorer.stopping import Discoveries
from mobileviews.traversal.explorer.tallies import Classes, Tally

_FLAT_VALUE = 0.3
_MIN_VALUE = 0.005  # A control is never ruled out by its looks alone.
_PREFERRED = 1.5  # More than any other control can be worth.
_FRUITLESS_CARDS, _FRUITLESS_SCROLLS = 3, 6  # After this many in a row, their siblings are left alone.
_FRUITFUL, _FRUITFUL_SCROLL = 0.3, 0.05  # The least reward of a try that was not in vain.
_ONCE = {*SCROLLS, Role.RETREAT, Role.BACK_KEY}
_SAMPLED = {Role.CARD, Role.HOLD, Role.RECORD}
# A control on so many pages may open the app's main menu, whatever it looks like. So one of each shape is tried.
_PROBED_PAGES, _PROBE_VALUE = 3, 0.3
_NEVER_NAVIGATE = {*SCROLLS, Role.BACK_KEY, Role.FIELD, Role.HOLD, Role.TEXT, Role.TOGGLE}
_UNSEEN_ROW = 0.9  # What a row that needs a scroll is worth, beside one in view.
_NEXT_RECORD = 0.05  # For a link in a table's column that has been tried.
_RETRY_DELAY = 12  # Moves.
_JITTER = 0.1
_UNSEEN = key_of("unseen row")


class Estimates(Struct):
    """What `Values` keeps in a checkpoint."""

    results: dict[int, Tally] = field(default_factory=dict)
    """By class."""
    by_label: dict[int, float] = field(default_factory=dict)
    """The reward of the last control with each label."""
    fruitless: dict[int, float] = field(default_factory=dict)
    """How many tries in a row have found nothing, for each class of siblings."""
    rewards: dict[ControlKey, float] = field(default_factory=dict)
    """What each control was worth when it was first tried, in this run or in an earlier one."""
    retries: dict[ControlKey, int] = field(default_factory=dict)
    """The controls that get a second try, and the move from which it is due."""
    preferred: set[ControlKey] = field(default_factory=set)
    """The controls that a rule expects to lead past a wall."""
    rounds: int = 0
    """How often all controls were given another try, in another order."""


class Values:
    """Estimates each control's chance of leading to a new kind of page."""

    def __init__(
        self, estimates: Estimates, graph: Graph, discoveries: Discoveries, heuristics: Heuristics, seed: int
    ) -> None:
        self.estimates = estimates
        self._graph = graph
        self._discoveries = discoveries
        self._heuristics = heuristics
        self._seed = seed

    def of(self, state: StateId, control: Control) -> float:
        """Zero if the control is not worth trying in this state."""
        return next((value for value, _ in self.rank(state, [control])), 0)

    def rank(self, state: StateId, controls: Iterable[Control]) -> list[tuple[float, Control]]:
        """Those that are worth trying in this state, with their values, best first."""
        left = [each for each in controls if self.is_open(state, each)]
        chances = dict(zip(left, self._estimate(state, left), strict=True))
        if self._heuristics.unseen_rows and (lists := [each for each in left if self._brings_rows(state, each)]):
            rows = self._estimate(state, [_like(self._graph.controls[each.rows[-1]]) for each in lists])
            chances |= {each: max(chances[each], _UNSEEN_ROW * row) for each, row in zip(lists, rows, strict=True)}
        ranked = [(self._adjust(state, each, chance), each) for each, chance in chances.items()]
        return sorted(ranked, key=lambda pair: -pair[0])

    def signals(self, state: StateId, control: Control) -> list[float]:
        return signals.of_control(self._graph, state, control, self.estimates.by_label.get(control.label))

    def is_open(self, state: StateId, control: Control) -> bool:
        """Whether the control may still be tried in this state."""
        graph, role = self._graph, control.role
        if role is Role.ENTRY_POINT or (role is Role.BACK_KEY and graph.page(state) != graph.page(graph.entry)):
            return False
        if control.key in graph.outcomes and not self._may_differ(state, control):
            return False
        if role in SCROLLS or role in _SAMPLED:
            fruitless = self.estimates.fruitless.get(self._classes(state, control).siblings, 0)
            if fruitless >= (_FRUITLESS_SCROLLS if role in SCROLLS else _FRUITLESS_CARDS):
                return False
        return not self.is_covered(state, control)

    def is_covered(self, state: StateId, control: Control) -> bool:
        return self._heuristics.covered_controls and self._graph.is_covered(state, control)

    def is_proven(self, state: StateId, control: Control) -> bool:
        """Whether the control's siblings have mostly opened something new."""
        tally = self.estimates.results.get(self._classes(state, control).siblings, Tally())
        return tally.gained > tally.tries / 2

    def learn(self, state: StateId, control: Control, target: StateId, reward: float) -> None:
        """Call it before the outcome is recorded in the graph."""
        graph, estimates, classes = self._graph, self.estimates, self._classes(state, control)
        tallies.count(estimates.results, classes, self._first_estimates(state, [control])[0], reward)
        if control.key not in graph.outcomes:
            estimates.rewards[control.key] = reward
        if control.words:
            estimates.by_label[control.label] = reward
        if reward >= (_FRUITFUL_SCROLL if control.role in SCROLLS else _FRUITFUL):
            estimates.fruitless.pop(classes.siblings, None)
        elif control.role in SCROLLS or (control.role in _SAMPLED and graph.page(target) != graph.page(state)):
            estimates.fruitless[classes.siblings] = estimates.fruitless.get(classes.siblings, 0) + 1

    def retry(self, key: ControlKey, *, later: bool = False) -> None:
        """Gives a control a second try. `later` is for a tap that may have hit a toast, which takes a while to go."""
        self.estimates.retries[key] = self._discoveries.moves + _RETRY_DELAY * later
        self.estimates.rewards.pop(key, None)

    def prefer(self, keys: Iterable[ControlKey]) -> None:
        """Puts these controls before all others, until `forget` is called."""
        self.estimates.preferred.update(keys)

    def forget(self, keys: Iterable[ControlKey]) -> None:
        """Drops what these controls gave, and all preferences."""
        for key in keys:
            self.estimates.rewards.pop(key, None)
            self.estimates.retries.pop(key, None)
        self.estimates.preferred.clear()

    def reshuffle(self) -> None:
        """Drops all estimates, and breaks ties differently from now on."""
        self.estimates.rounds += 1
        self.estimates.rewards.clear()
        self.estimates.results.clear()
        self.estimates.by_label.clear()

    def _classes(self, state: StateId, control: Control) -> Classes:
        graph = self._graph
        page = NO_PAGE if control.key in graph.menu_entries else graph.page(state)  # A menu opens over any page.
        return tallies.classes_of(page, control, is_repeat=graph.is_tried(state, control.key))

    def _estimate(self, state: StateId, controls: list[Control]) -> list[float]:
        results = self.estimates.results if self._heuristics.tallies else {}
        firsts = zip(controls, self._first_estimates(state, controls), strict=True)
        return [tallies.correct(results, self._classes(state, each), chance) for each, chance in firsts]

    def _first_estimates(self, state: StateId, controls: list[Control]) -> list[float]:
        if controls and self._heuristics.fitted_values:
            return Network.VALUE.predict([self.signals(state, each) for each in controls])
        return [_FLAT_VALUE] * len(controls)

    def _brings_rows(self, state: StateId, scroll: Control) -> bool:
        graph = self._graph
        is_seen = bool(scroll.edge) and graph.inner_landmarks.issuperset(scroll.edge)
        return bool(scroll.rows) and not is_seen and not graph.states[state].origin.at_end

    def _may_differ(self, state: StateId, control: Control) -> bool:
        """Whether a control that was used elsewhere may do something else in this state."""
        graph, used = self._graph, self._graph.outcomes[control.key]
        if control.role is Role.FORWARD:
            return state not in used
        latest = graph.latest_uses(control.key)
        if control.role in _ONCE or len(latest) < len(used):
            return False
        effects = {None if graph.page(to) == graph.page(start) else graph.page(to) for start, to in latest}
        if effects == {NO_PAGE} or any(graph.page(start) == graph.page(state) for start, _ in latest):
            return False
        is_fixed = len(used) > 1 and len(effects) == 1  # A tab or a drawer's entry does one thing.
        return not (is_fixed and graph.is_tried(state, control.key))

    def _adjust(self, state: StateId, control: Control, chance: float) -> float:
        estimates, key, value = self.estimates, control.key, max(chance, _MIN_VALUE)
        if key not in self._graph.outcomes:
            if key in estimates.preferred:
                return _PREFERRED
            if key in estimates.rewards:
                return max(estimates.rewards[key], _MIN_VALUE)
            if control.role is Role.HIDE_KEYBOARD:
                return _FLAT_VALUE
            if key in estimates.retries:
                return _MIN_VALUE if self._discoveries.moves < estimates.retries[key] else max(value, _PROBE_VALUE)
            if control.role is Role.RECORD and self._classes(state, control).siblings in estimates.results:
                value = min(value, _NEXT_RECORD)
        if self._heuristics.probes and self._needs_probe(state, control):
            value = max(value, _PROBE_VALUE)
        seed = self._seed + estimates.rounds
        return value * (1 - _JITTER * (key * (2 * seed + 1) % 251) / 251) if seed else value

    def _needs_probe(self, state: StateId, control: Control) -> bool:
        """Whether it may open a menu that is still unknown."""
        graph = self._graph
        if graph.spread.get(control.key, 0) < _PROBED_PAGES or control.role in _NEVER_NAVIGATE:
            return False
        if uses := graph.latest_uses(control.key):  # One "More" opens another menu in each bar.
            unfolded = all(source != target and graph.page(source) == graph.page(target) for source, target in uses)
            return unfolded and not graph.is_tried(state, control.key)
        return self._classes(state, control).shape not in self.estimates.results


def _like(row: Control) -> Control:
    """An untried row that is built like this one."""
    return replace(row, key=_UNSEEN, label=_UNSEEN, words=(_UNSEEN,))
