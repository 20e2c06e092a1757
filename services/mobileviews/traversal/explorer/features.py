"""Reduces a screen to the hashes by which states and pages are told apart, and to its safe controls."""

import re
from collections import Counter
from dataclasses import dataclass

from mobileviews.model.actions import BACK, Action
from mobileviews.model.geometry import Point
from mobileviews.model.steps import Scene
from mobileviews.model.views import SYSTEM_UI, Tree, View
from mobileviews.traversal.explorer.controls import (
    BACK_KEY,
    Control,
    ControlKey,
    digest,
    find_controls,
    key_of,
    landmarks,
    name_of,
)
from mobileviews.traversal.explorer.looks import known_share, words_of
from mobileviews.traversal.explorer.moves import Observation
from mobileviews.traversal.explorer.roles import SCROLLS, Role
from mobileviews.traversal.explorer.scrollers import find_scrollers
from mobileviews.traversal.safety.surface import Surface

_CLOCK = re.compile(r"\d+:\d\d(:\d\d)?")
_NUMBER = re.compile(r"\d+")
_SEPARATOR = re.compile(r" [|·–—-] ")
_PROSE = 80  # Characters.
_SECTION = 0.2  # Of the window.
_HEADER = 0.14  # The share of a window, from its top, in which a title stands.


@dataclass(frozen=True)
class ScreenFeatures:
    features: frozenset[int]
    """Its labels and controls. Clocks, typed text and the state of switches are left out."""
    prose: frozenset[int]
    """Those of the labels that are long."""
    document: int
    """Its activity, and the title of any web page in it."""
    is_web_page: bool
    heading: int
    """The same, with the text at its top."""
    names: frozenset[int]
    """What a link to it would say: the parts of its titles."""
    title_words: dict[int, bool]
    """With whether the lexicon has each."""
    ids: frozenset[int]
    """Of its views, without their digits."""
    layout: int
    """How it is built, whatever it says."""
    template: int
    """The same, by the ids of its large containers alone."""
    overlay: bool
    """A dialog, sheet or menu, rather than a page."""
    full: bool
    """Its text starts near the top. A web page's dialog often shows only in that this does not hold."""
    has_backdrop: bool
    """The page beneath may then still be in the tree, out of reach."""
    inner_landmarks: set[int]
    """The landmarks in its scrollers that have another after them."""
    positions: dict[str, Point]
    """Of the labels that stand only once in its scrollers."""
    controls: list[Control]
    actions: dict[ControlKey, Action]


def extract_features(surface: Surface, observation: Observation) -> ScreenFeatures:
    tree, volatile = surface.tree, _NUMBER if observation.restless else _CLOCK
    scrollers = list(find_scrollers(surface))
    found = find_controls(surface, observation.activity, unicode=not observation.ascii_only, scrollers=scrollers)
    controls = _within_reach(found, observation)
    web_title, title = surface.web_title, _title(tree)
    document = digest(observation.activity, web_title)
    heading = digest(document, volatile.sub("", title))
    labels = {
        digest(view.kind, volatile.sub("", view.label[:_PROSE]), view.selected): len(view.text) > _PROSE
        for view in tree.views
        if view.label and not view.editable and not view.kind.endswith(("Bar", "Switch", "ToggleButton"))
    }
    keys = {control.key for control in controls if control.role not in SCROLLS}
    if observation.keyboard:
        controls[Control(key_of(heading, "keyboard"), digest("keyboard"), Role.HIDE_KEYBOARD)] = BACK
    top_quarter = tree.windows[0].bounds.at(0, 0.25).y
    return ScreenFeatures(
        features=frozenset({heading, *labels, *keys}),
        prose=frozenset(label for label, is_long in labels.items() if is_long),
        document=document,
        is_web_page=bool(web_title),
        heading=heading,
        names=frozenset(name_of(name) for name in (title, *_SEPARATOR.split(web_title)) if name),
        title_words={digest(word): known_share(word) > 0 for word in words_of(web_title or title)},
        ids=frozenset(digest(_NUMBER.sub("", name)) for name in {view.name for view in tree.views}),
        layout=digest(observation.activity, sorted({(view.kind, view.name, view.clickable) for view in tree.views})),
        template=digest(observation.activity, sorted({view.name for view in tree.views if _is_section(view, tree)})),
        overlay=surface.is_dialog or bool(surface.backdrops),
        full=any(view.label and not view.children and view.bounds.top < top_quarter for view in tree.views),
        has_backdrop=bool(surface.backdrops),
        inner_landmarks={mark for scroller in scrollers for mark in landmarks(scroller.labelled)[:-1]},
        positions=_positions([view for scroller in scrollers for view in scroller.labelled]),
        controls=[*controls, BACK_KEY],
        actions={control.key: action for control, action in controls.items()} | {BACK_KEY.key: BACK},
    )


def _within_reach(controls: dict[Control, Action], observation: Observation) -> dict[Control, Action]:
    """Without the touches that would land on the blank shapes of a page that is still loading, or on the keyboard.

    What the keyboard hides is reached by closing it, and not by scrolling in the room above it.
    """
    touches = {control: action.point for control, action in controls.items() if action.point}
    unreachable = set()
    if observation.scene is Scene.LOADING:
        unreachable |= {each for each in touches if not ((element := controls[each].element) and element.label)}
    if observation.keyboard and observation.tree:
        top = _keyboard_top(observation.tree, observation.foreground)
        unreachable |= {each for each, point in touches.items() if point.y >= top or each.role in SCROLLS}
    return {control: action for control, action in controls.items() if control not in unreachable}


def _keyboard_top(tree: Tree, package: str) -> int:
    """A stock dump leaves the keyboard's window out, so there it is taken to fill the lower half."""
    display = tree.bounds
    keys = (view for view in tree.views if view.package not in {package, SYSTEM_UI} and view.clickable)
    return min(
        (view.bounds.top for view in keys), default=display.at(0, 0.5 if display.height > display.width else 0.3).y
    )


def _positions(views: list[View]) -> dict[str, Point]:
    uses = Counter(view.label for view in set(views))
    return {view.label: view.bounds.centre for view in views if uses[view.label] == 1}


def _is_section(view: View, tree: Tree) -> bool:
    return bool(view.children) and view.bounds.area >= _SECTION * tree.windows[0].bounds.area


def _title(tree: Tree) -> str:
    """The first plain text near the top."""
    window = tree.windows[0]
    limit = window.bounds.at(0, _HEADER).y
    texts = (
        view.text
        for view in window.walk()
        if view.kind == "TextView"
        and view.text
        and view.bounds.centre.y < limit
        and not view.clickable
        and not (view.parent and view.parent.clickable and view.parent.bounds.bottom < 2 * limit)
    )
    return next(texts, "")
