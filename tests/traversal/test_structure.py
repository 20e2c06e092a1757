"""What the explorer makes of the parts of large apps: menus, tables, forms and templates."""

import pytest

from mobileviews.model.actions import BACK, Direction, Gesture
from mobileviews.model.jobs import Ending
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.traversal.escalation.tracker import Halt
from mobileviews.traversal.explorer import Observation
from mobileviews.traversal.explorer.controls import find_controls
from mobileviews.traversal.explorer.roles import Role
from mobileviews.traversal.navigator import Navigator
from mobileviews.traversal.safety.surface import Surface
from support.builders import text, tree, view
from support.crawling import PACKAGE


def link(label, left, top, width=200):
    return view("View", (left, top, left + width, top + 100), description=label, clickable=True)


def web_page(title, *views, scrollable=False):
    return tree(view("WebView", (0, 0, 1000, 2000), *views, text=title, scrollable=scrollable))


def controls(screen):
    return find_controls(Surface(screen, PACKAGE, Policy()), "Main", unicode=True)


def directions(screen):
    return {action.direction for action in controls(screen).values() if action.gesture is Gesture.SCROLL}


def test_a_side_menu_is_scrolled_only_if_the_edge_cuts_it_off():
    def menu(bottom):
        entries = [link(f"Reports {top}", 0, top, 600) for top in range(200, bottom, 200)]
        return web_page("Home", view("ListView", (0, 200, 600, bottom), *entries))

    assert (directions(menu(2000)), directions(menu(1400))) == ({Direction.DOWN, Direction.UP}, set())


def test_a_menu_that_a_script_scrolls_is_dragged_so_little_that_momentum_skips_no_row():
    def way(**flags):
        entries = [link(f"Reports {top}", 0, top, 600) for top in range(200, 2000, 200)]
        found = controls(web_page("Home", view("ListView", (0, 200, 600, 2000), *entries, **flags))).values()
        return next(action.point.y - action.end.y for action in found if action.direction is Direction.DOWN)

    assert 4 * way() < 1800 < 2 * way(scrollable=True)


def table(right, *rows):
    lines = [
        view("View", (50, top, right, top + 100), *(link(label, 50 + 300 * n, top) for n, label in enumerate(row)))
        for top, row in zip(range(500, 2000, 100), rows, strict=False)
    ]
    return view("GridView", (50, 500, right, 500 + 100 * len(rows)), *lines)


ROWS = ("Name", "City"), ("Books", "Paris"), ("Music", "Rome")


def test_a_table_that_runs_off_the_edge_is_scrolled_sideways():
    wide, narrow = (web_page("Shops", table(right, *ROWS), scrollable=True) for right in (1000, 900))
    assert directions(wide) - directions(narrow) == {Direction.RIGHT, Direction.LEFT}


def test_the_links_of_a_column_are_alike_and_a_header_only_sorts():
    found = by_label(web_page("Shops", table(900, *ROWS)))
    assert [found[label].role for label in ("Name", "Books")] == [Role.TOGGLE, Role.RECORD]
    assert found["Books"].shape == found["Music"].shape != found["Paris"].shape


def test_a_bare_edit_is_a_new_control_on_each_page_and_a_named_one_is_not():
    def keys(label):
        return {
            control.key for title in ("Shops", "Users") for control in controls(web_page(title, link(label, 50, 900)))
        }

    assert (len(keys("Edit")), len(keys("Edit profile"))) == (2, 1)


def by_label(screen):
    return {action.element.label: control for control, action in controls(screen).items()}


def test_the_links_of_a_list_are_alike_however_long_their_labels():
    links = [
        link(label, 60, 500 + 120 * n, 40 * len(label)) for n, label in enumerate(["Log", "Recent changes", "Files"])
    ]
    found = by_label(web_page("Tools", view("ListView", (30, 500, 970, 900), *links))).values()
    assert len({(control.shape, control.role) for control in found}) == 1


