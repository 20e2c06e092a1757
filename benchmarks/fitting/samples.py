"""Replays traces through the explorer's model of an app, and pairs its signals with what was really the case.

If only the tries of a crawl were sampled, a network would learn that what is tried late is poor. So a control is
sampled at random moments while it is untried, and is judged by what it did in any crawl of its app.
"""

import functools
import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple
from unittest import mock

from fitting.traces import Screen, Trace
from mobileviews.model.actions import RESTART, Action
from mobileviews.model.hierarchy import parse_tree
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.traversal.explorer import AppModel, ControlKey, Heuristics, Observation, signals
from mobileviews.traversal.explorer.app_model import Memory
from mobileviews.traversal.explorer.controls import BACK_KEY
from mobileviews.traversal.explorer.features import ScreenFeatures, extract_features
from mobileviews.traversal.explorer.graph import StateId
from mobileviews.traversal.explorer.learning import Attempt, has_stayed
from mobileviews.traversal.explorer.networks import Network
from mobileviews.traversal.explorer.planner import Plan
from mobileviews.traversal.explorer.roles import Role
from mobileviews.traversal.explorer.routing import Hop
from mobileviews.traversal.safety.surface import Surface

Sample = tuple[list[float], float]

_LOOK_AHEAD, _DISCOUNT = 3, 0.7  # A control that reveals others gets this much of their gain, for so many levels.
_SAMPLES_OF_A_CONTROL = 2


class _Move(NamedTuple):
    """A step, in the explorer's terms."""

    key: ControlKey | None
    is_restart: bool
    is_try: bool
    screen: ScreenFeatures | None
    route: str


class _Effect(NamedTuple):
    route: str
    revealed: frozenset[ControlKey]


class Effects:
    """What each control of one app did, in any of its traces."""

    def __init__(self, traces: Iterable[Trace]) -> None:
        self._by_route: dict[ControlKey, dict[str, _Effect]] = defaultdict(dict)
        for trace in traces:
            route, shown = "", frozenset[ControlKey]()
            for move in _moves(trace):
                keys = frozenset(move.screen.actions if move.screen else ())
                if move.key is not None and move.key != BACK_KEY.key:
                    self._by_route[move.key].setdefault(route, _Effect(move.route, keys - shown))
                route, shown = move.route, keys

    def of(self, key: ControlKey, route: str, *, anywhere: bool = True) -> _Effect | None:
        """On that route. With `anywhere`, a control that always did the same is taken to do that here too."""
        effects = self._by_route.get(key, {})
        if route in effects or not (anywhere and effects):
            return effects.get(route)
        targets = {effect.route for source, effect in effects.items() if effect.route != source}
        first = next(iter(effects.values()))
        return None if len(targets) > 1 else first if targets else first._replace(route=route)

    def gain(self, effect: _Effect, found: Collection[str], known: Collection[ControlKey]) -> float:
        """1 for a new route. Otherwise by the new routes behind the unknown controls that come into view."""
        gains: dict[str, float] = {}
        level, seen = [effect], set[ControlKey]()
        for depth in range(_LOOK_AHEAD + 1):
            further = []
            for route, revealed in level:
                if route and route not in found:
                    gains.setdefault(route, _DISCOUNT**depth)
                else:
                    further += [self.of(key, route) for key in revealed - seen if key not in known]
                    seen |= revealed
            level = list(filter(None, further))
        return min(1, sum(gains.values()))


def sample_arrivals(trace: Trace) -> list[Sample]:
    """Each screen that shows anything new, and whether its route is new."""
    model, found = _new_model(), {""}
    samples: list[Sample] = []
    # The stored weights may be for other signals, and these signals depend on no estimate.
    with mock.patch.object(Network, "predict", return_value=[0.5]):
        for move, attempt in _replay(trace, model):
            graph, screen = model.graph, move.screen
            if attempt and screen and not screen.features <= graph.seen:
                control, stayed = graph.controls[attempt.key], has_stayed(graph, attempt, screen)
                row = signals.of_arrival(graph, attempt.source, control, screen, stayed=stayed)
                samples.append((row, move.route not in found))
            found.add(move.route)
    return samples


def sample_controls(trace: Trace, effects: Effects) -> list[Sample]:
    """Controls that could have been tried, and what each would have gained at that moment."""
    model, dice, found = _new_model(), random.Random(0), set[str]()
    graph, routes = model.graph, dict[StateId, str]()
    kept: dict[object, list[Sample]] = defaultdict(list)
    offers: Counter[object] = Counter()
    last_route = ""
    for move, attempt in _replay(trace, model):
        if attempt:
            routes[attempt.source] = last_route
        for state in {attempt.source, dice.choice(list(routes))} if attempt else ():
            for control in map(graph.controls.__getitem__, graph.states[state].keys):
                is_used = control.key in graph.outcomes
                effect = effects.of(control.key, routes[state], anywhere=not is_used)
                if not (effect or control.role is Role.BACK_KEY) or not model.values.is_open(state, control):
                    continue
                offers[name := (control.key, is_used)] += 1
                slot = len(kept[name]) if offers[name] <= _SAMPLES_OF_A_CONTROL else dice.randrange(offers[name])
                if slot < _SAMPLES_OF_A_CONTROL:  # Reservoir sampling.
                    gain = effects.gain(effect, found, graph.controls) if effect else 0
                    kept[name][slot : slot + 1] = [(model.values.signals(state, control), gain)]
        found.add(last_route := move.route)
    return [sample for samples in kept.values() for sample in samples]


def _new_model() -> AppModel:
    return AppModel(Memory(), Heuristics(fitted_values=False), seed=0)


def _replay(trace: Trace, model: AppModel) -> Iterator[tuple[_Move, Attempt | None]]:
    """Yields each move before the model learns what came of it."""
    state, screen = StateId(0), None
    for move in _moves(trace):
        if move.is_restart:
            model.note_restart()
        elif screen and move.key is not None:
            control = model.graph.controls[move.key]
            is_first_use = move.key not in model.graph.outcomes and control.role not in {
                Role.BACK_KEY,
                Role.SCROLL_BACK,
            }
            hops = () if move.is_try or is_first_use else (Hop(move.key, state, ()),)
            model.begin(Attempt(state, screen, Plan(control, 0, hops), hasty=False))
        yield move, model.attempt
        if screen := move.screen:
            state = model.arrive(screen, loading=False)
        else:
            model.leave(died=False)


def _moves(trace: Trace) -> Iterator[_Move]:
    """A step whose action today's rules no longer offer has no key."""
    keys: dict[object, ControlKey] = {}
    for step in trace.steps:
        screen = _features(step.screen, trace.package) if step.screen else None
        yield _Move(keys.get(_input(step.action)), step.action == RESTART, step.is_try, screen, step.route)
        keys = {_input(action): key for key, action in screen.actions.items()} if screen else {}


def _input(action: Action) -> object:
    return action.gesture, action.point, action.end, action.text, action.key


@functools.cache
def _features(screen: Screen, package: str) -> ScreenFeatures:
    tree = parse_tree(screen.xml)
    surface = Surface(tree, package, Policy(), screen.activity)
    return extract_features(surface, Observation(Scene.APP, tree, screen.activity))
