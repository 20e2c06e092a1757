"""Finds the things to try on a screen, and gives each a key by which it is recognised on other screens."""

import itertools
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NewType

from msgspec import Struct

from mobileviews.lexicon import read
from mobileviews.model.actions import Action, Direction, Element, Gesture, Key
from mobileviews.model.geometry import Box
from mobileviews.model.views import View
from mobileviews.traversal.explorer import roles
from mobileviews.traversal.explorer.looks import Looks, measure_scroll, measure_taps, words_of
from mobileviews.traversal.explorer.roles import Role
from mobileviews.traversal.explorer.scrollers import Scroller, find_scrollers
from mobileviews.traversal.explorer.tables import Cell, find_cells
from mobileviews.traversal.safety import fields
from mobileviews.traversal.safety.surface import Surface
from mobileviews.traversal.safety.targets import is_caption

ControlKey = NewType("ControlKey", int)
"""Names a control, and is the same on every screen where that control shows."""

MAX_CONTROLS = 400

_DIGITS = re.compile(r"\d+")
_COUNTER = re.compile(r"(?<![A-Za-z\d])\d+")  # The digits of "v2" or "MP3" are part of a name.
_ONWARD = {Direction.DOWN: Role.SCROLL_DOWN, Direction.RIGHT: Role.SCROLL_ACROSS}
_STACK = 3
_WORDS = 8
_SLIVER = 0.012  # Of the window's height. A row cut thinner than this has lost its label, and may be missed.


class Control(Struct, frozen=True, array_like=True):
    """One way to use one view: a tap, a long press, typing, or a scroll in one direction."""

    key: ControlKey
    shape: int
    """The same for controls that are built alike, such as the rows of a list."""
    role: Role
    rows: tuple[ControlKey, ...] = ()
    """For a scroll, the keys of the last controls in view. It may bring more like them."""
    edge: tuple[int, ...] = ()
    """For a scroll, the last landmarks in view."""
    label: int = 0
    """For a tap, what it says."""
    words: tuple[int, ...] = ()
    """Of that."""
    looks: bytes = Looks().pack()
    """Its `Looks` where it was first seen."""


def digest(*parts: object) -> int:
    """Unlike `hash`, the same in every process."""
    return zlib.crc32(ascii(parts).encode())


def key_of(*parts: object) -> ControlKey:
    return ControlKey(digest(*parts))


BACK_KEY = Control(key_of("back"), digest("back"), Role.BACK_KEY)


def find_controls(
    surface: Surface, activity: str, *, unicode: bool, scrollers: Iterable[Scroller] | None = None
) -> dict[Control, Action]:
    """In reading order, without those that the safety rules forbid."""
    window, cells = surface.tree.windows[0].bounds, find_cells(surface.tree)
    targets = [view for view in surface.labels if view.bounds.height >= _SLIVER * window.height][:MAX_CONTROLS]
    shapes = _shapes(targets, cells, window)
    role_of, looks = roles.assign(surface, shapes, cells), measure_taps(surface, shapes)
    taps: dict[View, Control] = {}
    found: dict[Control, Action] = {}
    title = surface.web_title
    for view, shared_key in _keys(surface, shapes, role_of, activity).items():
        if not (point := surface.aim(view)):
            continue
        element = element_of(view, surface.label(view))
        # A bare "Edit" leads elsewhere on each page of a web app, although it has one activity.
        is_local = title and ((role_of[view] is Role.EDITOR and read(element.label).length <= 1) or view in cells)
        key = key_of(shared_key, title) if is_local else shared_key
        if view.clickable or not view.long_clickable:
            label, words = name_of(element.label), tuple(map(digest, words_of(element.label)[:_WORDS]))
            taps[view] = Control(key, shapes[view], role_of[view], label=label, words=words, looks=looks[view].pack())
            found[taps[view]] = Action(Gesture.TAP, point, element=element)
        if view.editable:
            found |= _typing(surface, view, key, unicode=unicode) if view.focused else {}
        elif view.long_clickable:
            hold = Control(key_of(key, "hold"), digest(shapes[view], "hold"), Role.HOLD)
            found[hold] = Action(Gesture.LONG_PRESS, point, element=element)
    for scroller in find_scrollers(surface) if scrollers is None else scrollers:
        found.update(_scrolls(surface, scroller, activity, taps))
    return found


def name_of(label: str) -> int:
    """The same for labels that differ only in case or in their counters."""
    return digest(_COUNTER.sub("0", label.casefold()))


