"""Screenshots: kept as the device encoded them, and compared through thumbnails."""

import contextlib
import hashlib
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from mobileviews.errors import CaptureError
from mobileviews.model.geometry import Box

MAX_PIXELS, MAX_SIDE = 40_000_000, 20_000
STATUS_BAR = 0.05
"""The share of a picture's height that is left out of comparisons, for the clock and the battery icon."""

_PAINT, _PAINT_MARGIN = "#9aa0a6", 4
_SHRINK = 8
_NOISE = 16  # Grey levels that compression alone may move a thumbnail's pixel by.
_ABOVE_NOISE = [255 * (level >= _NOISE) for level in range(256)]
_SPECK = 0.0004  # The share of pixels that may differ anywhere.
_CURSOR_WIDTH, _CURSOR_HEIGHT = 2, 0.08  # In a thumbnail's pixels, and as a share of its longer side.
# A skeleton's bars differ from the ground by more than the first and less than the second.
_FAINT, _STRONG = 6, 90
_FEW_BARS = 3
_TEXTURE = 0.06  # Text has a greater share of edges.
_DIMMED = range(60, 190)  # A page behind a dialog looks faint too.


@dataclass(frozen=True)
class Picture:
    data: bytes = field(repr=False)
    suffix: str
    width: int
    height: int
    thumbnail: Image.Image = field(repr=False)

    @classmethod
    def decode(cls, data: bytes) -> "Picture":
        with open_picture(data) as image:
            width, height = image.size
            small = (-(-width // _SHRINK), -(-height // _SHRINK))
            image.draft("L", (width // _SHRINK or 1, height // _SHRINK or 1))
            thumbnail = image.convert("L").resize(small, Image.Resampling.BOX)
        return cls(data, "png" if image.format == "PNG" else "jpg", width, height, thumbnail)

    @property
    def bounds(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def is_blank(self) -> bool:
        return self.flat_shade(self.bounds) is not None

    @cached_property
    def digest(self) -> bytes:
        """The same only if the thumbnails are exactly equal below the status bar."""
        return hashlib.sha256(below_status_bar(self.thumbnail).tobytes()).digest()

    def resembles(self, other: "Picture") -> bool:
        """Whether nothing larger than a cursor differs below the status bar."""
        changes = self._changes(other)
        box = Box(*(changes.getbbox() or (0, 0, 0, 0)))
        cursor = box.width <= _CURSOR_WIDTH and box.height <= _CURSOR_HEIGHT * max(changes.size)
        return (cursor or _share(changes) <= _SPECK) and self.thumbnail.size == other.thumbnail.size

    def difference(self, other: "Picture", ignored: Sequence[Box] = (), display: Box | None = None) -> float:
        """The share of the picture below the status bar that differs, outside the ignored areas of the display."""
        changes = self._changes(other)
        for area in ignored:
            changes.paste(0, _shrunk(self.place(area, display)))
        return _share(changes)

    def differs_in(self, other: "Picture", areas: Sequence[Box], display: Box) -> list[bool]:
        """For each area of the display, whether anything in it differs."""
        changes = self._changes(other)
        return [changes.crop(_shrunk(self.place(area, display))).getbbox() is not None for area in areas]

    def changed_area(self, other: "Picture", display: Box) -> Box | None:
        """The part of the display that holds all that differs."""
        corners = self._changes(other).getbbox()
        return Box(*(each * display.width // self.thumbnail.width for each in corners)) if corners else None

    def place(self, area: Box, display: Box | None) -> Box:
        """From the display's pixels to the picture's."""
        scale = self.width / display.right if display and display.right else 1
        scaled = Box(*(round(edge * scale) for edge in (area.left, area.top, area.right, area.bottom)))
        return scaled & self.bounds

    def shows_bars(self, area: Box) -> bool:
        """Whether an area has nothing but a few faint, solid shapes above one another, as a loading skeleton has."""
        if area.width < 2 * _SHRINK or area.height < _SHRINK:
            return False
        shades = np.asarray(self.thumbnail.crop(_shrunk(area.inset(0, 0.05))), dtype=np.int16)
        ground = int(np.bincount(shades.ravel()).argmax())
        contrast = np.abs(shades - ground)
        edges = np.abs(np.diff(shades, axis=1)) > _FAINT
        if ground in _DIMMED or np.percentile(contrast, 99) > _STRONG or edges.mean() > _TEXTURE:
            return False
        rows = "".join("#" if share > 0.15 else " " for share in (contrast > _FAINT).mean(axis=1))
        return sum(len(run) > 1 for run in rows.split()) >= _FEW_BARS

    def flat_shade(self, area: Box) -> int | None:
        """The grey level of an area that shows nothing, or None. The system bars' edges of the picture do not count."""
        inner = area & Box(0, int(self.height * STATUS_BAR), self.width, int(self.height * 0.92))
        if inner.width < _SHRINK or inner.height < _SHRINK:
            return None
        corners = (inner.left // _SHRINK, inner.top // _SHRINK, inner.right // _SHRINK, inner.bottom // _SHRINK)
        shades = [shade for shade, count in enumerate(self.thumbnail.crop(corners).histogram()) if count]
        return shades[0] if shades[-1] - shades[0] < _NOISE / 2 else None

    def _changes(self, other: "Picture") -> Image.Image:
        """A mask of the thumbnail's pixels that differ below the status bar."""
        if self.thumbnail.size != other.thumbnail.size:
            return Image.new("L", self.thumbnail.size, 255)
        changes = ImageChops.difference(self.thumbnail, other.thumbnail).point(_ABOVE_NOISE)
        changes.paste(0, (0, 0, changes.width, int(changes.height * STATUS_BAR)))
        return changes


def _share(mask: Image.Image) -> float:
    return min(mask.histogram()[255] / (mask.width * mask.height * (1 - STATUS_BAR)), 1)


def _shrunk(area: Box) -> tuple[int, int, int, int]:
    """The thumbnail's pixels that an area touches."""
    left, top = area.left // _SHRINK, area.top // _SHRINK
    return left, top, max(-(-area.right // _SHRINK), left), max(-(-area.bottom // _SHRINK), top)


@contextlib.contextmanager
def open_picture(data: bytes) -> Iterator[Image.Image]:
    """Reads only the header. A failure to decode the rest, inside the block, is a `CaptureError` too."""
    try:
        image = Image.open(io.BytesIO(data), formats=["JPEG", "PNG"])
        if image.width * image.height > MAX_PIXELS:
            raise CaptureError(f"the screenshot has more than {MAX_PIXELS:,} pixels")
        if max(image.size) > MAX_SIDE:
            raise CaptureError(f"the screenshot has a side of more than {MAX_SIDE:,} pixels")
        yield image
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise CaptureError("the screenshot cannot be decoded") from error


def painted(data: bytes, boxes: Iterable[Box]) -> bytes:
    """The picture with these areas painted grey, in its own format."""
    with open_picture(data) as original:
        image, out = original.convert("RGB"), io.BytesIO()
    for box in (each.grown(_PAINT_MARGIN) for each in boxes if each.area):
        ImageDraw.Draw(image).rectangle((box.left, box.top, box.right, box.bottom), _PAINT)
    image.save(out, "PNG" if original.format == "PNG" else "JPEG", quality=90)
    return out.getvalue()


def resized(data: bytes, size: tuple[int, int]) -> bytes:
    """In the format that it has."""
    with open_picture(data) as image:
        if image.size == size:
            return data
        image.convert("RGB").resize(size, Image.Resampling.BICUBIC).save(out := io.BytesIO(), image.format, quality=95)
    return out.getvalue()


def below_status_bar(image: Image.Image) -> Image.Image:
    return image.crop((0, int(image.height * STATUS_BAR), image.width, image.height))
