"""A web app as the surface of a simulated phone, shown the way that Android shows a WebView."""

import asyncio
import json
import re
import time
from collections.abc import Callable

import msgspec

from live import tree
from live.browser import Json
from live.catalog import Definition
from live.tab import SCALE, Tab
from mobileviews.simulator import Back, Leave
from mobileviews.simulator.device.surface import Point
from mobileviews.simulator.device.touch import KEYS
from mobileviews.simulator.spec.effects import Effect
from mobileviews.simulator.ui.dump import Dialect

_KEY_EVENTS: dict[int, Json] = {
    KEYS["ENTER"]: {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"},
    KEYS["DEL"]: {"key": "Backspace", "code": "Backspace", "windowsVirtualKeyCode": 8},
}
_SOFT_KEY: Json = {"key": "Unidentified", "windowsVirtualKeyCode": 229}
_RISKY = re.compile(
    r"log ?out|sign ?out|delete( my)? account|buy( now)?|pay( now)?|place order|purchase"
    r"|退出登录|注销(账号|账户)?|立即(购买|支付)|确认支付|提交订单",
    re.IGNORECASE,
)
# The apps' own timers for a held finger run for 750 ms.
_HOLD_SECONDS = 0.9
_SWIPE_MOVES = 6


async def route_of(tab: Tab, app: Definition) -> str:
    """Empty on an error page, and while the page does not answer."""
    value = await tab.evaluate(f"!__webview.failed() && ({app.route.read})")
    return app.route.apply(value) if value and isinstance(value, str) else ""


class WebView:
    """`on_route` is told the route of each picture that is taken, and `risky_taps` holds the labels of those.

    A tree or a picture is made again only when the page may have changed; see scripts/changes.js. While a document
    loads, the last ones stand in.
    """

    def __init__(self, tab: Tab, app: Definition, on_route: Callable[[str], None]) -> None:
        self.risky_taps: list[str] = []
        self._tab, self._app, self._on_route = tab, app, on_route
        self._tree, self._jpeg = tree.EMPTY, b""
        self._tree_stamp = self._picture_stamp = ""

    async def start(self) -> None:
        self._tree = tree.EMPTY
        await self._tab.open()
        self._jpeg = self._jpeg or await self._tab.jpeg()
        await self._tab.go(self._app.entry)

    async def dump(self, dialect: Dialect, *, every_window: bool) -> str:
        return tree.to_xml(await self._read_tree(), self._app.package, dialect, status_bar=every_window)

    async def jpeg(self) -> bytes:
        stamp = await self._tab.evaluate("__webview.pictureStamp()")
        if (not stamp or stamp != self._picture_stamp) and (fresh := await self._tab.jpeg()):
            self._picture_stamp, self._jpeg = stamp, fresh
            if route := await route_of(self._tab, self._app):
                self._on_route(route)
        return self._jpeg

    async def tap(self, point: Point) -> Effect:
        label = (await self._read_tree()).label_at(point)
        if _RISKY.fullmatch(label) or label in self._app.risky:
            self.risky_taps.append(label)
        return await self._tap(point)

    async def long_press(self, point: Point) -> Effect:
        """Injected touches never make a long-press gesture, so its effects are spelt out."""
        self._tab.exit = ""
        async with self._tab.between_captures():
            await self._touch("touchStart", time.time(), point)
        await asyncio.sleep(_HOLD_SECONDS)
        await self._tab.evaluate(f"__webview.hold({point[0] / SCALE}, {point[1] / SCALE})")
        await self._touch("touchCancel", time.time())
        return await self._outcome()

    async def swipe(self, start: Point, end: Point) -> Effect:
        """The finger comes to rest before it lifts. With no fling, the distance is repeatable."""
        async with self._tab.between_captures():
            self._tab.exit, began = "", time.time() - 0.3
            for step in range(_SWIPE_MOVES + 1):
                x, y = (a + (b - a) * step / _SWIPE_MOVES for a, b in zip(start, end, strict=True))
                await self._touch("touchMove" if step else "touchStart", began + 0.02 * step, (x, y))
            await self._touch("touchEnd", began + 0.3)
        return await self._outcome()

    async def press_key(self, code: int) -> Effect:
        self._tab.exit = ""
        if code == KEYS["BACK"]:
            return None if await self._go_back() else Back()
        if code not in _KEY_EVENTS:
            return None
        for phase in ("keyDown", "keyUp"):
            await self._tab.call("Input.dispatchKeyEvent", type=phase, **_KEY_EVENTS[code])
        return await self._outcome()

    async def focus_field(self) -> bool:
        focused = next((node for node in (await self._read_tree()).walk() if node.focused), None)
        if focused:
            await self._tap(focused.centre)
        return focused is not None

    async def type_text(self, text: str, *, replace: bool) -> Effect:
        if await self._tab.evaluate(f"__webview.prepareField({json.dumps(text)}, {json.dumps(replace)})"):
            await self._tab.call("Input.dispatchKeyEvent", type="rawKeyDown", **_SOFT_KEY)
            await self._tab.call("Input.insertText", text=text)
            await self._tab.call("Input.dispatchKeyEvent", type="keyUp", **_SOFT_KEY)
        return None

    async def _read_tree(self) -> tree.Node:
        script = f"(stamp => stamp !== '{self._tree_stamp}' && [stamp, __webview.tree()])(__webview.stamp())"
        if fresh := await self._tab.evaluate(script):
            self._tree_stamp, self._tree = fresh[0], msgspec.json.decode(fresh[1], type=tree.Node)
        return self._tree

    async def _go_back(self) -> bool:
        if await self._tab.evaluate("__webview.closeChooser()"):
            return True
        for _ in range(20):  # The history cannot be read at the moment when a document commits.
            if history := await self._tab.call("Page.getNavigationHistory", patient=True):
                earlier = history["entries"][: history["currentIndex"]]
                if not earlier or earlier[-1]["url"] == "about:blank":
                    return False
                await self._tab.call("Page.navigateToHistoryEntry", entryId=earlier[-1]["id"])
                return True
            await asyncio.sleep(0.05)
        return False

    async def _tap(self, point: Point) -> Effect:
        async with self._tab.between_captures():
            self._tab.exit, now = "", time.time()
            await asyncio.gather(self._touch("touchStart", now, point), self._touch("touchEnd", now))
        return await self._outcome()

    async def _touch(self, phase: str, when: float, *fingers: tuple[float, float]) -> None:
        points = [{"x": x / SCALE, "y": y / SCALE} for x, y in fingers]
        await self._tab.call("Input.dispatchTouchEvent", type=phase, touchPoints=points, timestamp=when)

    async def _outcome(self) -> Effect:
        """Lets the page's handlers run, and says whether they left the app."""
        await self._tab.evaluate("new Promise(done => { requestAnimationFrame(done); setTimeout(done, 100) })")
        return Leave(self._tab.exit) if self._tab.exit else None
