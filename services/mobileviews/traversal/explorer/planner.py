"""Picks the control most worth trying, weighing its value against the route there.

A step must cost no more late in a long crawl than early on. So only the nearest states and the best of the others are
considered, and a state's controls are valued afresh only when it is about to win.
"""

import heapq
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mobileviews.traversal.explorer.controls import BACK_KEY, Control, ControlKey
from mobileviews.traversal.explorer.graph import Graph, PageId, StateId
from mobileviews.traversal.explorer.heuristics import Heuristics
from mobileviews.traversal.explorer.routing import Hop, Route, Router, Routes
from mobileviews.traversal.explorer.values import Values

_TRY = 1.6  # The cost of a try, in taps. The way back is often part of it.
_BATCH = 4  # A trip's cost is shared among this many of the controls at its end.
_ROWS = 3  # A scroll along a list stands for this many controls.
_EXPONENT = 2.0  # A middling value overstates the gain, since other controls often lead to the same page.
_GOOD = 0.55  # All better controls will be tried anyway, so the nearest of them come first.
_SWITCH_GOAL = 1.3  # Another goal must be this many times better than the current one to replace it.
_MAX_DETOUR, _MISS = 30, 5  # The hops spent on one goal, and how many a hop counts for if it goes wrong.
_NEAR_STATES, _FAR_STATES = 150, 6
_REVALUED, _IN_TURN = 12, 3  # The most states that are valued afresh in a step as winners, and in turn.

_Goals = list[tuple[float, Control]]


@dataclass(frozen=True)
class Plan:
    """A control to try, and the route to a state that shows it."""

    goal: Control
    value: float
    hops: tuple[Hop, ...] = ()
    """Empty if the goal is on the screen."""

    @property
    def key(self) -> ControlKey:
        """What to use now."""
        return self.hops[0].key if self.hops else self.goal.key


