"""What a control is probably for."""

import re
from collections import Counter, defaultdict
from enum import IntEnum, auto

from mobileviews.lexicon import Concept, read, says
from mobileviews.model.geometry import Box
from mobileviews.model.views import View
from mobileviews.traversal.explorer.tables import Cell
from mobileviews.traversal.safety.fields import is_search
from mobileviews.traversal.safety.surface import Surface
from mobileviews.traversal.safety.switches import find_switch, switch_of_caption


class Role(IntEnum):
    LINK = auto()
    ITEM = auto()
    """One of several like rows: a menu."""
    TILE = auto()
    """One of several like links side by side: a grid, a row of tabs or chips."""
    DESTINATION = auto()
    """An entry of a drawer or a pop-up menu."""
    CARD = auto()
    """A row of content, whose siblings probably open the same kind of page."""
    BUTTON = auto()
    ICON = auto()
    MENU = auto()
    """Opens a drawer or an overflow menu."""
    FORWARD = auto()
    """Next, skip, accept: the same control leads somewhere else on every page."""
    RETREAT = auto()
    TOGGLE = auto()
    SEARCH = auto()
    FIELD = auto()
    BACKDROP = auto()
    TEXT = auto()
    HOLD = auto()
    TYPE = auto()
    ENTER = auto()
    SCROLL_DOWN = auto()
    SCROLL_ACROSS = auto()
    SCROLL_BACK = auto()
    BACK_KEY = auto()
    ENTRY_POINT = auto()
    """A deep link or an exported activity. It is on no screen, and is tried when nothing else is left."""
    HIDE_KEYBOARD = auto()
    EDITOR = auto()
    """Create, Add, Edit: it opens a form, which is a page of its own."""
    RECORD = auto()
    """A link in a table. The others in its column open the same kind of page."""


LINKS = {Role.LINK, Role.ITEM, Role.TILE, Role.DESTINATION}
MENU_ROWS = {Role.ITEM, Role.DESTINATION}
SCROLLS = {Role.SCROLL_DOWN, Role.SCROLL_ACROSS, Role.SCROLL_BACK}

_FORWARD = (Concept.GO_ON, Concept.DONE, Concept.ACCEPT, Concept.GUEST)
_PLAIN = {Role.LINK, Role.CARD, Role.BUTTON}
_DRAWER = re.compile(r"(?i)navigation_view|nav_?view|drawer|sidebar")
_LIKE_ROWS, _LIKE_LINKS = 2, 3
_LONG_LABEL = 40
_EDITOR_WORDS = 5


def assign(surface: Surface, shapes: dict[View, int], cells: dict[View, Cell]) -> dict[View, Role]:
    """Each target's role, from how it looks and from how many are built like it."""
    window, like = surface.tree.windows[0].bounds, Counter(shapes.values())
    boxes = [view for view in surface.visible if view.checkable]
    columns: dict[tuple[int, int], set[str]] = defaultdict(set)
    for view, shape in shapes.items():
        columns[shape, view.bounds.left].add(surface.label(view))

    def in_company(view: View) -> Role:
        role, stacked = _alone(view, surface, window, boxes), len(columns[shapes[view], view.bounds.left])
        if cell := cells.get(view):  # A header sorts its table.
            is_record = role in _PLAIN or (role is Role.TOGGLE and surface.label(view).isdigit())
            return Role.TOGGLE if cell.is_header else Role.RECORD if is_record else role
        if role is Role.BUTTON and stacked > 1 and not surface.is_dialog:
            return Role.ITEM  # A stack of like buttons is a menu too.
        wide = view.bounds.width > window.width / 2 or stacked == like[shapes[view]] >= _LIKE_LINKS
        is_link = role is Role.LINK or (role is Role.EDITOR and stacked > _LIKE_LINKS)
        if not is_link or like[shapes[view]] < (_LIKE_ROWS if wide else _LIKE_LINKS):
            return role
        return Role.DESTINATION if _is_in_drawer(view, surface) else Role.ITEM if wide else Role.TILE

    return {view: Role.TEXT if view in surface.guesses else in_company(view) for view in shapes}


def _is_in_drawer(view: View, surface: Surface) -> bool:
    named = any(_DRAWER.search(each.name) for each in view.ancestors() if each.kind != "DrawerLayout")
    return named or bool(surface.backdrops) or surface.has_open_drawer


def _alone(view: View, surface: Surface, window: Box, boxes: list[View]) -> Role:
    label = surface.label(view)
    if field := next((each for each in view.walk() if each.editable), None):
        return Role.SEARCH if is_search(field) else Role.FIELD
    if view.bounds.area > window.area / 2 and (view.children or not label):
        return Role.BACKDROP
    if says(label, Concept.BACK, Concept.CLOSE):
        return Role.RETREAT
    # Tabs and drawer items are often checkable too, but are not switches or boxes.
    is_set = view.selected or view.checked or view.kind in {"SeekBar", "Spinner"}
    if is_set or find_switch(view) or switch_of_caption(view, boxes):
        return Role.TOGGLE
    return _by_wording(label) or _by_looks(view, surface.labels[view], label, window)


def _by_wording(label: str) -> Role | None:
    if says(label, *_FORWARD):
        return Role.FORWARD
    if says(label, Concept.MENU):
        return Role.MENU
    return Role.EDITOR if says(label, Concept.FORM_VERB) and read(label).length <= _EDITOR_WORDS else None


def _by_looks(view: View, labels: list[View], label: str, window: Box) -> Role:
    if label.isdigit() and not any(read(each.label).words for each in labels):
        is_row = view.bounds.width > window.width / 2
        return Role.LINK if is_row else Role.TOGGLE  # Otherwise a day or a page number.
    if not any(read(each.label).words for each in labels):
        in_corner = view.bounds.centre in Box(0, 0, window.at(0.15, 0).x, window.at(0, 0.12).y)
        return Role.MENU if in_corner else Role.ICON
    if len(label) > _LONG_LABEL or sum(bool(each.text) for each in labels) > 2:
        return Role.CARD
    return Role.BUTTON if view.kind.endswith("Button") else Role.LINK
