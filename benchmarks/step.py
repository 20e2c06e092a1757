"""The processor time of one step's work on the host: by the size of the tree, and by the length of the run."""

import argparse
import asyncio
import gc
import itertools
import json
import random
import time
from collections.abc import Callable, Iterator

from fitting.recording import perform
from step_trees import PACKAGE, SHAPES, make_xml
from tables import print_table

from mobileviews.android import placeholders, scenes
from mobileviews.android.captures import Capture
from mobileviews.android.focus import Focus
from mobileviews.android.frames import Dump, Frame
from mobileviews.memory import collect_seldom
from mobileviews.model.hierarchy import extract_xml, parse_tree
from mobileviews.model.language import language_of, text_of
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.model.system_windows import without_foreign_text
from mobileviews.simulator import App, Page, Phone, Row, Text
from mobileviews.simulator.device import capture
from mobileviews.simulator.ui.dump import Dialect
from mobileviews.traversal.explorer import Move, Observation
from mobileviews.traversal.navigator import Navigator
from mobileviews.traversal.privacy.private_text import PrivateText
from mobileviews.traversal.privacy.redaction import Redactor
from mobileviews.traversal.safety.surface import Surface

PARTS = ("parsing", "placeholders", "privacy", "safety", "storing", "navigator")


def work_of_step(reply: str) -> Iterator[None]:
    """Pauses after each of `PARTS`. Safety aims at every target; the navigator, which includes safety, at 400."""
    xml = extract_xml(json.loads(reply))
    frame, focus = Frame(dump := Dump(xml, tree := parse_tree(xml)), None), Focus(PACKAGE)
    frame.same_tree(frame)
    yield
    _ = placeholders.find_sign(frame, PACKAGE), scenes.classify(frame, focus, PACKAGE), dump.words
    yield
    (private := PrivateText(PACKAGE)).add("Robin Example")
    Redactor(private).capture(Capture(Scene.APP, frame, focus), tree.bounds)
    yield
    surface = Surface(tree, PACKAGE, Policy())
    _ = [surface.aim(view) for view in surface.labels]
    yield
    _ = tree.of(PACKAGE).digest, language_of(text_of(tree.of(PACKAGE))), without_foreign_text(xml, PACKAGE)
    yield
    Navigator(PACKAGE, Policy()).step(Observation(Scene.APP, tree))
    yield


def time_parts(shape: str, views: int, repeats: int) -> list[float]:
    """In milliseconds: the least of several tries, so the lexicon has met each label."""
    reply, tries = json.dumps(make_xml(shape, views)), []
    for _ in range(repeats):
        gc.collect()
        moments = [time.process_time(), *(time.process_time() for _ in work_of_step(reply))]
        tries.append([1000 * (end - start) for start, end in itertools.pairwise(moments)])
    return [min(each) for each in zip(*tries, strict=True)]


def by_size(sizes: list[int]) -> None:
    rows = []
    for shape in SHAPES:
        for views in sizes:
            parts = time_parts(shape, views, repeats=max(3, 2000 // views))
            rows.append([shape, views, *parts, 1000 * sum(parts) / views])
    print_table(["Shape", "Views", *PARTS, "µs a view"], rows)


def large_app(pages: int) -> App:
    """Each page leads to four deeper ones, and to two anywhere."""
    chance = random.Random(1)
    names = chance.sample(["a".join(letters) for letters in itertools.product("bdgklmnrst", repeat=5)], pages)

    def page(number: int) -> Page:
        targets = [*names[4 * number + 1 : 4 * number + 5], *chance.sample(names, 2)]
        rows = [Row(f"About {name}", name) for name in targets]
        return Page(names[number], [Text(f"All about {names[number]}"), *rows])

    return App(PACKAGE, list(map(page, range(pages))))


async def observe(phone: Phone) -> Observation:
    xml = await capture.read_tree(phone, Dialect(resident=True, sdk=phone.sdk), every_window=True)
    package, page = phone.foreground
    scene = Scene.APP if package == PACKAGE else Scene.CLOSED
    return Observation(scene, parse_tree(extract_xml(xml or "")), f"{package}.{page}", package)


def timed(work: Callable[..., object], *arguments: object) -> tuple[object, float]:
    began = time.process_time()
    return work(*arguments), 1000 * (time.process_time() - began)


async def by_length(actions: int) -> None:
    """A checkpoint is made every five seconds, and so about every ten steps."""
    app = large_app(actions)
    phone, navigator = Phone([app], latency=0), Navigator(PACKAGE, Policy())
    move, times, pages, rows = navigator.restart(), [], set(), []
    while isinstance(move, Move) and len(times) < actions:
        await perform(phone, app, move.action)
        pages.add(phone.foreground)
        move, milliseconds = timed(navigator.step, await observe(phone))
        times.append(milliseconds)
        if len(times) % (stretch := actions // 7) == 0:
            rows.append([len(times), len(pages), sum(times[-stretch:]) / stretch, timed(navigator.checkpoint)[1]])
    print_table(["Actions", "Pages", "Navigator, ms a step", "Checkpoint, ms"], rows)
    if not isinstance(move, Move):
        print(f"The crawl ended after {len(times)} actions: {move}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--views", type=int, nargs="*", default=[100, 1000, 10_000], help="the sizes of the trees")
    parser.add_argument("--actions", type=int, default=7000, help="the length of the run, or 0 for none")
    options = parser.parse_args()
    collect_seldom()
    if options.views:
        by_size(options.views)
    if options.actions:
        asyncio.run(by_length(options.actions))
