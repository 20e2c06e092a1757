"""Finds the views that take touches, and the labels that speak for each."""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator

from mobileviews.model.geometry import Box, BoxIndex
from mobileviews.model.views import Tree, View

_ROW_HEIGHTS = 4  # A switch's row is no more than this many times as high as the switch.
_FEW_FLAGGED = 3
_LIKE_ROWS = 3
_ROW_SHARES = (0.025, 0.25)  # Of the window's height.
_LINK_LENGTH = 40


def is_flagged(view: View) -> bool:
    """Whether the tree says that it takes touches."""
    flagged = view.clickable or view.long_clickable or view.checkable or view.editable
    return (flagged or _is_list_row(view)) and view.enabled and view.bounds.width > 1 and view.bounds.height > 1


def is_caption(view: View) -> bool:
    return bool(view.label) and not view.editable and view.kind != "WebView"


def is_in_web_page(view: View) -> bool:
    return any(each.kind == "WebView" for each in view.ancestors())


def find_unflagged(tree: Tree, flagged: list[View], backdrops: set[View]) -> list[View]:
    """The views that may take touches without saying so, as when a page listens for all of them in one place.

    They are rows that are built alike, and the short texts of a web page that flags little. Where nothing is flagged,
    they are all texts.
    """
    if not flagged:
        return [view for view in tree.views if view.text and view.bounds.area and not view.children]
    window = tree.windows[0].bounds
    small = [view for view in flagged if view not in backdrops and view.bounds.area < window.area / 2]
    taken = set(tree.find_holders(set(small).__contains__))
    for view in small:  # Those inside one are taken, and now those around one.
        taken.update(itertools.takewhile(lambda each: each not in taken, view.ancestors()))
    holders = (view for view in tree.views if len(view.children) >= _LIKE_ROWS)
    rows = [row for view in holders for row in _like_rows(view, window) if row not in taken]
    captioned = (view for view in small if any(map(is_caption, view.walk())))
    if len(list(itertools.islice(captioned, _FEW_FLAGGED + 1))) > _FEW_FLAGGED:
        return rows
    taken.update(tree.find_holders(set(rows).__contains__))
    web_pages = tree.find_holders(lambda view: view.kind == "WebView")
    texts = (view for view in tree.views if 0 < len(view.text) <= _LINK_LENGTH and not view.children)
    return rows + [view for view in texts if view not in taken and view.bounds.area and view.parent in web_pages]


def assign_labels(tree: Tree, views: list[View], targets: list[View], backdrops: set[View]) -> dict[View, list[View]]:
    """A label belongs to the target that holds it. Compose often lays it beside its button, and over it."""
    labels: dict[View, list[View]] = {view: [] for view in targets}
    holders = tree.find_holders((labels.keys() - backdrops).__contains__)
    by_parent: dict[View | None, list[View]] = defaultdict(list)
    for view in targets:
        if view not in backdrops:
            by_parent[view.parent].append(view)
    index_of = functools.cache(lambda parent: BoxIndex(each.bounds for each in by_parent[parent]))
    for view in filter(is_caption, views):
        holder = holders.get(view)
        if holder is not view and view.parent and view.parent in by_parent and view.bounds.area:
            centre = view.bounds.centre
            if beneath := list(index_of(view.parent).find(Box(centre.x, centre.y, centre.x + 1, centre.y + 1))):
                holder = by_parent[view.parent][min(beneath)]
        if holder:
            labels[holder].append(view)
    for switch in (view for view in targets if view.checkable):  # It does what its row says.
        rows = [each for each in switch.ancestors() if each.bounds.height <= _ROW_HEIGHTS * switch.bounds.height]
        if rows and all(each is switch for each in labels[switch]):
            beside = (each for each in rows[-1].walk() if is_caption(each) and not each.checkable)
            labels[switch] += [each for each in beside if is_level(each.bounds, switch.bounds)]
    return labels


def is_level(one: Box, other: Box) -> bool:
    return one.top < other.bottom and other.top < one.bottom


def _is_list_row(view: View) -> bool:
    """The rows of a native ListView take taps without saying so."""
    parent = view.parent
    return parent is not None and parent.kind.endswith(("ListView", "GridView")) and not is_in_web_page(parent)


def _like_rows(parent: View, window: Box) -> Iterator[View]:
    least, most = (share * window.height for share in _ROW_SHARES)
    rows = [row for row in parent.children if row.children and row.enabled and least <= row.bounds.height <= most]
    if len(rows) < _LIKE_ROWS:
        return
    builds = {row: (row.kind, row.children[0].kind) for row in rows if any(map(is_caption, row.walk()))}
    alike = Counter(builds.values())
    yield from (row for row, build in builds.items() if alike[build] >= _LIKE_ROWS)
