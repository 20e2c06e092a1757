import asyncio
import contextlib
from unittest.mock import AsyncMock, Mock

import pytest

from mobileviews.android import apps, claim, journal, settings
from mobileviews.android.frames import Dump
from mobileviews.android.link import Link
from mobileviews.android.phone import Phone
from mobileviews.android.timeouts import Costs, Timeouts
from mobileviews.android.watch import Watcher
from mobileviews.errors import DeviceBusyError, DeviceError, InputError, NotInstalledError
from mobileviews.model.actions import BACK, RESTART, Action, Direction, Gesture
from mobileviews.model.hierarchy import parse_tree
from mobileviews.model.pictures import Picture
from mobileviews.model.steps import Scene
from mobileviews.simulator import Button, Carousel, Field, File, Page, Row, Text
from support.builders import picture
from support.crawling import INSTANT, PACKAGE, phone_with

HOME = Page(
    "home",
    [
        Row("Open", "second", long_press="held"),
        Field("Note"),
        Carousel([f"Card {n}" for n in range(9)]),
        *(Row(f"Line {n}") for n in range(30)),
    ],
)
PAGES = (HOME, Page("second", [Text("Second page")]), Page("held", [Text("Held")]))


class Handle:
    """Works an attached phone by the labels on its screen."""

    def __init__(self, phone, app, notices, timeouts):
        self.phone, self.app, self.notices = phone, app, notices
        self.watcher = phone.watch(PACKAGE, timeouts)

    async def do(self, action):
        await self.phone.perform(action, self.app)
        self.capture = await self.watcher.settle(launching=action == RESTART)
        return self.capture

    @property
    def labels(self):
        return [view.label for view in self.capture.frame.dump.tree.of(PACKAGE).views if view.label]

    def find(self, wanted):
        return next(filter(wanted, self.capture.frame.dump.tree.views))

    async def touch(self, label, gesture=Gesture.TAP):
        return await self.do(Action(gesture, self.find(lambda view: view.label == label).bounds.centre))


@pytest.fixture
def attach(adb_server, plug):
    @contextlib.asynccontextmanager
    async def attach(simulated, timeouts=INSTANT):
        notices = []
        async with Phone.attach(adb_server, (await plug(simulated)).serial, notices.append) as phone:
            handle = Handle(phone, await apps.find_app(phone.link, PACKAGE), notices, timeouts)
            await handle.do(RESTART)
            yield handle

    return attach


@pytest.mark.parametrize("android", range(9, 17))
async def test_every_android_version_is_read_and_restored(attach, android):
    simulated = phone_with(*PAGES, android=android)
    async with attach(simulated) as handle:
        assert simulated.settings["global window_animation_scale"] == "0"
        capture = await handle.touch("Open")
        assert (capture.scene, capture.focus.activity) == (Scene.APP, f"{PACKAGE}.SecondActivity")
        assert (handle.phone.facts.release, handle.app.version) == (str(android), "1.0")
    assert (simulated.changed_settings(), simulated.open_servers, simulated.unanswered, handle.notices) == (
        {},
        0,
        [],
        [],
    )
    assert not {journal.FILE, claim.FILE} & simulated.files.keys()


@pytest.mark.parametrize("stock", [False, True], ids=["resident", "stock"])
async def test_gestures(attach, stock):
    simulated = phone_with(*PAGES)
    simulated.faults.server_will_not_start = stock
    async with attach(simulated) as handle:
        await handle.touch("Open", Gesture.LONG_PRESS)
        assert "Held" in handle.labels
        await handle.do(BACK)
        cards = handle.find(lambda view: view.label == "Card 0").bounds
        wide, page = cards.at(0, 0.5), handle.capture.frame.dump.tree.bounds
        for direction, start, end, gone in [
            (Direction.RIGHT, type(wide)(640, wide.y), wide, "Card 0"),
            (Direction.DOWN, page.at(0.5, 0.8), page.at(0.5, 0.3), "Open"),
        ]:
            await handle.do(Action(Gesture.SCROLL, start, end, direction))
            assert gone not in handle.labels
            await handle.do(Action(Gesture.SCROLL, end, start, Direction.LEFT if gone != "Open" else Direction.UP))
            assert gone in handle.labels
    assert bool(handle.notices) == stock


