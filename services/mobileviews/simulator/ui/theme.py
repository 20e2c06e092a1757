"""A Material colour scheme from one hue."""

import colorsys
import functools
from dataclasses import dataclass

from mobileviews.simulator.ui.view import Colour

ERROR = (200, 45, 40)


@dataclass(frozen=True)
class Theme:
    primary: Colour
    on_primary: Colour
    tonal: Colour
    surface: Colour
    raised: Colour
    ink: Colour
    muted: Colour
    outline: Colour


def colour(hue: float, saturation: float, lightness: float) -> Colour:
    red, green, blue = colorsys.hls_to_rgb(hue % 360 / 360, lightness, saturation)
    return round(red * 255), round(green * 255), round(blue * 255)


@functools.cache
def theme_for(hue: int, *, dark: bool) -> Theme:
    def tone(saturation: float, by_day: float, by_night: float) -> Colour:
        return colour(hue, saturation, by_night if dark else by_day)

    # Yellows and greens look lighter than other hues of the same lightness.
    glares = 35 <= hue <= 195
    return Theme(
        primary=tone(0.70, 0.27 if glares else 0.42, 0.74),
        on_primary=tone(0.60, 1.00, 0.14),
        tonal=tone(0.45 if dark or glares else 0.75, 0.88, 0.26),
        surface=tone(0.15 if dark else 0.60, 0.985, 0.11),
        raised=tone(0.15 if dark else 0.45, 0.945, 0.17),
        ink=tone(0.15, 0.12, 0.92),
        muted=tone(0.08, 0.38, 0.70),
        outline=tone(0.10, 0.70, 0.38),
    )
