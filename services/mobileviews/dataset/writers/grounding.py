"""Grounding samples as JSON Lines: an instruction, and the box that it means."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
import sqlalchemy as sa

from mobileviews.dataset.contents import Contents, Pair, fetched
from mobileviews.dataset.selection import split
from mobileviews.errors import NotFoundError
from mobileviews.model.geometry import Box
from mobileviews.model.grounding import Sample
from mobileviews.storage.schema import labels, screens

_known = labels.alias()
_LABELLED = sa.exists().where(
    _known.c.screen == screens.c.id,
    _known.c.dropped_by == "",
    sa.func.json_array_length(_known.c.verified) + sa.func.json_array_length(_known.c.captions) > 0,
)


def write(contents: Contents, out: Path, test_share: float) -> int:
    sides, written = split(contents.sizes(_LABELLED), test_share), 0
    (out / "images").mkdir()
    for name in ("train", "test"):
        with (out / f"{name}.jsonl").open("wb") as file:
            for pair in fetched(contents.pairs(sides.get(name, ()), _LABELLED), trees=False):
                if samples := list(_samples(pair)):
                    (out / samples[0].image).write_bytes(pair.picture)
                    file.write(msgspec.json.Encoder().encode_lines(samples))
                    written += 1
    if not written:
        raise NotFoundError("none of these screens has a verified label or a caption: run `mobileviews annotate` first")
    return written


def _samples(pair: Pair) -> Iterator[Sample]:
    screen = pair.screen
    if not (found := pair.labels):
        return
    targets = [(element, element.label, "") for element in found.verified]
    targets += [(caption.element, caption.text, found.model) for caption in found.captions]
    for number, (element, instruction, model) in enumerate(targets, 1):
        box = screen.in_picture(element.bounds) & Box(0, 0, screen.width, screen.height)
        if box.area and instruction.strip():
            yield Sample(
                id=f"{screen.id}-{number}",
                image=f"images/{screen.id}{pair.suffix}",
                width=screen.width,
                height=screen.height,
                instruction=instruction,
                bbox=(box.left, box.top, box.right, box.bottom),
                package=screen.package,
                language=screen.language,
                source="label" if number <= len(found.verified) else "caption",
                model=model,
            )
