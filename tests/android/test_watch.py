"""The watcher on a modelled device, under a clock that jumps over every wait. So its seconds are exact."""

import asyncio
import functools
import random
import selectors
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from mobileviews.android import frames, waiting, watch
from mobileviews.android.frames import FrameReader
from mobileviews.android.timeouts import Timeouts
from mobileviews.android.watch import Watcher
from mobileviews.model.steps import Scene
from support.builders import picture
from support.crawling import PACKAGE

SPINNER = -1
COSTS = {"even": (0.15, 0.15), "dear trees": (0.8, 0.08), "dear pictures": (0.05, 0.6)}


class JumpingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now, selector = 1.0, selectors.DefaultSelector()
        selector.select = self._jump
        super().__init__(selector)

    def _jump(self, seconds):
        self.now += seconds
        return []

    def time(self):
        return self.now

    def run_in_executor(self, _executor, function, *arguments):
        (done := self.create_future()).set_result(function(*arguments))
        return done


@pytest.fixture
def run(monkeypatch):
    loop = JumpingLoop()
    for module in (frames, waiting, watch):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=loop.time))
    yield loop.run_until_complete
    loop.close()


def now():
    return asyncio.get_running_loop().time()


def rows_of(page, shift=0):
    lengths = random.Random(page)
    return [(shift, 200 + 150 * row, lengths.randrange(100, 700, 40), 280 + 150 * row) for row in range(6)]


@functools.cache
def xml_of(page, shift=0):
    views = [
        f'<node class="Button" text="w{page}x{row}" clickable="true" bounds="[{left},{top}][720,{bottom}]"/>'
        for row, (left, top, _, bottom) in enumerate(rows_of(page, shift))
    ]
    inside = '<node class="ProgressBar" bounds="[300,600][400,700]"/>' if page == SPINNER else "".join(views)
    return f'<hierarchy><node package="{PACKAGE}" bounds="[0,0][720,1280]">{inside}</node></hierarchy>'


@functools.cache
def picture_of(page, shift=0):
    return picture((300, 600, 400, 700)) if page == SPINNER else picture(*rows_of(page, shift))


@dataclass
class Device:
    """Stands in for a driver and a link. Each half is sampled at some moment of its reading."""

    tree_seconds: float
    picture_seconds: float
    chance: random.Random
    waits_for_idle = False
    trees = 0

    def __post_init__(self):
        self.current, self.tree_changes, self.picture_changes = self, [(0, (0,))], [(0, (0,))]
        facts = SimpleNamespace(api_level=34, size=(720, 1280))
        self.watcher = Watcher(self, facts, FrameReader(self), PACKAGE, Timeouts())

    def show(self, page, *, after=0.0, picture_lag=0.0, spinner=0.0, slide=0.0):
        """A negative lag is one of the tree."""
        began = now() + after
        changes = [(began, (SPINNER,))] * bool(spinner)
        changes += [(began + spinner + slide * step / 10, (page, 100 - 10 * step)) for step in range(10 * bool(slide))]
        changes += [(began + spinner + slide, (page,))]
        self.tree_changes += [(moment + max(-picture_lag, 0), shown) for moment, shown in changes]
        self.picture_changes += [(moment + max(picture_lag, 0), shown) for moment, shown in changes]

    async def page(self, **options):
        """The page that the watcher gives, whose two halves must agree."""
        capture = await self.watcher.settle(**options)
        dump, shown = capture.frame.whole()
        page = int(dump.tree.views[1].text[1:].partition("x")[0])
        assert (capture.scene, capture.restless, dump.tree.views[1].bounds.left) == (Scene.APP, False, 0)
        assert shown.data == picture_of(page)
        return page

    async def read(self, call):
        return await call(self)

    async def dump(self):
        self.trees += 1
        return xml_of(*await self._sample(self.tree_changes, self.tree_seconds))

    async def screenshot(self):
        return picture_of(*await self._sample(self.picture_changes, self.picture_seconds))

    async def shell(self, _line):
        await asyncio.sleep(0.05)
        return f"mCurrentFocus=Window{{1 u0 {PACKAGE}/.Main}}"

    async def _sample(self, changes, seconds):
        moment = now() + self.chance.random() * seconds
        await asyncio.sleep(seconds)
        return next(shown for since, shown in reversed(changes) if since <= moment)


