"""Flat illustrations that stand in for photographs. The same seed always gives the same one."""

import functools
import math
import random

from PIL import Image, ImageDraw

from mobileviews.simulator.spec.app import Motif
from mobileviews.simulator.ui.theme import colour

_SCALE = 2


def _hills(draw: ImageDraw.ImageDraw, width: int, height: int, rng: random.Random) -> None:
    hue = rng.choice((150, 175, 200, 220, 255, 335, 15))
    for y in range(height):
        depth = y / height
        draw.line((0, y, width, y), colour(hue + 45 * depth, 0.7, 0.74 + 0.26 * depth))
    draw.circle((width * rng.uniform(0.2, 0.8), height * 0.3), height * 0.12, colour(45, 1, 0.92))
    for ridge in range(4):
        level, waves, phase = 0.48 + 0.12 * ridge, rng.uniform(3, 5) * width / height, rng.uniform(0, math.tau)
        angles = {x: phase + waves * x / width for x in range(0, width + 8, 8)}
        line = [(x, height * (level + 0.06 * math.sin(a) + 0.02 * math.sin(2.3 * a))) for x, a in angles.items()]
        draw.polygon([(0, height), *line, (width, height)], colour(hue, 0.42, 0.66 - 0.14 * ridge))


def _plates(draw: ImageDraw.ImageDraw, width: int, height: int, rng: random.Random) -> None:
    hue = rng.choice((10, 30, 45, 100, 165, 200, 345))
    draw.rectangle((0, 0, width, height), colour(hue, 0.55, 0.78))
    radius = height * 0.41
    for step in (-1, 0, 1):
        x, y = width / 2 + step * radius * 2.35, height * (0.5 + 0.2 * step)
        draw.circle((x + radius * 0.05, y + radius * 0.07), radius, colour(hue, 0.4, 0.66))
        draw.circle((x, y), radius, colour(40, 0.5, 0.98))
        draw.circle((x, y), radius * 0.76, colour(rng.choice((14, 32, 44, 80)), 0.8, 0.68))
        for morsel in range(1, 17):
            # The golden angle spreads the pieces evenly.
            angle, reach = morsel * 2.4, radius * 0.15 * math.sqrt(morsel)
            tint = rng.choice((colour(5, 0.72, 0.53), colour(110, 0.45, 0.42), colour(48, 1, 0.9)))
            draw.circle(
                (x + reach * math.cos(angle), y + reach * math.sin(angle)), radius * rng.uniform(0.06, 0.13), tint
            )


def _shapes(draw: ImageDraw.ImageDraw, width: int, height: int, rng: random.Random) -> None:
    hue, side = rng.randrange(360), height // 2 + 1
    tints = [colour(hue, 0.5, 0.3), colour(hue, 0.6, 0.6), colour(hue + 160, 0.75, 0.7), colour(hue + 40, 0.7, 0.9)]
    for left in range(0, width, side):
        for top in (0, side):
            ground, figure = rng.sample(tints, 2)
            draw.rectangle((left, top, left + side, top + side), ground)
            turn = rng.choice((0, 90, 180, 270))
            draw.pieslice((left, top, left + side, top + side), turn, turn + rng.choice((180, 270, 360)), figure)


@functools.lru_cache(maxsize=128)
def illustration(motif: Motif, seed: str, width: int, height: int) -> Image.Image:
    image = Image.new("RGB", (width * _SCALE, height * _SCALE))
    paint = {"hills": _hills, "plates": _plates, "shapes": _shapes}[motif]
    paint(ImageDraw.Draw(image), image.width, image.height, random.Random(ascii(seed)))
    return image.reduce(_SCALE)
