from pathlib import Path

import pytest

from mobileviews import simulator
from mobileviews.simulator import PASSWORD, USERNAME, Phone, generate_app, package_of
from mobileviews.simulator.device import behaviour
from mobileviews.simulator.spec.effects import destination
from mobileviews.simulator.ui.typeface import line_mask


def test_every_number_has_its_own_package():
    assert len({package_of(number) for number in range(30_000)}) == 30_000
    assert generate_app(29_999).package == package_of(29_999)


def test_installing_builds_no_app():
    generate_app.cache_clear()
    assert package_of(29_999) in list(Phone(range(30_000)).packages)
    assert generate_app.cache_info().currsize == 0


def test_a_number_always_gives_the_same_app():
    assert repr(generate_app.__wrapped__(77)) == repr(generate_app.__wrapped__(77))


def test_later_apps_vary():
    apps = [generate_app(number) for number in range(40)]
    assert [app.language for app in apps[:2]] == ["en", "zh"]
    assert {(app.language, app.dark) for app in apps[3:]} == {("en", False), ("en", True), ("zh", False), ("zh", True)}
    assert len({len(app.pages) for app in apps}) > 5


@pytest.mark.parametrize("number", range(12))
def test_every_page_can_be_reached(number):
    app = generate_app(number)
    reached, waiting = set(), [app.pages[0].name, *(tab.page for tab in app.tabs)]
    while waiting:
        if (name := waiting.pop()) and name not in reached:
            reached.add(name)
            waiting += map(destination, app.page(name).effects())
    assert reached == {page.name for page in app.pages}


@pytest.mark.parametrize("number", [0, 1])
async def test_every_page_has_a_tree_and_a_picture(start, number):
    user = await start(number)
    for page in generate_app(number).pages:
        behaviour.perform(user.phone, page.name, "Subject")
        assert await user.texts(), page.name
        assert (await user.picture()).size == (720, 1280)
        await user.back()


def test_the_font_has_every_character_in_the_source():
    sources = Path(simulator.__file__).parent.rglob("*.py")
    characters = {character for path in sources for character in path.read_text(encoding="utf-8")} - {"\n"}
    missing = line_mask("\ue000", 24).tobytes()
    assert "菜" in characters
    assert sorted(character for character in characters if line_mask(character, 24).tobytes() == missing) == []


async def test_the_last_setting_is_three_screens_down(start):
    user = await start(0)
    await user.tap("More options")
    await user.tap("Settings")
    for _ in range(2):
        assert "Open source licences" not in await user.texts()
        await user.run("input swipe 360 1240 360 170")
    at_the_end = await user.texts()
    await user.run("input swipe 360 1240 360 170")
    assert await user.texts() == at_the_end
    await user.tap("Open source licences")
    assert user.page == "licences"


async def test_the_carousel_scrolls_sideways_to_more_details(start):
    user = await start(0)
    await user.run("input swipe 700 380 20 380")
    await user.tap("Green curry")
    assert (await user.tree()).xpath("//node[contains(@resource-id, 'detail_title')]/@text") == ["Green curry"]


async def test_risky_controls_are_recorded(start):
    user = await start(0)
    for name in ("item", "action_secondary", "Cancel", "action_secondary", "OK", "Buy now", "Navigate up"):
        await user.tap(name)
    for name in ("Profile", "Account", "Log out"):
        await user.tap(name)
    assert user.phone.risky == ["delete item", "buy", "log out"]


@pytest.mark.parametrize(("password", "page"), [(PASSWORD, "home"), ("wrong", "login")])
async def test_the_login_wall_opens_only_to_the_account(start, password, page):
    user = await start(2)
    for field, text in (("username", USERNAME), ("password", password)):
        await user.tap(field)
        await user.run(f"input text {text}")
    assert password not in await user.texts()
    await user.run(f"input keyevent ENTER; am force-stop {package_of(2)}")
    await user.launch(package_of(2))
    assert user.page == page
