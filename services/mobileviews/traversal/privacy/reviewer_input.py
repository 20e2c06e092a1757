"""Learns what a reviewer enters, by any means: the console's box, the phone's keyboard, a keypad or autofill."""

import re
from collections.abc import Hashable

from mobileviews.android.captures import Capture
from mobileviews.model.actions import Action, Gesture, Key
from mobileviews.model.geometry import Box
from mobileviews.model.steps import Chooser
from mobileviews.model.system_windows import find_keyboard, is_key
from mobileviews.model.views import Tree, View
from mobileviews.traversal.privacy.private_text import PrivateText, names_a_credential
from mobileviews.traversal.privacy.redaction import is_bulleted

_KEYPAD = 10  # Keys, at least.
_DIAL_KEY = re.compile(r"\d\W*[A-Z]{3,4}")


class ReviewerInput:
    """It is given captures as they were taken, with nothing hidden."""

    def __init__(self, private: PrivateText) -> None:
        self.is_typing = False
        """Whether the last action was a reviewer's key, or another touch of theirs that put text into a field."""
        self._private = private
        self._capture: Capture | None = None
        self._reviewed: Action | None = None  # The last action, if it was a reviewer's.
        self._fields: dict[Hashable, View] = {}
        self._credential_fields: set[Hashable] = set()
        self._first_texts: dict[Hashable, str] = {}  # A stock dump gives a placeholder as a field's text.
        self._public: set[str] = set()
        self._entry = 0
        """Rises when a text is done with. Until then each key replaces it, so that its beginnings are not kept."""

    def expect(self, action: Action, chooser: Chooser, display: Box) -> None:
        """Call it before each action. Text that goes to no plain field may be a password, and is never remembered."""
        self._reviewed = action if chooser is Chooser.PERSON else None
        self.is_typing = bool(self._reviewed and self._capture and presses_a_key(action, self._capture, display))
        if not self._reviewed or action.gesture is not Gesture.TYPE:
            return
        self._entry += 1
        focused = {place for place, field in self._fields.items() if field.focused}
        if focused and focused <= self._credential_fields:  # Also when it was sent as ordinary text.
            self._private.add_credential(action.text)
        elif not action.secret:
            self._public.add(action.text)
        elif focused:
            self._private.add(action.text)
        else:
            self._private.add_literal(action.text)

    def see(self, capture: Capture) -> None:
        """Call it with each capture. In a review, what a field has come to hold is private."""
        self._capture = capture
        if not (dump := capture.frame.dump):
            return
        earlier, self._fields = self._fields, _fields_of(dump.tree, capture.focus.activity)
        for place, field in self._fields.items():
            first_text = self._first_texts.setdefault(place, field.text)
            if field.password or names_a_credential(f"{field.hint} {field.description} {field.name}"):
                self._credential_fields.add(place)  # It stays one when "Show password" is ticked.
            if not self._reviewed or earlier.get(place, field).text == field.text:
                continue
            if field.filled and field.text != first_text and field.text not in self._public:
                self._note(place, field.text)
                self.is_typing |= self._reviewed.point is not None
            else:
                self._entry += 1
        self._entry += earlier.keys() != self._fields.keys()

    def _note(self, place: Hashable, text: str) -> None:
        self._private.add_field_text(text)
        if len(text) > 1 and not is_bulleted(text):
            add = self._private.add_literal if place in self._credential_fields else self._private.add
            add(text, (place, self._entry))


def presses_a_key(action: Action, capture: Capture, display: Box) -> bool:
    """Whether the action enters or deletes one character, so that a run of such actions spells out a text."""
    if not (dump := capture.frame.dump):
        return action.point is not None  # Nothing tells what is under it.
    focused = [view for view in dump.tree.views if view.editable and view.focused]
    if not (point := action.point):
        return action.key is Key.DELETE and bool(focused)
    if keyboard := find_keyboard(dump.tree, capture.focus.package):
        return point.y >= min(view.bounds.top for view in keyboard.walk() if view.label)
    if capture.keyboard and point.y > display.at(0, 0.5 if display.height > display.width else 0.3).y:
        return True
    keys = [view for view in dump.tree.views if is_key(view) or _DIAL_KEY.fullmatch(view.label)]
    if len(keys) >= _KEYPAD and any(point in _touch_area(key) for key in keys):
        return True
    # An app may draw a keypad of its own, of which the tree says nothing.
    labelled = any(
        point in view.bounds for view in dump.tree.views if view.editable or (view.label and not view.children)
    )
    return any(field.password for field in focused) and not labelled


def _touch_area(key: View) -> Box:
    return next((view.bounds for view in (key, *key.ancestors()) if view.clickable), key.bounds)


def _fields_of(tree: Tree, activity: str) -> dict[Hashable, View]:
    """By a name that stays the same while the field is typed into and the keyboard moves it."""
    fields = [view for view in tree.views if view.editable]
    return {(activity, len(fields), index, view.resource_id): view for index, view in enumerate(fields)}
