"""Finds routes through the graph, from the state that the app is really in.

Where a control was never used in a state, it is assumed to do what it did in the most similar one. An edge that keeps
failing is dropped.
"""

import heapq
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct, field

from mobileviews.traversal.explorer.controls import BACK_KEY, Control, ControlKey, digest, key_of
from mobileviews.traversal.explorer.graph import AWAY, Graph, StateId, similarity
from mobileviews.traversal.explorer.heuristics import Heuristics
from mobileviews.traversal.explorer.roles import SCROLLS, Role
from mobileviews.traversal.explorer.values import Values

RESTART_KEY = key_of("restart")

# Costs, in taps.
_BACK, _CLOSE, _REOPEN, _RESTART, _GUESS = 0.9, 0.8, 1.05, 4.0, 0.15
_MAX_MISSES = 2
# Back seems to fail whenever the back stack was misjudged. So each success lets it miss more often, up to a limit.
_BACK_CREDIT, _MAX_BACK_CREDIT = 0.5, 4
_MAX_BACKS = 12
_MAX_TRAIL = 30  # Hops.
_MENU_ENTRIES = 2
_MENU_GUESSES, _NEARLY = 3, 0.25  # So many uses of a menu count, if they are nearly as alike as the best.
_ALIKE = 0.4  # The similarity from which "Next" or "Back" is assumed to do the same in two states.


@dataclass(frozen=True)
class Hop:
    """One step of a route."""

    key: ControlKey
    """The control to use, or the Back key, or `RESTART_KEY`."""
    target: StateId
    edges: tuple[int, ...]
    """The ids under which a miss is counted, if it leads elsewhere."""


class Route(NamedTuple):
    """A way to a state. It is the route before it, and one more hop."""

    cost: float
    state: StateId
    menu_only: bool = False
    """The state only stands for a menu that is open over another page. Its page's own controls will not be there."""
    before: "Route | None" = None
    hop: Hop | None = None

    @property
    def hops(self) -> tuple[Hop, ...]:
        hops, route = [], self
        while route.hop and route.before:
            hops.append(route.hop)
            route = route.before
        return tuple(reversed(hops))


class Routes(Struct):
    """What `Router` and `Planner` keep in a checkpoint."""

    misses: dict[int, float] = field(default_factory=dict)
    """How often in a row each edge has failed to lead where it should. Below zero, it has credit."""
    detours: dict[ControlKey, int] = field(default_factory=dict)
    """The hops spent on getting to each control."""
    needs_rest: bool = False
    """The app has ignored an input that came before its picture had settled."""


class _Edge(NamedTuple):
    cost: float
    hop: Hop
    in_menu: bool
    """Its control is an entry of a menu."""
    menu_only: bool | None
    """For the route that takes it. None leaves that as it was."""


