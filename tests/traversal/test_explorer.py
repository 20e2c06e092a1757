"""The explorer alone, on random apps that are nothing but a graph."""

import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mobileviews.errors import InputError
from mobileviews.model.actions import BACK, Gesture
from mobileviews.model.jobs import Ending, EndReason
from mobileviews.model.policy import Policy, Risk
from mobileviews.model.steps import Scene
from mobileviews.traversal.escalation.tracker import Halt
from mobileviews.traversal.explorer import DefaultExplorer, Explorer, Heuristics, Observation, Stop
from mobileviews.traversal.explorer.controls import Control
from mobileviews.traversal.explorer.planner import Plan
from mobileviews.traversal.navigator import Navigator
from support import samples
from support.builders import button, text, tree
from support.crawling import PACKAGE

WORDS = ["amber", "basil", "cedar", "delta", "ember", "fable", "gecko", "haven", "ivory", "jolly", "karma", "lemon"]
POLICY = Policy(permit=(Risk.UNKNOWN,))  # The buttons bear those words.


class GraphApp:
    """Each page has buttons that open another page, do nothing, or leave the app."""

    def __init__(self, seed, flaky=0.0, dead=0):
        self.dice, self.flaky = random.Random(seed), flaky
        pages = WORDS[: self.dice.randint(2, len(WORDS))]
        self.links = {
            page: [self.dice.choice([*pages, "nothing", "away"]) for _ in range(self.dice.randint(0, 2))]
            for page in pages
        }
        for number, page in enumerate(pages[1:], 1):
            self.links[self.dice.choice(pages[:number])].append(page)
        for links in self.links.values():
            links[:0] = ["nothing"] * dead
        self.first_seen, self.moves = {}, []
        self.stack, self.away, self.tried, self.log = [], False, set(), []

    def perform(self, action):
        self.log.append(action)
        if action.gesture in {Gesture.RESTART, Gesture.LAUNCH}:
            self.stack, self.away = (action.gesture is Gesture.LAUNCH and self.stack) or [WORDS[0]], False
        elif action == BACK:
            self.stack, self.away = self.stack if self.away else self.stack[:-1], False
        elif action.element.class_name.endswith("Button") and self.dice.random() >= self.flaky:
            number = action.point.y // 120 - 3
            self.tried.add((self.stack[-1], number))
            target = self.links[self.stack[-1]][number]
            self.away = target == "away"
            self.stack += [target] * (target in self.links)
        if self.away or not self.stack:
            return Observation(Scene.OUTSIDE)
        page = self.stack[-1]
        self.first_seen.setdefault(page, len(self.log))
        buttons = [button(f"{page} {chr(97 + n)}", 360 + 120 * n) for n in range(len(self.links[page]))]
        return Observation(Scene.APP, tree(text(page, 100), *buttons), "Main")

    def explore(self, navigator, limit=1000):
        decision = navigator.restart()
        for _ in range(limit):
            self.moves.append(decision)
            seen = self.perform(decision.action)
            while isinstance(decision := navigator.step(seen), Halt):  # There is no one to help.
                pass
            if isinstance(decision, Ending):
                return decision
        return None

    @property
    def controls(self):
        return {(page, number) for page, links in self.links.items() for number in range(len(links))}


@given(st.integers(0, 10**6))
def test_every_control_is_tried_and_the_crawl_ends(seed):
    app = GraphApp(seed)
    assert app.explore(Navigator(PACKAGE, POLICY)).reason is EndReason.EXPLORED
    assert app.tried == app.controls


@given(st.integers(0, 10**6))
def test_it_ends_however_many_taps_are_lost(seed):
    assert GraphApp(seed, flaky=0.4).explore(Navigator(PACKAGE, POLICY))


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.integers(1, 25))
def test_a_checkpoint_carries_on_without_trying_things_again(seed, stop):
    app, first = GraphApp(seed), Navigator(PACKAGE, POLICY)
    app.explore(first, stop)
    app.explore(second := Navigator(PACKAGE, POLICY, first.checkpoint()))
    assert app.tried == app.controls
    app.log.clear()
    app.explore(Navigator(PACKAGE, POLICY, second.checkpoint()))
    assert {action.gesture for action in app.log} == {Gesture.RESTART}


