"""Reads a web page's menus, in which an entry may say too little by itself."""

import itertools

from mobileviews.lexicon import Concept, read, says
from mobileviews.model.policy import Risk
from mobileviews.model.views import View
from mobileviews.traversal.safety.targets import is_in_web_page, is_level

_DEPTH = 3  # From a link, or from a submenu, up to the list that holds it.
_MAX_ENTRIES = 40


def sets_value(view: View) -> bool:
    """Among an item's actions, a submenu lists values that one tap sets: "Priority", then "High".

    A site's navigation has submenus too, mostly beneath their entries. There, only "Delete" shows that it is not one.
    """
    submenu = _list_of(view)
    menu = _list_of(submenu) if submenu else None
    if not (submenu and menu and is_in_web_page(menu)):
        return False
    entries = menu.children[:_MAX_ENTRIES]
    labels = [_first_label(entry) for entry in entries if entry is not submenu]
    if any(Risk.DELETION in each.deeds & each.commands for each in map(read, labels) if each.is_short):
        return True
    is_beneath = entries[0].bounds.left <= submenu.bounds.centre.x < entries[0].bounds.right
    return not is_beneath and any(map(_acts_on_item, labels))


def is_entry(view: View) -> bool:
    """Whether it is one of a column of entries. The label of such a one may lie beyond the screen's edge."""
    menu = _list_of(view)
    if not (menu and len(menu.children) > 1 and is_in_web_page(menu)):
        return False
    return not is_level(menu.children[0].bounds, menu.children[1].bounds)


def _acts_on_item(label: str) -> bool:
    edits = says(label, Concept.FORM_VERB) and not says(label, Concept.HELP)
    return edits or Risk.CHANGE in read(label).deeds


def _list_of(view: View) -> View | None:
    return next((each for each in itertools.islice(view.ancestors(), _DEPTH) if each.kind == "ListView"), None)


def _first_label(entry: View) -> str:
    return next((each.label for each in entry.walk() if each.label), "")
