"""Recognises what an app shows before a page is ready: a spinner, a skeleton, an empty web view or a splash screen."""

import functools
import re
from dataclasses import dataclass
from enum import Enum, auto

from mobileviews import lexicon
from mobileviews.android.frames import Frame
from mobileviews.lexicon import SystemText
from mobileviews.model.geometry import Box
from mobileviews.model.views import Tree, View

_SPARSE = 4  # Labels.
_FEW_CONTROLS = 3
_FEW_LINES = 2
_RECENT_TREES = 16
_TOP_BAR, _BOTTOM_BAR = 0.14, 0.88  # Shares of a window's height.
_LARGE = 0.4  # Of a window.
_SMALL_NUMBER = re.compile(r"\D{0,20}\d\d?\D{0,27}")


class Sign(Enum):
    """How sure it is that a screen is a placeholder."""

    SURE = auto()
    """It is never stored."""
    LIKELY = auto()
    """It gets the whole wait, and is a page if it stays."""
    POSSIBLE = auto()
    """It gets a wait that shrinks while such waits prove useless in this app."""


@dataclass(frozen=True)
class _Gap:
    """A page's tallest stretch without a label."""

    box: Box
    has_content: bool
    """The page has labels between its bars."""
    has_mute_web_view: bool
    has_bars: bool
    is_typing: bool
    """A search page is empty until then."""


def find_sign(frame: Frame, package: str, *, launching: bool = False) -> Sign | None:
    if not frame.dump or not (tree := frame.dump.tree.of(package)).windows:
        return None
    sign, gap = _survey(tree, launching=launching)
    return _sign_of_gap(gap, frame) if gap else sign


@functools.lru_cache(maxsize=_RECENT_TREES)
def _survey(tree: Tree, *, launching: bool) -> tuple[Sign | None, _Gap | None]:
    """What the tree alone tells: a sign, or a gap for the picture to judge. One tree comes in many frames."""
    labelled = _labelled(tree)
    content = _content(tree, labelled)
    is_full = fills_display(tree.windows[0].bounds)
    if has_spinner(tree) or _says_loading(tree, content if is_full else labelled):
        return Sign.SURE, None
    if _is_splash(tree, launching=launching):
        return Sign.LIKELY, None
    if not is_full:
        return None if any(view.label or view.clickable for view in tree.views) else Sign.POSSIBLE, None
    return None, _find_gap(tree, labelled, has_content=bool(content))


def is_sparse(tree: Tree) -> bool:
    """Flutter and Compose put their labels in descriptions. In a bar, descriptions only name icons."""
    middle = tree.windows[0].bounds.inset(0, _TOP_BAR) if tree.windows else tree.bounds
    return sum(bool(view.text or (view.description and view.bounds.centre in middle)) for view in tree.views) <= _SPARSE


def has_spinner(tree: Tree) -> bool:
    middle = tree.windows[0].bounds.inset(0, 0.15)
    spinners = (
        view.class_name.endswith(("ProgressBar", "CircularProgressIndicator"))
        and view.bounds.centre in middle
        and 0 < view.bounds.width < 2 * view.bounds.height
        for view in tree.views
    )
    return any(spinners) and (is_sparse(tree) or not _content(tree, _labelled(tree)))


def _says_loading(tree: Tree, content: list[View]) -> bool:
    """Beneath a list, the same word only announces more rows."""
    return len(content) <= _FEW_LINES and any(
        lexicon.matches(view.label, SystemText.LOADING) and not _is_in_control(view, tree) for view in content
    )


def _is_in_control(view: View, tree: Tree) -> bool:
    """A layer that only keeps touches from the page is too large to be one."""
    holders = (each for each in view.lineage() if each.clickable or each.editable)
    return any(each.bounds.area < _LARGE * tree.windows[0].bounds.area for each in holders)


def _is_countdown(label: str) -> bool:
    return bool(_SMALL_NUMBER.fullmatch(label)) and lexicon.matches(label, SystemText.SECONDS)


def _is_splash(tree: Tree, *, launching: bool) -> bool:
    """A page that leaves by itself: one that counts down, or a start page with no control but a large picture."""
    controls = [view for view in tree.views if view.clickable]
    if len(controls) > _FEW_CONTROLS or any(view.scrollable or view.editable for view in tree.views):
        return False
    labels = [view.label for view in tree.views if view.label]
    if any(_is_countdown(label) or (launching and re.fullmatch(r"\d\d?", label)) for label in labels):
        return True
    advert = any(view.bounds.area > _LARGE * tree.bounds.area for view in controls) and len(labels) <= _SPARSE
    return launching and (advert or not controls)


def _find_gap(tree: Tree, labelled: list[View], *, has_content: bool) -> _Gap | None:
    window = tree.windows[0].bounds
    box = _tallest_gap(window, labelled)
    if box.height < _LARGE * window.height:
        return None
    inside = [view for view in tree.views if view.bounds.overlaps(box)]
    web = any(view.kind == "WebView" and view.bounds.area > _LARGE * window.area and _is_mute(view) for view in inside)
    is_typing = any(view.focused and view.editable for view in tree.views)
    return _Gap(box, has_content, web, sum(map(_is_bar, inside)) >= _FEW_CONTROLS, is_typing)


def _sign_of_gap(gap: _Gap, frame: Frame) -> Sign | None:
    picture, web = frame.picture, gap.has_mute_web_view
    area = picture and picture.place(gap.box, frame.display)
    bars = picture and area and picture.shows_bars(area)
    is_blank = web and picture and area and picture.flat_shade(area.inset(0, 0.05)) is not None
    if (bars and not gap.has_content) or is_blank:
        return Sign.SURE
    if web or (gap.has_bars and not gap.has_content):
        return Sign.LIKELY
    return Sign.POSSIBLE if bars or not (gap.has_content or gap.is_typing) else None


def _content(tree: Tree, labelled: list[View]) -> list[View]:
    """The labelled views, without those of the title bar and the bottom bar."""
    window = tree.windows[0].bounds
    title = min((view.bounds.bottom for view in labelled), default=0)
    top, bottom = min(title, window.at(0, _TOP_BAR).y), window.at(0, _BOTTOM_BAR).y
    return [view for view in labelled if view.bounds.bottom > top <= view.bounds.centre.y < bottom]


def _tallest_gap(window: Box, labelled: list[View]) -> Box:
    edge, tallest = window.top, Box(0, 0, 0, 0)
    end = window.at(0, _BOTTOM_BAR).y
    for top, bottom in sorted([(end, end), *((view.bounds.top, view.bounds.bottom) for view in labelled)]):
        if top - edge > tallest.height:
            tallest = Box(window.left, edge, window.right, top)
        edge = max(edge, bottom)
    return tallest


def _labelled(tree: Tree) -> list[View]:
    """A web view's own label is only the title of its document."""
    shown = (view for view in tree.views if view.label or view.editable)
    return [view for view in shown if view.bounds.area and view.kind != "WebView"]


def fills_display(window: Box) -> bool:
    """Unlike a dialog, a sheet or a menu."""
    return min(window.left, window.top) <= 0 and window.left <= 0.1 * window.right and window.top <= 0.1 * window.bottom


def _is_mute(holder: View) -> bool:
    return not any(view.label for view in holder.walk() if view is not holder)


def _is_bar(view: View) -> bool:
    return not view.children and not view.label and view.bounds.width > 3 * view.bounds.height > 24
