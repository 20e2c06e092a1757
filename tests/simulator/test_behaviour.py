"""What touches and keys do."""

import pytest

from mobileviews.simulator import Anr, App, AskPermission, Button, Crash, Field, Leave, Once, Page, Row, Switch

PACKAGE = "org.example.tiny"


def tiny(*widgets, **traits):
    return App(PACKAGE, [Page("home", widgets, **traits), Page("next")])


def test_a_mistyped_page_name_is_refused():
    with pytest.raises(ValueError, match="no page named nxet"):
        tiny(Button("Go", Once("nxet")))


async def test_back_leads_out_of_the_app_in_the_end(start):
    user = await start(tiny(Row("Go", "next")))
    await user.tap("Go")
    await user.tap("Navigate up")
    await user.back()
    assert [(event.page, event.target) for event in user.phone.inputs] == [
        ("home", "Go"),
        ("next", "Navigate up"),
        ("home", ""),
    ]
    assert user.phone.foreground == ("com.android.launcher3", "home")


async def test_a_page_may_swallow_back(start):
    user = await start(tiny(swallows_back=True))
    await user.back()
    assert user.phone.foreground == (PACKAGE, "home")


async def test_a_first_page_may_be_a_dialog(start):
    user = await start(tiny(Button("Terms", Leave()), Button("OK", "next"), style="dialog"))
    await user.tap("Terms")
    assert user.phone.foreground[0] == "com.android.browser"
    await user.back()
    await user.tap("OK")
    assert user.page == "next"


async def test_a_touch_outside_closes_a_menu(start):
    user = await start(0)
    await user.tap("More options")
    assert "PopupWindow" in await user.out("dumpsys window displays")
    await user.run("input tap 50 900")
    assert user.page == "home"


async def test_a_long_press_differs_from_a_tap(start):
    user = await start(tiny(Row("Hold", long_press="next")))
    await user.tap("Hold", millis=400)
    assert user.page == "home"
    await user.tap("Hold", millis=450)
    assert user.page == "next"


async def test_app_data_outlives_a_restart(start):
    user = await start(tiny(Switch("Sound"), Button("Go", Once("next"))))
    await user.tap("Sound")
    await user.tap("Go")
    assert user.page == "next"
    await user.run(f"am start -S -n {PACKAGE}/.MainActivity")
    await user.tap("Go")
    assert user.page == "home"
    assert (await user.tree()).xpath("//node[@checkable='true']/@checked") == ["true"]


@pytest.mark.parametrize(
    ("android", "button"),
    [
        (9, "packageinstaller:id/permission_allow_button"),
        (14, "permissioncontroller:id/permission_allow_one_time_button"),
    ],
)
async def test_a_permission_is_asked_for_until_granted(start, android, button):
    user = await start(tiny(Button("Scan", AskPermission(then="next"))), android=android)
    for name in ("Scan", "permission_deny_button", "Scan"):
        await user.tap(name)
    assert f"com.android.{button}" in (await user.tree()).xpath("//@resource-id")
    await user.tap(button.partition("/")[2])
    await user.back()
    await user.tap("Scan")
    assert (user.page, user.phone.granted) == ("next", {(PACKAGE, "android.permission.CAMERA")})


@pytest.mark.parametrize(
    ("effect", "window", "logged"),
    [
        (Crash(), f"Application Error: {PACKAGE}", "FATAL EXCEPTION"),
        (Crash(dialog=False), "QuickstepLauncher", "FATAL EXCEPTION"),
        (Anr(), f"Application Not Responding: {PACKAGE}", f"ANR in {PACKAGE}"),
    ],
)
async def test_failures_show_in_the_focus_and_the_log(start, effect, window, logged):
    user = await start(tiny(Button("Go", effect)))
    await user.tap("Go")
    assert window in await user.out("dumpsys window | grep mCurrentFocus")
    assert logged in await user.out("logcat -d -t 20")
    await user.run(f"am force-stop {PACKAGE}")
    assert user.phone.foreground[0] == "com.android.launcher3"


async def test_the_keyboard_covers_controls_until_back_closes_it(start):
    user = await start(tiny(Field("Name"), *[Row("Filler")] * 6, Row("Covered", "next")))
    await user.tap("Name")
    await user.tap("Covered")
    assert (await user.tree()).xpath("//node[@hint='Name']/@text") == ["g"]
    assert "mIsInputViewShown=true" in await user.out("dumpsys input_method")
    await user.back()
    await user.tap("Covered")
    assert user.page == "next"


async def test_a_swipe_from_the_top_edge_opens_the_shade(start):
    user = await start(0)
    await user.run("input swipe 360 10 360 700")
    assert "NotificationShade" in await user.out("dumpsys window displays")
    await user.tap("Wi-Fi")
    await user.back()
    assert (user.page, user.phone.changed_settings()) == ("home", {"global wifi_on": "0"})


@pytest.mark.parametrize(("lock", "showing"), [(None, "false"), ("swipe", "false"), ("pin", "true")])
async def test_only_a_pin_keeps_the_phone_locked(start, lock, showing):
    user = await start(0)
    user.phone.sleep(lock)
    assert "mWakefulness=Asleep" in await user.out("dumpsys power")
    assert (await user.picture()).getbbox() is None
    await user.run("input keyevent 224; wm dismiss-keyguard")
    assert f"mIsShowing={showing}" in await user.out("dumpsys window policy")
    user.phone.unlock()
    assert user.page == "home"


async def test_settings_has_a_search_field(start):
    user = await start(0)
    await user.launch("com.android.settings")
    await user.tap("search_action_bar")
    await user.tap("search_src_text")
    await user.run("input text wifix; input keyevent DEL")
    user.phone.faults.drops_text = True
    await user.run("input text lost")
    assert "wifi" in await user.texts()