def test_a_menus_entry_keeps_its_key_beside_a_link_of_the_same_name():
    def key(*more):
        menu = [link(label, 0, 200 + 100 * n, 600) for n, label in enumerate(["Orders", "Ranges", "Reports"])]
        found = controls(web_page("Shop", *more, view("ListView", (0, 200, 600, 500), *menu)))
        return next(control.key for control, action in found.items() if action.element.bounds.top == 300)

    assert key(link("Ranges", 700, 50)) == key()


def test_menu_buttons_of_one_name_in_two_places_are_two_controls():
    left, right = (by_label(web_page("Shop", link("Toggle navigation", x, 20, 100))) for x in (0, 880))
    assert left["Toggle navigation"].key != right["Toggle navigation"].key


def test_a_window_without_a_size_still_offers_its_controls():
    assert list(by_label(tree(link("Help", 50, 900), bounds=(0, 0, 0, 0)))) == ["Help"]


def test_a_counter_does_not_hide_what_a_link_is_for():
    bell = view("View", (800, 20, 900, 120), text("2", 20), description="Notifications", clickable=True)
    assert list(by_label(web_page("Home", bell))) == ["Notifications"]


SECTIONS = {
    "Catalog": ["Products", "Categories", "Brands", "Reviews"],
    "Sales": ["Orders", "Invoices", "Coupons"],
    "People": ["Customers", "Groups", "Partners"],
    "Content": ["Articles", "Files", "Templates"],
}
LISTS = [name for names in SECTIONS.values() for name in names]


class BackOffice:
    """Each page has a button for a menu, in which one section at a time unfolds. Each list has a form and records."""

    def __init__(self, opener):
        self.opener, self.stack, self.section, self.seen = opener, ["Dashboard"], None, set()

    def perform(self, action):
        label = action.element.label if action.element else None
        if action.gesture is not Gesture.TAP:
            self.stack, self.section = (action == BACK and self.stack[:-1]) or ["Dashboard"], None
        elif action.point.y < 120:
            self.section = "" if self.section is None else None
        elif label in SECTIONS:
            self.section = "" if self.section == label else label
        elif label in LISTS or label.startswith(("Create", "No. ")):
            page = label if label in LISTS else f"{label.split()[0]} {self.stack[-1]}"
            self.stack, self.section = [*self.stack, page], None
        self.seen.add(page := self.stack[-1])
        return Observation(Scene.APP, web_page(f"{page} | Shop", self.opener(), *self.views(page)), "Main")

    def views(self, page):
        if self.section is not None:
            entries = []
            for section, names in SECTIONS.items():
                entries.append(link(section, 0, 150 + 100 * len(entries), 700))
                for name in names * (section == self.section):
                    entries.append(link(name, 60, 150 + 100 * len(entries), 400))
            return [view("ListView", (0, 150, 700, 1200), *entries)]
        if page in LISTS:
            records = [(f"No. {number}", "Open") for number in range(8)]
            return [text(page, 150), link(f"Create {page}", 600, 300, 350), table(900, ("Number", "State"), *records)]
        field = view("EditText", (50, 700, 900, 800), description=f"Notes on {page}", clickable=True)
        return [text(page, 150), *[field] * (page != "Dashboard")]


@pytest.mark.parametrize(
    "opener",
    [
        lambda: view("Button", (0, 10, 110, 110), description="Toggle sidebar", clickable=True),
        lambda: view("Button", (0, 10, 110, 110), description="Näytä sivupalkki", clickable=True),
        lambda: view("View", (880, 10, 990, 110), clickable=True),
        lambda: view("CheckBox", (0, 10, 110, 110), description="Open main menu", clickable=True, checkable=True),
    ],
    ids=["named", "in another language", "bare, at the right", "a hidden box"],
)
def test_a_back_office_is_finished_through_its_nested_menu(opener):
    app, navigator = BackOffice(opener), Navigator(PACKAGE, Policy())
    move = navigator.restart()
    for _ in range(200):
        seen = app.perform(move.action)
        while isinstance(move := navigator.step(seen), Halt):
            pass
        if isinstance(move, Ending):
            break
    assert app.seen == {"Dashboard", *(f"{kind}{name}" for name in LISTS for kind in ("", "Create ", "No. "))}
