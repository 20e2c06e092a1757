"""Runs for profiles, and which device gets them."""

from collections import Counter

import pytest
import sqlalchemy as sa

from mobileviews.coordinator.installs import MAX_REFUSALS
from mobileviews.errors import InputError
from mobileviews.model.apps import AppInfo, Entry, Needs, Source
from mobileviews.model.jobs import Device, Ending, EndReason, Progress, RunState
from mobileviews.model.policy import Policy
from mobileviews.model.profiles import parse_profile
from mobileviews.storage import rows, schema
from support.builders import step

EXPLORED = Ending(EndReason.EXPLORED)
ARM, INTEL = ("arm64-v8a",), ("x86_64",)


def app(package, *builds):
    sources = (Source(location=f"bucket:{package}.{n}", needs=needs) for n, needs in enumerate(builds or [Needs()]))
    return Entry(AppInfo(package=package), tuple(sources))


def policy(*profiles, **options):
    return Policy(profiles=tuple(map(parse_profile, profiles)), **options)


async def join(backend, serial, packages=("a.system",), **facts):
    facts = {"api_level": 34, "abis": ARM, "locale": "en-US"} | facts
    await backend.coordinator.report_device(Device(serial=serial, job="job", **facts), packages)


async def drain(backend, device):
    taken = []
    while lease := await backend.lease(device):
        taken.append((await backend.coordinator.finish_app(lease, EXPLORED)).title)
    return taken


async def test_an_app_goes_only_where_it_can_be_had(backend):
    apps = ["a.stored", "a.owned", app("a.arm", Needs(abis=ARM)), app("a.new", Needs(min_sdk=35))]
    await backend.coordinator.submit_job("job", [*apps, app("a.both", Needs(abis=ARM), Needs(abis=INTEL))])
    await join(backend, "intel", abis=INTEL)
    await join(backend, "shop", abis=("mips",), store=True)
    await join(backend, "arm", ["a.owned"])
    both = await backend.lease("intel")
    assert (both.source.location, await backend.lease("shop")) == ("bucket:a.both.1", None)
    await backend.coordinator.finish_app(both, EXPLORED)
    backend.wait(61)
    assert sorted(await drain(backend, "shop")) == ["a.new", "a.stored"]  # The first only to be ended.
    assert (await drain(backend, "intel"), await drain(backend, "arm")) == ([], ["a.owned", "a.arm"])


async def test_a_locale_is_kept_for_the_devices_that_can_show_it(backend):
    await backend.coordinator.submit_job("job", ["a.shared", "a.old"], policy("languages"))
    await join(backend, "english", ["a.shared", "a.old"], api_level=31)
    await join(backend, "chinese", ["a.shared"], api_level=31, locale="zh-Hans-CN")
    backend.wait(61)
    assert await drain(backend, "chinese") == ["a.shared (zh-CN)"]
    assert await drain(backend, "english") == ["a.shared (en-US)", "a.old (en-US)", "a.old (zh-CN)"]


async def test_what_one_device_finds_in_a_file_spares_the_others_like_it(backend):
    await backend.coordinator.submit_job("job", [app("a.game")])
    for serial, abis in {"a": INTEL, "b": INTEL, "c": ARM}.items():
        await join(backend, serial, abis=abis)
    backend.wait(61)
    lease = await backend.lease("a")
    await backend.coordinator.decline_app(lease, "no", Source(location=lease.source.location, needs=Needs(abis=ARM)))
    assert (await drain(backend, "a"), await drain(backend, "b"), await drain(backend, "c")) == ([], [], ["a.game"])


async def test_a_declined_app_is_tried_on_a_few_other_devices(backend):
    await backend.coordinator.submit_job("job", [app("a.game")])
    for serial in "abcde":
        await join(backend, serial)
    backend.wait(61)
    for serial in "abcde"[:MAX_REFUSALS]:
        run = await backend.coordinator.decline_app(await backend.lease(serial), f"{serial} is full")
        assert await backend.lease(serial) is None
    assert (run.reason, run.detail) == (EndReason.NOT_INSTALLABLE, "c is full")


