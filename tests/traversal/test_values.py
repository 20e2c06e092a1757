"""How the explorer tells controls apart, and what it expects of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.traversal.explorer import Heuristics, Observation, tallies
from mobileviews.traversal.explorer.app_model import AppModel, Memory
from mobileviews.traversal.explorer.features import extract_features
from mobileviews.traversal.explorer.learning import Attempt
from mobileviews.traversal.explorer.planner import Plan
from mobileviews.traversal.explorer.routing import Hop
from mobileviews.traversal.safety.surface import Surface
from support.builders import button, text, tree, view
from support.crawling import PACKAGE


def new_model():
    return AppModel(Memory(), Heuristics(), 0)


class Visit:
    """A screen, entered into a model of its app."""

    def __init__(self, model, *views):
        screen = tree(*views)
        self.model = model
        self.screen = extract_features(Surface(screen, PACKAGE, Policy()), Observation(Scene.APP, screen))
        self.state = model.graph.locate(self.screen)

    def control(self, action):
        return next(each for each in self.screen.controls if str(self.screen.actions[each.key]) == action)

    def value(self, action):
        return self.model.values.of(self.state, self.control(action))


def rows(*labels):
    return [
        view("TextView", (0, 400 + 150 * n, 1000, 550 + 150 * n), text=label, clickable=True)
        for n, label in enumerate(labels)
    ]


def scroller(*children):
    return view("ScrollView", (0, 300, 1000, 2000), *children, scrollable=True)


@pytest.mark.parametrize(("one", "other", "same"), [("Inbox 3", "Inbox 14", True), ("Login v1", "Login v2", False)])
def test_a_counter_makes_no_new_control_and_a_name_does(one, other, same):
    first, second = (Visit(new_model(), button(label)).control(f"tap {label}") for label in (one, other))
    assert (first.key == second.key) is same


def test_screens_that_share_a_digest_are_still_told_apart(monkeypatch):
    monkeypatch.setattr("mobileviews.traversal.explorer.graph.digest", lambda *_: 7)
    model = new_model()
    assert [Visit(model, button(label)).state for label in ("News", "Music", "News", "Music")] == [0, 1, 0, 1]


def test_twin_controls_are_known_again_under_another_title():
    def keys(title):
        page = view("WebView", (0, 0, 1000, 2000), button("Menu", 100), text("Shop"), button("Menu"), text=title)
        return Visit(new_model(), page).screen.actions.keys()

    assert keys("Books") == keys("Basket")


def test_a_scroll_is_worth_its_rows_unless_that_list_was_seen_further_on():
    names = ["Alerts", "Badges", "Buttons", "Charts", "Forms", "Icons", "Lists", "Cards", "Modals", "Picker"]
    menu = Visit(model := new_model(), text("Home", 100), scroller(*rows(*names)))
    for name in names[:4]:
        model.values.learn(menu.state, menu.control(f"tap {name}"), menu.state, 1)
    Visit(model, text("Help", 100), scroller(*rows("See the", "Picker", "page")))
    assert menu.value("scroll down") > 0.6
    Visit(model, text("Home", 100), scroller(*rows("Cards", "Modals", "Picker", "Tabs")))
    assert menu.value("scroll down") < 0.5


@pytest.mark.parametrize(("reward", "least", "most"), [(1, 0.75, 1), (0, 0, 0.25)], ids=["menu", "feed"])
def test_three_rows_decide_about_their_siblings(reward, least, most):
    home = Visit(model := new_model(), text("Home", 100), *rows("Amber", "Basil", "Cedar", "Delta"))
    for name in ("Amber", "Basil", "Cedar"):
        model.values.learn(home.state, home.control(f"tap {name}"), home.state, reward)
    assert least < home.value("tap Delta") < most


@given(st.floats(0.001, 0.999), st.lists(st.floats(0, 1), max_size=30), st.floats(0, 1), st.floats(0, 1))
def test_a_better_reward_never_lowers_an_estimate_and_none_makes_it_certain(chance, earlier, one, other):
    def after(last):
        results, classes = {}, tallies.Classes(1, 2)
        for reward in [*earlier, last]:
            tallies.count(results, classes, chance, reward)
        return tallies.correct(results, classes, chance)

    assert 0 < after(min(one, other)) <= after(max(one, other)) + 1e-9 < 1 + 1e-9


def test_a_scroll_is_judged_by_the_last_rows_that_show_their_labels():
    cut = [view("ImageView", (330 * n, 1900, 330 * n + 330, 2000), clickable=True) for n in range(3)]
    menu = Visit(new_model(), scroller(*rows("Cards", "Modals", "Picker"), *cut))
    assert menu.control("scroll down").rows == tuple(
        menu.control(f"tap {label}").key for label in ("Cards", "Modals", "Picker")
    )


def test_a_link_named_like_a_known_page_comes_late():
    home = Visit(model := new_model(), button("Basket", 1500), *rows("Offers", "Help", "Books"))
    before = home.value("tap Basket")
    Visit(model, view("WebView", (0, 0, 1000, 2000), text("It is empty"), text="Basket | Shop"))
    assert home.value("tap Basket") < 0.7 * before


@pytest.mark.parametrize(("neighbours", "is_tried"), [(("Inbox", "Help"), True), (("Members", "Billing"), False)])
def test_a_label_in_another_menu_is_another_control(neighbours, is_tried):
    home = Visit(model := new_model(), text("Home", 100), *rows("Inbox", "Settings", "Help"))
    settings = home.control("tap Settings")
    model.graph.record(home.state, settings, Visit(model, text("Your settings", 100)).state)
    team = Visit(model, text("Team", 100), *rows(neighbours[0], "Settings", neighbours[1]))
    assert model.graph.is_tried(team.state, settings.key) is is_tried


def test_a_row_that_did_nothing_is_worth_its_second_try_later():
    home = Visit(model := new_model(), *rows("Dialog", "Notice", "Toast"))
    before = home.value("tap Notice")
    model.values.retry(home.control("tap Notice").key, later=True)
    assert home.value("tap Notice") < before / 5
    model.discoveries.moves += 50
    assert home.value("tap Notice") > before / 2


@pytest.mark.parametrize(("arrives", "detour"), [(True, 0), (False, 5)])
def test_only_a_trip_that_goes_wrong_is_held_against_its_goal(arrives, detour):
    home = Visit(model := new_model(), text("Home", 100), button("Open"))
    menu = Visit(model, text("Menu", 100), *rows("Far", "Near"))
    goal, here = menu.control("tap Far"), menu if arrives else home
    trip = Plan(goal, 0.5, (Hop(home.control("tap Open").key, menu.state, ()),))
    model.begin(Attempt(home.state, home.screen, trip, hasty=False))
    model.arrive(here.screen, loading=False)
    other = Plan(here.control("tap Near" if arrives else "tap Open"), 0.6, ())
    model.begin(Attempt(here.state, here.screen, other, hasty=False))
    model.arrive(here.screen, loading=False)
    assert model.planner.routes.detours[goal.key] == detour
