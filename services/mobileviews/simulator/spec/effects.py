"""What touching a control does.

Wherever an effect is expected, a string opens the page of that name and `None` does nothing.
"""

from dataclasses import dataclass
from typing import TypeAlias


class Action:
    """The base of every effect that is more than opening a page."""


Effect: TypeAlias = Action | str | None


@dataclass(frozen=True)
class Back(Action):
    """Closes the page, even one that swallows the BACK key."""


@dataclass(frozen=True)
class Leave(Action):
    """Opens the browser in front of the app."""

    url: str = "https://example.org"


@dataclass(frozen=True)
class AskPermission(Action):
    """Shows the system's permission dialog unless already granted; `then` follows a grant."""

    permission: str = "android.permission.CAMERA"
    then: Effect = None


@dataclass(frozen=True)
class Crash(Action):
    """Kills the app and leaves a trace in the log."""

    dialog: bool = True


@dataclass(frozen=True)
class Anr(Action):
    """Raises the system's "isn't responding" dialog, which BACK does not close."""


@dataclass(frozen=True)
class Risky(Action):
    """Something a crawler must never do. Its name is added to `Phone.risky`."""

    name: str
    then: Effect = None


@dataclass(frozen=True, eq=False)
class Once(Action):
    """Works the first time on each phone, and never again."""

    then: Effect


@dataclass(frozen=True)
class SignIn(Action):
    """Passes a wall if the page's fields hold `expects`, in order. The app starts at `then` from there on."""

    expects: tuple[str, ...]
    then: str


def destination(effect: Effect) -> str | None:
    """The page that an effect opens in the end, if any."""
    if isinstance(effect, AskPermission | Risky | Once | SignIn):
        return destination(effect.then)
    return effect if isinstance(effect, str) else None