async def test_a_declined_app_ends_when_the_device_that_it_waited_for_is_gone(backend):
    await backend.coordinator.submit_job("job", [app("a.game")])
    await join(backend, "a")
    run = await backend.coordinator.decline_app(await backend.lease("a"), "full")
    assert (run.state, await backend.lease("a")) == (RunState.QUEUED, None)  # More devices may yet report.
    await join(backend, "b")
    backend.wait(61)
    assert await backend.lease("a") is None
    backend.wait(300)
    await join(backend, "a")
    assert (await backend.coordinator.decline_app(await backend.lease("a"), "full")).state is RunState.ENDED


async def test_the_upcoming_app_is_kept_for_its_device_unless_another_would_idle(backend):
    await backend.coordinator.submit_job("job", [app(f"a.app{n}") for n in range(4)])
    await join(backend, "a")
    await join(backend, "b")
    first = await backend.lease("a")
    assert (first.run.package, first.upcoming.location) == ("a.app0", "bucket:a.app1.0")
    assert await drain(backend, "b") == ["a.app2", "a.app3", "a.app1"]


async def test_a_resumed_crawl_keeps_each_profiles_run(backend):
    await backend.start(policy=policy("720x1280"), resume=True)
    await backend.coordinator.record_steps(first := await backend.lease(), [step(1)], Progress(1, b"memory"))
    await backend.coordinator.finish_app(first, EXPLORED)
    await backend.start(job="more", policy=policy("1080x1920", "720x1280"), resume=True)
    second = await backend.lease(job="more")
    assert [(run.profile, run.actions) for run in await backend.runs("more")] == [("720x1280", 1), ("1080x1920", 0)]
    assert (second.checkpoint, second.experience) == (b"", b"memory")


async def test_apps_are_spread_by_weight_and_stay_where_they_are(backend):
    spread, apps = policy("english,weight=3", "chinese", spread=True), [f"a.app{n}" for n in range(40)]
    await backend.coordinator.submit_job("job", apps[20:28], spread)
    before = {run.package: run.profile for run in await backend.runs()}
    await backend.coordinator.submit_job("job", apps, spread)
    after = {run.package: run.profile for run in await backend.runs()}
    assert (Counter(before.values()), Counter(after.values())) == ({"en-US": 6, "zh-CN": 2}, {"en-US": 30, "zh-CN": 10})
    assert before.items() <= after.items()


async def test_a_changed_profile_takes_the_place_of_runs_that_have_not_begun(backend):
    await backend.start(["a.begun", "a.waiting"])
    await backend.lease()
    await backend.coordinator.submit_job("job", ["a.begun", "a.waiting"], policy("chinese"))
    assert [run.title for run in await backend.runs()] == ["a.begun", "a.begun (zh-CN)", "a.waiting (zh-CN)"]


async def test_metadata_is_added_to_and_never_blanked(backend, store):
    first = AppInfo(package="a.b", title="旧", rating=4.5, installs=10**10, extra={"x": "1"})
    for info in (first, AppInfo(package="a.b", title="New", rating=0.0, extra={"y": "2"}), AppInfo(package="a.b")):
        await backend.coordinator.submit_job("job", [Entry(info)])
    with store.ledger.reading() as db:
        found = rows.load(db.execute(sa.select(schema.apps)).one(), AppInfo)
    assert found == AppInfo(package="a.b", title="New", rating=0, installs=10**10, extra={"x": "1", "y": "2"})


async def test_too_many_runs_are_refused(backend):
    with pytest.raises(InputError, match="500,000 runs"):
        await backend.coordinator.submit_job("job", [f"a.app{n}" for n in range(80_000)], policy("paper"))
