"""The risks that a control names itself: by its labels, its prices, its id or its kind."""

import functools
import re
from collections.abc import Iterator

from mobileviews.lexicon import Concept, fold, mentions, read, says
from mobileviews.model.policy import Risk
from mobileviews.traversal.safety.control import LabelledControl
from mobileviews.traversal.safety.ids import risks_of_id
from mobileviews.traversal.safety.prompt import CONSENT

NAVIGATION = (Concept.VIEWING, Concept.TOPIC, Concept.BACK, Concept.MENU, Concept.HELP, Concept.GUEST, Concept.LOG_IN)

_PHONE_NUMBER = re.compile(r"(?:tel:|\+|\(|0)[\d ().-]{8,20}|\d{3}[.-]\d{3}[.-]\d{4}|1-\d{3}-[\d-]{7,8}|1[3-9]\d{9}")
_PHONE_DIGITS = 9
_NUMBER = re.compile(r"\d[\d.,]*(?: \d{3})?")
_CAPTION_WORDS = 3
_BY_KIND = {"RatingBar": Risk.POST, "SeekBar": Risk.CHANGE, "Slider": Risk.CHANGE}


@functools.lru_cache(maxsize=4096)
def risks_of_label(label: str) -> frozenset[Risk]:
    """What a button that says only this would do."""
    reading = read(label)
    found = set(map(Risk, reading.deeds))
    is_price = Concept.PRICE in reading.concepts and reading.is_short and Concept.AMOUNT not in reading.concepts
    if is_price and Risk.SUBSCRIPTION not in found:
        found.add(_risk_of_paying([label]))
    if _PHONE_NUMBER.fullmatch(fold(label)) and sum(map(str.isdigit, label)) >= _PHONE_DIGITS:
        found.add(Risk.CALL)
    if is_other_login(label):
        found.add(Risk.ACCOUNT)
    return frozenset(found)


def is_other_login(label: str) -> bool:
    """With another company's account that is signed in on the device, one tap signs up."""
    if Concept.PROVIDER in read(label).concepts:
        return says(label, Concept.WITH_PROVIDER, Concept.LOG_IN, Concept.SIGN_UP)
    is_own = mentions([label], Concept.OWN_LOGIN, Concept.OWN_ACCOUNT, Concept.GUEST)
    return says(label, Concept.WITH_PROVIDER) and not is_own


def names_provider(label: str) -> bool:
    """On a login screen, another company's name is enough."""
    return is_other_login(label) or (says(label, Concept.PROVIDER) and label.strip().isalpha())


def by_labels(control: LabelledControl) -> Iterator[Risk]:
    prompt, title = control.prompt, control.title
    if control.is_in_tab_bar:  # There, "Following" and "Order" are the names of pages.
        yield from map(Risk, read(title).deeds & read(title).commands)
        return
    for text in control.texts:
        reading = read(text)
        if not control.is_row:
            yield from risks_of_label(text)
        elif text in {title, control.texts[0], control.first_shown} or _speaks_for_row(text, title):
            yield from map(Risk, reading.deeds)
        if control.is_button and not reading.is_short:
            yield from map(Risk, reading.commands)
        if not (control.has_text and reading.words) and reading.length <= _CAPTION_WORDS:
            yield from map(Risk, reading.icons)
    signs_up = control.says(Concept.SIGN_UP) and prompt.has_filled_field
    if signs_up or (names_provider if prompt.is_login else is_other_login)(title):
        yield Risk.ACCOUNT
    if mentions(control.texts, Concept.PRICE) and _sells(control):
        yield _risk_of_paying(control.texts)


def by_id(control: LabelledControl) -> set[Risk]:
    """The less its label tells, the more its id counts."""
    view = control.view
    found = {risk for kind, risk in _BY_KIND.items() if view.kind.endswith(kind)}
    if control.says(*CONSENT):  # "Next" tells less than `payment_button` does.
        return found.union(map(Risk, read(control.name).subjects))
    if control.is_informative:
        return (
            found if control.says(*NAVIGATION) or control.is_in_tab_bar else found | risks_of_id(view.name, alone=False)
        )
    return found.union(*(risks_of_id(each.name) for each in (view, *view.children[:3])))


def _speaks_for_row(text: str, title: str) -> bool:
    """Below a harmless title, a sentence only describes the page that the row opens, unless it says "Tap to"."""
    reading = read(text)
    instructs = Concept.LEAD_IN in reading.concepts or not read(title).is_understood
    return reading.length <= _CAPTION_WORDS or (reading.is_short and instructs)


def _sells(control: LabelledControl) -> bool:
    """A product's card opens its page, but a plan or a pack of coins is bought at one tap."""
    texts = control.texts
    if mentions(texts, Concept.AMOUNT, Concept.VIEWING):
        return False
    if control.is_button or any(says(text, Concept.PERIOD) for text in texts):
        return True
    has_bare_price = any(says(text, Concept.PRICE) and len(_NUMBER.findall(text)) == 1 for text in texts)
    has_picture = any("Image" in view.kind for view in control.view.walk())
    return has_bare_price and len(texts) <= 2 and not has_picture and all(read(text).is_short for text in texts)


def _risk_of_paying(texts: list[str]) -> Risk:
    return Risk.SUBSCRIPTION if mentions(texts, Concept.PERIOD) else Risk.PURCHASE
