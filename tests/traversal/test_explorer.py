"""The explorer alone, on random apps that are nothing but a graph."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mobileviews.model.actions import BACK, Gesture
from mobileviews.model.jobs import Ending, EndReason
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.traversal.explorer import Explorer, Halt, Observation
from support import samples
from support.builders import button, text, tree
from support.crawling import PACKAGE

WORDS = ["amber", "basil", "cedar", "delta", "ember", "fable", "gecko", "haven", "ivory", "jolly", "karma", "lemon"]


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
        self.first_seen = {}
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

    def explore(self, explorer, limit=1000):
        decision = explorer.opening
        for _ in range(limit):
            seen = self.perform(decision.action)
            while isinstance(decision := explorer.step(seen), Halt):  # There is no one to help.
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
    assert app.explore(Explorer(PACKAGE, Policy())).reason is EndReason.EXPLORED
    assert app.tried == app.controls


@given(st.integers(0, 10**6))
def test_it_ends_however_many_taps_are_lost(seed):
    assert GraphApp(seed, flaky=0.4).explore(Explorer(PACKAGE, Policy()))


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.integers(1, 25))
def test_a_checkpoint_carries_on_without_trying_things_again(seed, stop):
    app, first = GraphApp(seed), Explorer(PACKAGE, Policy())
    app.explore(first, stop)
    app.explore(second := Explorer(PACKAGE, Policy(), first.checkpoint()))
    assert app.tried == app.controls
    app.log.clear()
    app.explore(Explorer(PACKAGE, Policy(), second.checkpoint()))
    assert {action.gesture for action in app.log} == {Gesture.RESTART}


def test_another_run_of_an_app_starts_ahead():
    def actions_to_see_all(seed, experience=b""):
        app, explorer = GraphApp(seed, dead=6), Explorer(PACKAGE, Policy(), experience=experience)
        app.explore(explorer)
        assert app.tried == app.controls
        return max(app.first_seen.values()), explorer.checkpoint()

    first = [actions_to_see_all(seed) for seed in range(10)]
    second = [actions_to_see_all(seed, checkpoint) for seed, (_, checkpoint) in enumerate(first)]
    assert sum(actions for actions, _ in second) < 0.6 * sum(actions for actions, _ in first)


def test_a_seed_repeats_a_crawl_and_another_varies_it():
    def actions(seed):
        app = GraphApp(5)
        app.explore(Explorer(PACKAGE, Policy(seed=seed)))
        return app.log

    assert actions(1) == actions(1)
    assert any(actions(seed) != actions(1) for seed in (2, 3))


def test_a_checkpoint_that_cannot_be_read_is_set_aside():
    assert GraphApp(1).explore(Explorer(PACKAGE, Policy(), b"from another release")).reason is EndReason.EXPLORED


@pytest.mark.parametrize("row", samples.screens())
def test_a_real_screen_that_never_changes_is_exhausted_within_its_bounds(row):
    screen, explorer = samples.frame(row["name"]).dump.tree, Explorer(row["package"], Policy())
    for _ in range(300):
        if isinstance(decision := explorer.step(Observation(Scene.APP, screen)), Ending):
            break
        points = [] if isinstance(decision, Halt) else [decision.action.point, decision.action.end]
        assert all(point in screen.bounds for point in points if point)
    assert isinstance(decision, Ending)
