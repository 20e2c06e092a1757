"""Works out what each move did: where it led, what that was worth, and whether the outcome can be trusted."""

import statistics
from collections import deque
from dataclasses import dataclass

from msgspec.structs import replace

from mobileviews.traversal.explorer import signals
from mobileviews.traversal.explorer.controls import BACK_KEY, Control, ControlKey
from mobileviews.traversal.explorer.features import ScreenFeatures
from mobileviews.traversal.explorer.graph import AWAY, Graph, Origin, StateId
from mobileviews.traversal.explorer.networks import Network
from mobileviews.traversal.explorer.planner import Plan, Planner
from mobileviews.traversal.explorer.roles import MENU_ROWS, SCROLLS, Role
from mobileviews.traversal.explorer.routing import RESTART_KEY
from mobileviews.traversal.explorer.stopping import Discoveries
from mobileviews.traversal.explorer.values import Values

# To take a menu's pages for copies of one loses them all, and the opposite mistake costs a few taps. So the odds that
# a page is new count this many times.
_OPTIMISM = 3
_REVEALED, _GOOD_CONTROLS = 3, 1.5  # The best few that came into view count, and this sum is as good as a page.
_NOTHING = 0.02  # A lower reward counts as none.
_FULL_SCROLL = 0.8  # Of the finger's way.
_HASTE_CHECKS = 3
# This many failures of known edges among the recent moves call for a restart, but not twice within the gap.
_FAILURES, _RECENT, _RESTART_GAP = 3, 12, 30


@dataclass(frozen=True)
class Attempt:
    """The first step of a plan, taken in a state."""

    source: StateId
    screen: ScreenFeatures
    plan: Plan
    hasty: bool
    """It came straight after a routine move, with no wait for the picture to settle."""

    @property
    def key(self) -> ControlKey:
        return self.plan.key


class Learner:
    """Tells the graph, the values and the planner what came of each attempt."""

    def __init__(self, graph: Graph, discoveries: Discoveries, values: Values, planner: Planner) -> None:
        self._graph = graph
        self._discoveries = discoveries
        self._values = values
        self._planner = planner
        self._retried: ControlKey | None = None
        self._haste_checks = _HASTE_CHECKS
        self._recent: deque[tuple[Attempt, bool]] = deque(maxlen=_RECENT)  # With whether a known edge failed.
        self._restarted_at = -_RESTART_GAP

    def arrived(self, attempt: Attempt, screen: ScreenFeatures, *, loading: bool) -> StateId:
        """Returns the state that the attempt led to."""
        graph, source = self._graph, attempt.source
        control, stayed = graph.controls.get(attempt.key), has_stayed(graph, attempt, screen)
        unknown = [each for each in screen.controls if each.key not in graph.controls]
        novelty = self._novelty(source, control, screen, stayed=stayed) if control and not loading else 0
        origin = self._origin(attempt, control, screen, None if stayed else novelty) if control else Origin()
        state = graph.locate(screen, graph.page(source) if stayed else None, origin)
        graph.note_opener(source, state)
        if control and graph.is_navigation(control) and (stayed or screen.overlay):
            self._note_menu_entries(source, unknown)
        odds = _OPTIMISM * novelty
        self._discoveries.note_novelty(opened := odds / (odds + 1 - novelty))
        if not self._was_too_soon(attempt, state):
            self._learn(attempt, state, max(opened, self._reward_for(state, unknown)))
        return state

    def left(self, attempt: Attempt, *, died: bool) -> None:
        """An app may die for reasons of its own, so the control is blamed only the second time."""
        self._learn(attempt, AWAY, 0, doubtful=died)

    def needs_restart(self) -> bool:
        """Whether so many known edges have just failed that the app must be in an odd state.

        If so, what was learnt in that state is forgotten.
        """
        moves = self._discoveries.moves
        if sum(failed for _, failed in self._recent) < _FAILURES or moves < self._restarted_at + _RESTART_GAP:
            return False
        for attempt, _ in self._recent:
            used = self._graph.outcomes.get(attempt.key, {})
            if attempt.plan.hops:
                self._planner.router.forget_misses(attempt.plan.hops[0])
            elif attempt.key not in self._values.estimates.retries and used.keys() == {attempt.source}:
                self._graph.forget([attempt.key])
                self._values.retry(attempt.key)
        self._recent.clear()
        self._restarted_at = moves
        return True

    def _was_too_soon(self, attempt: Attempt, state: StateId) -> bool:
        """Some apps ignore input while a page slides in. A hasty move that does nothing is tried again, to find out."""
        moved, retried, self._retried = state != attempt.source, self._retried, None
        if attempt.key == retried:
            if moved:
                self._planner.note_ignored_input()
        elif attempt.hasty and not moved and self._haste_checks and (attempt.plan.hops or attempt.plan.value >= 0.5):
            self._retried, self._haste_checks = attempt.key, self._haste_checks - 1
        return self._retried is not None

    def _novelty(self, source: StateId, control: Control, screen: ScreenFeatures, *, stayed: bool) -> float:
        """The chance that the screen is a new kind of page."""
        if screen.features <= self._graph.seen:
            return 0
        return Network.NOVELTY.predict([signals.of_arrival(self._graph, source, control, screen, stayed=stayed)])[0]

    def _reward_for(self, state: StateId, revealed: list[Control]) -> float:
        """For good controls that have come into view."""
        # Squared, or scrolls that bring only middling links into view would keep each other's value up.
        best = self._values.rank(state, (each for each in revealed if each.role not in SCROLLS))[:_REVEALED]
        return min(1, sum(value**2 for value, _ in best) / _GOOD_CONTROLS)

    def _origin(self, attempt: Attempt, control: Control, screen: ScreenFeatures, novelty: float | None) -> Origin:
        """`novelty` is that of a page that the attempt has opened."""
        source = self._graph.states[attempt.source]
        before = source.origin
        if novelty is not None:
            goes_deeper = screen.template == source.template and not self._graph.is_navigation(control)
            return Origin(novelty, depth=(before.depth + 1) * goes_deeper)
        if control.role in SCROLLS:
            return replace(before, scrolls=before.scrolls + 1, at_end=_fell_short(attempt, screen))
        return replace(before, taps=before.taps + 1, at_end=False)

    def _note_menu_entries(self, source: StateId, revealed: list[Control]) -> None:
        """The page's own scroll gets a new key when a menu opens over it, but is no entry."""
        graph = self._graph
        shapes = {graph.controls[key].shape for key in graph.states[source].keys if key not in graph.menu_entries}
        graph.note_menu_entries(each.key for each in revealed if each.role not in SCROLLS or each.shape not in shapes)

    def _learn(self, attempt: Attempt, target: StateId, reward: float, *, doubtful: bool = False) -> None:
        graph, source, goal = self._graph, attempt.source, attempt.plan.goal
        if attempt.plan.hops:
            self._learn_hop(attempt, target)
        else:
            self._recent.append((attempt, False))
            # A section of a menu may have unfolded out of sight, or was open already.
            unfolded_nothing = goal.role in MENU_ROWS and reward < _NOTHING and graph.page(target) == graph.page(source)
            in_vain = (target == source and goal.role not in SCROLLS) or unfolded_nothing
            surprise = in_vain and self._values.is_proven(source, goal)
            self._values.learn(source, goal, target, reward)
            self._planner.note_try(goal)
            if (doubtful or surprise) and goal.key not in self._values.estimates.retries:
                self._values.retry(goal.key, later=in_vain)
            else:
                graph.record(source, goal, target)
        if attempt.key in graph.controls and target not in {AWAY, source}:
            self._note_scroll_back(source, graph.controls[attempt.key], target)

    def _learn_hop(self, attempt: Attempt, target: StateId) -> None:
        graph, source, (hop, *rest) = self._graph, attempt.source, attempt.plan.hops
        known = source in graph.outcomes.get(hop.key, {})
        wanted = rest[0].key if rest else attempt.plan.goal.key
        moved = target not in {AWAY, source}
        shows_next = moved and wanted != BACK_KEY.key and wanted in graph.states[target].keys
        # On the right page, a scroll or a tap may still bring the next control up. After a menu has opened, none will.
        is_scroll = hop.key in graph.controls and graph.controls[hop.key].role in SCROLLS
        opens_page = hop.key == BACK_KEY.key or graph.page(hop.target) != graph.page(source)
        is_near = wanted == BACK_KEY.key or opens_page or is_scroll
        on_course = shows_next or (moved and is_near and graph.page(target) == graph.page(hop.target))
        self._planner.note_hop(attempt.plan, on_course=on_course)
        self._recent.append((attempt, known and not is_scroll and not on_course))
        # One lost tap must not erase an edge that has worked.
        if hop.key not in {RESTART_KEY, BACK_KEY.key} and (moved or not known):
            graph.record(source, graph.controls[hop.key], target)

    def _note_scroll_back(self, source: StateId, control: Control, target: StateId) -> None:
        """The opposite scroll is assumed to undo a scroll, so that it need not be tried."""
        graph = self._graph
        if control.role in {Role.SCROLL_DOWN, Role.SCROLL_ACROSS}:
            for each in map(graph.controls.__getitem__, graph.states[target].keys):
                if each.role is Role.SCROLL_BACK and target not in graph.outcomes.get(each.key, {}):
                    graph.record(target, each, source)


