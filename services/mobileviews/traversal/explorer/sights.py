"""Boils a screen down to what the explorer remembers of it."""

import re
from dataclasses import dataclass

from mobileviews.model.actions import BACK, Action
from mobileviews.model.views import Tree
from mobileviews.traversal.explorer.controls import BACK_KEY, Control, digest, find_controls
from mobileviews.traversal.explorer.moves import Observation
from mobileviews.traversal.explorer.roles import SCROLLS
from mobileviews.traversal.safety import Surface

_CLOCK = re.compile(r"\d+:\d\d(:\d\d)?")
_NUMBER = re.compile(r"\d+")
_HEADER = 0.14  # The share of a window, from its top, in which a title stands.


@dataclass(frozen=True)
class Sight:
    features: frozenset[int]
    """Its labels and controls. Clocks, typed text and the state of switches are left out."""
    heading: int
    """Its activity and title."""
    layout: int
    """How it is built, whatever it says."""
    overlay: bool
    """A dialog, sheet or menu, rather than a page."""
    asks_password: bool
    controls: list[Control]
    actions: dict[int, Action]
    """By the control's key."""


def look(surface: Surface, observation: Observation) -> Sight:
    tree, volatile = surface.tree, _NUMBER if observation.restless else _CLOCK
    controls = find_controls(surface, observation.activity, unicode=not observation.ascii_only)
    heading = digest(observation.activity, volatile.sub("", _title(tree)))
    labels = {
        digest(view.kind, volatile.sub("", view.label[:80]), view.selected)
        for view in tree.views
        if view.label and not view.editable and not view.kind.endswith(("Bar", "Switch", "ToggleButton"))
    }
    keys = {control.key for control in controls if control.role not in SCROLLS}
    window = tree.windows[0].bounds
    highest = min((view.bounds.top for view in tree.views if view.label and not view.children), default=0)
    return Sight(
        features=frozenset({heading, *labels, *keys}),
        heading=heading,
        layout=digest(observation.activity, sorted({(view.kind, view.name, view.clickable) for view in tree.views})),
        overlay=surface.is_dialog or highest > window.at(0, 0.3).y,
        asks_password=any(view.password for view in tree.views),
        controls=[*controls, BACK_KEY],
        actions={control.key: action for control, action in controls.items()} | {BACK_KEY.key: BACK},
    )


def _title(tree: Tree) -> str:
    """A web page's own title, and the first plain text near the top."""
    window = tree.windows[0]
    limit = window.bounds.at(0, _HEADER).y
    document = next((view.label for view in window.walk() if view.kind == "WebView"), "")
    texts = (
        view.text
        for view in window.walk()
        if view.kind == "TextView"
        and view.text
        and view.bounds.centre.y < limit
        and not view.clickable
        and not (view.parent and view.parent.clickable and view.parent.bounds.bottom < 2 * limit)
    )
    return f"{document} {next(texts, '')}"
