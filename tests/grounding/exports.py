"""An easy task as a grounding export: four grey buttons in a column, and the one to find is red."""

import random

import msgspec
from PIL import Image, ImageDraw

from mobileviews.model.grounding import Sample

SIZE = WIDTH, HEIGHT = 90, 360
ROWS = 4


def write_export(folder, train=8, test=4, seed=0):
    """Sample `n` has its target in row `n % ROWS`. Shades and margins vary, so no two pictures are alike."""
    chance = random.Random(seed)
    (folder / "images").mkdir(parents=True)
    for split, numbers in {"train": range(train), "test": range(train, train + test)}.items():
        samples = [_sample(folder, number, chance) for number in numbers]
        (folder / f"{split}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(samples))
    return folder


def _sample(folder, number, chance):
    picture = Image.new("RGB", SIZE, (chance.randint(225, 255),) * 3)
    boxes = []
    for row in range(ROWS):
        margin, grey = chance.randint(4, 16), chance.randint(130, 200)
        boxes.append((margin, row * WIDTH + margin, WIDTH - margin, (row + 1) * WIDTH - margin))
        colour = (chance.randint(200, 255), 30, 30) if row == number % ROWS else (grey,) * 3
        ImageDraw.Draw(picture).rounded_rectangle(boxes[-1], 8, colour)
    picture.save(folder / (image := f"images/{number}.png"))
    return Sample(
        id=str(number),
        image=image,
        width=WIDTH,
        height=HEIGHT,
        instruction="the red button",
        bbox=boxes[number % ROWS],
        language="en",
    )
