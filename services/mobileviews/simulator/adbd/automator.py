"""u2.jar's JSON-RPC methods."""

import base64
import json
import time
from typing import Any

from mobileviews.simulator.device import capture, foreground, touch
from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.device.records import CaptureServer
from mobileviews.simulator.device.surface import Point
from mobileviews.simulator.ui.dump import Dialect, to_xml

_DOWN, _UP, _MOVE = 0, 1, 2


class _NoSuchMethodError(Exception):
    """No method has this name and these parameters."""


class _NoSuchViewError(Exception):
    """A selector matches nothing."""


_JAVA_CLASSES: dict[type[Exception], str] = {
    _NoSuchViewError: "androidx.test.uiautomator.UiObjectNotFoundException",
    capture.UnreadableTreeError: "java.lang.IllegalArgumentException",
    touch.InjectionDeniedError: "java.lang.SecurityException",
}


async def _dump(phone: Phone, max_depth: int = 50, active_only: bool = False) -> str:  # noqa: FBT001, FBT002 - as on the wire
    dialect = Dialect(resident=True, sdk=phone.sdk, max_depth=max_depth)
    xml = await foreground.read_tree(phone, dialect, phone.delays.tree, every_window=not active_only)
    return xml or to_xml([], dialect)


async def _screenshot(phone: Phone, quality: int) -> str | None:
    jpeg = await foreground.take_picture(phone, "JPEG", phone.delays.picture, quality)
    return base64.encodebytes(jpeg).decode() if jpeg else None


async def _gesture(phone: Phone, start: Point, end: Point, millis: int) -> bool:
    if min(*start, *end) < 0:
        return False
    await phone.take(millis / 1000)
    await foreground.gesture(phone, start, end, millis / 1000)
    return True


async def _inject(phone: Phone, server: CaptureServer, action: int, point: Point) -> bool:
    """One event of a touch. The screen responds when the finger lifts."""
    touch.check_injection(phone)
    if action == _DOWN:
        server.finger = point, time.monotonic()
        return True
    if server.finger is None or action not in {_UP, _MOVE}:
        return False
    if action == _UP:
        (start, since), server.finger = server.finger, None
        await foreground.gesture(phone, start, point, time.monotonic() - since)
    return True


async def _set_text(phone: Phone, text: str) -> None:
    if not await foreground.focus_field(phone):
        raise _NoSuchViewError("UiSelector[FOCUSED=true]")
    phone.write_log("D", "UiObject2", f"Setting text to '{text}'.", "u2.jar")
    await foreground.type_text(phone, text, replace=True)


async def _call(phone: Phone, server: CaptureServer, request: dict[str, Any]) -> object:
    result: object = True
    if request.get("method") not in ("dumpWindowHierarchy", "takeScreenshot"):
        await phone.take(phone.delays.injection)
    match request.get("method"), request.get("params", []):
        case "dumpWindowHierarchy", ([bool(), *options]) if [type(o) for o in options] in ([], [int], [int, bool]):
            result = await _dump(phone, *options)
        case "takeScreenshot", [1, int(quality)]:
            result = await _screenshot(phone, quality)
        case "click", [int(x), int(y)]:
            result = await _gesture(phone, (x, y), (x, y), 100)
        case "click", [int(x), int(y), int(millis)]:
            result = await _gesture(phone, (x, y), (x, y), millis)
        case "swipe", [int(x1), int(y1), int(x2), int(y2), int(steps)]:
            result = await _gesture(phone, (x1, y1), (x2, y2), steps * 5)
        case "injectInputEvent", [int(action), int(x) | float(x), int(y) | float(y), int()]:
            result = await _inject(phone, server, action, (int(x), int(y)))
        case "pressKeyCode", [int(code)] | [int(code), int()]:
            await foreground.press_key(phone, code)
        case "setText", [{"focused": True}, str() | None as text]:
            await _set_text(phone, text or "")
        case _:
            raise _NoSuchMethodError
    return result


async def answer(phone: Phone, server: CaptureServer, body: str) -> dict[str, object]:
    phone.write_log("D", "UIAutomatorStub", f"URI: /jsonrpc/0, Method: POST, files: {{postData={body}}}", "u2.jar")
    try:
        request = json.loads(body)
    except ValueError:
        request = None
    if not isinstance(request, dict):
        return {"jsonrpc": "2.0", "id": None, "error": {"code": -32700, "message": "JSON parse error"}}
    reply = {"jsonrpc": "2.0", "id": request.get("id")}
    try:
        reply["result"] = await _call(phone, server, request)
    except touch.InputLostError:
        reply["result"] = phone.faults.input_lost == "ignored"
    except _NoSuchMethodError:
        phone.unanswered.append(f"u2.jar {request.get('method')}")
        reply["error"] = {"code": -32601, "message": "method not found"}
    except tuple(_JAVA_CLASSES) as error:
        name = _JAVA_CLASSES[type(error)]
        reply["error"] = {"code": -32001, "message": name, "data": f"{name}: {error}"}
    return reply
