"""An easy task as a grounding export: four grey buttons in a column, and the one to find is red."""

import json
import random

import msgspec
from PIL import Image, ImageDraw

from mobileviews.grounding.layouts import read_export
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


def write_screens(folder, samples_of_each=(3, 1, 2, 1, 1)):
    """Pictures of noise that differ in size, each with so many instructions that differ in length."""
    chance, samples = random.Random(0), []
    (folder / "images").mkdir(parents=True)
    for number, count in enumerate(samples_of_each):
        size = 56 + 28 * (number % 2), 84 + 28 * (number % 3)
        Image.frombytes("RGB", size, chance.randbytes(size[0] * size[1] * 3)).save(folder / f"images/{number}.png")
        for each in range(count):
            facts = {"image": f"images/{number}.png", "width": size[0], "height": size[1], "bbox": (0, 0, 20, 20)}
            samples.append(Sample(id=f"{number}-{each}", instruction="the " + "red " * each + "button", **facts))
    (folder / "train.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(samples))
    return folder


def write_chat(folder, export, family):
    """A grounding export's training samples as a chat export."""
    (folder / "images").mkdir(parents=True)
    lines = []
    for case in read_export(export):
        case.picture(family.shown(case.size)).save(folder / case.sample.image)
        question = family.messages(case.instruction, case.size, {"text": "<image>"})
        messages = [{**each, "content": "".join(part["text"] for part in each["content"])} for each in question]
        messages.append({"role": "assistant", "content": family.answer(case.instruction, case.box, case.size)})
        lines.append({"family": family.name, "messages": messages, "images": [case.sample.image]})
    (folder / "train.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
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
