"""Splits text into the tokens that phrases are matched against."""

import functools
import re
import unicodedata
from dataclasses import dataclass

import opencc

NUMBER, CURRENCY = "0", "¤"
"""The tokens that stand for any number and for any currency sign."""

_HAN = "\u3400-\u9fff\uf900-\ufaff"
_SCRIPTS = {
    "Latin": re.compile("[a-z\u00df-\u024f]"),
    "Cyrillic": re.compile("[\u0400-\u04ff]"),
    "Arabic": re.compile("[\u0621-\u06d3]"),
    "Han": re.compile(f"[{_HAN}]"),
    "Kana": re.compile("[\u3041-\u30fa]"),
    "Hangul": re.compile("[\uac00-\ud7a3]"),
}
_UNSPACED = f"{_HAN}\u3041-\u30fa\u30fc\uac00-\ud7a3"  # Each of these characters is a token.
_TOKEN = re.compile(
    rf"""(?P<number>\d(?:[\d.,:٫٬]*\d)?)
    |(?P<currency>\b[a-z]{{1,3}}\$|[$¢-¥฿₠-⃀])
    |(?P<word>[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|[&+←-⯿🌀-🫿])
    |(?P<pause>[,;:!?|/()\[\]\n·•・。、،؛؟—–]|\.(?=\s|$)|\s-\s)""",
    re.VERBOSE,
)
_ACCENTED_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")
_KANA_VOICING = "\u3099\u309a"
_SPELLINGS = str.maketrans("‘’ʼ`´“”„‐‑ةىı", "'''''\"\"\"--هيi", "ـ")


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    tokens: tuple[str, ...]
    bounds: frozenset[int]
    """The positions at which a clause starts or ends. They include 0 and the number of tokens."""
    scripts: frozenset[str]

    @property
    def length(self) -> float:
        """In words. Two characters of Chinese or Korean, or a little more of Japanese, count as one."""
        return sum(0.43 if each > "\u3040" else 1 for each in self.tokens if each.isalpha())

    def clause(self, position: int) -> range:
        """The clause that holds the token."""
        start = max(bound for bound in self.bounds if bound <= position)
        return range(start, min(bound for bound in self.bounds if bound > position))


def fold(text: str) -> str:
    """One spelling for the ways to write the same text: case, accents, width, quotes, spaces and traditional Han."""
    if not text.isascii():
        apart = unicodedata.normalize("NFKD", text.translate(_SPELLINGS).casefold())
        bare = (each for each in apart if unicodedata.category(each) not in {"Mn", "Cf", "Cs"} or each in _KANA_VOICING)
        text = unicodedata.normalize("NFC", "".join(bare))
        if _SCRIPTS["Han"].search(text):
            text = _simplifier().convert(text.replace("\0", " "))
    return " ".join(text.casefold().split())


def split(text: str) -> Words:
    folded = "\n".join(map(fold, text.splitlines()))
    tokens: list[str] = []
    bounds = {0}
    for found in _TOKEN.finditer(folded):
        if found.lastgroup == "pause":
            bounds.add(len(tokens))
        else:
            tokens.append({"number": NUMBER, "currency": CURRENCY}.get(found.lastgroup or "", found[0]))
        if not found[0].isalpha() and found.lastgroup == "word" and found[0] != "&":  # A sign, as in "+ Follow".
            bounds.add(len(tokens))
    scripts = frozenset(name for name, letters in _SCRIPTS.items() if letters.search(folded))
    return Words(text, tuple(tokens), frozenset({*bounds, len(tokens)}), scripts)


@functools.lru_cache(maxsize=64)
def accented_words(text: str) -> frozenset[str]:
    """Its words, each with its accents at the end, since writers differ on which vowel bears a tone: "xóa", "xoá"."""
    apart = "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if unicodedata.category(each) != "Cf"
    )
    return frozenset("".join(sorted(word, key=unicodedata.combining)) for word in _ACCENTED_WORD.findall(apart))


@functools.cache
def _simplifier() -> opencc.OpenCC:
    return opencc.OpenCC("t2s")
