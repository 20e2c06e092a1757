"""Loads the languages' files, and finds their phrases in a text."""

import bisect
import functools
import itertools
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from importlib import resources
from typing import Literal, NamedTuple

import ahocorasick
import msgspec
import yaml
from msgspec import Struct

from mobileviews.lexicon.concepts import Concept, Deed, SystemText
from mobileviews.lexicon.words import Words, accented_words, split

Meaning = Concept | Deed | SystemText

_MAX_GAP = 40  # Characters that "…" may stand for.


class Language(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """One file of `languages/`. Wording is a list of phrases, parted by commas."""

    tag: str
    """The file's name: a BCP 47 tag."""
    name: str
    script: str
    verb_position: Literal["first", "last", "either"]
    commands: dict[str, str]
    ambiguous: dict[str, str]
    wording: dict[Concept, str]
    phrases: dict[str, str]
    """What the crawl types in this language."""
    system: dict[SystemText, str] = {}
    icons: dict[str, str] = {}
    subjects: dict[str, str] = {}
    charset: str = "utf-8"
    """A label whose letters this cannot encode is in another language. It tells Chinese from Japanese."""
    keeps_accents: bool = False
    """A phrase counts only with its accents, as in Vietnamese "bán" (sell) and "bạn" (you). It can have no stems."""
    extends: str = ""
    """The language to which its wording is added."""


class Phrase(NamedTuple):
    language: Language
    meaning: Meaning
    risk: str
    """For a deed."""
    at_start: bool
    at_end: bool
    rest: tuple[str, ...]
    """The pieces that must follow the first, each after a gap."""
    is_stem: bool
    accented: tuple[str, ...]
    """The words that the text must have with just these accents."""


class Match(NamedTuple):
    """The tokens from `start` up to `end` spell the phrase. Whether its anchors hold is not checked yet."""

    start: int
    end: int
    phrase: Phrase

    def is_inside(self, other: "Match") -> bool:
        return other.start <= self.start and self.end <= other.end and other.end - other.start > self.end - self.start

    def overlaps(self, other: "Match") -> bool:
        return self.start < other.end and other.start < self.end


@functools.cache
def languages() -> dict[str, Language]:
    """By their tags."""
    found = {}
    for file in sorted((resources.files("mobileviews.lexicon") / "languages").iterdir(), key=str):
        tag = file.name.removesuffix(".yaml")
        found[tag] = msgspec.convert(yaml.load(file.read_bytes(), yaml.CSafeLoader) | {"tag": tag}, Language)
    return found


def find(words: Words) -> dict[Language, list[Match]]:
    """The phrases in a text, in the order in which they start. Digits and signs alone are read as Latin script."""
    text = f" {' '.join(words.tokens)} "
    spaces = [index for index, character in enumerate(text) if character == " "]
    found: dict[Language, list[Match]] = defaultdict(list)
    scripts = {each.script for each in languages().values() if not words.scripts.isdisjoint(each.script.split(", "))}
    for script in sorted(scripts | {"Latin"}):
        for last, (length, phrases) in _automaton(script).iter(text):
            start = bisect.bisect_right(spaces, last - length + 1) - 1
            for phrase in phrases:
                if phrase.accented and not accented_words(words.text).issuperset(phrase.accented):
                    continue
                if end := _end_of(phrase, text, last):
                    found[phrase.language].append(Match(start, bisect.bisect_left(spaces, end), phrase))
    return {language: sorted(matches, key=lambda match: match.start) for language, matches in found.items()}


def _end_of(phrase: Phrase, text: str, last: int) -> int:
    """Where the phrase ends, given where its first piece does. 0 if the rest does not follow."""
    for piece in phrase.rest:
        at = text.find(piece, last, last + _MAX_GAP + len(piece))
        if at < 0:
            return 0
        last = at + len(piece) - 1
    return last


@functools.cache
def _automaton(script: str) -> ahocorasick.Automaton:
    """Its value for a piece is the piece's length, and the phrases that start with it."""
    automaton = ahocorasick.Automaton()
    shared = functools.cache(lambda value: value)  # Most pieces have equal values, which need to be kept only once.
    for file in languages().values():
        if file.script == script:
            for piece, phrase in _phrases(file, languages()[file.extends] if file.extends else file):
                _, earlier = automaton.get(piece, (0, ()))
                automaton.add_word(piece, shared((len(piece), (*earlier, shared(phrase)))))
    automaton.make_automaton()
    return automaton


def _phrases(file: Language, language: Language) -> Iterator[tuple[str, Phrase]]:
    """Each phrase of the file, with the first piece of its text."""
    lists: list[tuple[Meaning, str, str]] = [(concept, "", each) for concept, each in file.wording.items()]
    lists += [(kind, "", each) for kind, each in file.system.items()]
    lists += [(deed, risk, each) for deed in Deed for risk, each in getattr(file, deed).items()]
    for meaning, risk, wording in lists:
        for pattern in wording.split(", "):
            parts = re.split(r"[()]", pattern.strip("^$"))
            for choice in itertools.product(*(part.split("|") for part in parts)):
                spelt = "".join(map(_spell, choice))
                first, *rest = f"{spelt} ".replace("* ", "…").replace(" *", "").removesuffix("…").split("…")
                anchors = pattern.startswith("^"), pattern.endswith("$")
                pieces = tuple(f" {piece.lstrip()}" for piece in rest if piece.strip())
                accented = tuple(map(sys.intern, accented_words(" ".join(choice)))) if file.keeps_accents else ()
                yield first, Phrase(language, meaning, risk, *anchors, pieces, "*" in spelt, accented)


@functools.lru_cache(maxsize=1024)
def _spell(part: str) -> str:
    """Its tokens, each after a space. The marks for stems and gaps stay."""
    spelt = []
    for word in part.split():
        tokens = word if word == "…" else " ".join(split(word).tokens)
        spelt.append(f" {'*' * word.startswith('*')}{tokens}{'*' * word.endswith('*')}")
    return "".join(spelt)
