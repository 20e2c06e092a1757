"""Measures how a control looks. Three measures ask the lexicon, and the others fit any language."""

import functools
import itertools
import math
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from mobileviews.lexicon import Concept, read, says
from mobileviews.lexicon.words import split
from mobileviews.model.geometry import Box
from mobileviews.model.views import View
from mobileviews.traversal.explorer.scrollers import Scroller
from mobileviews.traversal.safety.surface import Surface
from mobileviews.traversal.safety.targets import is_level

_ADDRESS = re.compile(r"\w[./@]\w")
_TOP_BAR = 0.12  # Of the window's height.
_LONG_LABEL = 8  # Words.
_MEASURED = 80  # Characters of a label.


class Looks(NamedTuple):
    """Each measure runs from 0 to 1. Places and sizes are shares of the window."""

    left: float = 0
    top: float = 0
    width: float = 0
    height: float = 0
    in_top_bar: bool = False
    is_cut: bool = False
    """The window's edge cuts it off. For a scroll, the scroller's end cuts off some content."""
    words: float = 0
    has_digits: bool = False
    is_address: bool = False
    """Its label is like a web address or a file's name."""
    is_described: bool = False
    """It has a description that says something other than its text."""
    known_words: float = 0
    """The share of its words that the lexicon has. An app's own wording is common, and its content's often is not."""
    names_topic: bool = False
    opens_form: bool = False
    is_button: bool = False
    is_checkable: bool = False
    has_picture: bool = False
    has_id: bool = False
    in_list: bool = False
    in_sentence: bool = False
    like: float = 0
    """How many controls are built like it."""
    is_first: bool = False
    """Of those."""
    repeated_words: float = 0
    """The share of its words that one of those has too, as in "Options for Rome" beside "Options for Paris"."""
    gap: float = 0
    """For a scroll, the empty room at the scroller's end."""

    def pack(self) -> bytes:
        return bytes(round(255 * min(1, max(0, each))) for each in self)


def scale(count: float) -> float:
    """Puts a count on the scale of the other measures: 0 stays 0, and 50 is about 1."""
    return math.log1p(count) / 4


def known_share(label: str) -> float:
    return read(label).known_words / (read(label).words or 1)


@functools.lru_cache(maxsize=4096)
def words_of(label: str) -> tuple[str, ...]:
    """The first few, folded. Each character of Chinese is a word."""
    return split(label[:_MEASURED]).tokens


def measure_taps(surface: Surface, shapes: dict[View, int]) -> dict[View, Looks]:
    window, like = surface.tree.windows[0].bounds, Counter(shapes.values())
    words = {view: set(words_of(surface.label(view))) for view in shapes}
    uses: dict[int, Counter[str]] = defaultdict(Counter)
    firsts: dict[int, View] = {}
    for view, shape in shapes.items():
        uses[shape].update(words[view])
        firsts.setdefault(shape, view)
    in_sentences = {view for parent in {each.parent for each in shapes} if parent for view in _beside_text(parent)}

    def measure(view: View) -> Looks:
        label, box, shape = surface.label(view), view.bounds, shapes[view]
        return Looks(
            *_place(box, window, zoom=5),
            in_top_bar=box.centre.y < window.at(0, _TOP_BAR).y,
            is_cut=box.bottom >= window.bottom or (box.right >= window.right and box.left > window.left),
            words=read(label).length / _LONG_LABEL,
            has_digits=any(map(str.isdigit, label)),
            is_address=bool(_ADDRESS.search(label)),
            is_described=bool(view.description) and not view.description.startswith(label),
            known_words=known_share(label),
            names_topic=says(label, Concept.TOPIC, Concept.VIEWING),
            opens_form=says(label, Concept.FORM_VERB),
            is_button=view.kind.endswith("Button"),
            is_checkable=view.checkable,
            has_picture=any("Image" in each.kind for each in (view, *view.children)),
            has_id=bool(view.name),
            in_list=view.parent is not None and view.parent.kind.endswith(("ListView", "RecyclerView")),
            in_sentence=view in in_sentences,
            like=scale(like[shape] - 1),
            is_first=firsts[shape] is view,
            repeated_words=sum(uses[shape][word] > 1 for word in words[view]) / (len(words[view]) or 1),
        )

    return {view: measure(view) for view in shapes}


def measure_scroll(surface: Surface, scroller: Scroller) -> Looks:
    window, box = surface.tree.windows[0].bounds, scroller.view.bounds
    leaves = [view.bounds for view in scroller.contents if not view.children]
    if scroller.across:
        gap = (box.right - max((each.right for each in leaves), default=box.left)) / window.width
    else:
        gap = (box.bottom - max((each.bottom for each in leaves), default=box.top)) / window.height
    return Looks(*_place(box, window), is_cut=gap <= 0, has_id=bool(scroller.view.name), gap=5 * gap)


def _place(box: Box, window: Box, zoom: int = 1) -> tuple[float, float, float, float]:
    """Left, top, width and height. `zoom` spreads the small heights of rows over the whole scale."""
    width, height = window.width or 1, window.height or 1
    return (
        (box.left - window.left) / width,
        (box.top - window.top) / height,
        box.width / width,
        zoom * box.height / height,
    )


def _beside_text(parent: View) -> set[View]:
    """The children that stand on one line with plain text just before or after them."""
    found = set()
    for pair in itertools.pairwise(parent.children):
        for view, text in (pair, pair[::-1]):
            if not (text.clickable or text.children) and read(text.text).words and is_level(view.bounds, text.bounds):
                found.add(view)
    return found
