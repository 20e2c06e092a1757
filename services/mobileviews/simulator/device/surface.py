"""An app whose screen comes from outside the simulator, such as a page in a browser."""

from typing import Protocol, TypeAlias

from mobileviews.simulator.spec.effects import Effect
from mobileviews.simulator.ui.dump import Dialect

Point: TypeAlias = tuple[int, int]


class Surface(Protocol):
    """While its app is in front, it fills the display and takes all input but the system's keys.

    An input returns what it does to the phone, such as `Leave` or `Back`, or None if that stays inside the app.
    """

    async def start(self) -> None:
        """The app is started cold."""

    async def dump(self, dialect: Dialect, *, every_window: bool) -> str: ...

    async def jpeg(self) -> bytes: ...

    async def tap(self, point: Point) -> Effect: ...

    async def long_press(self, point: Point) -> Effect: ...

    async def swipe(self, start: Point, end: Point) -> Effect: ...

    async def press_key(self, code: int) -> Effect: ...

    async def focus_field(self) -> bool:
        """Tap the focused view, as u2.jar does before it sets a text. False if there is none."""

    async def type_text(self, text: str, *, replace: bool) -> Effect: ...
