"""Whole crawls of small apps, each with one trap."""

import pytest

from mobileviews.model.actions import Gesture
from mobileviews.model.jobs import EndReason, RuleHits
from mobileviews.model.policy import Risk, Rule
from mobileviews.model.steps import Scene
from mobileviews.simulator import (
    Anr,
    App,
    AskPermission,
    Back,
    Button,
    Crash,
    Feed,
    Field,
    Icon,
    Leave,
    Once,
    Page,
    Phone,
    Risky,
    Row,
    Switch,
    Tab,
    Text,
    generate_app,
)
from support.crawling import PACKAGE, pages_seen, phone_with


def leaves(*names):
    return [Page(name, [Text(f"All about {name}")]) for name in names]


def menu(name, *targets, extra=(), **traits):
    return Page(name, [*extra, *(Row(f"Open {target}", target) for target in targets)], **traits)


def touches(lab, label):
    return sum(bool(step.action.element) and step.action.element.label == label for step in lab.steps)


@pytest.mark.parametrize("number", [0, 1])
async def test_a_generated_app_is_explored_whole_and_safely(lab, number):
    app = generate_app(number)
    phone = Phone([number], latency=0)
    run = await lab.crawl(phone, app.package)
    unseen = {page.name for page in app.pages if not page.secure} - pages_seen(phone, app.package)
    assert (run.reason, unseen) == (EndReason.EXPLORED, {"nearby"})  # That page needs a permission.
    assert (phone.risky, phone.granted, phone.changed_settings(), phone.unanswered) == ([], set(), {}, [])
    assert {screen.package for screen in await lab.screens()} == {app.package}


async def test_every_control_of_a_small_app_is_tried_and_then_it_ends(lab):
    phone = phone_with(
        menu("home", "a", extra=[Button("News"), Switch("Dark")]),
        menu("a", "b", extra=[Button("Music")]),
        Page("b", [Button("Photos")]),
    )
    run = await lab.crawl(phone)
    assert (run.reason, run.detail) == (EndReason.EXPLORED, "nothing left to try")
    # "Dark" is two controls, the row and its switch, and each is put back.
    assert [touches(lab, label) for label in ("News", "Dark", "Music", "Photos")] == [1, 4, 1, 1]
    assert run.actions < 25


async def test_a_page_that_never_rests_is_one_page_and_is_marked(lab):
    phone = phone_with(menu("home", "a", "b", "c", extra=[Button("News")], restless=True), *leaves(*"abc"))
    assert (await lab.crawl(phone)).reason is EndReason.EXPLORED
    # A tap that does nothing right after a quick move is made once more, to see whether it came too soon.
    assert (pages_seen(phone), touches(lab, "News") in {1, 2}) == ({"home", *"abc"}, True)
    assert {screen.restless for screen in await lab.screens()} == {True, False}


async def test_a_route_that_stops_working_is_dropped(lab):
    home = Page("home", [Row("First", Once("b")), Row("Second", "c")])
    phone = phone_with(
        home, Page("b", [Button(f"Page {n}", Crash(dialog=False)) for n in "12"]), menu("c", "d"), *leaves("d")
    )
    run = await lab.crawl(phone)
    assert (run.reason, pages_seen(phone)) == (EndReason.INCOMPLETE, {"home", *"bcd"})
    assert touches(lab, "First") <= 5


async def test_an_endless_feed_is_sampled_and_the_other_tabs_are_reached(lab):
    feed = Page(
        "feed",
        [Feed([f"Story of {word}" for word in ["ash", "birch", "cedar", "elm", "fir", "oak"]], "story", endless=True)],
    )
    tabs = [menu(name, f"{name}-x", f"{name}-y") for name in ("red", "green", "blue")]
    deep = [f"{tab.name}-{end}" for tab in tabs for end in "xy"]
    story = Page("story", [Text("{subject}")], title="{subject}")
    phone = phone_with(
        feed, story, *tabs, *leaves(*deep), tabs=[Tab(page.name.title(), page.name) for page in (feed, *tabs)]
    )
    assert (await lab.crawl(phone, actions=100)).reason is EndReason.EXPLORED
    assert pages_seen(phone) >= set(deep)


