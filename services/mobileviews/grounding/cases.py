"""One thing to find in one picture, whichever dataset it comes from."""

import contextlib
import hashlib
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources.abc import Traversable

from PIL import Image

from mobileviews.errors import InputError
from mobileviews.grounding.answers import Point, Size
from mobileviews.model.grounding import Sample
from mobileviews.model.pictures import MAX_PIXELS

Corners = tuple[float, float, float, float]

_UNREADABLE = (OSError, SyntaxError, ValueError, Image.DecompressionBombError, zipfile.BadZipFile, zlib.error)


@dataclass(frozen=True)
class Case:
    """An instruction, a picture, and the box that is the right answer."""

    id: str
    file: Traversable
    size: Size
    instruction: str
    box: Corners
    splits: tuple[str, ...]
    """The rows of a report that it counts in."""
    sample: Sample | None = None
    """Its line, if it is from a grounding export."""

    def __post_init__(self) -> None:
        if not self.instruction.strip():
            raise InputError(f"the sample {self.id} has no instruction")

    @property
    def key(self) -> str:
        """Changes when the question does, so that an old answer is not taken for a new question's."""
        return digest(self.id, self.file.name, self.size, self.instruction)

    def holds(self, point: Point | None) -> bool:
        """The border counts, as in ScreenSpot's own scripts."""
        left, top, right, bottom = self.box
        return point is not None and left <= point[0] <= right and top <= point[1] <= bottom

    def picture(self, size: Size) -> Image.Image:
        return read_picture(self.file, size)


def read_picture(file: Traversable, size: Size) -> Image.Image:
    with opened(file) as image:
        return shown_as(image, size)


def shown_as(image: Image.Image, size: Size) -> Image.Image:
    return image.convert("RGB").resize(size, Image.Resampling.BICUBIC)


@contextlib.contextmanager
def opened(file: Traversable) -> Iterator[Image.Image]:
    """Only the header is read until the pixels are used."""
    try:
        with file.open("rb") as stream, Image.open(stream, formats=["JPEG", "PNG"]) as image:
            if image.width * image.height > MAX_PIXELS:
                raise InputError(f"the picture {file} has more than {MAX_PIXELS:,} pixels")
            yield image
    except FileNotFoundError:
        raise InputError(f"the picture {file} is missing") from None
    except _UNREADABLE as error:
        raise InputError(f"the picture {file} cannot be read as a JPEG or a PNG") from error


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def seed_of(*parts: object) -> int:
    """A seed that does not depend on the order of work, so that a resumed run draws what an unbroken one would."""
    return int(digest(*parts)[:7], 16)