class Router:
    def __init__(
        self, routes: Routes, graph: Graph, values: Values, heuristics: Heuristics, entry_points: Iterable[ControlKey]
    ) -> None:
        self._misses = routes.misses
        self._graph = graph
        self._values = values
        self._heuristics = heuristics
        self._entry_points = list(entry_points)
        self._edges: dict[StateId, tuple[int, list[_Edge]]] = {}  # With how many of the state's controls were used.

    def nearest_first(self, start: StateId, back_stack: list[StateId]) -> Iterator[Route]:
        """`back_stack` holds the states that Back should return to, the nearest last."""
        order = itertools.count()
        queue = [(route.cost, next(order), route) for route in self._first_routes(start, back_stack)]
        heapq.heapify(queue)
        costs: dict[tuple[StateId, bool], float] = {}
        done: set[tuple[StateId, bool]] = set()
        while queue:
            route = heapq.heappop(queue)[2]
            if (route.state, route.menu_only) in done or (route.state, False) in done:
                continue
            done.add((route.state, route.menu_only))
            yield route
            for cost, hop, in_menu, menu_only in self._edges_from(route.state, is_start=not route.hop):
                misses = self._misses.get(hop.edges[0], 0)
                if misses >= _MAX_MISSES or (route.menu_only and not in_menu):
                    continue
                total = route.cost + cost * (1 + 2 * misses)
                end = hop.target, route.menu_only if menu_only is None else menu_only
                if total < costs.get(end, total + 1):
                    costs[end] = total
                    heapq.heappush(queue, (total, next(order), Route(total, *end, route, hop)))

    def by_trail(self, state: StateId, near: dict[StateId, Route]) -> Route | None:
        """A route that joins the way by which the state was first reached. It needs no search of the whole graph."""
        trail: list[_Edge] = []
        while state not in near:
            if (opener := self._graph.openers.get(state)) is None or len(trail) >= _MAX_TRAIL:
                return None
            edges = (each for each in self._edges_from(opener) if each.hop.target == state and not each.menu_only)
            if not (edge := next((each for each in edges if self._count(each.hop.edges) < _MAX_MISSES), None)):
                return None
            trail.append(edge)
            state = opener
        route = near[state]
        for edge in reversed(trail):
            route = Route(route.cost + edge.cost, edge.hop.target, before=route, hop=edge.hop)
        return route

    def note_hop(self, hop: Hop, *, on_course: bool) -> None:
        for edge in hop.edges:
            misses = self._misses.get(edge, 0)
            credit = max(min(misses, 0) - _BACK_CREDIT, -_MAX_BACK_CREDIT) if hop.key == BACK_KEY.key else 0
            self._misses[edge] = credit if on_course else misses + 1

    def forget_misses(self, hop: Hop) -> None:
        for edge in hop.edges:
            self._misses.pop(edge, None)

    def _first_routes(self, start: StateId, back_stack: list[StateId]) -> Iterator[Route]:
        graph = self._graph
        yield (here := Route(0, start))
        yield Route(_RESTART, graph.entry, before=here, hop=Hop(RESTART_KEY, graph.entry, ()))
        for key in self._entry_points:
            for target in graph.outcomes.get(key, {}).values():
                if target != AWAY and self._count((key,)) < _MAX_MISSES:
                    yield Route(_RESTART, target, before=here, hop=Hop(key, target, (key,)))
        route = here
        for target in reversed(back_stack[-_MAX_BACKS:] if self._heuristics.back_stack else []):
            edges = (
                digest("back from", graph.states[route.state].overlay or graph.page(route.state)),
                digest("back to", graph.page(target)),
            )
            if (misses := self._count(edges)) >= _MAX_MISSES:
                break
            cost = route.cost + _BACK * (1 + 2 * misses)
            yield (route := Route(cost, target, before=route, hop=Hop(BACK_KEY.key, target, edges)))

    def _edges_from(self, state: StateId, *, is_start: bool = False) -> list[_Edge]:
        """They are worked out again once another of the state's controls has been used, or the app has been there."""
        graph = self._graph
        if is_start:
            self._edges.pop(state, None)
            return [*self._menus_as_left(state), *self._find_edges(state)]
        used = len(graph.outcomes.keys() & graph.states[state].keys)
        if state not in self._edges or self._edges[state][0] != used:
            self._edges[state] = used, list(self._find_edges(state))
        return self._edges[state][1]

    def _find_edges(self, state: StateId) -> Iterator[_Edge]:
        graph = self._graph
        for key in graph.states[state].keys:
            control, used = graph.controls[key], graph.outcomes.get(key, {})
            if self._values.is_covered(state, control):
                continue
            if state in used:
                yield from self._edge(state, key, used[state], 1, key << 20 | state)
            elif (opener := self._closes_to(state, control)) is not None:
                cost = _CLOSE if graph.states[state].overlay else 1 + _GUESS
                yield from self._edge(state, key, opener, cost, key << 20 | state)
            else:
                for alike, source, target in self._guesses(state, control):
                    cost, edge = 1 + _GUESS * (2 - alike), _guessed_edge(key, target)
                    yield from self._edge(state, key, target, cost, edge, seen_from=source)

    def _edge(
        self, state: StateId, key: ControlKey, target: StateId, cost: float, edge: int, seen_from: StateId = AWAY
    ) -> Iterator[_Edge]:
        """Nothing, if it leads nowhere. `seen_from` is the state whose outcome a guess repeats."""
        graph = self._graph
        if target not in {AWAY, state}:
            menu_only = None if graph.page(target) == graph.page(state) else graph.page(target) == graph.page(seen_from)
            yield _Edge(cost, Hop(key, target, (edge,)), key in graph.menu_entries, menu_only)

    def _menus_as_left(self, state: StateId) -> Iterator[_Edge]:
        """The open menu from which the page was reached. The page's own menu button often shows it like that again."""
        graph, opener = self._graph, self._graph.openers.get(state)
        if opener is None or graph.page(opener) == graph.page(state) or not self._heuristics.shared_menus:
            return
        shown = set(graph.states[opener].keys).difference(graph.states[state].keys)
        for key in graph.states[state].keys:
            if graph.controls[key].role is Role.MENU and state not in graph.outcomes.get(key, {}):
                uses = ((graph.states[start], graph.states[to]) for start, to in graph.latest_uses(key) if to != AWAY)
                if any(len(shown.intersection(to.keys) - set(start.keys)) >= _MENU_ENTRIES for start, to in uses):
                    yield _Edge(_REOPEN, Hop(key, opener, (key << 20 | state,)), in_menu=False, menu_only=True)

    def _closes_to(self, state: StateId, control: Control) -> StateId | None:
        """A "Close" or "Cancel" that came with a state presumably undoes it."""
        graph, opener = self._graph, self._graph.openers.get(state)
        is_its_own = (
            control.role is Role.RETREAT and opener is not None and control.key not in graph.states[opener].keys
        )
        return opener if is_its_own else None

    def _guesses(self, state: StateId, control: Control) -> list[tuple[float, StateId, StateId]]:
        """The uses of the control that tell most of what it does here: how alike each state was, and the two ends."""
        graph, here = self._graph, self._graph.states[state]
        if control.role is Role.BACK_KEY or not self._heuristics.guessed_routes:
            return []
        uses = graph.latest_uses(control.key)
        if not uses and control.role in SCROLLS:  # From an unknown position, a scroll ends near where others did.
            uses = graph.latest_scrolls(state, control)
        uses = [(a, b) for a, b in uses if a != b and self._count((_guessed_edge(control.key, b),)) < _MAX_MISSES]
        is_relative = control.role in {Role.RETREAT, Role.FORWARD}
        is_shared = self._heuristics.shared_menus and graph.is_navigation(control) and not is_relative
        guesses = sorted(((self._likeness(state, a, by_menus=is_shared), a, b) for a, b in uses), reverse=True)
        if not guesses:
            return []
        alike, source, target = guesses[0]
        if is_shared and graph.page(source) == graph.page(target):
            # The screen's edge cuts a menu off differently on each page, so it may show what any of them did.
            return [each for each in guesses[:_MENU_GUESSES] if each[0] > alike - _NEARLY]
        # A control that changes its own page, or goes back, tells little of what it does on another.
        fits = alike >= _ALIKE if is_relative else graph.page(source) != graph.page(target)
        return guesses[:1] if fits or graph.page(source) == here.page else []

    def _likeness(self, one: StateId, other: StateId, *, by_menus: bool) -> float:
        """A menu's button does the same wherever the menu is unfolded alike, whatever page lies beneath."""
        graph = self._graph
        whole = similarity(graph.states[one].features, graph.states[other].features)
        if not by_menus:
            return whole
        entries = [graph.menu_entries.intersection(graph.states[each].keys) for each in (one, other)]
        return (3 * (similarity(*entries) if any(entries) else 1) + whole) / 4

    def _count(self, edges: tuple[int, ...]) -> float:
        return max(0, *(self._misses.get(edge, 0) for edge in edges))


def _guessed_edge(key: ControlKey, target: StateId) -> int:
    """Below zero, to tell it from an edge that was seen."""
    return -(key << 20 | target + 1)