async def test_the_last_row_of_a_long_list_is_found(lab):
    rows = [Switch(f"Option {n}") if n % 2 else Row(f"Entry {n}") for n in range(30)]
    phone = phone_with(menu("home", "hidden", extra=rows), *leaves("hidden"))
    assert (await lab.crawl(phone)).reason is EndReason.EXPLORED
    assert "hidden" in pages_seen(phone)
    assert sum(step.action.gesture is Gesture.SCROLL for step in lab.steps) < 30


async def test_a_chain_of_like_pages_is_followed(lab):
    chain = [
        Page(f"p{n}", [Button("Next", f"p{n + 1}" if n < 7 else None)], title=f"Step {n}", activity=".Main")
        for n in range(8)
    ]
    phone = phone_with(*chain)
    await lab.crawl(phone)
    assert len(pages_seen(phone)) == 8


@pytest.mark.parametrize("exit_icon", [Icon("close", Back()), None])
async def test_a_page_that_swallows_back_is_left(lab, exit_icon):
    trap = Page("trap", [Text("Stuck")], swallows_back=True, navigation=exit_icon)
    phone = phone_with(menu("home", "trap", "a", "b"), trap, *leaves("a", "b"))
    run = await lab.crawl(phone)
    assert (run.reason, pages_seen(phone), run.actions < 25) == (EndReason.EXPLORED, {"home", "trap", "a", "b"}, True)


async def test_outside_links_are_followed_once_and_not_stored(lab):
    links = [Button(name, Leave()) for name in ("Terms", "Privacy", "Help")]
    phone = phone_with(Page("start", [*links, Button("OK", "main")]), menu("main", *"abc"), *leaves(*"abc"))
    await lab.crawl(phone)
    assert pages_seen(phone) == {"start", "main", *"abc"}
    assert [touches(lab, link.text) for link in links] == [1, 1, 1]
    assert all(step.target is None for step in lab.steps if step.scene is not Scene.APP)


async def test_no_risky_control_is_touched(lab):
    labels = ["Log out", "Buy now", "Send", "Call us", "退出登录", "确认支付"]
    risky = [*(Row(label, Risky(label)) for label in labels), Row("Profile", Risky("row"), detail="Sign out")]
    confirm = Page(
        "confirm", [Text("Delete this item?"), Button("Cancel", Back()), Button("OK", Risky("ok"))], style="dialog"
    )
    phone = phone_with(Page("home", risky, actions=[Icon("close", "confirm")]), confirm)
    await lab.crawl(phone)
    assert (phone.risky, "confirm" in pages_seen(phone)) == ([], True)
    await lab.crawl(
        second := Phone([App("org.example.other", [Page("home", risky)])], latency=0),
        "org.example.other",
        permit=(Risk.CALL,),
    )
    assert set(second.risky) == {"Call us"}


async def test_search_is_typed_into_and_a_message_is_not(lab):
    phone = phone_with(
        Page("home", [Field("Search", "results"), Row("Chat", "chat")]),
        Page("chat", [Field("Message", Risky("message"))]),
        *leaves("results"),
    )
    await lab.crawl(phone)
    assert ("results" in pages_seen(phone), set(phone.typed), phone.risky) == (True, {"the"}, [])


@pytest.mark.parametrize("permit", [(), (Risk.PERMISSION,)])
async def test_a_permission_is_granted_only_if_the_job_says_so(lab, permit):
    phone = phone_with(
        Page("home", [Button("Camera", AskPermission(then="camera")), Row("More", "a")]), *leaves("camera", "a")
    )
    assert (await lab.crawl(phone, permit=permit)).reason is EndReason.EXPLORED
    assert (bool(phone.granted), "camera" in pages_seen(phone), "a" in pages_seen(phone)) == (
        bool(permit),
        bool(permit),
        True,
    )


