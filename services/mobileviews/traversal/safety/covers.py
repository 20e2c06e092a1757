"""Finds what lies over what. Android leaves covered views in the tree, and no flag tells that they are."""

import functools
import itertools
from collections.abc import Iterator

from mobileviews.model.geometry import Box, BoxIndex
from mobileviews.model.views import Tree, View

_PANEL_SHARE = 0.05  # Of the window's area. A smaller view is a control, not a panel.
_FILLED_SHARE = 0.25  # Of a panel's height. With less content, it may be a transparent layer.
_COLLISIONS = 2


def find_covers(tree: Tree) -> dict[View, tuple[Box, ...]]:
    """For each view that something lies over, the boxes in which it cannot be seen.

    A web page is left out, since its order in the tree says nothing of its layers.
    """
    covers: dict[View, tuple[Box, ...]] = {}
    least = _PANEL_SHARE * tree.windows[0].bounds.area
    for index, window in enumerate(tree.windows):
        pending = [(window, tuple(each.bounds for each in tree.windows[index + 1 :] if _content(each)))]
        while pending:
            view, boxes = pending.pop()
            if boxes and (boxes := tuple(filter(view.bounds.overlaps, boxes))):
                covers[view] = boxes
            if view.kind == "WebView":
                covers.update(dict.fromkeys(view.walk() if boxes else (), boxes))
            elif len(view.children) > 1 and (layers := _Layers(view, least)).may_cover:
                pending += [(child, (*boxes, *layers.over(child))) for child in view.children]
            else:
                pending += [(child, boxes) for child in view.children]
    return covers


def open_drawer(layout: View) -> View | None:
    """A closed drawer is not in the tree. An open one stands at a side, and takes most of the width but not all."""
    if not layout.kind.endswith("DrawerLayout") or len(layout.children) < 2:
        return None
    whole = layout.bounds
    at_side = (each for each in layout.children if each.bounds.left == whole.left or each.bounds.right == whole.right)
    tall = [each for each in at_side if each.bounds.height > 0.8 * whole.height and each.bounds.width < whole.width]
    return max(tall, key=lambda each: each.bounds.width, default=None)


class _Layers:
    """The children of one view, of which those with at least the `least` area may hide others."""

    def __init__(self, parent: View, least: float) -> None:
        self._parent = parent
        self._drawer = open_drawer(parent)
        self._panels = [child for child in parent.children if child.bounds.area >= least]
        self._contents: dict[View, tuple[list[Box], BoxIndex]] = {}
        self.may_cover = bool(self._drawer or self._panels)

    def over(self, view: View) -> Iterator[Box]:
        """What the view's siblings hide of it."""
        if self._drawer:
            yield from [self._parent.bounds] * (view is not self._drawer)
            return
        for panel in self._panels:
            if panel is not view and panel.bounds.overlaps(view.bounds) and self._is_above(panel, view):
                yield from [panel.bounds] * self._is_opaque(panel, view)

    def _is_above(self, one: View, other: View) -> bool:
        if one.drawing_order != other.drawing_order:
            return one.drawing_order > other.drawing_order
        return self._ranks[one] > self._ranks[other]

    @functools.cached_property
    def _ranks(self) -> dict[View, tuple[bool, int]]:
        """A dialog lies on top, and otherwise the later view."""
        return {child: (_has_dialog(child), place) for place, child in enumerate(self._parent.children)}

    def _is_opaque(self, panel: View, below: View) -> bool:
        """A full-size layer is often transparent. It is not if its content would collide with what lies below."""
        if not panel.children:  # A scrim or an advertisement. A touch target that lies over its own card is neither.
            return (panel.clickable or bool(panel.label)) and any(each.clickable for each in below.walk())
        if panel.clickable:
            return True
        if panel not in self._contents:
            self._contents[panel] = (boxes := _content(panel)), BoxIndex(boxes)
        own, index = self._contents[panel]
        if panel.bounds.area < 0.85 * self._parent.bounds.area:
            return len(own) >= _COLLISIONS or sum(box.height for box in own) >= _FILLED_SHARE * panel.bounds.height
        colliding: set[int] = set()
        for box in filter(panel.bounds.overlaps, _content(below)):
            colliding.update(itertools.islice(index.find(box), _COLLISIONS))
            if len(colliding) >= _COLLISIONS:
                return True
        return False


def _has_dialog(view: View) -> bool:
    return any(each.kind.endswith("Dialog") for each in view.walk())


def _content(view: View) -> list[Box]:
    return [each.bounds for each in view.walk() if not each.children and (each.label or each.clickable)]
