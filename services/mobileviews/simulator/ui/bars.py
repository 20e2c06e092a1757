"""The system's windows over an app: the status bar, the gesture bar and the soft keyboard."""

import functools

from mobileviews.simulator.ui.scene import Scene
from mobileviews.simulator.ui.theme import theme_for
from mobileviews.simulator.ui.view import (
    HEIGHT,
    NAVIGATION_BAR_TOP,
    STATUS_BAR_BOTTOM,
    WIDTH,
    Box,
    Glyph,
    Label,
    Press,
    Shape,
    View,
    Window,
    text_view,
)

SYSTEM_UI = "com.android.systemui"
KEYBOARD = Box(0, 816, WIDTH, HEIGHT)

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", ", .")


@functools.lru_cache(maxsize=8)
def _bars(clock: str, *, dark: bool) -> tuple[Window, Window]:
    ink, top = theme_for(220, dark=dark).ink, Box(0, 0, WIDTH, STATUS_BAR_BOTTOM)
    wifi, battery = Glyph(Box(620, 8, 652, 40), ink, "wifi"), Glyph(Box(660, 8, 692, 40), ink, "battery")
    contents = [
        text_view(Label(Box(32, 4, 132, 44), ink, clock, 26, bold=True), "clock"),
        View("ImageView", wifi.box, id="wifi_signal", description="Wi-Fi signal full.", marks=[wifi]),
        View("LinearLayout", battery.box, id="battery", description="Battery", marks=[battery]),
    ]
    status = View("FrameLayout", top, [View("LinearLayout", top, contents, id="status_bar_contents")], id="status_bar")
    pill = Shape(Box.around(WIDTH // 2, NAVIGATION_BAR_TOP + 16, 200, 8), ink, 4)
    handle = View("android.view.View", pill.box, id="home_handle", marks=[pill])
    gestures = View("FrameLayout", Box(0, NAVIGATION_BAR_TOP, WIDTH, HEIGHT), [handle], id="navigation_bar_frame")
    return Window(SYSTEM_UI, status), Window(SYSTEM_UI, gestures)


@functools.cache
def _keyboard(*, dark: bool) -> Window:
    theme, keys = theme_for(220, dark=dark), []
    for line, characters in enumerate(_KEY_ROWS):
        widths = [360 if character == " " else 72 for character in characters]
        left, top = (WIDTH - sum(widths)) // 2, KEYBOARD.top + 12 + line * 104
        for character, width in zip(characters, widths, strict=True):
            box = Box(left, top, left + width, top + 104)
            marks = (Shape(box.inset(5, 8), theme.surface, 12), Label(box, theme.ink, character, 38, centred=True))
            name = character.strip() or "Space"
            keys.append(
                View("FrameLayout", box, description=name, clickable=True, effect=Press(character), marks=marks)
            )
            left += width
    holder = View("android.view.View", KEYBOARD, keys, id="keyboard_view")
    root = View("FrameLayout", KEYBOARD, [holder], id="android:id/inputArea", marks=[Shape(KEYBOARD, theme.raised)])
    return Window("com.android.inputmethod.latin", root)


def system_windows(scene: Scene) -> tuple[Window, ...]:
    """From the back to the front."""
    dark = scene.frames[0].app.dark
    bars = _bars(scene.clock, dark=dark)
    return (_keyboard(dark=dark), *bars) if scene.keyboard else bars
