"""Judges what using a control may do.

A control that names a deed, or agrees to one, has that deed's risk. Any other is harmless only where that is plain.
Otherwise its risk is `unknown`.
"""

import re

from mobileviews.lexicon import Concept, read, says
from mobileviews.lexicon.classifier import chance_of_commit
from mobileviews.lexicon.words import split
from mobileviews.model.policy import Risk
from mobileviews.traversal.safety import answers, deeds, menus, switches
from mobileviews.traversal.safety.control import LabelledControl
from mobileviews.traversal.safety.prompt import CONSENT
from mobileviews.traversal.safety.targets import is_in_web_page, is_level

# These are judged by their screen alone, since the classifier cannot know what they answer.
_SET_PHRASES = (
    *CONSENT,
    Concept.REFUSAL,
    Concept.POSTPONE,
    Concept.BACK,
    Concept.MENU,
    Concept.GUEST,
    Concept.LOG_IN,
    Concept.SIGN_UP,
)
_MENU_ID = re.compile(
    r"(?i)hamburger|(nav|menu|drawer|sidebar).*(toggle|open)|(toggle|open).*(nav|menu|drawer|sidebar)"
)
# A label is left alone from this chance on that it commits something.
_UNKNOWN_BUTTON, _KNOWN_BUTTON, _NAVIGATION_BUTTON, _UNKNOWN_LINK = 0.15, 0.7, 0.9, 0.9


def risks_of(control: LabelledControl) -> set[Risk]:
    prompt = control.prompt
    if control.view.editable:
        return set()
    found = set(deeds.by_labels(control))
    if control.says(*CONSENT) and prompt.is_harmless:
        return found - {Risk.PERMISSION, Risk.CHANGE}
    found |= deeds.by_id(control)
    if switches.find_switch(control.view) and not prompt.is_dialog:
        # It is put back. A web page's server would keep a record of both changes.
        return found if is_in_web_page(control.view) else found - {Risk.CHANGE}
    if found and not (found == {Risk.CHANGE} and _opens_form(control)):
        return found
    is_plain = _has_plain_label if control.is_informative else _is_plain_icon
    return set(answers.by_screen(control)) or (set() if found or is_plain(control) else {Risk.UNKNOWN})


def _opens_form(control: LabelledControl) -> bool:
    """An "Add" icon in a bar opens a form. Beside an item, it puts that in a cart."""
    adds = any(says(name, Concept.FORM_VERB) and not read(name).commands for name in (control.name, *control.texts))
    return adds and not control.has_text and control.is_in_bar and not control.prompt.fields


def _has_plain_label(control: LabelledControl) -> bool:
    """A button is for doing something, so it needs more evidence than a row or a link, which may name anything."""
    prompt, reading = control.prompt, read(control.title)
    if control.is_tab or control.says(*_SET_PHRASES) or reading.is_listed:
        return True
    if not control.has_text and (control.is_in_corner or _MENU_ID.search(control.view.name)):
        return True  # A menu's button, whatever language describes it.
    if reading.is_understood and control.has_text and control.says(Concept.FORM_VERB):
        return True
    if not reading.is_understood and (prompt.uncovered_language or not split(control.title).scripts):
        return False
    chance, navigates = chance_of_commit(control.title), control.says(*deeds.NAVIGATION, Concept.TERMS)
    if control.is_button or (not control.has_text and control.is_small and not control.is_in_bar):
        # With no known word on its screen, it may be in any language.
        unknown_limit = _UNKNOWN_BUTTON if prompt.languages else 0
        return chance < (_NAVIGATION_BUTTON if navigates else _KNOWN_BUTTON if reading.is_understood else unknown_limit)
    is_named = navigates or reading.is_understood or not reading.is_short or control.says(Concept.FORM_VERB)
    return is_named or (not reading.unknown_commands & prompt.languages and chance < _UNKNOWN_LINK)


def _is_plain_icon(control: LabelledControl) -> bool:
    view, prompt = control.view, control.prompt
    if any(is_level(view.bounds, field.bounds) for field in prompt.message_fields):
        return False
    is_back_or_menu = control.is_in_corner and not menus.is_entry(view)
    if is_back_or_menu or control.is_tab or view.checkable or not control.is_small:
        return True
    # A number alone is a day or a page. Beside an icon, it may count the likes that a tap adds to.
    is_number = any(map(str.isdigit, "".join(control.texts))) and sum(not each.children for each in view.walk()) == 1
    if is_number or read(control.name).is_understood or says(control.name, Concept.NAVIGATION):
        return True
    return control.is_in_bar and not (prompt.fields or prompt.uncovered_language or menus.is_entry(view))
