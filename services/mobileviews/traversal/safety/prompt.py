"""What a screen as a whole says: whether it asks something, what about, and in which language."""

from collections import Counter
from functools import cached_property

from mobileviews import lexicon
from mobileviews.lexicon import Concept, read, says
from mobileviews.model.language import guess_language, language_of, primary_language
from mobileviews.model.policy import Risk
from mobileviews.model.views import Tree, View
from mobileviews.traversal.safety import fields
from mobileviews.traversal.safety.targets import is_caption

CONSENT = (Concept.YES, Concept.DONE, Concept.GO_ON, Concept.ACCEPT)

_FEW_ANSWERS = 4  # A page with a question and no more controls than these is as good as a dialog.
_CONTROL_SHARE = 1 / 8  # Of the window. The texts in a larger target are the screen's own.
_TITLE_WORDS = 4
_KNOWN_SHARE = 0.6  # With this share of its words known, a screen is in a covered language whatever the detector says.
_STRANGE_SHARE, _ENOUGH_WORDS = 0.3, 4  # With less known, even the detector's guess counts.
_FILLER = "la"  # Lorem ipsum.
_QUESTION_MARKS = frozenset("?？؟")


class Prompt:
    """The texts of a screen, or of the dialog on it, that belong to no control."""

    def __init__(
        self, tree: Tree, labels: dict[View, list[View]], visible: list[View], *, is_dialog: bool, is_sheet: bool
    ) -> None:
        dialogs = [view for view in visible if view.kind.endswith("Dialog") and any(map(is_caption, view.walk()))]
        scope = dialogs[-1] if dialogs else tree.windows[-1] if is_dialog else None
        self._views = list(scope.walk()) if scope else visible
        limit = _CONTROL_SHARE * tree.bounds.area
        controls = [view for view in self._views if labels.get(view) and view.bounds.area < limit]
        captions = {each for view in controls for each in labels[view]}
        self.texts = [view.label for view in self._views if is_caption(view) and view not in captions]
        self._answers = [labels[view][0].label for view in controls]
        self._refusable = any(says(each, Concept.REFUSAL) and not says(each, Concept.BACK) for each in self._answers)
        # A web page stays in the tree beneath its sheet, and beneath its drawer too, which asks nothing.
        self.is_dialog = is_dialog or (is_sheet and (self._refusable or len(controls) <= _FEW_ANSWERS))
        self.fields = [view for view in self._views if view.editable and not fields.is_search(view)]
        """Those of a form."""
        self.tab_strips = {view.parent for view in tree.views if view.selected}
        """The views that have a selected child."""
        self.has_options = any(view.checkable and not view.selected for view in self._views)

    @cached_property
    def asks(self) -> bool:
        """Whether any control may be the answer to a question, whatever it says."""
        if not self.is_dialog:
            is_pointed = self._refusable or bool(self._asked - {Risk.UNKNOWN})
            return len(self._answers) <= _FEW_ANSWERS and bool(self._questions) and is_pointed
        agreeable = any(says(answer, *CONSENT) for answer in self._answers)
        is_choice = self._refusable and (agreeable or len(self._answers) == 2)
        return bool(self._questions or self.subjects or (self.texts and is_choice))

    @cached_property
    def subjects(self) -> frozenset[Risk]:
        """What agreeing may do. A page, or an error with only an "OK", may mention a deed without offering it."""
        is_notice = len(self._answers) == 1 and says(self._answers[0], Concept.DONE)
        if self.is_dialog and not (is_notice and lexicon.mentions(self.texts, Concept.REJECTION)):
            found = {name for text in self.texts for name in read(text).subjects}
        else:
            titles = (each for each in map(read, self.texts) if each.length <= _TITLE_WORDS)
            found = self._asked | {name for title in titles for name in title.deeds}
        if lexicon.mentions(self.texts, Concept.PRICE, Concept.BILL):
            recurs = any({Concept.PRICE, Concept.PERIOD} <= read(text).concepts for text in self.texts)
            found.add(Risk.SUBSCRIPTION if recurs or Risk.SUBSCRIPTION in found else Risk.PURCHASE)
        return frozenset(map(Risk, found))

    @cached_property
    def is_harmless(self) -> bool:
        """Whether it is about the app's terms, or something as harmless as its theme."""
        if lexicon.mentions(self.texts, Concept.PRICE, Concept.BILL):
            return False
        if self.is_about_terms:  # Terms speak of many deeds, but do not ask for them.
            return not any(read(text).commands - {Risk.CHANGE} for text in self._questions if _has_mark(text))
        return lexicon.mentions(self.texts, Concept.HARMLESS_SUBJECT) and self.subjects <= {Risk.CHANGE}

    @cached_property
    def is_about_terms(self) -> bool:
        return lexicon.mentions([*self.texts, *self._answers], Concept.TERMS)

    @cached_property
    def is_login(self) -> bool:
        ways_in = (Concept.LOG_IN, Concept.SIGN_UP, Concept.WITH_PROVIDER)
        return any(says(text, *ways_in) for text in (*self.texts, *self._answers))

    @cached_property
    def is_about_editing(self) -> bool:
        return lexicon.mentions(self.texts, Concept.FORM_VERB) or any(read(text).commands for text in self.texts)

    @cached_property
    def has_filled_field(self) -> bool:
        return any(field.filled for field in self.fields)

    @cached_property
    def has_private_entry(self) -> bool:
        return any(field.filled and fields.is_private(field) for field in self.fields)

    @cached_property
    def message_fields(self) -> list[View]:
        return list(filter(fields.is_for_messages, self.fields))

    @cached_property
    def folded_text(self) -> str:
        return "\n".join(map(lexicon.fold, self.texts))

    @cached_property
    def languages(self) -> frozenset[str]:
        """The covered languages that fit its labels best."""
        votes = Counter(tag for label in self._labels for tag in read(label).languages)
        return frozenset(tag for tag, count in votes.items() if count == max(votes.values()))

    @cached_property
    def uncovered_language(self) -> str:
        """The code of its language, if the lexicon does not have that."""
        text, share = "\n".join(self._labels), _known_share(self._labels)
        if max(share, _known_share(self._answers)) >= _KNOWN_SHARE:
            return ""
        is_strange = share < _STRANGE_SHARE and sum(read(label).words for label in self._labels) >= _ENOUGH_WORDS
        code = (is_strange and guess_language(text)) or language_of(text)
        return "" if code in {_FILLER, *map(primary_language, lexicon.languages())} else code

    @cached_property
    def _labels(self) -> list[str]:
        return list(dict.fromkeys(view.label for view in self._views if view.label and not view.filled))

    @cached_property
    def _questions(self) -> list[str]:
        return [text for text in self.texts if _has_mark(text) or Concept.ASKING in read(text).concepts]

    @cached_property
    def _asked(self) -> set[str]:
        """A bare "Are you sure?" is about something that is hard to undo."""
        found = {name for text in self._questions for name in read(text).subjects}
        return found or {Risk.UNKNOWN for text in self._questions if says(text, Concept.ASKING)}


def _known_share(labels: list[str]) -> float:
    readings = list(map(read, labels))
    return sum(each.known_words for each in readings) / (sum(each.words for each in readings) or 1)


def _has_mark(text: str) -> bool:
    return not _QUESTION_MARKS.isdisjoint(text)