def has_stayed(graph: Graph, attempt: Attempt, screen: ScreenFeatures) -> bool:
    """Whether the move stayed on its page: a scroll, a tab, a section that unfolds."""
    controls, source = graph.controls, graph.states[attempt.source]
    control = controls.get(attempt.key)
    if not control or control.role in {Role.BACK_KEY, Role.RETREAT, Role.FORWARD, Role.ENTRY_POINT}:
        return False
    if control.role in {Role.SCROLL_DOWN, Role.SCROLL_BACK, Role.TYPE, Role.HIDE_KEYBOARD}:
        return True
    if screen.has_backdrop != source.has_backdrop:
        return False
    if control.role is Role.MENU and screen.document == source.document and not (screen.overlay or source.overlay):
        return screen.is_web_page or screen.heading == source.heading
    siblings = {key for key in source.keys if controls[key].shape == control.shape}
    if screen.heading == source.heading:
        return bool(siblings & screen.actions.keys())
    # Another page may have one link that is named like a row of this menu, so more must match.
    kept = sum(each.key in siblings and each.shape == control.shape for each in screen.controls)
    overlaps = screen.document == source.document and len(source.features & screen.features) > 3
    return overlaps and kept >= min(2, len(siblings) or 1)


def _fell_short(attempt: Attempt, screen: ScreenFeatures) -> bool:
    """Whether a scroll has moved its content less far than the finger went, as it does at the content's end."""
    drag, before = attempt.screen.actions[attempt.key], attempt.screen.positions
    if not (drag.point and drag.end):
        return False
    moves = (
        abs(after.x - before[label].x) + abs(after.y - before[label].y)
        for label, after in screen.positions.items()
        if label in before
    )
    moved = list(filter(None, moves))
    way = abs(drag.point.x - drag.end.x) + abs(drag.point.y - drag.end.y)
    return bool(moved) and statistics.median(moved) < _FULL_SCROLL * way
