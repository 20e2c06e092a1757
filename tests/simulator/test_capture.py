"""Trees and pictures, and the ways they go wrong."""

import io
import math
import re

import pytest
from lxml import etree
from PIL import Image

from mobileviews.simulator import App, Button, Feed, Page, Text

DUMP = "uiautomator dump /sdcard/ui.xml >/dev/null; cat /sdcard/ui.xml"


def app_with(*widgets, **traits):
    return App("org.example.tiny", [Page("home", [Button("Go", "odd")]), Page("odd", widgets, **traits)])


@pytest.fixture
def visit(start):
    async def visit(*widgets, android=14, **traits):
        user = await start(app_with(*widgets, **traits), android=android)
        await user.run(DUMP)
        await user.tap("Go")
        return user

    return visit


async def test_the_stock_dump_has_only_the_active_window(visit):
    tree = etree.fromstring((await (await visit()).run(DUMP)).out)
    assert set(tree.xpath("//@package")) == {"org.example.tiny"}
    assert not tree.xpath("//@visible-to-user")


async def test_only_visible_rows_are_listed_and_their_bounds_are_clipped(visit):
    user = await visit(Feed(["One", "Two"], endless=True))
    await user.run("input swipe 360 1000 360 900")
    rows = (await user.tree()).xpath("//node[@scrollable='true']/node/@bounds")
    assert (len(rows), rows[0], rows[-1]) == (8, "[0,160][720,228]", "[0,1236][720,1248]")


async def test_a_restless_page_leaves_the_old_dump_in_place(visit):
    user = await visit(restless=True)
    result = await user.run(DUMP)
    assert (result.err, result.code) == (b"ERROR: could not get idle state.\n", 0)
    assert b'text="Go"' in result.out
    assert await user.texts() != await user.texts()


async def test_a_loading_page_shows_a_spinner_and_is_not_visited(visit):
    user = await visit(Text("Content"), loading=math.inf)
    await user.picture()
    assert "android.widget.ProgressBar" in (await user.tree()).xpath("//@class")
    assert "Content" not in await user.texts()
    assert not user.phone.visited


async def test_a_secure_page_is_black_but_readable(visit):
    user = await visit(Text("Secret"), secure=True)
    assert (await user.picture()).crop((0, 48, 720, 1248)).getbbox() is None
    assert "Secret" in await user.texts()
    assert not user.phone.visited


async def test_a_secure_page_gives_no_picture_before_android_12(visit):
    assert await (await visit(secure=True, android=11)).out("screencap -p") == ""


async def test_each_reader_mangles_emoji_in_its_own_way(visit):
    user = await visit(Text('<好> "😀" \ud83d'))
    assert '<好> ".." .' in await user.texts()
    assert "&lt;好&gt; &quot;&#128512;&quot; &#55357;" in await user.out(DUMP)
    assert (await user.picture()).size == (720, 1280)


async def test_a_malformed_tree_does_not_parse(visit):
    with pytest.raises(etree.XMLSyntaxError):
        await (await visit(malformed=True)).tree()


async def test_an_unreadable_page_kills_the_dump(visit):
    assert b"Illegal character" in (await (await visit(unreadable=True)).run("uiautomator dump")).err


async def test_a_stale_tree_is_served_once(visit):
    user = await visit()
    user.phone.faults.stale_trees = True
    await user.back()
    assert [await user.texts(), await user.texts()] == [["Odd"], ["Home", "Go"]]


async def test_readers_see_the_old_screen_just_after_input(visit):
    user = await visit()
    user.phone.latency = 1e6
    user.phone.begin_change()
    user.phone.windows.close_top()
    assert (user.page, await user.texts()) == ("home", ["Odd"])


async def test_with_two_displays_the_active_one_must_be_named(visit):
    user = await visit()
    user.phone.faults.two_displays = True
    warning, signature, rest = (await user.run("screencap -p")).out.partition(b"\x89PNG")
    assert warning.startswith(b"[Warning] Multiple displays")
    assert Image.open(io.BytesIO(signature + rest)).getbbox() is None
    active = re.search(r"isActive=true[^}]*local:(\d+)", await user.out("dumpsys display"))[1]
    assert Image.open(io.BytesIO((await user.run(f"screencap -p -d {active}")).out)).getbbox()
