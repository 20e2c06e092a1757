"""Tells switches and options, which change a setting, from tabs and drawer items, which are often checkable too."""

from mobileviews.lexicon import Concept, says
from mobileviews.model.views import View
from mobileviews.traversal.safety.targets import is_in_web_page, is_level

_SWITCHES = ("Switch", "SwitchCompat", "SwitchMaterial", "CheckBox", "ToggleButton")
_OPTIONS = ("RadioButton", "CheckedTextView")
_GROUP_DEPTH = 4


def find_switch(target: View) -> View | None:
    """The switch or box that a tap on the target flips."""
    found = [view for view in target.walk() if view.checkable and view.kind.endswith(_SWITCHES)]
    return found[0] if len(found) == 1 and not _opens_menu(found[0]) else None


def switch_of_caption(caption: View, views: list[View]) -> View | None:
    """In a web page, a tap on the caption of a box flips the box, which has that caption as its description."""
    words = next((view.label for view in caption.walk() if view.label), None)
    box = next((view for view in views if view.checkable and view.description == words), None)
    return box if box and not _opens_menu(box) else None


def is_option(target: View) -> bool:
    return any(view.checkable and view.kind.endswith(_OPTIONS) for view in target.walk())


def find_setting(target: View) -> View | None:
    """The view whose state a tap on the target loses: its switch, or the option of its group that holds now."""
    if switch := find_switch(target):
        return switch
    radios = [view for view in target.walk() if view.checkable and view.kind.endswith("RadioButton")]
    if len(radios) != 1 or radios[0].checked:
        return None
    for group in list(radios[0].ancestors())[:_GROUP_DEPTH]:
        if held := next((view for view in group.walk() if view.kind == radios[0].kind and view.checked), None):
            return None if is_level(held.bounds, radios[0].bounds) else held  # Side by side, they are tabs.
    return None


def _opens_menu(box: View) -> bool:
    """A web page that does without scripts opens its menus with hidden boxes."""
    return says(box.label, Concept.MENU) and is_in_web_page(box)
