"""The app as a graph: the states that were seen, and where each control led.

A *state* is one look of the screen: a scroll position, an open drawer. A *page* gathers the states that differ
little. This is the coarse identity, which steers the crawl; what is stored in the dataset is decided by a finer one.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from functools import cached_property
from typing import NewType

from msgspec import Struct, field

from mobileviews.traversal.explorer.controls import Control, ControlKey, digest
from mobileviews.traversal.explorer.features import ScreenFeatures
from mobileviews.traversal.explorer.roles import SCROLLS, Role

StateId = NewType("StateId", int)
"""An index into `Graph.states`."""
PageId = NewType("PageId", int)
"""Pages are numbered in the order in which they were found."""

AWAY, NO_PAGE = StateId(-1), PageId(-1)
"""The outcome of a control that leaves the app or crashes it, and the page of that outcome."""

_SAME_PAGE = 0.6  # The similarity from which two states under one heading are one page.
_COMPARED = 60  # A new state is compared with this many of the latest under its heading.
_GLOBAL_PAGES = 3
_LATEST_USES = 12
_NEIGHBOURS = 2  # On each side, in reading order.


class Origin(Struct, frozen=True, array_like=True):
    """How a state was first reached."""

    novelty: float = 1
    """The chance that its page was a new kind of page."""
    taps: int = 0
    """The taps since its page opened."""
    scrolls: int = 0
    """The scrolls since then."""
    at_end: bool = False
    """A scroll led here, and moved less far than the finger did."""
    depth: int = 0
    """The links that led from one page of its template to the next, as they do from article to article."""


class State(Struct, frozen=True, array_like=True):
    """What is kept of a screen's `ScreenFeatures`."""

    page: PageId
    document: int
    heading: int
    features: frozenset[int]
    keys: tuple[ControlKey, ...]
    overlay: bool
    has_backdrop: bool
    origin: Origin = Origin()
    template: int = 0
    is_web_page: bool = False
    fields: int = 0
    """How many it has, search boxes aside."""


class Outline(Struct, frozen=True, array_like=True):
    """A page as it was when it first opened."""

    features: frozenset[int]
    shapes: frozenset[int]
    title_words: frozenset[int]
    ids: frozenset[int]


