"""What a command is given, and what it gives back."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Self, TypeAlias

from mobileviews.simulator.device.phone import Phone

Printer: TypeAlias = Callable[[bytes], Awaitable[None]]


@dataclass(frozen=True)
class Call:
    """One run of a command. `print_now` is for output that must not wait for the command's end.

    `stdin` is what a pipe gave it, and `stream` what the host sends over an unframed connection.
    """

    phone: Phone
    args: list[str]
    env: Mapping[str, str]
    stdin: bytes
    print_now: Printer
    stream: asyncio.StreamReader | None = None

    def option(self, flag: str) -> str | None:
        """The word after a flag."""
        return self.args[self.args.index(flag) + 1] if flag in self.args[:-1] else None

    @property
    def operands(self) -> list[str]:
        return [word for word in self.args if not word.startswith("-")]


@dataclass(frozen=True)
class Result:
    out: bytes = b""
    err: bytes = b""
    code: int = 0

    @classmethod
    def lines(cls, *lines: str, code: int = 0) -> Self:
        return cls("".join(f"{line}\n" for line in lines).encode(), code=code)

    @classmethod
    def error(cls, message: str, code: int = 1) -> Self:
        return cls(err=f"{message}\n".encode(), code=code)


class UnknownUsageError(Exception):
    """The simulator has no answer for these arguments."""


Command: TypeAlias = Callable[[Call], Awaitable[Result]]
