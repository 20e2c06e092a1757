"""Finds what can be scrolled, in which direction, and where to drag for it."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mobileviews.model.actions import Direction
from mobileviews.model.geometry import Box, Point
from mobileviews.model.views import View
from mobileviews.traversal.safety.surface import Surface
from mobileviews.traversal.safety.targets import is_in_web_page

_ROW = 0.2  # Of the window's height. A lower view may be the row of a list.
_MENU_ROWS = 4
_NEAR_END = 0.75
_LONG_DRAG, _SHORT_DRAG = 0.88, 0.24  # Of the room for it.


@dataclass(frozen=True)
class Scroller:
    view: View
    across: bool
    by_script: bool = False
    """The tree does not say that it scrolls. A script that does it may add momentum, and fly past rows."""

    @cached_property
    def contents(self) -> list[View]:
        """By position, since columns that scroll together are far apart in the document."""
        inside = list(self.view.walk())[1:]
        return sorted(inside, key=lambda view: view.bounds.left if self.across else view.bounds.top)

    @cached_property
    def labelled(self) -> list[View]:
        return [view for view in self.contents if view.label and not view.children and not view.editable]

    def is_near_end(self, row: View) -> bool:
        """Whether more rows like this one may follow out of sight."""
        end = self.view.bounds.at(_NEAR_END, _NEAR_END)
        return row.bounds.right > end.x if self.across else row.bounds.bottom > end.y

    def drags(self, window: Box) -> list[tuple[Direction, Point, Point]]:
        """Clear of the window's edges, where a drag opens the notification shade or goes back or home."""
        area = self.view.bounds & window.inset(0.1, 0.1)
        if area.height < 0.03 * window.height or area.width < 0.1 * window.width:
            return []
        if self.across:
            left, right = area.at(0.05, 0.5), area.at(0.95, 0.5)
            return [(Direction.RIGHT, right, left), (Direction.LEFT, left, right)]
        reach = _SHORT_DRAG if self.by_script else _LONG_DRAG
        top, bottom = area.at(0.5, 0.5 - reach / 2), area.at(0.5, 0.5 + reach / 2)
        return [(Direction.DOWN, bottom, top), (Direction.UP, top, bottom)]


def find_scrollers(surface: Surface) -> Iterator[Scroller]:
    """Those that the tree flags, and the menus and tables that the window's edge cuts off."""
    window, taken = surface.tree.windows[0].bounds, set[View]()
    for view in surface.visible:
        if view.kind == "Spinner" or view.editable or view in taken:
            continue
        if view.scrollable and not any(
            _is_cut_table(child, window) for child in view.children if view.kind != "WebView"
        ):
            across = _runs_across(view)
            if not (across and _is_row(view, window)):
                yield Scroller(view, across)
        elif _is_cut_table(view, window):
            yield Scroller(view, across=True)
        elif _is_cut_menu(view, window):
            taken.update(view.walk())
            yield Scroller(view, across=False, by_script=True)


def _is_cut_table(view: View, window: Box) -> bool:
    """A web page's table that fills its holder to the right edge. The page or the holder may then move sideways."""
    if view.kind != "GridView" or not is_in_web_page(view):
        return False
    holder = next((each for each in view.ancestors() if each.scrollable), None)
    return holder is not None and view.bounds.right >= min(holder.bounds.right, window.right) - 2


def _is_cut_menu(view: View, window: Box) -> bool:
    """A side panel's list that runs into the bottom edge, and that no flagged scroller of its own holds."""
    box = view.bounds
    if box.bottom < window.bottom or box.height < window.height / 2 or box.width > 0.9 * window.width:
        return False
    if any(each.scrollable and each.bounds.width <= 0.9 * window.width for each in view.ancestors()):
        return False
    rows = [each.bounds for each in view.walk() if each.clickable and each.bounds.width > 0.7 * box.width]
    is_list = len(view.children) > 1 and (box.left <= window.left or box.right >= window.right)
    return is_list and len(rows) >= _MENU_ROWS and not any(each.scrollable for each in view.walk())


def _runs_across(view: View) -> bool:
    """By its class, or by its shape."""
    in_pager = view.parent is not None and "Pager" in view.parent.kind and len(view.children) == 1  # ViewPager2's list
    if "Horizontal" in view.kind or "Pager" in view.kind or in_pager:
        return True
    boxes = [child.bounds for child in view.children]
    in_a_row = len(boxes) > 1 and all(a.right <= b.left for a, b in itertools.pairwise(boxes))
    return in_a_row and view.bounds.width > view.bounds.height


def _is_row(view: View, window: Box) -> bool:
    """A row of a list that slides aside may be deleted by that. A strip of tabs or cards has several controls."""
    siblings = view.parent.children if view.parent else []
    like = sum(each.kind == view.kind and each.bounds.height < _ROW * window.height for each in siblings)
    in_list = any(each.kind.endswith(("RecyclerView", "ListView")) for each in itertools.islice(view.ancestors(), 2))
    controls = sum(each.clickable for each in view.walk())
    return view.bounds.height < _ROW * window.height and (like > 1 or in_list) and controls < 3
