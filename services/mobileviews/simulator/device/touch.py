"""Input: touches, keys and text, whether they come from `input` or from u2.jar."""

import math
import time
from typing import Literal

from mobileviews.simulator.apps import system
from mobileviews.simulator.device import behaviour
from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.device.records import Input
from mobileviews.simulator.device.surface import Point
from mobileviews.simulator.spec.widgets import Field
from mobileviews.simulator.ui.bars import system_windows
from mobileviews.simulator.ui.pages import page_window
from mobileviews.simulator.ui.view import View, between_bars

KEYS = {"HOME": 3, "BACK": 4, "POWER": 26, "ENTER": 66, "DEL": 67, "ESCAPE": 111, "SLEEP": 223, "WAKEUP": 224}
_KEY_NAMES = {code: name for name, code in KEYS.items()}
_LONG_PRESS = 0.45
_TOUCH_SLOP = 16


class InputLostError(Exception):
    """The input reaches no window."""


class InjectionDeniedError(Exception):
    """The phone refuses input from the shell."""

    def __init__(self) -> None:
        super().__init__("Injecting to another application requires INJECT_EVENTS permission")


def check_injection(phone: Phone) -> None:
    if phone.faults.injection_denied:
        raise InjectionDeniedError
    if phone.faults.input_lost:
        raise InputLostError


def receive(
    phone: Phone,
    kind: Literal["tap", "long_press", "swipe", "key", "text"],
    values: tuple[int | str, ...],
    target: str = "",
) -> None:
    phone.inputs.append(Input(time.monotonic(), kind, values, *phone.foreground, target))
    phone.begin_change()


def _views_under(phone: Phone, point: Point) -> list[View]:
    """The views at a point, innermost first, in the foremost window that takes touches there."""
    scene = phone.windows.scene()
    windows = (*reversed(system_windows(scene)), page_window(scene.top))
    if scene.top.page.inline and scene.top.page.style == "sheet":
        windows = (*windows, page_window(scene.frames[-2]))
    place = scene.display.to_canvas(point)
    return next((views for window in windows if (views := window.root.under(*place))), [])


def kind_of(start: Point, end: Point, seconds: float) -> Literal["tap", "long_press", "swipe"]:
    if math.dist(start, end) > _TOUCH_SLOP:
        return "swipe"
    return "long_press" if seconds >= _LONG_PRESS else "tap"


def gesture(phone: Phone, start: Point, end: Point, seconds: float) -> None:
    """A finger that went down at `start` and came up at `end`."""
    check_injection(phone)
    kind = kind_of(start, end, seconds)
    if kind == "swipe":
        _swipe(phone, start, end)
    else:
        _press(phone, start, long=kind == "long_press")


def _press(phone: Phone, point: Point, *, long: bool) -> None:
    views, page = _views_under(phone, point), phone.windows.top.frame.page
    target = next((view for view in views if view.clickable), None)
    receive(phone, "long_press" if long else "tap", point, target.name if target else "")
    if phone.windows.asleep:
        return
    if target:
        # A view with no long-press handler takes a long press as a tap.
        behaviour.perform(phone, target.long_press if long and target.long_press else target.effect, target.subject)
    elif not views and page.floats and not page.swallows_back:
        phone.windows.close_top()


def _swipe(phone: Phone, start: Point, end: Point) -> None:
    receive(phone, "swipe", (*start, *end))
    windows, display = phone.windows, phone.windows.display
    right, down = display.to_canvas((end[0] - start[0], end[1] - start[1]))
    room = display.to_pixels(between_bars(display.canvas))
    axis, distance = ("x", right) if abs(right) > abs(down) else ("y", down)
    upwards, shade = axis == "y" and down < 0, system.SYSTEM_PANELS.page("shade")
    if windows.asleep:
        return
    if windows.lock:
        if windows.lock == "swipe" and upwards:
            windows.lock = None
    elif axis == "y" and down > 0 and start[1] < room.top:
        windows.show_panel(system.SYSTEM_PANELS, shade)
    elif upwards and windows.top.frame.page is shade:
        windows.close_top()
    elif upwards and start[1] >= room.bottom:
        _go_home(phone)
    else:
        scrollers = (view.scroller for view in _views_under(phone, start))
        if scroller := next((scroller for scroller in scrollers if scroller and scroller.axis == axis), None):
            frame = windows.top.frame
            offset = min(max(frame.offset(scroller.name) - distance, 0), scroller.limit)
            windows.top.frame = frame.scrolled(scroller.name, offset)


def _go_home(phone: Phone) -> None:
    phone.windows.panel = None
    phone.windows.launch(system.LAUNCHER)


def press_key(phone: Phone, code: int) -> None:
    check_injection(phone)
    receive(phone, "key", (code,))
    windows, key = phone.windows, _KEY_NAMES.get(code)
    if key in {"POWER", "SLEEP", "WAKEUP"}:
        windows.asleep = key == "SLEEP" or (key == "POWER" and not windows.asleep)
    if windows.asleep or windows.lock:
        return
    frame = windows.top.frame
    match key:
        case "BACK" | "ESCAPE" if windows.scene().keyboard:
            windows.keyboard = False
        case "BACK" if not frame.page.swallows_back:
            windows.close_top()
        case "HOME":
            _go_home(phone)
        case "DEL":
            behaviour.edit(phone, behaviour.focused_text(phone)[:-1])
        case "ENTER":
            fields = {widget.hint: widget for widget in frame.page.widgets if isinstance(widget, Field)}
            if frame.focus is not None:
                behaviour.perform(phone, fields[frame.focus].effect)


def type_text(phone: Phone, text: str, *, replace: bool) -> None:
    check_injection(phone)
    receive(phone, "text", (text,), phone.windows.top.frame.focus or "")
    phone.typed.append(text)
    if not phone.windows.asleep:
        behaviour.edit(phone, text if replace else behaviour.focused_text(phone) + text)
