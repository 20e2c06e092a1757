"""The stock commands that read and touch the screen."""

from dataclasses import replace

from mobileviews.simulator.device import capture, foreground, touch
from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.device.records import File
from mobileviews.simulator.shell.call import Call, Result, UnknownUsageError
from mobileviews.simulator.shell.dumpsys import ACTIVE_DISPLAY, DARK_DISPLAY
from mobileviews.simulator.ui import painter
from mobileviews.simulator.ui.dump import Dialect

_DISPLAY_WARNING = (
    b"[Warning] Multiple displays were found, but no display id was specified! Defaulting to the first display "
    b"found, however this default is not guaranteed to be consistent across captures. A display id should be "
    b"specified.\nA display ID can be specified with the [-d display-id] option.\n"
    b'See "dumpsys SurfaceFlinger --display-id" for valid display IDs.\n'
)
_IDLE_TIMEOUT = 10


async def uiautomator(call: Call) -> Result:
    """A failed dump exits with 0 and leaves an older file in place, as the real one does."""
    phone = call.phone
    if call.args[:1] != ["dump"]:
        raise UnknownUsageError
    if phone.server or phone.faults.slot_taken:
        return Result.error("Killed ", 137)
    if phone.windows.top.frame.page.restless:
        await phone.take(_IDLE_TIMEOUT)
        return Result.error("ERROR: could not get idle state.", 0)
    try:
        xml = await foreground.read_tree(phone, Dialect(resident=False, sdk=phone.sdk), 0, every_window=False)
    except capture.UnreadableTreeError as error:
        return Result.error(f"java.lang.IllegalArgumentException: {error}\nKilled ", 137)
    if xml is None:
        return Result.error("ERROR: null root node returned by UiTestAutomationBridge.", 0)
    path = call.operands[1] if call.operands[1:] else "/sdcard/window_dump.xml"
    to_terminal = path == "/dev/tty"
    if not to_terminal:
        phone.files[path] = File.of(xml.encode())
    return Result.lines(f"{xml if to_terminal else ''}UI hierchary dumped to: {path}")


async def screencap(call: Call) -> Result:
    phone, display = call.phone, call.option("-d")
    if "-p" not in call.args or set(call.operands) - {display}:
        raise UnknownUsageError
    if phone.faults.two_displays and display in {None, DARK_DISPLAY}:
        black = painter.encode(replace(phone.windows.scene(), asleep=True), "PNG")
        return Result(black if display else _DISPLAY_WARNING + black)
    if display not in {None, ACTIVE_DISPLAY}:
        return Result.error("Failed to take screenshot. Status: -2\nCapturing failed.")
    return Result(await foreground.take_picture(phone, "PNG", 0) or b"")


def _numbers(words: list[str]) -> list[int]:
    try:
        return [int(float(word)) for word in words]
    except (ValueError, OverflowError) as error:
        raise UnknownUsageError from error


async def _inject(phone: Phone, args: list[str]) -> Result:
    match args:
        case ["tap", _, _]:
            x, y = _numbers(args[1:])
            await foreground.gesture(phone, (x, y), (x, y), 0)
        case ["swipe", _, _, _, _, *_]:
            x1, y1, x2, y2, millis, *_ = _numbers([*args[1:], "300"])
            await phone.take(millis / 1000)
            await foreground.gesture(phone, (x1, y1), (x2, y2), millis / 1000)
        case ["keyevent", *keys]:
            for code in _numbers([str(touch.KEYS.get(key.removeprefix("KEYCODE_"), key)) for key in keys]):
                await foreground.press_key(phone, code)
        case ["text", text, *_]:
            if not text.isascii():
                return Result.error("java.lang.NullPointerException: Attempt to get length of null array", 255)
            await foreground.type_text(phone, text.replace("%s", " "), replace=False)
        case _:
            raise UnknownUsageError
    return Result()


async def input_(call: Call) -> Result:
    try:
        return await _inject(call.phone, call.args)
    except touch.InputLostError:
        return Result()
    except touch.InjectionDeniedError as error:
        preamble = f"\nException occurred while executing '{call.args[0]}':\n" if call.phone.android >= 12 else ""
        return Result.error(f"{preamble}java.lang.SecurityException: {error}", 255)
