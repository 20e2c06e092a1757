"""Line icons on a 24 by 24 grid.

A drawing is a list of strokes: `L` and points for a line, `O x y radius` for a ring, `D x y radius` for
a dot, and `A x y radius from to` for an arc in degrees.
"""

import functools

from PIL import Image, ImageDraw

_DRAWINGS = {
    "back": "L 20 12 4 12; L 11 5 4 12 11 19",
    "battery": "L 8 5 16 5 16 21 8 21 8 5; L 11 3 13 3; L 10 9 10 20 12 20 12 9 14 9 14 20",
    "bell": "A 12 10 6 180 360; L 6 10 6 17 4 17 20 17 18 17 18 10; D 12 21 1.6",
    "card": "L 3 5 21 5 21 19 3 19 3 5; L 3 10 21 10; L 7 15 10 15",
    "chart": "L 3 17 9 11 13 15 21 7; L 16 7 21 7 21 12",
    "close": "L 6 6 18 18; L 18 6 6 18",
    "compass": "O 12 12 9; L 16 8 13.5 13.5 8 16 10.5 10.5 16 8",
    "edit": "L 4 20 4 16 16 4 20 8 8 20 4 20; L 13 7 17 11",
    "exit": "L 10 4 4 4 4 20 10 20; L 9 12 21 12; L 17 8 21 12 17 16",
    "heart": "A 8 9 4.5 135 332; A 16 9 4.5 208 405; L 4.8 12.2 12 20 19.2 12.2",
    "home": "L 4 10 12 3.5 20 10 20 20 14.5 20 14.5 14 9.5 14 9.5 20 4 20 4 10",
    "info": "O 12 12 9; L 12 11.5 12 16.5; D 12 8 1.2",
    "lock": "L 5 10 19 10 19 21 5 21 5 10; A 12 7 4 180 360; L 8 7 8 10; L 16 7 16 10; D 12 15.5 1.6",
    "mail": "L 3 5 21 5 21 19 3 19 3 5; L 3 6 12 13 21 6",
    "menu": "L 4 6 20 6; L 4 12 20 12; L 4 18 20 18",
    "more": "D 12 5 1.9; D 12 12 1.9; D 12 19 1.9",
    "person": "O 12 7.5 3.8; A 12 22 7.5 192 348; L 4.7 20.5 19.3 20.5",
    "pin": "A 12 9.5 6.5 145 395; L 6.7 13.2 12 21 17.3 13.2; D 12 9.5 2.2",
    "search": "O 10 10 6; L 14.5 14.5 20 20",
    "share": "D 18 5 2.8; D 6 12 2.8; D 18 19 2.8; L 18 5 6 12 18 19",
    "sliders": "L 4 6 20 6; L 4 12 20 12; L 4 18 20 18; D 15 6 2.6; D 8 12 2.6; D 14 18 2.6",
    "spinner": "A 12 12 9 270 540",
    "star": "L 12 3 14.7 9 21 9.6 16.2 14 17.6 20.4 12 17 6.4 20.4 7.8 14 3 9.6 9.3 9 12 3",
    "trash": "L 4 6 20 6; L 9.5 3.5 14.5 3.5; L 6 6 7 21 17 21 18 6; L 10 10 10 17; L 14 10 14 17",
    "wifi": "A 12 19 14 225 315; A 12 19 8.5 225 315; D 12 18 2.2",
}
_SCALE = 8  # Pillow does not smooth edges, so icons are drawn large and then shrunk.
_PEN = 2 * _SCALE


@functools.cache
def icon_mask(name: str, size: int) -> Image.Image:
    """The icon of that name, or a ring for a name that has no drawing."""
    mask = Image.new("L", (24 * _SCALE, 24 * _SCALE))
    draw = ImageDraw.Draw(mask)
    for stroke in _DRAWINGS.get(name, "O 12 12 8").split(";"):
        kind, *words = stroke.split()
        numbers = [float(word) * _SCALE for word in words]
        if kind == "L":
            points = list(zip(numbers[::2], numbers[1::2], strict=True))
            draw.line(points, 255, _PEN)
            for point in points:
                draw.circle(point, _PEN / 2 - 0.5, 255)
        elif kind == "D":
            draw.circle(numbers[:2], numbers[2], 255)
        else:
            x, y, reach = numbers[0], numbers[1], numbers[2] + _PEN / 2
            start, end = map(float, words[3:] or ("0", "360"))
            draw.arc((x - reach, y - reach, x + reach, y + reach), start, end, 255, _PEN)
    return mask.resize((size, size), Image.Resampling.LANCZOS)
