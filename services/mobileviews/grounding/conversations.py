"""Reads a chat export. Every line and every picture's header is checked here, before a model is loaded."""

from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

import msgspec

from mobileviews.errors import InputError
from mobileviews.grounding.answers import Size
from mobileviews.grounding.cases import digest
from mobileviews.grounding.families import Family
from mobileviews.grounding.layouts import TRAIN, Pictures, read_lines

_MARK = "<image>"


class _Message(msgspec.Struct):
    role: str
    content: str


class _Line(msgspec.Struct):
    messages: list[_Message]
    images: list[str]
    family: str | None = None


@dataclass(frozen=True)
class Conversation:
    """A question about a picture, and its right answer."""

    file: Traversable
    size: Size
    system: str | None
    question: str
    answer: str

    @property
    def key(self) -> str:
        return digest(self.file.name, self.size, self.system, self.question, self.answer)

    def messages(self, family: Family) -> list[dict[str, Any]]:
        """Without the answer."""
        before, _, after = map(family.escape, self.question.partition(_MARK))
        parts = [*_text(before), {"type": "image"}, *_text(after)]
        system = [] if self.system is None else [{"role": "system", "content": _text(family.escape(self.system))}]
        return [*system, {"role": "user", "content": parts}]


def read_conversations(path: Path, family: Family) -> list[Conversation]:
    """`path` is an export's folder, or one file of it."""
    file = path / TRAIN if path.is_dir() else path
    pictures, found = Pictures(file.parent), []
    for where, line in read_lines(file, _Line, "chat"):
        if line.family not in {None, family.name}:
            raise InputError(
                f"{where}: its prompt and coordinates are those of {line.family}, and the model is of {family.name}. "
                f"Export again with --family {family.name}"
            )
        if [each.role for each in line.messages] not in (["user", "assistant"], ["system", "user", "assistant"]):
            raise InputError(f"{where}: it must have a system message or none, then the user's, then the assistant's")
        *system, question, answer = (each.content for each in line.messages)
        if len(line.images) != 1 or question.count(_MARK) != 1:
            raise InputError(f"{where}: it must have one of `images`, and one {_MARK} in the user's message")
        picture, size = pictures.find(where, line.images[0])
        found.append(Conversation(picture, size, system[0] if system else None, question, answer))
    return found


def require_sizes(conversations: list[Conversation], family: Family) -> None:
    """Answers in pixels are only right for a picture that is shown as it was saved."""
    for size, file in {each.size: each.file for each in conversations}.items():
        if (shown := family.shown(size)) != size and family.grid and not family.scale:
            raise InputError(
                f"the picture {file} is {size[0]}x{size[1]}, and the model would see it as {shown[0]}x{shown[1]}, "
                f"which moves every target. Export again with --max-pixels {family.grid.max_pixels}, or give this "
                "command the export's --max-pixels"
            )


def _text(text: str) -> list[dict[str, str]]:
    return [{"type": "text", "text": text}] if text else []