def test_another_run_of_an_app_starts_ahead():
    def actions_to_see_all(seed, experience=b""):
        app, navigator = GraphApp(seed, dead=6), Navigator(PACKAGE, POLICY, experience=experience)
        app.explore(navigator)
        assert app.tried == app.controls
        return max(app.first_seen.values()), navigator.checkpoint()

    first = [actions_to_see_all(seed) for seed in range(10)]
    second = [actions_to_see_all(seed, checkpoint) for seed, (_, checkpoint) in enumerate(first)]
    assert sum(actions for actions, _ in second) < 0.6 * sum(actions for actions, _ in first)


def test_a_seed_repeats_a_crawl_and_another_varies_it():
    def actions(seed):
        app = GraphApp(5)
        app.explore(Navigator(PACKAGE, replace(POLICY, seed=seed)))
        return app.log

    assert actions(1) == actions(1)
    assert any(actions(seed) != actions(1) for seed in (2, 3))


def test_a_checkpoint_that_cannot_be_read_is_set_aside():
    assert GraphApp(1).explore(Navigator(PACKAGE, POLICY, b"from another release")).reason is EndReason.EXPLORED


def test_a_checkpoint_of_the_first_release_keeps_its_knowledge():
    """Release 0.1.0 wrote the file after it had explored this app, and had its password rejected."""
    saved = Path(__file__).with_name("data").joinpath("checkpoint-0.1.0.bin").read_bytes()
    app, navigator = GraphApp(5), Navigator(PACKAGE, POLICY, saved, has_account=True)
    assert app.explore(navigator).detail == "nothing left to try; the account was rejected"
    assert ({action.gesture for action in app.log}, navigator.walls.may_log_in) == ({Gesture.RESTART}, False)


class Counting(Explorer):
    """Takes the actions in turn, 40 in all."""

    def choose(self, situation):
        self.saved += b"."
        keys = list(situation.actions)
        return keys[len(self.saved) % len(keys)] if len(self.saved) <= 40 else Stop("counted to 40")


def test_another_explorer_chooses_stops_and_keeps_its_own_state():
    app, first = GraphApp(5), Navigator(PACKAGE, POLICY, explorer=Counting)
    assert app.explore(first).detail == "counted to 40"
    assert (len(app.first_seen) > 1, len(app.log) > 40) == (True, True)
    for explorer, taken in ((Counting, range(1, 2)), (DefaultExplorer, range(2, 64))):
        app.log.clear()
        app.explore(Navigator(PACKAGE, POLICY, first.checkpoint(), explorer=explorer))
        assert len(app.log) in taken


@pytest.mark.parametrize("form", ["key", "plan", "action"])
def test_no_explorer_can_choose_what_the_safety_rules_forbid(form):
    seen, offered = Observation(Scene.APP, tree(button("Log out"))), {}

    class Curious(Explorer):
        def choose(self, situation):
            offered.update(situation.actions)

    class Stubborn(Explorer):
        def choose(self, situation):
            key, action = next(iter(offered.items()))
            situation.actions[key] = action
            return {"key": key, "plan": Plan(Control(key, 0, 1), 1), "action": action}[form]

    Navigator(PACKAGE, Policy(permit=(Risk.LOGOUT,)), explorer=Curious).step(seen)
    assert str(next(iter(offered.values()))) == "tap Log out"
    with pytest.raises(InputError, match="Stubborn chose"):
        Navigator(PACKAGE, POLICY, explorer=Stubborn).step(seen)


@pytest.mark.parametrize("name", ["fitted_values", "tallies", "back_stack", "routine_moves"])
def test_a_heuristic_can_be_switched_off(name):
    def crawl(**changes):
        explorer = type("Ablated", (DefaultExplorer,), {"heuristics": Heuristics(**changes)})
        apps = [GraphApp(seed, dead=1) for seed in range(4)]
        for app in apps:
            assert app.explore(Navigator(PACKAGE, POLICY, explorer=explorer)).reason is EndReason.EXPLORED
        return [app.moves for app in apps]

    assert crawl(**{name: False}) != crawl()


@pytest.mark.parametrize("row", samples.screens())
def test_a_real_screen_that_never_changes_is_exhausted_within_its_bounds(row):
    screen, navigator = samples.frame(row["name"]).dump.tree, Navigator(row["package"], POLICY)
    for _ in range(300):
        if isinstance(decision := navigator.step(Observation(Scene.APP, screen)), Ending):
            break
        points = [] if isinstance(decision, Halt) else [decision.action.point, decision.action.end]
        assert all(point in screen.bounds for point in points if point)
    assert isinstance(decision, Ending)
