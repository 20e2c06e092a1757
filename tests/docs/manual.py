"""The manual's pages, and the examples in them."""

import itertools
import re
import shlex
from dataclasses import dataclass

from support.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@dataclass(frozen=True)
class Block:
    page: str
    heading: str
    language: str
    text: str

    def __str__(self):
        return f"{self.page}#{self.heading}"

    @property
    def commands(self):
        """The words of each line. A synopsis gives all its `[options]`, and one `WORD` for `WORD...`."""
        lines = re.sub(r"(?<= )\[(.*?)\]|(?<=[A-Z])\.\.\.", r"\1", self.text).replace("\\\n", " ").splitlines()
        return [words for line in lines if (words := shlex.split(line, comments=True))]

    def variants(self):
        """The commands, once for each choice in `a|b`."""
        choices = re.findall(r"\w+(?:\|\w+)+", self.text)
        for chosen in itertools.product(*(each.split("|") for each in choices)):
            picks = dict(zip(choices, chosen, strict=True))
            yield [[picks.get(word, word) for word in words] for words in self.commands]


def anchor(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _read(page):
    heading, pattern = "", re.compile(r"^#+ ([^\n]*)|^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
    for title, language, text in pattern.findall(page.read_text()):
        heading = anchor(title) or heading
        if text:
            yield Block(page.name, heading, "bash" if language == "sh" else language, text)


def blocks(language, place=""):
    """`place` is a page's name, with or without `#heading`."""
    found = (block for page in PAGES for block in _read(page))
    return [block for block in found if block.language == language and place in {"", block.page, str(block)}]
