"""Hides private text in a capture, before the explorer, the model or the dataset sees it.

It is replaced wherever the tree has it, and the views that showed it are painted over in the picture. The new tree
keeps its original for the safety rules alone, so that a hidden word cannot make a control look harmless.
"""

import weakref
from dataclasses import dataclass, replace

from lxml import etree

from mobileviews.android.captures import Capture
from mobileviews.android.frames import Dump, Frame
from mobileviews.model.geometry import Box
from mobileviews.model.hierarchy import TEXT_ATTRIBUTES, extract_xml, parse_document, parse_tree
from mobileviews.model.pictures import Picture, painted
from mobileviews.model.screens import MASK
from mobileviews.model.steps import Scene
from mobileviews.model.system_windows import find_foreign_text, find_keyboard
from mobileviews.model.views import FIELD_CLASSES, Tree, View
from mobileviews.traversal.privacy.backdrop import find_dialog, find_unread
from mobileviews.traversal.privacy.private_text import PrivateText


@dataclass(frozen=True)
class _Redacted:
    boxes: list[Box]
    """Where the capture's own tree has a value."""
    partial: bool
    capture: Capture | None
    """None if nothing changed: the original would keep its own key alive."""


class Redactor:
    def __init__(self, private: PrivateText) -> None:
        self._private = private
        self._version = private.version
        self._done: weakref.WeakKeyDictionary[Capture, _Redacted] = weakref.WeakKeyDictionary()
        self._beneath: list[Box] = []
        self._page: Picture | None = None  # The last one that was read whole.

    def capture(self, capture: Capture, display: Box) -> Capture:
        """Call it with each capture in turn. The same capture gives the same result."""
        if not (dump := capture.frame.dump):
            if not self._private.active:
                return capture
            return replace(capture, frame=Frame(None, None), problem=self._private.hide(capture.problem))
        if self._version != self._private.version:
            self._version = self._private.version
            self._done.clear()
        earlier = self._beneath
        if not (done := self._done.get(capture)):
            done = self._done[capture] = self._redact(capture, dump, display, earlier)
        self._beneath = _to_paint(done.boxes, earlier, partial=done.partial)
        self._page = self._page if done.partial else capture.frame.picture
        return done.capture or capture

    def _redact(self, capture: Capture, dump: Dump, display: Box, earlier: list[Box]) -> _Redacted:
        hidden, picture, changed = self._without_private_text(dump), capture.frame.picture, None
        own = _find_boxes(dump.tree, hidden.tree)
        dialog = find_dialog(dump.tree.of(capture.focus.package), display)
        partial = dialog is not None
        boxes = _to_paint(own, earlier, partial=partial)
        if capture.restless and (boxes or earlier):  # The picture may show a value where the tree no longer does.
            return _Redacted(own, partial, withheld(replace(capture, frame=Frame(hidden, picture))))
        if capture.scene in {Scene.APP, Scene.OUTSIDE}:
            boxes = [*boxes, *find_foreign_text(dump.tree, capture.focus.package)]
        if dialog and picture and capture.scene is Scene.APP and self._private.is_logged_in and not capture.keyboard:
            boxes = [*boxes, *find_unread(picture, dialog, self._page, display)]
        if boxes or hidden is not dump:
            picture = _painted(picture, boxes, display) if picture and boxes else picture
            changed = replace(capture, frame=Frame(hidden, picture), redacted=True)
        return _Redacted(own, partial, changed)

    def _without_private_text(self, dump: Dump) -> Dump:
        if not (self._private.active or any(view.password for view in dump.tree.views)):
            return dump
        is_whole = dump.xml.count("<node") == len(dump.tree.views)  # The tree leaves out invisible views.
        if is_whole and not any(map(self._may_be_private, dump.tree.views)):
            return dump
        root, changed = parse_document(dump.xml), False
        for node in root.iter("node"):
            web_id = ":id/" not in node.get("resource-id", "")
            for name in (*TEXT_ATTRIBUTES, "resource-id") if web_id else TEXT_ATTRIBUTES:
                if (value := node.get(name)) and (hidden := self._hide(node, name, value)) != value:
                    node.set(name, hidden)
                    changed = True
        if not changed:
            return dump
        xml = extract_xml(etree.tostring(root, encoding="unicode"))
        return Dump(xml, replace(parse_tree(xml), original=dump.tree))

    def _may_be_private(self, view: View) -> bool:
        """Most screens have no such view, and their documents need not be parsed again."""
        private, web_id = self._private, "" if ":id/" in view.resource_id else view.resource_id
        texts = filter(None, (view.text, view.description, view.hint, web_id))
        return view.password or view.text in private.field_texts or any(private.hide(each) != each for each in texts)

    def _hide(self, node: etree._Element, attribute: str, text: str) -> str:
        if attribute == "text" and node.get("password") == "true" and is_bulleted(text):
            return "•" * 8
        if attribute == "text" and text in self._private.field_texts and node.get("class", "").endswith(FIELD_CLASSES):
            return MASK
        return self._private.hide(text)


def withheld(capture: Capture) -> Capture:
    """The capture without its picture, which makes it no dataset screen."""
    scene = Scene.SECURE if capture.scene is Scene.APP else capture.scene
    return replace(capture, scene=scene, frame=Frame(capture.frame.dump, None))


def may_suggest_private_text(redacted: Capture) -> bool:
    """Whether private text is being typed on a keyboard whose suggestions the tree does not show."""
    if not (redacted.keyboard and (dump := redacted.frame.dump)) or find_keyboard(dump.tree, redacted.focus.package):
        return False
    return any(view.focused and MASK in view.text for view in dump.tree.views)


def is_bulleted(text: str) -> bool:
    """Android shows a password as bullets, but may give away its length and its last character."""
    return any(bullet in text for bullet in "•●*")


def _find_boxes(original: Tree, hidden: Tree) -> list[Box]:
    """A WebView's text is its page's title, and a holder's description repeats the texts inside it."""

    def says(view: View) -> tuple[str, str, str]:
        return view.text, view.description, view.hint

    twins = () if hidden is original else zip(original.views, hidden.views, strict=True)
    changed = {one for one, other in twins if says(one) != says(other)}
    holders = {holder for view in changed for holder in view.ancestors() if not holder.text}
    return [
        view.bounds
        for view in original.views
        if (view.password and (view.filled if view.editable else view.text))
        or (view in changed and view not in holders and view.kind != "WebView")
    ]


def _to_paint(own: list[Box], earlier: list[Box], *, partial: bool) -> list[Box]:
    return list(dict.fromkeys([*own, *earlier])) if partial else own


def _painted(picture: Picture, boxes: list[Box], display: Box) -> Picture:
    across, down = picture.width / display.width, picture.height / display.height
    scaled = (Box(*map(round, (b.left * across, b.top * down, b.right * across, b.bottom * down))) for b in boxes)
    return Picture.decode(painted(picture.data, scaled))