class Planner:
    def __init__(
        self, routes: Routes, graph: Graph, values: Values, heuristics: Heuristics, entry_points: Iterable[ControlKey]
    ) -> None:
        self.routes = routes
        self.router = Router(routes, graph, values, heuristics, entry_points)
        self._graph = graph
        self._values = values
        self._trip: Counter[ControlKey] = Counter()  # The hops made towards each goal since the last try or miss.
        self._goals: dict[StateId, _Goals] = {}  # As last valued, the oldest first.
        self._best: dict[StateId, float] = {}  # The first value of each of those.
        self._last_start: StateId | None = None

    def plan(self, start: StateId, back_stack: list[StateId], pursued: ControlKey | None) -> Plan | None:
        """`back_stack` holds the states that Back should return to, the nearest last. `pursued` is the last goal."""
        fresh = {start, start if self._last_start is None else self._last_start}
        fresh.update(itertools.islice(self._goals, _IN_TURN))
        self._last_start = start
        for state in fresh:
            self._revalue(state)
        search = self.router.nearest_first(start, back_stack)
        routes = list(itertools.islice(search, _NEAR_STATES))
        if len(routes) == _NEAR_STATES:
            routes += self._far_routes({route.state: route for route in routes if not route.menu_only})
        if plan := self._choose(routes, fresh, pursued):
            return plan
        routes += search  # Nothing may be left, which only a look at every state can tell.
        for state in (fresh := {route.state for route in routes}):
            self._revalue(state)
        return self._choose(routes, fresh, pursued)

    def route_to(self, page: PageId, start: StateId, back_stack: list[StateId]) -> Plan | None:
        routes = (each for each in self.router.nearest_first(start, back_stack) if not each.menu_only)
        return next((Plan(BACK_KEY, 0, each.hops) for each in routes if self._graph.page(each.state) == page), None)

    def note_hop(self, plan: Plan, *, on_course: bool) -> None:
        """Learns whether the plan's first hop led where it should."""
        goal = plan.goal.key
        self.router.note_hop(plan.hops[0], on_course=on_course)
        self.routes.detours[goal] = self.routes.detours.get(goal, 0) + (1 if on_course else _MISS)
        self._trip = self._trip + Counter([goal]) if on_course else Counter()

    def note_try(self, tried: Control) -> None:
        """Ends a trip. If it went well, its hops do not count against goals that were dropped for better ones."""
        detours = self.routes.detours
        detours.update({key: detours[key] - hops for key, hops in self._trip.items() if key in detours})
        detours.pop(tried.key, None)
        self._trip.clear()

    def note_ignored_input(self) -> None:
        self.routes.needs_rest = True

    def reconsider(self, keys: Iterable[ControlKey]) -> None:
        """Call it when these controls have become untried again."""
        for key in keys:
            self.routes.detours.pop(key, None)
        self._goals.clear()
        self._best.clear()

    def _far_routes(self, near: dict[StateId, Route]) -> Iterator[Route]:
        """To the best of the other states. One that is out of reach makes room, until it is valued again."""
        for state in heapq.nlargest(_FAR_STATES, self._best.keys() - near.keys(), key=self._best.__getitem__):
            if (route := self.router.by_trail(state, near)) and self._goals_of(route):
                yield route
            else:
                self._best[state] = 0

    def _choose(self, routes: list[Route], fresh: set[StateId], pursued: ControlKey | None) -> Plan | None:
        """The best plan by the last values is valued afresh, until one stays the best. `fresh` has been already."""
        for state in {route.state for route in routes} - self._goals.keys():
            self._revalue(state)
            fresh.add(state)
        queue = [(-self._rate(route, pursued), index) for index, route in enumerate(routes)]
        heapq.heapify(queue)
        rated = {index for index, route in enumerate(routes) if route.state in fresh}
        start, limit = routes[0].state, len(fresh) + _REVALUED
        while queue and queue[0][0]:
            index = heapq.heappop(queue)[1]
            route = routes[index]
            if index in rated:
                value, goal = self._goals_of(route)[0]
                # Its value may be a little higher in another state, but it is the same control.
                is_here = goal.key not in self._graph.outcomes and any(goal == each for _, each in self._goals[start])
                return Plan(goal, value, () if is_here else route.hops)
            has_winner = len(fresh) >= limit and any(rate and other in rated for rate, other in queue)
            if route.state not in fresh and not has_winner:
                self._revalue(route.state)
                fresh.add(route.state)
            if route.state in fresh:
                rated.add(index)
                heapq.heappush(queue, (-self._rate(route, pursued), index))
        return None

    def _rate(self, route: Route, pursued: ControlKey | None) -> float:
        """The pages to be expected for each tap of the trip and of the tries at its end."""
        rate, gain, is_pursued = 0.0, 0.0, False
        for count, (value, goal) in enumerate(self._goals_of(route), 1):
            gain += (min(value, _GOOD) if value <= 1 else value) ** _EXPONENT
            rate = max(rate, gain / (route.cost + count * _TRY))
            is_pursued |= goal.key == pursued
        return rate * (_SWITCH_GOAL if is_pursued else 1)

    def _goals_of(self, route: Route) -> _Goals:
        """The best few at the route's end. A goal that has cost many hops already counts for less."""
        goals: _Goals = []
        for value, control in self._goals[route.state]:
            detour = self.routes.detours.get(control.key, 0) if route.hop else 0
            if detour < _MAX_DETOUR and (not route.menu_only or control.key in self._graph.menu_entries):
                goals += [(value * (1 - detour / _MAX_DETOUR), control)] * (_ROWS if control.rows else 1)
                if len(goals) >= _BATCH:
                    break
        return goals[:_BATCH]

    def _revalue(self, state: StateId) -> None:
        graph = self._graph
        self._goals.pop(state, None)
        self._goals[state] = goals = self._values.rank(state, map(graph.controls.__getitem__, graph.states[state].keys))
        self._best[state] = goals[0][0] if goals else 0
