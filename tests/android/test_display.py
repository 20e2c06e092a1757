import contextlib

import pytest

from mobileviews.android import journal
from mobileviews.android.phone import Phone
from mobileviews.model.profiles import Profile, parse_profile
from mobileviews.simulator import Page
from mobileviews.simulator.ui.display import PANEL, Display
from support.crawling import PACKAGE, phone_with


@pytest.fixture
def attach(adb_server, plug):
    @contextlib.asynccontextmanager
    async def attach(simulated):
        async with Phone.attach(adb_server, (await plug(simulated)).serial, print) as phone:
            yield phone

    return attach


@pytest.mark.parametrize(
    ("android", "wanted", "shown"),
    [
        (13, "1080x1920,zh-CN", "1080x1920,480dpi,zh-CN"),
        (16, "1920x1080,420dpi,en", "1920x1080,420dpi,en-US"),
        (14, "landscape", "1280x720,320dpi,en-US"),
        (12, "720x1520,zh-CN", "720x1520,320dpi,en-US"),
        (9, "2160x3840", "1440x2560,640dpi,en-US"),
    ],
)
async def test_what_is_shown_is_read_back_and_undone(attach, android, wanted, shown):
    simulated = phone_with(Page("home"), android=android)
    async with attach(simulated) as phone:
        assert str(await phone.display.show(parse_profile(wanted), PACKAGE)) == shown
        assert str(await phone.display.show(Profile(), PACKAGE)) == "720x1280,320dpi,en-US"
        await phone.display.show(parse_profile(wanted), PACKAGE)
    assert (simulated.changed_settings(), simulated.unanswered, journal.FILE in simulated.files) == ({}, [], False)


async def test_the_owners_override_and_app_language_come_back_after_a_kill(attach, monkeypatch):
    simulated = phone_with(Page("home"))
    simulated.windows.unrotated, simulated.packages.data[PACKAGE].locales = Display(600, 1200, 280), "fr-FR,de-DE"
    before = simulated.changed_settings()
    async with attach(simulated) as killed:
        await killed.display.show(parse_profile("1920x1080,en-US"), PACKAGE)
        monkeypatch.setattr(killed, "_restore", lambda _: killed._claim.release())
    assert simulated.packages.data[PACKAGE].locales == "en-US"
    await killed.driver.server.stop()
    async with attach(simulated) as phone:
        assert (phone.facts.size, phone.facts.density) == ((600, 1200), 280)
        assert simulated.packages.data[PACKAGE].locales == "fr-FR,de-DE"
    assert simulated.changed_settings() == before


async def test_a_display_that_ignores_overrides_keeps_its_density(attach):
    simulated = phone_with(Page("home"))
    simulated.faults.fixed_display = True
    async with attach(simulated) as phone:
        assert str(await phone.display.show(parse_profile("1440x2560"), PACKAGE)) == "720x1280,320dpi,en-US"
    assert simulated.windows.unrotated == PANEL
