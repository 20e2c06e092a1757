"""Each install outcome and each profile, through the command's arguments and through a CrawlJob."""

import base64
import hashlib

import pytest
import sqlalchemy as sa
import yaml

from mobileviews.android import journal
from mobileviews.simulator import Button, Listing, Page, Phone, Store, package_of
from mobileviews.storage import schema
from mobileviews.storage.store import open_store
from support import apks
from support.crawling import until
from support.kube import resource
from support.stores import store_server

APP = package_of(0)
both_ways = pytest.mark.parametrize("manifest", [False, True], ids=["arguments", "CrawlJob"])


@pytest.fixture(autouse=True)
def web(shell):
    with store_server() as server:
        shell.variables |= server.environment(shell.folder)
        yield server


@pytest.fixture
def crawl(shell, plug):
    """Runs one of the two forms of the same crawl."""

    async def crawl(phone, manifest, arguments, *documents, **spec):
        (shell.folder / "job.yaml").write_text(
            yaml.safe_dump_all([resource("CrawlJob", "job", devicePool="desk", **spec), *documents])
        )
        given = ["-f", "job.yaml"] if manifest else arguments
        result = await shell("crawl", *given, "--device", (await plug(phone)).serial, "--max-actions", 1)
        assert "Traceback" not in result.err
        assert (phone.changed_settings(), phone.risky, phone.unanswered) == ({}, [], [])
        assert (phone.packages.added, phone.sessions, journal.FILE in phone.files) == ({}, {}, False)
        return result

    return crawl


def rows(shell, table):
    with open_store(shell.folder / "mobileviews-data") as store, store.ledger.reading() as db:
        return db.execute(sa.select(table)).all()


def assert_outcomes(shell, expected):
    """None for an app that was crawled, and otherwise a part of the cause."""
    runs = {run.package: run for run in rows(shell, schema.runs)}
    assert runs.keys() == expected.keys()
    for package, cause in expected.items():
        run = runs[package]
        assert (run.reason, run.screens) == (("not-installable", 0) if cause else ("action-limit", 1)), run.detail
        assert (cause or "") in run.detail


@both_ways
async def test_each_outcome_in_the_store(shell, crawl, web, manifest):
    listings = {
        "a.odd": Listing(),
        "a.free": Listing(),
        "a.paid": Listing(price="¥6.00" if manifest else "$2.99"),
        "a.abroad": Listing(withheld="country"),
        "a.misfit": Listing(withheld="incompatible"),
        "a.huge": Listing(size=1 << 40),
    }
    odd = Page("odd", [Button("Hmm")], title="Something new", style="dialog")
    phone = Phone(latency=0, store=Store(listings, prompt=odd), locale="zh-CN" if manifest else "en-US")
    web.add_play("a.free", title="Free One", category="SHOPPING")
    (shell.folder / "apps.csv").write_text("package,title,category\na.free,Free One,SHOPPING\n")
    names = [*(name for name in listings if name != "a.free"), "a.unknown"]
    result = await crawl(
        phone, manifest, [*names, "apps.csv"], apps={"packages": names, "play": {"categories": ["Shopping"]}}
    )
    causes = {"a.paid": "paid app", "a.abroad": "country", "a.misfit": "not compatible", "a.huge": "out of space"}
    assert_outcomes(shell, causes | {"a.free": None, "a.unknown": "not found", "a.odd": "Something new"})
    assert (result.status, phone.packages.history) == (1, ["+a.free", "-a.free"])
    assert [(app.package, app.title, app.category) for app in rows(shell, schema.apps)] == [
        ("a.free", "Free One", "SHOPPING")
    ]