@pytest.mark.parametrize(("stock", "text"), [(False, "a 'b' \"c\" $d & 你好"), (True, "a 'b' \"c\" $d & 5%s; `e`")])
async def test_text_arrives_exactly(attach, stock, text):
    simulated = phone_with(*PAGES)
    simulated.faults.server_will_not_start = stock
    async with attach(simulated) as handle:
        assert (await handle.touch("Note")).keyboard
        await handle.do(Action(Gesture.TYPE, text=text))
        assert text in handle.labels
        if stock:
            with pytest.raises(InputError, match="only ASCII"):
                await handle.do(Action(Gesture.TYPE, text="你好"))


async def test_a_server_that_ignores_its_guard_is_stopped(attach):
    simulated = phone_with(*PAGES)
    simulated.faults.guard_ignored = True
    async with attach(simulated) as handle:
        assert (simulated.server, handle.capture.scene) == (None, Scene.APP)
    assert "without its token" in handle.notices[0]


async def test_a_dead_server_is_restarted_and_no_input_is_repeated(attach):
    simulated = phone_with(*PAGES)
    async with attach(simulated) as handle:
        await handle.phone.driver.server.kill_leftover()
        inputs = len(simulated.inputs)
        await handle.touch("Open")
        assert len(simulated.inputs) == inputs
        await handle.touch("Open")
        assert ("Second page" in handle.labels, handle.notices) == (True, [])


async def test_the_active_display_of_a_foldable_is_captured(attach):
    simulated = phone_with(*PAGES)
    simulated.faults.server_will_not_start = simulated.faults.two_displays = True
    async with attach(simulated) as handle:
        assert handle.capture.scene is Scene.APP


@pytest.mark.parametrize("fault", ["none", "stale_trees", "empty_trees"])
async def test_a_pair_never_mixes_two_pages(attach, fault):
    simulated = phone_with(
        Page("home", [Button("Open", "second")]), Page("second", [Text("Two")], loading=0.3), latency=1
    )
    async with attach(simulated, Timeouts(response=5)) as handle:
        home = handle.capture
        for _ in range(2):
            if fault != "none":
                setattr(simulated.faults, fault, 2)
            second = await handle.touch("Open")
            assert ("Two" in handle.labels, second.frame.same_picture(home.frame)) == (True, False)
            back = await handle.do(BACK)
            assert (back.frame.same_tree(home.frame), back.frame.same_picture(home.frame)) == (True, True)


async def test_after_another_app_a_picture_never_seen_before_is_not_trusted_at_once():
    def dump(package):
        xml = f'<hierarchy><node package="{package}" clickable="true" bounds="[0,0][720,1280]"/></hierarchy>'
        return Dump(xml, parse_tree(xml))

    splash, late, right = (Picture.decode(picture((0, top, 700, top + 200))) for top in (200, 500, 800))
    link, reader = AsyncMock(), AsyncMock(waits_for_idle=False, costs=Costs())
    watcher = Watcher(link, Mock(api_level=34, size=(720, 1280)), reader, PACKAGE, Timeouts(lag=2, motion=60))
    for package, pictures in [("a.other", [splash] * 99), (PACKAGE, [late] * 3 + [right] * 99)]:
        link.shell.return_value = f"1 mCurrentFocus=Window{{1 u0 {package}/.Main}}"
        reader.dump.return_value, reader.picture.side_effect = dump(package), pictures
        capture = await watcher.settle()
    assert capture.frame.picture is right


