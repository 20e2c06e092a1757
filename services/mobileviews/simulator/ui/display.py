"""The display as `wm` and the rotation leave it. Pages are laid out at 320 dpi, and scaled to its pixels."""

from typing import NamedTuple

from mobileviews.simulator.ui.view import DENSITY, HEIGHT, WIDTH, Box


class Display(NamedTuple):
    width: int = WIDTH
    height: int = HEIGHT
    density: int = DENSITY
    rotation: int = 0

    @property
    def size(self) -> tuple[int, int]:
        """As it is held."""
        return (self.height, self.width) if self.rotation % 2 else (self.width, self.height)

    @property
    def canvas(self) -> Box:
        return Box(0, 0, *self.to_canvas(self.size))

    def to_canvas(self, point: tuple[int, int]) -> tuple[int, int]:
        return point[0] * DENSITY // self.density, point[1] * DENSITY // self.density

    def to_pixels(self, box: Box) -> Box:
        (width, height), canvas = self.size, self.canvas
        left, right = (x * width // canvas.right for x in (box.left, box.right))
        return Box(left, box.top * height // canvas.bottom, right, box.bottom * height // canvas.bottom)


PANEL = Display()
