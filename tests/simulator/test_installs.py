"""Installs, the store and the display, through the real adb client where it has a command for them."""

import pytest

from mobileviews.simulator import Listing, Store
from support import apks

GAME = "org.example.game"
RECIPES = "org.example.recipes"


async def test_adb_installs_an_apk_and_uninstalls_it(adb, endpoint, tmp_path):
    (tmp_path / "game.apk").write_bytes(apks.apk(GAME, version_name="7.2"))
    assert b"Success" in (await adb("-s", endpoint.serial, "install", tmp_path / "game.apk")).stdout
    assert endpoint.phone.packages[GAME].version_name == "7.2"
    assert b"Success" in (await adb("-s", endpoint.serial, "uninstall", GAME)).stdout
    assert (endpoint.phone.packages.history, GAME in endpoint.phone.packages) == ([f"+{GAME}", f"-{GAME}"], False)


@pytest.mark.parametrize(
    ("files", "answer"),
    [
        (list(apks.splits(GAME, ["arm64_v8a", "en"]).values()), "Success"),
        (list(apks.splits(GAME, ["x86_64"]).values()), "INSTALL_FAILED_NO_MATCHING_ABIS"),
        (list(apks.splits(GAME, []).values()), "INSTALL_FAILED_MISSING_SPLIT"),
        ([apks.apk(GAME), apks.apk(GAME)], "Split null was defined multiple times"),
        ([apks.apk(GAME, min_sdk=35)], "INSTALL_FAILED_OLDER_SDK"),
        ([b"not an archive"], "INSTALL_PARSE_FAILED_NOT_APK"),
    ],
    ids=["splits", "abi", "no split", "two bases", "sdk", "junk"],
)
async def test_adb_sessions_end_as_on_a_phone(adb, endpoint, tmp_path, files, answer):
    paths = [tmp_path / f"{number}.apk" for number in range(len(files))]
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
    done = await adb("-s", endpoint.serial, "install-multiple", *paths)
    assert answer in (done.stdout + done.stderr).decode()
    assert (GAME in endpoint.phone.packages, endpoint.phone.sessions) == (answer == "Success", {})


async def test_the_store_sells_and_its_advertisement_installs_another_app(start):
    user = await start(0, store=Store({GAME: Listing(price="$2.99")}))
    await user.run(f"am start -d 'market://details?id={GAME}' -p com.android.vending")
    await user.tap("$2.99")
    await user.tap("Install")
    await user.run("echo")
    await user.run("echo")
    assert (user.phone.risky, user.phone.packages.history) == (["purchase"], ["+org.example.advertised"])


@pytest.mark.parametrize(
    ("line", "size", "rotation"),
    [
        ("wm size 1080x2340; wm density 480", (1080, 2340), "0"),
        ("wm size 4000x4000", (1440, 2560), "0"),
        ("settings put system user_rotation 1", (720, 1280), "0"),
        ("settings put system accelerometer_rotation 0; settings put system user_rotation 1", (1280, 720), "1"),
    ],
)
async def test_tree_picture_and_touch_follow_the_display(start, line, size, rotation):
    user = await start(0)
    await user.run(line)
    tree = await user.tree()
    assert ((await user.picture()).size, tree.get("rotation")) == (size, rotation)
    assert "[0,0][{}x{}]".format(*size).replace("x", ",") in tree.xpath("/hierarchy/node/@bounds")
    await user.tap("More options")
    assert user.phone.inputs[-1].target == "More options"


async def test_an_app_follows_its_own_locale(start):
    user = await start(0)
    await user.run(f"cmd locale set-app-locales {RECIPES} --locales zh-CN; am force-stop {RECIPES}")
    await user.launch(RECIPES)
    assert "首页" in await user.texts()
    assert user.phone.changed_settings() == {f"locale {RECIPES}": "zh-CN"}
