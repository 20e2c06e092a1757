"""Guesses a screen's language from its text, for sources that do not give the device's."""

import re

from mobileviews.model.views import Tree

_SCRIPTS = {
    "ja": re.compile(r"[\u3041-\u3096\u30a1-\u30fa]"),
    "ko": re.compile(r"[\uac00-\ud7a3]"),
    "zh": re.compile(r"[\u4e00-\u9fff]"),  # Last, as Japanese has these too.
}
_LETTERS = re.compile(r"[^\W\d_]")
_SHARE = 0.1  # Of the letters. One character of these scripts says as much as several Latin ones.
_ENGLISH = re.compile(
    r"(?i)\b(?:the|and|to|of|for|with|you|your|my|this|is|are|not|from|up|out|all|new|more|get|add|edit|save|open|"
    r"close|back|next|skip|done|cancel|search|settings|sign|allow|select|help|about|share|delete|continue|please)\b"
)


def guess_language(tree: Tree) -> str:
    """`en`, `zh`, `ja` or `ko`; or empty, for any other and where there is too little text to tell."""
    text = " ".join(view.label for view in tree.views)
    letters = "".join(_LETTERS.findall(text))
    if not letters.isascii():
        for language, script in _SCRIPTS.items():
            if len(script.findall(letters)) > _SHARE * len(letters):
                return language
    mostly_ascii = len(letters.encode("ascii", "ignore")) >= 0.98 * len(letters)
    return "en" if mostly_ascii and _ENGLISH.search(text) else ""
