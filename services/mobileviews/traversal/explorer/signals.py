"""Turns a control, or the screen that it led to, into the numbers that the networks take.

The networks' weights depend on the order and the meaning of these numbers, so any change here needs a new fit.
"""

import functools

from mobileviews.traversal.explorer.controls import Control
from mobileviews.traversal.explorer.features import ScreenFeatures
from mobileviews.traversal.explorer.graph import Graph, State, StateId, similarity
from mobileviews.traversal.explorer.looks import scale
from mobileviews.traversal.explorer.roles import MENU_ROWS, Role

_BUTTONS = {Role.BUTTON, Role.EDITOR, Role.MENU}
_EMPHASIS = 2.0  # Fitting keeps all weights small, so a larger signal is learnt from fewer tries.
_COMMON = 0.4  # Of the pages.
_TITLES = 4  # A web app that has shown this many titles gives each page its own.


def of_control(graph: Graph, state: StateId, control: Control, label_reward: float | None) -> list[float]:
    """How the control looks, where it stands in the app, and what the last control with its label gave."""
    here, opener = graph.states[state], graph.openers.get(state)
    came_with_state = opener is not None and control.key not in graph.states[opener].keys
    is_repeat = graph.is_tried(state, control.key)
    row = graph.controls[control.rows[-1]] if control.rows else None
    return [
        *_of_sight(graph, control),
        *_of_state(here),
        came_with_state and here.origin.taps > 0,
        came_with_state and here.origin.scrolls > 0,
        _EMPHASIS * is_repeat,
        _EMPHASIS * (is_repeat and graph.is_navigation(control)),
        not is_repeat and control.key in graph.outcomes,
        control.label in graph.names,
        bool(control.words) and graph.title_words.issuperset(control.words),
        bool(control.words) and graph.used_words.issuperset(control.words),
        len(graph.used_words.intersection(control.words)) / (len(control.words) or 1),
        bool(control.edge) and graph.inner_landmarks.issuperset(control.edge),
        row is not None,
        row is not None and row.role in MENU_ROWS,
        row is not None and row.key in graph.menu_entries,
        label_reward is not None,
        label_reward or 0,
    ]


def of_arrival(graph: Graph, source: StateId, control: Control, screen: ScreenFeatures, *, stayed: bool) -> list[float]:
    """How much of the screen is new, and what led to it. Call it before the screen is added to the graph."""
    before, fresh = graph.states[source], screen.features - graph.seen
    unknown = [each for each in screen.controls if each.key not in graph.controls]
    new_words = screen.title_words.keys() - graph.title_words
    same_document = screen.document == before.document
    return [
        *_of_sight(graph, control),
        stayed,
        screen.overlay,
        screen.full,
        screen.is_web_page,
        same_document,
        same_document and screen.is_web_page and len(graph.documents) >= _TITLES,
        screen.document not in graph.documents,
        screen.heading in fresh,
        not fresh,
        len(fresh) / len(screen.features),
        scale(len(fresh)),
        scale(len(screen.prose - graph.seen)),
        len(screen.features & before.features) / len(screen.features),
        len(unknown) / len(screen.controls),
        bool(new_words),
        len(new_words) / (len(screen.title_words) or 1),
        any(screen.title_words[word] for word in new_words),
        not all(screen.title_words[word] for word in new_words),
        control.label in screen.names,
        not new_words.isdisjoint(control.words),
        screen.layout in graph.layouts,
        scale(graph.layouts.get(screen.layout, 0)),
        screen.template in graph.templates,
        scale(graph.templates.get(screen.template, 0)),
        screen.template == before.template,
        _EMPHASIS * scale(before.origin.depth),
        not screen.ids <= graph.ids,
        scale(len(screen.ids - graph.ids)),
        any(each.role is Role.FIELD for each in unknown),
        any(each.role in _BUTTONS and each.label not in graph.labels for each in unknown),
        any(each.role is Role.FIELD for each in screen.controls),
        *_of_likeness(graph, screen),
    ]


def _of_likeness(graph: Graph, screen: ScreenFeatures) -> list[float]:
    """How much of the screen the most similar page has. What most pages have is left out, as it tells nothing."""
    pages = graph.latest_pages
    common = graph.pages * _COMMON + 1
    own = {each for each in screen.features if graph.feature_spread.get(each, 0) <= common}
    shapes = {each.shape for each in screen.controls if graph.spread.get(each.key, 0) <= common}
    shared = max((len(own & page.features) for page in pages), default=0)
    shared_shapes = max((len(shapes & page.shapes) for page in pages), default=0)
    return [
        scale(shared),
        shared / (len(own) or 1),
        shared_shapes / (len(shapes) or 1),
        scale(len(shapes) - shared_shapes),
        max((similarity(screen.title_words.keys(), page.title_words) for page in pages), default=0),
        max((similarity(screen.ids, page.ids) for page in pages), default=0),
        len(graph.documents) / graph.pages,
        len(graph.layouts) / graph.pages,
    ]


def _of_sight(graph: Graph, control: Control) -> list[float]:
    spread = graph.spread.get(control.key, 0)
    return [
        *_unpack(control.role, control.looks),
        control.key in graph.menu_entries,
        scale(spread),
        spread / (graph.pages + _TITLES),
    ]


def _of_state(state: State) -> list[float]:
    origin = state.origin
    return [
        state.is_web_page,
        state.overlay,
        state.has_backdrop,
        scale(state.fields),
        scale(len(state.keys)),
        origin.novelty,
        scale(origin.taps),
        scale(origin.scrolls),
        origin.at_end,
        _EMPHASIS * scale(origin.depth),
    ]


@functools.lru_cache(maxsize=4096)
def _unpack(role: Role, looks: bytes) -> tuple[float, ...]:
    return (*(_EMPHASIS * (role is each) for each in Role), *(each / 255 for each in looks))
