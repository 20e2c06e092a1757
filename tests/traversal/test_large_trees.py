"""The work on a tree grows no faster than the tree. It is counted in function calls, which no load changes."""

import cProfile

import pytest

from mobileviews.model.policy import Policy
from mobileviews.traversal.safety.surface import Surface
from support.builders import tree, view
from support.crawling import PACKAGE


def cell(kind, row, left=0, right=1000, *children, **fields):
    return view(kind, (left, 50 * row, right, 50 * row + 50), *children, **fields)


def rows_with_a_forbidden_button(rows):
    for row in rows:
        inside = cell("TextView", row, 0, 500, text="Tea"), cell("Button", row, 800, text="Delete", clickable=True)
        yield cell("LinearLayout", row, 0, 1000, *inside, clickable=True)


def flat_form(rows):
    for row in rows:
        yield cell("TextView", row, 0, 300, text="Name")
        yield cell("EditText", row, 300, 600)
        yield cell("ImageButton", row, 600, 700, clickable=True)
        yield cell("Button", row, 700, text="Done", clickable=True)


def buttons_under_a_panel(rows):
    def buttons():
        return [cell("Button", row, text="Help", clickable=True) for row in rows]

    return [*buttons(), view("FrameLayout", (0, 0, 1000, 50 * len(rows)), *buttons())]


@pytest.mark.parametrize("make", [rows_with_a_forbidden_button, flat_form, buttons_under_a_panel])
def test_ten_times_the_views_take_ten_times_the_calls(make):
    def count_calls(rows):
        screen = tree(*make(range(rows)), bounds=(0, 0, 1000, 50 * rows))
        with cProfile.Profile() as profile:
            surface = Surface(screen, PACKAGE, Policy())
            points = [surface.aim(target) for target in surface.labels]
        assert any(points)
        return sum(entry.callcount for entry in profile.getstats())

    count_calls(40)  # It loads the lexicon.
    assert count_calls(400) < 11 * count_calls(40)
