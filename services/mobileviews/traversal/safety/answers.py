"""The risks that a control takes from its screen: as an answer, as the button of a form, or as a value in a menu."""

from collections.abc import Collection

from mobileviews.lexicon import Concept, fold, mentions, read, says
from mobileviews.model.policy import Risk
from mobileviews.model.views import View
from mobileviews.traversal.safety import menus, switches
from mobileviews.traversal.safety.control import LabelledControl
from mobileviews.traversal.safety.prompt import CONSENT
from mobileviews.traversal.safety.targets import is_in_web_page, is_level

_CROSSES = frozenset("×✕✖xX")
_WAYS_OUT = (Concept.REFUSAL, Concept.BACK, Concept.HELP, Concept.GUEST, Concept.LOG_IN, Concept.TERMS)


def by_screen(control: LabelledControl) -> Collection[Risk]:
    prompt = control.prompt
    if (prompt.is_dialog and switches.is_option(control.view)) or (not prompt.asks and _saves_form(control)):
        return prompt.subjects | {Risk.CHANGE}  # An option of a dialog takes effect as the dialog closes.
    if _is_vote(control):
        return {Risk.POST}
    if _ends_item(control) or menus.sets_value(control.view):
        return {Risk.CHANGE}
    agrees = not _is_way_out(control) if prompt.asks else _agrees(control)
    return (prompt.subjects or {Risk.UNKNOWN}) if agrees else ()


def _is_vote(control: LabelledControl) -> bool:
    """Under "Was this helpful?", a "No" is sent just as a "Yes" is. Where a question blocks the way, it refuses."""
    prompt, view = control.prompt, control.view
    if not control.says(Concept.REFUSAL) or control.says(Concept.CLOSE, Concept.BACK):
        return False
    if prompt.is_dialog or (prompt.asks and not is_in_web_page(view)):
        return False
    return any(says(label, Concept.YES) for label in _labels_beside(view))


def _ends_item(control: LabelledControl) -> bool:
    """In a row of a web page's table, or beside "Edit" or "Delete", "Close" and "Cancel" act on the item."""
    prompt, view = control.prompt, control.view
    if not (control.has_text and control.says(Concept.CLOSE)) or prompt.is_dialog or not is_in_web_page(view):
        return False
    beside = _labels_beside(view)
    is_action = not prompt.fields and any(says(each, Concept.FORM_VERB) or read(each).deeds for each in beside)
    return is_action or any(each.kind == "GridView" for each in view.ancestors())


def _labels_beside(view: View) -> list[str]:
    siblings = view.parent.children if view.parent else []
    return [each.label for each in siblings if each is not view and is_level(each.bounds, view.bounds)]


def _is_way_out(control: LabelledControl) -> bool:
    prompt = control.prompt
    if not control.is_informative:
        is_cross = any(text.strip() in _CROSSES for text in control.texts)
        return is_cross or control.is_in_corner or mentions([control.name], Concept.REFUSAL, Concept.BACK)
    # To "Cancel this order?", the answer "Cancel" may mean yes.
    echoes = control.says(Concept.CLOSE) and fold(control.title) in prompt.folded_text
    if control.says(Concept.YES) or (echoes and prompt.subjects):
        return False
    return control.says(*_WAYS_OUT) or (not prompt.is_dialog and control.says(Concept.MENU, Concept.SEARCH))


def _agrees(control: LabelledControl) -> bool:
    """Whether it consents to something, on a screen that does not seem to ask."""
    prompt = control.prompt
    if control.says(*CONSENT) and (prompt.subjects or prompt.uncovered_language):
        return True
    if control.says(Concept.YES):  # In some languages it also closes a notice.
        return not (prompt.is_dialog and prompt.texts and control.says(Concept.CLOSE)) or bool(prompt.fields)
    return control.says(Concept.ACCEPT) and not control.says(Concept.DONE) and not prompt.is_about_terms


def _saves_form(control: LabelledControl) -> bool:
    prompt = control.prompt
    if control.says(Concept.GO_ON):
        return prompt.has_private_entry
    if control.says(Concept.DONE):
        return bool(prompt.fields) or prompt.has_options or (prompt.is_about_editing and not prompt.is_dialog)
    commits = control.is_button or prompt.is_dialog or read(control.title).length <= 1
    # "Edit" only opens another form. A sign-up has a risk of its own, once its form is filled.
    return (
        bool(prompt.fields)
        and commits
        and control.says(Concept.FORM_VERB)
        and not control.says(Concept.SIGN_UP, Concept.VIEWING)
    )
