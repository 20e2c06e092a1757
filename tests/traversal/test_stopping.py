"""When the explorer gives up, what it says is left, and that a long crawl does not slow it down."""

import cProfile
import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.model.actions import BACK, Gesture
from mobileviews.model.jobs import Ending, EndReason
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.traversal.explorer import Observation
from mobileviews.traversal.explorer.graph import Graph
from mobileviews.traversal.explorer.stopping import Discoveries, is_saturated
from mobileviews.traversal.navigator import Navigator
from support.builders import text, tree, view
from support.crawling import PACKAGE

LARGE = Graph(pages=100)


def after(moves, finds):
    found = sorted(each for each in finds if each <= moves)
    return Discoveries(moves, max(found, default=0), found)


@given(st.integers(1, 8), st.floats(0.01, 0.25))
def test_a_crawl_whose_finds_grow_rarer_stops_with_nine_tenths_of_a_longer_ones_pages(first_gap, growth):
    finds = list(itertools.accumulate(round(first_gap * (1 + growth) ** n) for n in range(60)))
    moves = next(
        each for each in itertools.count(1, 1 + finds[-1] // 300) if is_saturated(LARGE, after(each, finds), 0)
    )
    assert len(after(moves, finds).finds) >= 0.9 * len(after(3 * moves, finds).finds)


def test_a_good_control_that_is_left_buys_more_moves():
    discoveries = after(200, range(1, 50))
    assert (is_saturated(LARGE, discoveries, 0.05), is_saturated(LARGE, discoveries, 0.8)) == (True, False)


@pytest.mark.parametrize(
    ("reason", "finds", "detail"),
    [
        (EndReason.ACTION_LIMIT, range(5, 401, 5), "probably more than half of its pages are left"),
        (EndReason.ACTION_LIMIT, [*range(5, 201, 5), *range(209, 401, 9)], "probably about 30% of its pages are left"),
        (EndReason.TIME_LIMIT, range(1, 150), "probably under 10% of its pages are left"),
        (EndReason.TIME_LIMIT, [1, 390], ""),
        (EndReason.CRASHING, range(5, 401, 5), ""),
    ],
)
def test_a_crawl_that_is_cut_short_says_how_much_is_left(reason, finds, detail):
    assert after(400, finds).add_to(Ending(reason)).detail == detail


def test_a_late_step_takes_no_more_calls_than_an_early_one():
    """Each page leads to three deeper ones, and to two that were seen."""

    def step():
        nonlocal move, stack
        if move.action.gesture is Gesture.TAP:
            stack.append(links[stack[-1]][move.action.point.y // 150 - 3])
        else:
            stack = (move.action == BACK and stack[:-1]) or [0]
        page = stack[-1]
        if page not in links:
            links[page] = [*itertools.islice(numbers, 3), *dice.choices([0, *links], k=2)]
        rows = [
            view("TextView", (0, 450 + 150 * n, 1000, 590 + 150 * n), text=f"About {names[each]}", clickable=True)
            for n, each in enumerate(links[page])
        ]
        move = navigator.step(Observation(Scene.APP, tree(text(names[page], 100), *rows), f"Page{page}"))

    def calls(steps):
        with cProfile.Profile() as profile:
            for _ in range(steps):
                step()
        return sum(each.callcount for each in profile.getstats())

    dice, links, numbers, stack = random.Random(0), {}, itertools.count(1), [0]
    names = ["a".join(letters) for letters in itertools.product("bdgklmnrst", repeat=4)]
    move = (navigator := Navigator(PACKAGE, Policy())).restart()
    counts = []
    for unmeasured in (300, 1100):
        for _ in range(unmeasured):
            step()
        counts.append(calls(50))
    assert len(links) > 800
    assert counts[1] < 1.3 * counts[0]
