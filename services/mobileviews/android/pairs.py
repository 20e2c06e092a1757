"""Whether a tree and a picture belong together: in size and orientation, and in what they show."""

import itertools

from mobileviews.android.frames import Dump, Frame
from mobileviews.model.geometry import Box
from mobileviews.model.pictures import Picture

_SAME_SHAPE = 0.02
_BARS = 0.88  # A window that leaves room for the system's bars still spans this much of the display.
_SAMPLED_LABELS = 40
FEW_WORDS = 3
FLICKER = 0.01  # Of the picture.
_SHARED_WORDS = 0.25


def find_display(dump: Dump | None, picture: Picture | None, size: tuple[int, int]) -> Box | None:
    """The display in the tree's pixels, of which the picture is a scaled copy. None if there is no such display.

    `size` is the unrotated size that the device reported. A fold or an override may have changed it since.
    """
    if not dump:
        return Box(0, 0, *size)
    tree = dump.tree
    reported, extent = Box(0, 0, *(size[::-1] if tree.rotation % 2 else size)), tree.bounds
    if not picture:
        return reported
    scale = max(extent.right / picture.width, extent.bottom / picture.height)
    spanned = Box(0, 0, round(picture.width * scale), round(picture.height * scale))
    fills = _spans(extent, spanned) and tree.windows[0].bounds.area >= _BARS * extent.area
    if abs(reported.width * picture.height / (reported.height * picture.width) - 1) <= _SAME_SHAPE:
        if _spans(extent, reported) or (not fills and _holds(reported, extent)):
            return reported
    elif extent == reported:  # The picture has borders, or has lost an edge.
        return None
    if not fills:
        return None
    return picture.bounds if _spans(extent, picture.bounds) else spanned


def share_redrawn(frame: Frame, before: Frame) -> float:
    """Of the labels that came or went between two frames, the share at whose place the picture has changed too."""
    if not (frame.dump and before.dump and frame.picture and before.picture and frame.display):
        return 1
    changed = itertools.islice(frame.dump.labels ^ before.dump.labels, _SAMPLED_LABELS)
    redrawn = frame.picture.differs_in(before.picture, [box for _, box in changed], frame.display)
    return sum(redrawn) / len(redrawn) if redrawn else 1


def says_otherwise(frame: Frame, other: Frame) -> bool:
    """Whether two trees have so few words in common that they cannot look the same."""
    if not (frame.dump and other.dump):
        return False
    ours, theirs = frame.dump.words, other.dump.words
    if ours <= theirs or theirs <= ours:  # A web view may report its content long after it has drawn it.
        return False
    return len(ours ^ theirs) >= FEW_WORDS and len(ours & theirs) < _SHARED_WORDS * len(ours | theirs)


def _holds(display: Box, extent: Box) -> bool:
    return max(extent.right / display.right, extent.bottom / display.bottom) <= 1 + _SAME_SHAPE


def _spans(extent: Box, display: Box) -> bool:
    wide, high = extent.right >= _BARS * display.right, extent.bottom >= _BARS * display.bottom
    return bool(display.area) and wide and high and _holds(display, extent)
