"""The OCR check against OCR of the whole screen: processor time and agreement, on the same screens in one run.

A label that is its view's text should be confirmed, unless something covers it. A decoy, which is another control's
label in this control's place, should not be.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from PIL import Image
from tables import print_table

from mobileviews.annotation import controls, ocr
from mobileviews.annotation.subjects import Subject
from mobileviews.model.geometry import Box
from mobileviews.model.screens import Screen
from mobileviews.storage import rows
from mobileviews.storage.schema import screens
from mobileviews.storage.store import open_store

Check = Callable[[Box, str], bool]
Method = Callable[[Image.Image], Check]

OURS, WHOLE = "the OCR check", "whole screen"
TUNED = {"Det.limit_type": "max", "Det.limit_side_len": 960, "Rec.rec_img_shape": [3, 48, 48], "Rec.rec_batch_num": 1}


def whole_screen(settings: dict[str, Any]) -> Method:
    engine = ocr.engine(settings)

    def read(picture: Image.Image) -> Check:
        found = engine(picture)
        boxes = [Box(*map(int, each.min(0)), *map(int, each.max(0))) for each in (found.boxes if found.txts else ())]
        lines = list(zip(boxes, found.txts or (), strict=True))

        def within(area: Box) -> str:
            """A line may run on beyond the area, as it does over a row of tabs."""
            return " ".join(text for box, text in lines if (box & area).area and area.top <= box.centre.y < area.bottom)

        return lambda area, label: ocr.says(within(area), label)

    return read


def trials(subject: Subject) -> list[tuple[str, Box, str]]:
    """Each control that reaches the check, and a decoy for it."""
    listed, made = controls.shortlist(subject.tree, subject.display).controls, []
    for number, control in enumerate(listed):
        label, area = control.element.label, subject.screen.in_picture(control.area)
        there = [view for view in subject.tree.views if (view.bounds & control.area).area]
        drawn = any(controls.fold(view.text or view.hint) == controls.fold(label) for view in there)
        made.append(("texts" if drawn else "descriptions", area, label))
        said = controls.fold(" ".join(view.text + view.description for view in there))
        others = (each.element.label for each in listed[number:] + listed[:number])
        made += [("decoys", area, each) for each in others if controls.fold(each) not in said][:1]
    return made


def sample(data: Path, size: int) -> list[Subject]:
    """The first screens by id, which is a hash, among those that reach the check."""
    chosen: list[Subject] = []
    with open_store(data) as store, store.ledger.reading() as db:
        for row in db.execute(sa.select(screens).order_by(screens.c.id)):
            subject = Subject(rows.load(row, Screen), store.bucket)
            enough = controls.count_interactable(subject.tree, subject.display) >= controls.MIN_INTERACTABLE
            if enough and trials(subject):
                chosen.append(subject)
            if len(chosen) == size:
                break
    return chosen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a dataset's folder")
    parser.add_argument("--screens", type=int, default=40)
    parser.add_argument("--differences", action="store_true", help="list the labels on which the methods disagree")
    args = parser.parse_args()
    subjects, reader = sample(args.data, args.screens), ocr.Reader()
    methods: dict[str, Method] = {
        OURS: lambda picture: lambda area, label: reader.shows(picture, area, label),
        WHOLE: whole_screen({}),
        f"{WHOLE}, tuned for speed": whole_screen(TUNED),
    }
    for method in methods.values():  # Loads the models.
        method(subjects[0].picture)(Box(0, 0, *subjects[0].picture.size), "warm up")

    seconds: dict[str, float] = defaultdict(float)
    totals, confirmed = Counter[str](), Counter[tuple[str, str]]()
    for subject in subjects:
        picture, cases, results = subject.picture, trials(subject), {}
        totals.update(kind for kind, _, _ in cases)
        for name, method in methods.items():
            began = time.process_time()
            check = method(picture)
            results[name] = {case: check(*case[1:]) for case in cases if case[0] != "decoys"}
            seconds[name] += time.process_time() - began
            results[name] |= {case: check(*case[1:]) for case in cases if case[0] == "decoys"}
            confirmed.update((name, case[0]) for case in cases if results[name][case])
        for case in cases:
            if args.differences and results[OURS][case] != results[WHOLE][case]:
                print(subject.screen.id, f"only {OURS if results[OURS][case] else WHOLE}:", *map(repr, case))

    kinds = ("texts", "descriptions", "decoys")
    print_table(
        ["method", "ms a screen", "ratio", *(f"{kind} confirmed, of {totals[kind]}" for kind in kinds)],
        [
            [name, f"{1000 * spent / len(subjects):,.0f}", spent / seconds[OURS], *(confirmed[name, k] for k in kinds)]
            for name, spent in seconds.items()
        ],
    )


if __name__ == "__main__":
    main()