def _keys(
    surface: Surface, shapes: dict[View, int], role_of: dict[View, Role], activity: str
) -> dict[View, ControlKey]:
    """The loosest description that tells each target from the others, so a counter in a label makes no new control."""
    context, latest = {}, ""
    for view in surface.tree.views:
        context[view] = latest
        latest = view.label if is_caption(view) else latest

    def descriptions(view: View) -> list[object]:
        label = (view.hint or view.description) if view.editable else surface.label(view)
        # One "Toggle navigation" may open another menu than the next.
        is_named = (label or view.name) and role_of[view] is not Role.MENU
        place = None if is_named else (view.bounds.left // 24, view.bounds.width // 24)
        loose = (activity, view.kind, _DIGITS.sub("", view.name), _COUNTER.sub("", label), place)
        return [loose, (loose, view.name, label), (loose, view.name, label, context[view])]

    options, like = {view: descriptions(view) for view in shapes}, Counter(shapes.values())
    # A menu's entry keeps its key on a page that has a link of the same name.
    most: Counter[object] = Counter()
    for view, each in options.items():
        most[each[0]] = max(most[each[0]], like[shapes[view]])
    options = {view: each[like[shapes[view]] < most[each[0]] :] for view, each in options.items()}
    uses = Counter(option for each in options.values() for option in each)
    repeats: Counter[object] = Counter()
    keys = {}
    for view, each in options.items():
        chosen = next((option for option in each if uses[option] == 1), each[-1])
        repeats[chosen] += 1
        keys[view] = key_of(chosen, repeats[chosen])
    return keys


def _shapes(targets: list[View], cells: dict[View, Cell], window: Box) -> dict[View, int]:
    stacks = Counter((view.parent, view.kind, view.bounds.left) for view in targets)

    def shape(view: View) -> int:
        if view in cells:
            return digest(view.kind, cells[view])
        lineage = [(each.kind, _DIGITS.sub("", each.name)) for each in itertools.islice(view.lineage(), 3)]
        # In a list of links, each is as wide as its label.
        is_stacked = stacks[view.parent, view.kind, view.bounds.left] >= _STACK
        width = (view.parent if view.parent and is_stacked else view).bounds.width
        return digest(lineage, sorted({child.kind for child in view.children}), width * 4 // (window.width or 1))

    return {view: shape(view) for view in targets}


def _typing(surface: Surface, field: View, key: ControlKey, *, unicode: bool) -> dict[Control, Action]:
    login = any(view.password for view in surface.tree.views)
    text = fields.sample_text(field, surface.prompt.languages, unicode=unicode, login=login)
    if not text or any(view.password and "•" in view.text for view in surface.tree.views):
        return {}
    element, search = element_of(field, field.hint or field.description), fields.is_search(field)
    if field.text != text:
        control = Control(key_of(key, "type"), digest("type", search), Role.TYPE)
        return {control: Action(Gesture.TYPE, text=text, element=element)}
    control = Control(key_of(key, "enter"), digest("enter"), Role.ENTER)
    return {control: Action(Gesture.KEY, key=Key.ENTER, element=element)} if search else {}


def _scrolls(
    surface: Surface, scroller: Scroller, activity: str, taps: dict[View, Control]
) -> Iterator[tuple[Control, Action]]:
    """A scroll is named after the labels at the edge that it moves past, so each position has its own."""
    view, window = scroller.view, surface.tree.windows[0].bounds
    labels = [each.label for each in scroller.labelled]
    unlabelled = {Role.BACKDROP, Role.ICON}  # A row that the edge cuts may show only its icon.
    tappable = [each for each in scroller.contents if each in taps]
    goes_on = bool(tappable) and scroller.is_near_end(tappable[-1])
    rows = tuple(taps[each].key for each in tappable if goes_on and taps[each].role not in unlabelled)[-3:]
    for direction, start, end in scroller.drags(window):
        shape = digest(
            activity, view.kind, _DIGITS.sub("", view.name), view.bounds.width * 4 // window.width, direction.value
        )
        if role := _ONWARD.get(direction):
            edge, looks = tuple(landmarks(scroller.labelled[-3:])), measure_scroll(surface, scroller).pack()
            control = Control(key_of(shape, labels[-3:]), shape, role, rows, edge, looks=looks)
        else:
            control = Control(key_of(shape, labels[:3]), shape, Role.SCROLL_BACK)
        yield control, Action(Gesture.SCROLL, start, end, direction, element=element_of(view, ""))


def landmarks(labelled: list[View]) -> list[int]:
    """One for each label, with the label before it: alone, it may also stand on another page."""
    return [digest(pair) for pair in itertools.pairwise(view.label for view in labelled)]


def element_of(view: View, label: str) -> Element:
    return Element(view.class_name, view.resource_id, label[:200], view.bounds)