@pytest.mark.parametrize(
    ("traits", "android", "scene", "restless"),
    [
        ({"secure": True}, 14, Scene.SECURE, False),
        ({"secure": True}, 10, Scene.SECURE, False),
        ({"loading": 600}, 14, Scene.LOADING, False),
        ({"malformed": True}, 14, Scene.UNREADABLE, False),
        ({"unreadable": True}, 14, Scene.UNREADABLE, False),
        ({"restless": True}, 14, Scene.APP, True),
    ],
)
async def test_awkward_pages(attach, traits, android, scene, restless):
    pages = Page("home", [Button("Open", "odd")]), Page("odd", [Text("Odd")], **traits)
    async with attach(phone_with(*pages, android=android)) as handle:
        capture = await handle.touch("Open")
    assert (capture.scene, capture.restless and scene is Scene.APP) == (scene, restless)


async def test_a_sleeping_phone_is_woken_and_unlocked(attach):
    simulated = phone_with(*PAGES)
    simulated.sleep("swipe")
    async with attach(simulated) as handle:
        assert handle.capture.scene is Scene.APP


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("booting", "not finished booting"),
        ("low_battery", "battery"),
        ("full_storage", "storage"),
        ("slot_taken", "another automation tool"),
        ("injection_denied", "refuses input"),
        ("pin", "stays locked"),
    ],
)
async def test_an_unfit_device_is_explained_and_left_as_it_was(attach, fault, message):
    simulated = phone_with(*PAGES)
    simulated.sleep("pin") if fault == "pin" else setattr(simulated.faults, fault, True)
    with pytest.raises(DeviceError, match=message):
        async with attach(simulated) as handle:
            await handle.touch("Open")
    assert simulated.changed_settings() == {}


async def test_a_missing_app(attach):
    async with attach(phone_with(*PAGES)) as handle:
        with pytest.raises(NotInstalledError, match="not installed"):
            await apps.find_app(handle.phone.link, "org.example.tin")


async def test_settings_left_by_a_killed_crawl_are_restored_by_the_next(attach, adb_server, plug):
    simulated = phone_with(*PAGES)
    link = Link(adb_server, (await plug(simulated)).serial)
    await adb_server.require(link.serial)
    await settings.prepare(journal.Journal(link))
    assert simulated.changed_settings()
    async with attach(simulated):
        pass
    assert simulated.changed_settings() == {}


async def test_a_second_crawl_on_this_machine_is_refused(attach, adb_server):
    async with attach(phone_with(*PAGES)) as handle:
        with pytest.raises(DeviceBusyError, match="in use by another crawl"):
            await Phone.attach(adb_server, handle.phone.link.serial, print).__aenter__()
        assert (await handle.touch("Open")).scene is Scene.APP


async def test_a_crawl_from_elsewhere_is_refused_while_the_holder_lives(attach, monkeypatch):
    monkeypatch.setattr(claim, "BEAT_SECONDS", 1)
    simulated = phone_with(*PAGES)
    async with attach(simulated) as handle:
        holding = asyncio.create_task(handle.phone.hold())
        with pytest.raises(DeviceBusyError):
            await attach(simulated).__aenter__()  # The same phone, under another serial.
        assert simulated.settings["global window_animation_scale"] == "0"
        holding.cancel()


async def test_a_holder_that_was_taken_over_touches_nothing(attach, monkeypatch):
    monkeypatch.setattr(claim, "BEAT_SECONDS", 0.1)
    simulated = phone_with(*PAGES)
    simulated.files[claim.FILE] = File.of(b"abc-123 7\n")
    async with attach(simulated) as frozen, attach(simulated):
        inputs, server = len(simulated.inputs), simulated.server
        with pytest.raises(DeviceBusyError):
            await frozen.touch("Open")
        with pytest.raises(DeviceBusyError):
            await frozen.watcher.settle()
        assert (len(simulated.inputs), simulated.server) == (inputs, server)
    assert simulated.changed_settings() == {}
