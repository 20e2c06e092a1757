"""False merges and false splits of our rule for duplicates, and of the paper's, on real recordings.

    python benchmarks/dataset_rules.py RECORDINGS

The judge is the pixels, at full size and below the status bar. Two screens are alike if no patch of 32 by 32 pixels
differs in more than a cursor would, and are different otherwise. The last row paints a new clock and battery icon on
each picture.
"""

import argparse
import io
import itertools
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mobileviews.dataset.readers.items import Shot
from mobileviews.dataset.readers.layouts import read_paths
from mobileviews.dedup.index import MAX_DISTANCE
from mobileviews.model.fingerprints import picture_hashes
from mobileviews.model.pictures import below_status_bar

NOISE = 40  # Grey levels that compression may move a pixel by.
PATCH, CURSOR = 32, 0.2


@dataclass(frozen=True)
class Case:
    name: str
    tree: str
    fine: int
    phash: str
    grey: Image.Image


def case(name: str, tree: str, grey: Image.Image) -> Case:
    fine, phash = picture_hashes(grey)
    return Case(name, tree, int(fine, 16), phash, grey)


RULES = {
    "ours": lambda one, other: one.tree == other.tree and (one.fine ^ other.fine).bit_count() <= MAX_DISTANCE,
    "the paper's": lambda one, other: one.phash == other.phash,
}


def alike(one: Case, other: Case) -> bool:
    # Pictures so far apart by hash are not alike, and there are too many such pairs to compare by pixel.
    if one.grey.size != other.grey.size or (one.fine ^ other.fine).bit_count() > 64:
        return False
    ours, theirs = (np.asarray(below_status_bar(each.grey), dtype=np.int16) for each in (one, other))
    changed = Image.fromarray((np.abs(ours - theirs) > NOISE).astype(np.uint8) * 255)
    return np.asarray(changed.reduce(PATCH)).max() <= 255 * CURSOR


def with_new_clock(original: Case) -> Case:
    image, bar = original.grey.copy(), min(original.grey.size) // 17  # 24 dp on a phone.
    draw, shade = ImageDraw.Draw(image), int(np.asarray(image)[2, image.width // 2])
    ink, right = 255 * (shade < 128), image.width - bar
    draw.rectangle((0, 0, 3 * bar, bar), shade)
    draw.text((bar // 2, bar // 6), "23:58", ink, ImageFont.load_default(bar * 0.6))
    draw.rectangle((right, 0, image.width, bar), shade)
    draw.rectangle((right, bar // 2, right + bar // 3, bar * 0.8), ink)
    return case(original.name, original.tree, image)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    shots = (each for each in read_paths([parser.parse_args().recordings], all_apps=True) if isinstance(each, Shot))
    cases = [case(each.name, each.tree_hash, Image.open(io.BytesIO(each.picture)).convert("L")) for each in shots]
    totals: Counter[str] = Counter()
    wrong: Counter[tuple[str, str]] = Counter()
    pairs = (
        (
            "different"
            if not alike(*pair)
            else "alike, same tree"
            if pair[0].tree == pair[1].tree
            else "alike, other tree",
            *pair,
        )
        for pair in itertools.combinations(cases, 2)
    )
    for kind, one, other in itertools.chain(pairs, (("new clock", each, with_new_clock(each)) for each in cases)):
        totals[kind] += 1
        for rule, merges in RULES.items():
            wrong[kind, rule] += merges(one, other) == (kind == "different")
    print(f"{len(cases)} screens\n{'':32}{'pairs':>8}{''.join(f'{rule:>13}' for rule in RULES)}")
    for kind, total in totals.items():
        heading = f"{kind}: {'merged' if kind == 'different' else 'split'}"
        print(f"{heading:32}{total:8,}{''.join(f'{wrong[kind, rule]:13,}' for rule in RULES)}")


if __name__ == "__main__":
    main()