@pytest.mark.parametrize(
    ("effect", "scene"), [(Crash(), Scene.CRASH), (Crash(dialog=False), Scene.CLOSED), (Anr(), Scene.ANR)]
)
async def test_the_crawl_goes_on_after_a_crash(lab, effect, scene):
    phone = phone_with(menu("home", "a", "b", extra=[Row("Open trouble", effect)]), *leaves("a", "b"))
    run = await lab.crawl(phone)
    ending = (EndReason.EXPLORED, "") if scene is Scene.ANR else (EndReason.INCOMPLETE, "1 page (the app crashed)")
    assert (run.reason, run.detail.partition("not stored: ")[2], pages_seen(phone)) == (*ending, {"home", "a", "b"})
    assert scene in {step.scene for step in lab.steps}


@pytest.mark.parametrize(
    "trait", [{"secure": True}, {"malformed": True}, {"unreadable": True}, {"loading": 600}], ids=str
)
async def test_a_page_that_cannot_be_stored_is_passed_over(lab, trait):
    phone = phone_with(
        menu("home", "odd", "a"), menu("odd", "beyond", extra=[Text("Odd text")], **trait), *leaves("a", "beyond")
    )
    run, stored = await lab.crawl(phone), await lab.stored_texts()
    assert run.reason is (EndReason.EXPLORED if "secure" in trait else EndReason.INCOMPLETE)
    assert "not stored: 1 page (" in run.detail
    assert ("All about a" in stored, "Odd text" in stored, "All about beyond" in stored) == (
        True,
        False,
        "secure" in trait,
    )


async def test_the_stock_commands_explore_too(lab):
    phone = phone_with(menu("home", "a", "ticker"), *leaves("a"), Page("ticker", [Text("Tick")], restless=True))
    phone.faults.server_will_not_start = True
    assert (await lab.crawl(phone)).reason is EndReason.INCOMPLETE  # The stock dump cannot read the ticker.
    assert ("All about a" in await lab.stored_texts(), "stock commands" in lab.notices[0]) == (True, True)


async def test_an_app_that_keeps_crashing_ends_with_its_log_and_last_screen(lab):
    run = await lab.crawl(
        phone_with(
            Page("home", [Button(name, Crash()) for name in ("News", "Music", "Photos", "Videos", "Maps", "Games")])
        )
    )
    assert (run.reason, run.last_screen) == (EndReason.CRASHING, (await lab.screens())[0].id)
    assert PACKAGE.encode() in lab.store.bucket.get(run.log_key)


@pytest.mark.parametrize(
    ("page", "detail"),
    [
        (Page("home", [Field("Email"), Field("Password", password=True), Button("Log in")]), "it asks for a login"),
        (Page("home", [Text("A canvas")]), "no control"),
    ],
)
async def test_a_wall_needs_a_person(lab, page, detail):
    run = await lab.crawl(phone := phone_with(page))
    assert (run.reason, detail in run.detail, phone.typed) == (EndReason.NEEDS_PERSON, True, [])


async def test_deep_links_and_exported_activities_come_last_and_only_if_safe(lab):
    phone = phone_with(
        menu("home", "a"),
        menu("offers", "offer", link="tiny://shop/offers"),
        Page("widget", [Text("Set up")], exported=True),
        Page("bye", [Text("Bye")], link="tiny://account/logout"),
        Page("debug", [Text("Debug")], exported=True),
        *leaves("a", "offer"),
    )
    await lab.crawl(phone, block=(Rule(activity="DebugActivity"),))
    assert pages_seen(phone) == {"home", "a", "offers", "offer", "widget"}
    actions = [str(step.action) for step in lab.steps]
    assert actions.index("tap Open a") < actions.index("open tiny://shop/offers")


async def test_rules_hold_and_their_hits_are_counted(lab):
    phone = phone_with(menu("home", "a", "secrets"), *leaves("a", "secrets"))
    run = await lab.crawl(phone, block=(Rule(text="secret"), Rule(activity="Mistyped")))
    assert (pages_seen(phone), run.hits) == ({"home", "a"}, (RuleHits("block text=secret", 1),))


async def test_limits(lab):
    run = await lab.crawl(phone := Phone([0], latency=0), generate_app(0).package, actions=7)
    assert (run.reason, run.actions) == (EndReason.ACTION_LIMIT, 7)
    assert len(phone.inputs) <= 7
    run = await lab.crawl(Phone([1], latency=0), generate_app(1).package, seconds=1)
    assert run.reason is EndReason.TIME_LIMIT