class Graph(Struct, dict=True):
    """Anyone may read its fields. Only its methods change them."""

    states: list[State] = field(default_factory=list)
    pages: int = 0
    """How many there are."""
    controls: dict[ControlKey, Control] = field(default_factory=dict)
    outcomes: dict[ControlKey, dict[StateId, StateId]] = field(default_factory=dict)
    """For each control that was used, the state that it led to from each state where it was used."""
    scrolls: dict[int, dict[StateId, StateId]] = field(default_factory=dict)
    """The same for each `scroller`, from whatever position."""
    openers: dict[StateId, StateId] = field(default_factory=dict)
    """The state from which each was first reached."""
    entry: StateId = StateId(0)
    """The state in which the app started last."""
    starts: set[PageId] = field(default_factory=set)
    """The pages at which it has ever started."""
    by_signature: dict[int, StateId] = field(default_factory=dict)
    seen: set[int] = field(default_factory=set)
    """The features of all states."""
    names: set[int] = field(default_factory=set)
    """Of the pages."""
    layouts: dict[int, int] = field(default_factory=dict)
    """How many pages there are of each layout."""
    uncovered: set[ControlKey] = field(default_factory=set)
    """The controls that were seen with no backdrop on the screen."""
    inner_landmarks: set[int] = field(default_factory=set)
    """The landmarks in scrollers for which it is known what comes after them."""
    spread: dict[ControlKey, int] = field(default_factory=dict)
    """On how many pages each control showed when the page opened."""
    feature_spread: dict[int, int] = field(default_factory=dict)
    """The same for each feature."""
    latest_pages: list[Outline] = field(default_factory=list)
    menu_entries: set[ControlKey] = field(default_factory=set)
    """The controls that a menu has brought into view. The menu is taken to do the same on every page that has it."""
    labels: set[int] = field(default_factory=set)
    """What all controls say."""
    documents: set[int] = field(default_factory=set)
    title_words: set[int] = field(default_factory=set)
    used_words: set[int] = field(default_factory=set)
    """Of the controls that were used."""
    ids: set[int] = field(default_factory=set)
    templates: dict[int, int] = field(default_factory=dict)
    """How many pages there are of each template."""

    def page(self, state: StateId) -> PageId:
        return NO_PAGE if state == AWAY else self.states[state].page

    def scroller(self, state: StateId, control: Control) -> int:
        """Names a scrolling view of a page, with a direction. A drawer is the same over every page."""
        return control.shape << 20 | (0 if self.states[state].has_backdrop else self.page(state) + 1)

    def is_covered(self, state: StateId, control: Control) -> bool:
        """Whether the control lies behind the backdrop of a drawer or a sheet."""
        return self.states[state].has_backdrop and control.key in self.uncovered and control.role is not Role.BACK_KEY

    def latest_uses(self, key: ControlKey) -> list[tuple[StateId, StateId]]:
        """Where the control was last used, and where that led."""
        return list(itertools.islice(reversed(self.outcomes.get(key, {}).items()), _LATEST_USES))

    def latest_scrolls(self, state: StateId, control: Control) -> list[tuple[StateId, StateId]]:
        """The same for the control's scroller."""
        return list(
            itertools.islice(reversed(self.scrolls.get(self.scroller(state, control), {}).items()), _LATEST_USES)
        )

    def is_navigation(self, control: Control) -> bool:
        """Whether the control belongs to the app's menus and bars, and not to one page."""
        is_global = self.spread.get(control.key, 0) >= _GLOBAL_PAGES and control.role not in SCROLLS
        return is_global or control.role is Role.MENU or control.key in self.menu_entries

    def is_tried(self, state: StateId, key: ControlKey) -> bool:
        """Whether the control was used among the same neighbours. "Settings" in another menu is another control."""
        if key not in self.outcomes:
            return False
        keys, uses = self.states[state].keys, self.latest_uses(key)
        if key not in keys or len(uses) == _LATEST_USES:
            return True
        place = keys.index(key)
        near = keys[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS + 1]
        neighbours = {each for each in near if each != key and self.controls[each].words}
        return any(
            self.page(source) == self.page(state)
            or 2 * len(neighbours.intersection(self.states[source].keys)) >= len(neighbours)
            for source, _ in uses
        )

    def leading_to(self, pages: set[PageId]) -> set[ControlKey]:
        """The controls that led to one of these pages, and those that brought such a control into view."""
        keys = {key for key, used in self.outcomes.items() if not pages.isdisjoint(map(self.page, used.values()))}
        showing = {index for index, state in enumerate(self.states) if not keys.isdisjoint(state.keys)}
        return keys | {
            key
            for key, used in self.outcomes.items()
            if any(to != start and to in showing and self.page(to) == self.page(start) for start, to in used.items())
        }

    def locate(self, screen: ScreenFeatures, page: PageId | None = None, origin: Origin | None = None) -> StateId:
        """The screen's state. A new one joins `page`, or else the most similar page, or else starts its own."""
        keys = tuple(control.key for control in screen.controls)
        signature = digest(sorted(screen.features), keys)
        while signature in self.by_signature and self.states[self.by_signature[signature]].keys != keys:
            signature += 1  # Among thousands of states, two may share a digest.
        if signature not in self.by_signature:
            self.add_controls(screen.controls)
            state = State(
                self._page_for(screen) if page is None else page,
                screen.document,
                screen.heading,
                screen.features,
                keys,
                screen.overlay,
                screen.has_backdrop,
                origin or Origin(),
                screen.template,
                screen.is_web_page,
                fields=sum(each.role is Role.FIELD for each in screen.controls),
            )
            self._by_heading[screen.heading].append(state)
            self.by_signature[signature] = StateId(len(self.states))
            self.states.append(state)
            self.uncovered |= set() if screen.has_backdrop else set(keys)
            self.inner_landmarks |= screen.inner_landmarks
            self.seen |= screen.features
            self.ids |= screen.ids
        return self.by_signature[signature]

    def add_controls(self, controls: Iterable[Control]) -> None:
        for control in controls:
            self.controls.setdefault(control.key, control)
            self.labels.add(control.label)

    def note_start(self, state: StateId) -> None:
        self.entry = state
        self.starts.add(self.page(state))

    def note_opener(self, source: StateId, state: StateId) -> None:
        if state != source:
            self.openers.setdefault(state, source)

    def note_menu_entries(self, keys: Iterable[ControlKey]) -> None:
        self.menu_entries.update(keys)

    def record(self, source: StateId, control: Control, target: StateId) -> None:
        used = self.outcomes.setdefault(control.key, {})
        used.pop(source, None)  # The latest use comes last.
        used[source] = target
        self.used_words.update(control.words)
        if control.role in SCROLLS:
            self.scrolls.setdefault(self.scroller(source, control), {})[source] = target

    def forget(self, keys: Iterable[ControlKey]) -> None:
        """Makes these controls untried again."""
        for key in keys:
            self.outcomes.pop(key, None)

    @cached_property
    def _by_heading(self) -> dict[int, list[State]]:
        found = defaultdict(list)
        for state in self.states:
            found[state.heading].append(state)
        return found

    def _page_for(self, screen: ScreenFeatures) -> PageId:
        latest = self._by_heading[screen.heading][-_COMPARED:]
        best, page = max(((similarity(screen.features, each.features), each.page) for each in latest), default=(0, 0))
        if best >= _SAME_PAGE:
            return PageId(page)
        self.layouts[screen.layout] = self.layouts.get(screen.layout, 0) + 1
        self.templates[screen.template] = self.templates.get(screen.template, 0) + 1
        self.names |= set() if screen.overlay else screen.names
        self.documents.add(screen.document)
        self.title_words.update(screen.title_words)
        for control in () if screen.overlay else screen.controls:
            self.spread[control.key] = self.spread.get(control.key, 0) + 1
        for feature in () if screen.overlay else screen.features:
            self.feature_spread[feature] = self.feature_spread.get(feature, 0) + 1
        shapes = frozenset(each.shape for each in screen.controls)
        outline = Outline(screen.features, shapes, frozenset(screen.title_words), screen.ids)
        self.latest_pages = [*self.latest_pages[1 - _COMPARED :], outline]
        self.pages += 1
        return PageId(self.pages - 1)


def similarity(one: AbstractSet[int], other: AbstractSet[int]) -> float:
    """The Jaccard index."""
    shared = len(one & other)
    return shared / (len(one) + len(other) - shared or 1)
