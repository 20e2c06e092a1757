"""Reads resource ids, which programmers write in English whatever the app's language."""

import functools
import re

from mobileviews.lexicon import Concept, read, says
from mobileviews.model.policy import Risk

_PARTS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_WIDGET = "button|btn|image|img|icon|fab"
_FILLER = re.compile(
    rf"{_WIDGET}|i[bcv]|b|bt|tv|txt|ll|rl|fl|cl|action|menu|item|view|layout|container|toolbar|floating|cta|label"
)
_GLUED = re.compile(rf"^(?:{_WIDGET})(?=[a-z]{{3}})|(?<=[a-z]{{3}})(?:{_WIDGET})$")


@functools.lru_cache(maxsize=4096)
def words_of_id(name: str) -> str:
    """Such as "delete account" for `btnDeleteAccount`. Words for kinds of view are left out."""
    parts = " ".join(part.lower() for part in _PARTS.findall(name[:200])).replace("call to action", "")
    return " ".join(_GLUED.sub("", part) for part in parts.split() if not _FILLER.fullmatch(part))


@functools.lru_cache(maxsize=4096)
def risks_of_id(name: str, *, alone: bool = True) -> frozenset[Risk]:
    """`alone` means that no label tells more. Then every word counts, since an id has no grammar."""
    text = words_of_id(name)
    whole = read(text)
    if not alone:  # In `send_settings`, the deed only names the page.
        return frozenset(map(Risk, () if Concept.TOPIC in whole.concepts else whole.deeds & whole.commands))
    found = set(whole.deeds)
    if whole.concepts.isdisjoint({Concept.VIEWING, Concept.TOPIC}) or len(text.split()) == 1:
        found |= whole.icons
    words = text.split()
    is_noun = bool(words) and says(words[-1], Concept.TOPIC)
    for word in words:
        if not any(says(each, Concept.INPUT) and not read(f"{word} {each}").subjects for each in words):
            found |= (read(word).deeds | read(word).icons) & ({Risk.DELETION} if is_noun else set(Risk))
    return frozenset(map(Risk, found))
