"""Reads a page of Google Play. Its ids are obfuscated, so it goes by labels and positions."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from mobileviews import lexicon
from mobileviews.android.captures import Capture
from mobileviews.lexicon import Concept, SystemText
from mobileviews.model.screens import MASK
from mobileviews.model.views import Tree, View

STORE = "com.android.vending"
EMAIL = re.compile(r"[\w.+-]{1,64}@[\w.-]{1,255}")


class State(StrEnum):
    """What a store's page says of its app."""

    OFFERED = "offered"
    DOWNLOADING = "downloading"
    INSTALLED = "installed"
    PROMPT = "prompt"
    SETUP = "setup"
    PAYMENT_OPTIONS = "payment options"
    PAID = "paid"
    NOT_FOUND = "not found"
    NOT_HERE = "not here"
    INCOMPATIBLE = "incompatible"
    SIGNED_OUT = "signed out"
    OFFLINE = "offline"
    NO_SPACE = "no space"
    UNKNOWN = "unknown"


_PROGRESS = re.compile(r"\d{1,3}\s?%")
_PRICE_LETTERS = 3  # As in "CHF 3.00" or "JP¥120".
_QUOTED = 160  # Characters.


def _is(*kinds: SystemText | Concept) -> Callable[[str], bool]:
    return lambda label: lexicon.matches(label, *kinds)


def _is_price(label: str) -> bool:
    reading = lexicon.read(label)
    bare = sum(map(str.isalpha, label)) <= _PRICE_LETTERS or "purchase" in reading.deeds
    return lexicon.matches(label, SystemText.BUY, Concept.PRICE) or (Concept.PRICE in reading.concepts and bare)


def _is_progress(label: str) -> bool:
    return bool(_PROGRESS.match(label)) or lexicon.matches(label, SystemText.DOWNLOADING, SystemText.CANCEL_DOWNLOAD)


# The first that a page has decides.
_LABELS = {
    State.NO_SPACE: _is(SystemText.NO_SPACE),
    State.PROMPT: _is(SystemText.SKIP),
    State.SETUP: _is(SystemText.ACCOUNT_SETUP),
    State.INSTALLED: _is(SystemText.UNINSTALL),
    State.PAID: _is_price,
    State.NOT_HERE: _is(SystemText.WRONG_COUNTRY),
    State.INCOMPATIBLE: _is(SystemText.INCOMPATIBLE),
    State.NOT_FOUND: _is(SystemText.NOT_FOUND),
    State.SIGNED_OUT: _is(SystemText.AUTHENTICATION, Concept.LOG_IN),
    State.OFFLINE: _is(SystemText.OFFLINE),
    State.DOWNLOADING: _is_progress,
    State.OFFERED: _is(SystemText.INSTALL),
}


@dataclass(frozen=True)
class StorePage:
    """`view` is the label that decided the state. For an offer, a prompt or the setup, it is the one to tap."""

    state: State
    view: View | None = None


def read_page(tree: Tree) -> StorePage:
    views = own_views(tree)
    for state, fits in _LABELS.items():
        if view := next((view for view in views if fits(view.label)), None):
            return _read_setup(tree, views) if state is State.SETUP else StorePage(state, view)
    # A dialog may also offer Cancel, but only an app's page has sections.
    downloading = find_cancel(tree) and own_bottom(tree) < math.inf
    return StorePage(State.DOWNLOADING if downloading else State.UNKNOWN)


def _read_setup(tree: Tree, views: list[View]) -> StorePage:
    """The first sheet only has Continue. On the second, that would add a payment method, and Skip is further down."""
    if not find_label(views, SystemText.PAYMENT_OPTION) and (button := find_label(views, Concept.GO_ON)):
        return StorePage(State.SETUP, button)
    scroller = next((view for view in reversed(tree.of(STORE).views) if view.scrollable), None)
    return StorePage(State.PAYMENT_OPTIONS, scroller or tree.of(STORE).windows[-1])


def find_cancel(tree: Tree) -> View | None:
    return find_label(own_views(tree), SystemText.CANCEL, SystemText.CANCEL_DOWNLOAD)


def own_views(tree: Tree) -> list[View]:
    """The labelled views that concern the page's own app, from the top down."""
    bottom = own_bottom(tree)
    views = [view for view in tree.of(STORE).views if view.label and view.bounds.area and view.bounds.top < bottom]
    return sorted(views, key=lambda view: view.bounds.top)


def own_bottom(tree: Tree) -> float:
    """Where the sections start: descriptions, reviews and other apps, with Install buttons and prices of their own."""
    shown = (view for view in tree.of(STORE).views if view.bounds.area)
    return min((view.bounds.top for view in shown if find_label([view], SystemText.STORE_SECTION)), default=math.inf)


def tree_of(capture: Capture | None) -> Tree:
    return capture.frame.dump.tree if capture and capture.frame.dump else Tree(())


def find_label(views: Iterable[View], *kinds: SystemText | Concept) -> View | None:
    return next((view for view in views if lexicon.matches(view.label, *kinds)), None)


def quote(views: Iterable[View]) -> str:
    """What a page says, for a message. The device's account is left out."""
    return " | ".join(EMAIL.sub(MASK, " ".join(view.label.split())) for view in views if view.label)[:_QUOTED]