@both_ways
async def test_each_outcome_from_files(shell, crawl, web, manifest):
    files = {
        "a.plain": apks.apk("a.plain", version_name="3.1"),
        "a.game": apks.xapk("a.game", obb=b"levels"),
        "a.splits": apks.bundletool_apks("a.splits"),
        "a.intel": apks.apk("a.intel", abis=["x86_64"]),
        "a.future": apks.apk("a.future", min_sdk=99),
        "a.huge": apks.apk("a.huge", files={"assets/big": hashlib.shake_128().digest(2 << 20)}),
        APP: apks.apk(APP, version_name="9.9"),
    }
    remote = {"a.damaged": b"PK junk", "a.other": apks.apk("a.else"), "a.forged": apks.apk("a.forged")}
    web.files |= {f"/{name}.apk": data for name, data in (files | remote).items()}
    web.add_fdroid("a.libre", apks.apk("a.libre"))
    for folder, name, data in [("mobileviews-data/objects", "a.kept", apks.apk("a.kept"))] + [
        (".", *each) for each in files.items()
    ]:
        (shell.folder / folder).mkdir(parents=True, exist_ok=True)
        (shell.folder / folder / f"{name}.apk").write_bytes(data)
    listed = "package,url,sha256\na.kept,bucket:a.kept.apk,\na.stored,,\n" + "".join(
        f"{name},{web.url}/{name}.apk,{'0' * 64 * (name == 'a.forged')}\n" for name in [*remote, "a.gone"]
    )
    (shell.folder / "mobileviews-data/objects/list.csv").write_text(listed)
    phone = Phone([0], latency=0, store=Store(signed_in=False))
    phone.capacity = 206 << 20
    arguments = [f"{name}.apk" for name in files if name != "a.plain"]
    arguments += [f"{web.url}/a.plain.apk", "mobileviews-data/objects/list.csv", "https://f-droid.org/packages/a.libre"]
    installers = [{"package": name, "source": f"{web.url}/{name}.apk"} for name in files]
    spec = {"installers": installers, "bucketLists": ["list.csv"], "fdroid": {"categories": ["System"]}}
    result = await crawl(phone, manifest, arguments, apps=spec)

    installed = ["a.plain", "a.game", "a.splits", "a.kept", "a.libre"]
    causes = {"a.intel": "needs x86_64", "a.future": "API level 99", "a.huge": "out of space", "a.gone": "404"}
    causes |= {"a.damaged": "damaged", "a.other": "a.else", "a.forged": "SHA-256", "a.stored": "not signed in"}
    assert_outcomes(shell, causes | dict.fromkeys([*installed, APP]))
    assert sorted(phone.packages.history) == sorted(sign + name for name in installed for sign in "+-")
    versions = {screen.package: screen.app_version for screen in rows(shell, schema.screens)}
    assert (versions["a.plain"], versions[APP], f"already has {APP}" in result.err) == ("3.1", "1.0.0", True)
    assert not list((shell.folder / "cache").glob("*.installers"))


@both_ways
async def test_each_of_the_papers_profiles(shell, crawl, manifest):
    phone = Phone([0], latency=0)
    result = await crawl(
        phone, manifest, [APP, "--profile", "paper"], apps={"packages": [APP]}, profiles=[{"preset": "paper"}]
    )
    assert (result.status, "1 app in 7 runs" in result.out, "did not take" in result.out) == (0, True, False)
    screens = rows(shell, schema.screens)
    assert all((each.width, each.height) == (each.display_width, each.display_height) for each in screens)
    assert sorted((each.width, each.height, each.density, each.language) for each in screens) == [
        (720, 1280, 320, "en-US"),
        (720, 1520, 320, "en-US"),
        (1080, 1920, 480, "en-US"),
        (1080, 1920, 480, "zh-CN"),
        (1080, 2340, 480, "en-US"),
        (1440, 2560, 640, "en-US"),
        (1920, 1080, 480, "en-US"),
    ]
    (chinese,) = (each for each in screens if each.language == "zh-CN")
    assert "首页" in (shell.folder / "mobileviews-data/objects" / chinese.tree_key).read_text()


async def test_a_profile_that_does_not_take_is_told_and_not_recorded_as_taken(shell, crawl):
    phone = Phone([0], latency=0, android=12)
    phone.faults.fixed_display = True
    profiles = [{"resolution": "1080x1920", "locale": "zh-CN"}]
    result = await crawl(phone, True, [], apps={"packages": [APP]}, profiles=profiles)
    assert "1080x1920,zh-CN did not take effect in 1 run: the device showed 720x1280,320dpi,en-US" in result.out
    assert [(each.width, each.language) for each in rows(shell, schema.screens)] == [(720, "en-US")]


async def test_the_next_crawl_clears_up_after_a_killed_one(shell, crawl, plug):
    phone = Phone([0], latency=0)
    (shell.folder / "game.apk").write_bytes(apks.apk("a.game"))
    serial = (await plug(phone)).serial
    killed = await shell.start("crawl", "game.apk", "--profile", "1920x1080,zh-CN", "--device", serial)
    await until(lambda: phone.inputs)
    killed.kill()
    await shell.finish(killed)
    assert ({"display", "locale a.game"} <= phone.changed_settings().keys(), "a.game" in phone.packages) == (True, True)
    assert (await shell("crawl", APP, "--device", serial, "--max-actions", 1, "--data", "other")).status == 0
    assert (phone.changed_settings(), phone.packages.history) == ({}, ["+a.game", "-a.game"])


def secret(**content):
    return {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "logins"}, **content}


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        ([], "add that to the file, or give --accounts"),
        ([secret(stringData={"a.yaml": "a.b: {username: hunter2}"})], "Secret logins, key a.yaml: a.b lacks"),
        ([secret(data={"a.b": base64.b64encode(b"{username: a, password: hunter2}").decode()})], "no account in"),
    ],
    ids=["absent", "bad", "for another app"],
)
async def test_a_jobs_accounts_come_from_its_secret(crawl, documents, message):
    spec = {"apps": {"packages": ["a.absent"]}, "accountsSecret": "logins"}
    result = await crawl(Phone(latency=0), True, [], *documents, **spec)
    assert (message in result.err, "hunter2" in result.err + result.out) == (True, False), result.err
