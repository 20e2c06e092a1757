"""Figures as stores and spreadsheets write them. Each reader gives None for what it does not understand."""

import re
import unicodedata

_RATING = re.compile(r"(\d(?:[.,]\d+)?(?:e\+?0+)?)\s*(?:/\s*5|stars?|★|分)?", re.IGNORECASE)
_GROUPED = re.compile(r"(\d{1,3}([,.'’_\s])(?:\d{2,3}\2)*\d{3})(?:[.,]0{1,2})?")
_SCALED = re.compile(r"(\d{1,15}(?:[.,]\d+)?(?:e\+?\d{1,2})?)\s*([kmb万亿]?)")
_SCALES = {"": 1, "k": 10**3, "万": 10**4, "m": 10**6, "亿": 10**8, "b": 10**9}
_FREE = re.compile(r"free|免费|[^\d]{0,4}0+(?:[.,]0+)?[^\d]{0,4}", re.IGNORECASE)
_MAX_INSTALLS = 10**15


def read_rating(text: str) -> float | None:
    found = _RATING.fullmatch(_narrow(text))
    return rating if found and (rating := float(found[1].replace(",", "."))) <= 5 else None


def read_installs(text: str) -> int | None:
    """Installs are whole, so `1.000` is a thousand."""
    text = _narrow(text).lower().rstrip("+ ")
    if len(text) > 30:
        return None
    if found := _GROUPED.fullmatch(text):
        number = float(found[1].replace(found[2], ""))
    elif (found := _SCALED.fullmatch(text)) and not (found[2] and _GROUPED.fullmatch(found[1])):
        number = round(float(found[1].replace(",", ".")) * _SCALES[found[2]], 3)
    else:
        return None
    return int(number) if number.is_integer() and number <= _MAX_INSTALLS else None


def read_price(text: str) -> str:
    return "0" if _FREE.fullmatch(_narrow(text)) else text


def _narrow(text: str) -> str:
    """A Chinese keyboard types full-width digits and stops."""
    return unicodedata.normalize("NFKC", text)
