"""Points and rectangles, in display pixels."""

import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct


class Point(Struct, frozen=True):
    x: int
    y: int


class Box(Struct, frozen=True):
    """A rectangle whose right and bottom edges lie outside it. Real trees also hold inverted ones, which are empty."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left if self.right > self.left else 0

    @property
    def height(self) -> int:
        return self.bottom - self.top if self.bottom > self.top else 0

    @property
    def area(self) -> int:
        width, height = self.right - self.left, self.bottom - self.top
        return width * height if width > 0 and height > 0 else 0

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return Point(self.left + int(self.width * across), self.top + int(self.height * down))

    def inset(self, across: float, down: float) -> "Box":
        """Without these fractions of the width and the height, on each side."""
        near, far = self.at(across, down), self.at(1 - across, 1 - down)
        return Box(near.x, near.y, far.x, far.y)

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        """Whether the two have a pixel in common."""
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom and self.area > 0 and other.area > 0

    def __contains__(self, point: Point) -> bool:
        return self.left <= point.x < self.right and self.top <= point.y < self.bottom

    def __and__(self, other: "Box") -> "Box":
        return Box(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


class BoxIndex:
    """Finds the boxes that overlap an area, without a look at those far above or below it."""

    def __init__(self, boxes: Iterable[Box]) -> None:
        # Grouped by height and sorted by top, so that each group's candidates are one stretch of it.
        self._groups: dict[int, list[tuple[int, int, Box]]] = defaultdict(list)
        for place, box in enumerate(boxes):
            if box.area:
                self._groups[1 << box.height.bit_length()].append((box.top, place, box))
        for group in self._groups.values():
            group.sort()

    def find(self, area: Box) -> Iterator[int]:
        """Their places among the boxes, in no order."""
        for height, group in self._groups.items():
            first, end = bisect.bisect(group, (area.top - height,)), bisect.bisect(group, (area.bottom,))
            for number in range(first, end):
                _, place, box = group[number]
                if box.overlaps(area):
                    yield place
