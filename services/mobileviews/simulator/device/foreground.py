"""Sends a read or an input to whatever is in front: an app's surface, or the simulator's own pages."""

import asyncio
import io
from typing import Literal

from PIL import Image

from mobileviews.simulator.device import behaviour, capture, touch
from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.device.surface import Point
from mobileviews.simulator.ui.dump import Dialect

_SYSTEM_KEYS = {touch.KEYS[name] for name in ("HOME", "POWER", "SLEEP", "WAKEUP")}


async def read_tree(phone: Phone, dialect: Dialect, seconds: float, *, every_window: bool) -> str | None:
    """Takes at least `seconds`. A surface is read halfway through, and its own time counts towards the rest."""
    await phone.take(seconds / 2)
    if surface := phone.surface:
        xml, _ = await asyncio.gather(surface.dump(dialect, every_window=every_window), phone.take(seconds / 2))
        return xml
    await phone.take(seconds / 2)
    return await capture.read_tree(phone, dialect, every_window=every_window)


async def take_picture(phone: Phone, kind: Literal["JPEG", "PNG"], seconds: float, quality: int = 90) -> bytes | None:
    """Takes at least `seconds`. A surface is read at once, and its own time counts towards them."""
    if not (surface := phone.surface):
        await phone.take(seconds)
        return capture.take_picture(phone, kind, quality)
    jpeg, _ = await asyncio.gather(surface.jpeg(), phone.take(seconds))
    if kind == "JPEG":
        return jpeg
    Image.open(io.BytesIO(jpeg)).save(png := io.BytesIO(), kind, compress_level=1)
    return png.getvalue()


async def gesture(phone: Phone, start: Point, end: Point, seconds: float) -> None:
    if not (surface := phone.surface):
        touch.gesture(phone, start, end, seconds)
        return
    touch.check_injection(phone)
    kind = touch.kind_of(start, end, seconds)
    touch.receive(phone, kind, (*start, *end) if kind == "swipe" else start)
    if kind == "swipe":
        behaviour.perform(phone, await surface.swipe(start, end))
    else:
        behaviour.perform(phone, await (surface.tap if kind == "tap" else surface.long_press)(start))


async def press_key(phone: Phone, code: int) -> None:
    if not (surface := phone.surface) or code in _SYSTEM_KEYS:
        touch.press_key(phone, code)
        return
    touch.check_injection(phone)
    touch.receive(phone, "key", (code,))
    behaviour.perform(phone, await surface.press_key(code))


async def focus_field(phone: Phone) -> bool:
    """Tap the focused field, which brings a closed keyboard back. False if there is none."""
    if surface := phone.surface:
        return await surface.focus_field()
    if phone.windows.top.frame.focus is None:
        return False
    phone.windows.keyboard = True
    return True


async def type_text(phone: Phone, text: str, *, replace: bool) -> None:
    if not (surface := phone.surface):
        touch.type_text(phone, text, replace=replace)
        return
    touch.check_injection(phone)
    touch.receive(phone, "text", (text,))
    phone.typed.append(text)
    behaviour.perform(phone, await surface.type_text(text, replace=replace))
