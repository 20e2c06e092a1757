r"""Measuring, wrapping and rasterising text with the bundled font, so that no system font is needed.

The font is Noto Sans CJK SC, cut down to Latin and the characters in this package's source. After adding
Chinese text, make it again from the package's folder, with fontTools and Debian's fonts-noto-cjk:

    pyftsubset /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc --font-number=2 --unicodes=20-7E,A0-FF \
        --text="$(grep -rhP '[^ -~]' --include='*.py' .)" --layout-features=kern --no-hinting \
        --name-IDs='*' --output-file=ui/fonts/NotoSansCJKsc-Subset.otf
"""

import functools
import math
import re
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_FILE = Path(__file__).parent / "fonts" / "NotoSansCJKsc-Subset.otf"
# A Latin word stays whole. Chinese may break anywhere, except before its punctuation.
_UNBREAKABLE = re.compile(r"[!-~]+ *|.[，。？！、]?", re.DOTALL)


@functools.cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FILE, size, layout_engine=ImageFont.Layout.BASIC)


def line_height(size: int) -> int:
    return size * 3 // 2


@functools.lru_cache(maxsize=4096)
def width_of(text: str, size: int) -> int:
    return math.ceil(_font(size).getlength(text))


@functools.lru_cache(maxsize=4096)
def wrap(text: str, size: int, width: int) -> tuple[str, ...]:
    lines = [""]
    for piece in _UNBREAKABLE.findall(text):
        if lines[-1] and width_of(lines[-1] + piece.rstrip(), size) > width:
            lines.append("")
        lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


@functools.lru_cache(maxsize=1024)
def line_mask(text: str, size: int, *, bold: bool = False) -> Image.Image:
    mask = Image.new("L", (width_of(text, size) + 2, line_height(size)))
    baseline = size * 9 // 8
    # A thin outline stands in for a bold face, which would double the font's size.
    ImageDraw.Draw(mask).text((1, baseline), text, 255, _font(size), anchor="ls", stroke_width=0.45 * bold)
    return mask