async def launched(costs, seed=0):
    device = Device(*COSTS[costs], random.Random(seed))
    assert await device.page(launching=True) == 0
    return device


@pytest.mark.parametrize("costs", COSTS)
def test_every_pair_is_of_the_page_that_the_input_led_to(run, costs):
    async def crawl():
        device, page = await launched(costs), 0
        chance = device.chance
        for _ in range(150):
            if changes := chance.random() < 0.85:
                page = chance.choice([each for each in range(30) if each != page])
                device.show(
                    page,
                    after=chance.choice([0, 0, chance.uniform(0, 0.3)]),
                    picture_lag=chance.choice([0, chance.uniform(-0.2, 0.25)]),
                    spinner=chance.choice([0, 0, 0, chance.uniform(0.5, 3)]),
                    slide=chance.choice([0, 0, 0, chance.uniform(0.1, 0.3)]),
                )
            assert await device.page(expect_change=changes) == page

    run(crawl())


@pytest.mark.parametrize(
    ("costs", "new", "known", "routine"),
    [("even", 0.3, 0.3, 0.15), ("dear trees", 1.04, 0.41, 0.16), ("dear pictures", 1.25, 0.65, 0.05)],
)
def test_what_a_page_that_shows_at_once_costs(run, costs, new, known, routine):
    async def seconds(device, page, **options):
        began = now()
        device.show(page)
        assert await device.page(**options) == page
        return now() - began

    async def crawl():
        device = await launched(costs)
        return [await seconds(device, 1), await seconds(device, 0), await seconds(device, 1, routine=True)]

    assert run(crawl()) == pytest.approx([new, known, routine])


def test_where_known_routes_lead_to_new_screens_their_first_reading_has_a_picture(run):
    async def crawl():
        device, seconds = await launched("even"), []
        for page in (1, 2):
            began = now()
            device.show(page)
            await device.page(routine=True)
            seconds.append(now() - began)
        return seconds

    assert run(crawl()) == pytest.approx([0.45, 0.3])


@pytest.mark.parametrize("costs", COSTS)
def test_a_known_page_that_shows_in_passing_is_not_taken(run, costs):
    async def crawl():
        device = await launched(costs)
        device.show(1)
        await device.page()
        device.show(0)
        device.show(2, after=min(device.tree_seconds, 0.3))
        return await device.page()

    assert run(crawl()) == 2


@pytest.mark.parametrize("routine", [False, True])
def test_a_frozen_picture_does_not_stand_for_its_screen(run, routine):
    async def crawl():
        device = await launched("dear trees")
        device.show(1, picture_lag=3600)
        return await device.watcher.settle(routine=routine)

    assert run(crawl()).scene is Scene.MISMATCHED


def test_a_dear_tree_that_stays_while_the_picture_changes_is_read_twice(run):
    async def crawl():
        device = await launched("dear trees")
        device.trees = 0
        device.picture_changes.append((now(), (0, 50)))
        capture = await device.watcher.settle()
        return capture.scene, device.trees

    assert run(crawl()) == (Scene.APP, 2)


def test_the_watcher_follows_a_device_whose_costs_change(run):
    async def crawl():
        device, trees = await launched("even"), []
        for page, seconds in enumerate([0.8] * 4 + [0.08] * 5, 1):
            device.tree_seconds, device.picture_seconds, device.trees = seconds, 0.08, 0
            device.show(page)
            assert await device.page() == page
            trees.append(device.trees)
        return trees

    trees = run(crawl())
    assert (trees[0], trees[3], trees[-1]) == (2, 1, 2)
