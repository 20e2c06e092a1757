import pytest

from mobileviews.errors import InputError, NotFoundError
from mobileviews.model.jobs import Device, Ending, EndReason, JobState, Progress, RunState
from mobileviews.model.policy import Limits, Policy, Risk
from mobileviews.v1 import coordinator_pb2, coordinator_pb2_grpc
from support.builders import NOW, step

APPS = ["a.one", "a.two", "a.three"]


async def test_submitting_again_only_adds(backend):
    policy = Policy(limits=Limits(actions=7, seconds=1.5), seed=3, permit=(Risk.CALL,))
    await backend.coordinator.submit_job("job", ["a.one", "a.two", "a.one"])
    job = await backend.coordinator.submit_job("job", ["a.two", "a.three"], policy)
    assert (job.apps, job.policy, job.state, job.created_at) == (3, policy, JobState.RUNNING, NOW)
    assert [run.package for run in await backend.runs()] == APPS


@pytest.mark.parametrize(
    ("name", "packages", "policy", "message"),
    [
        ("Job!", APPS, None, "not a job name"),
        ("job", [], None, "from 1 to 100,000 apps"),
        ("job", ["a.b; reboot"], None, "not a package name"),
        ("job", ["a.b\n"], None, "not a package name"),
        ("job", APPS, Policy(limits=Limits(actions=0)), "actions"),
    ],
)
async def test_a_bad_job_is_refused_whole(backend, name, packages, policy, message):
    with pytest.raises(InputError, match=message):
        await backend.coordinator.submit_job(name, packages, policy)
    assert [job async for job in backend.coordinator.jobs()] == []


@pytest.mark.parametrize("name", ["nope", "a\0b"])
async def test_an_unknown_job(backend, name):
    with pytest.raises((NotFoundError, InputError)):
        await backend.coordinator.get_job(name)
    with pytest.raises((NotFoundError, InputError)):
        await backend.runs(name)


async def test_a_long_list_is_paged(backend):
    packages = [f"org.example.app{n}" for n in range(2500)]
    await backend.coordinator.submit_job("job", packages)
    assert [run.package for run in await backend.runs()] == packages
    stub = coordinator_pb2_grpc.CoordinatorStub(backend.channel.grpc)
    first = await backend.channel.call(stub.ListRuns, coordinator_pb2.ListRunsRequest(job="job"))
    assert len(first.runs) == 100
    for token in ("x", "9" * 30):
        with pytest.raises(InputError, match="page_token"):
            await backend.channel.call(stub.ListRuns, coordinator_pb2.ListRunsRequest(job="job", page_token=token))


async def test_pause_recalls_and_resume_goes_on(backend):
    await backend.start(APPS)
    lease = await backend.lease()
    assert (await backend.coordinator.pause_job("job")).state is JobState.PAUSED
    assert not await backend.coordinator.renew_lease(lease)
    await backend.coordinator.release_app(lease)
    assert await backend.coordinator.lease_app("job", "a") == (None, False)
    await backend.coordinator.resume_job("job")
    assert await backend.coordinator.renew_lease(await backend.lease())


async def test_cancel_ends_what_is_left_and_keeps_what_is_in_flight(backend):
    await backend.start(APPS)
    await backend.coordinator.finish_app(await backend.lease(), Ending(EndReason.EXPLORED))
    lease = await backend.lease()
    await backend.coordinator.cancel_job("job")
    assert not await backend.coordinator.renew_lease(lease)
    await backend.coordinator.record_steps(lease, [step(1)], Progress(1))
    await backend.coordinator.finish_app(lease, Ending(EndReason.EXPLORED))
    assert [(run.reason, run.actions) for run in await backend.runs()] == [
        ("explored", 0),
        ("cancelled", 1),
        ("cancelled", 0),
    ]
    assert (await backend.coordinator.resume_job("job")).state is JobState.CANCELLED
    assert await backend.coordinator.lease_app("job", "a") == (None, True)
    with pytest.raises(InputError, match="was cancelled"):
        await backend.coordinator.submit_job("job", APPS)


async def test_watch_follows_a_job_to_its_end(backend):
    await backend.start()
    seen = []
    async for job in backend.coordinator.watch_job("job"):
        seen.append((job.state, job.active, job.failed))
        if len(seen) == 1:
            lease = await backend.lease()
        elif len(seen) == 2:
            await backend.coordinator.finish_app(lease, Ending(EndReason.CRASHING))
    assert seen == [("running", 0, 0), ("running", 1, 0), ("complete", 0, 1)]


@pytest.mark.parametrize(
    ("reason", "actions", "state"),
    [
        (EndReason.EXPLORED, 9, RunState.ENDED),
        (EndReason.ACTION_LIMIT, 2, RunState.ENDED),
        (EndReason.ACTION_LIMIT, 9, RunState.QUEUED),
        (EndReason.NOT_INSTALLABLE, 9, RunState.QUEUED),
        (EndReason.NEEDS_PERSON, 9, RunState.QUEUED),
    ],
)
async def test_a_resumed_job_takes_over_earlier_runs(backend, reason, actions, state):
    await backend.start(["a.one"], resume=True)
    lease = await backend.lease()
    await backend.coordinator.record_steps(lease, [step(1), step(2)], Progress(1))
    await backend.coordinator.finish_app(lease, Ending(reason))
    await backend.coordinator.submit_job(
        "next", ["a.one", "a.two"], Policy(limits=Limits(actions=actions)), resume=True
    )
    assert [(run.state, run.actions) for run in await backend.runs("next")] == [(state, 2), (RunState.QUEUED, 0)]


async def test_a_resumed_job_holds_only_the_apps_named_now(backend):
    await backend.start(APPS, resume=True)
    first = (await backend.runs())[0]
    await backend.coordinator.submit_job("job", ["a.two"], resume=True)
    assert [run.package for run in await backend.runs()] == ["a.two"]
    await backend.coordinator.submit_job("job", ["a.one"], resume=True)
    assert await backend.runs() == [first]


async def test_other_jobs_crawl_an_app_afresh(backend):
    await backend.start(["a.one"], resume=True)
    await backend.coordinator.submit_job("other", ["a.one"])
    assert (await backend.runs())[0].id != (await backend.runs("other"))[0].id


async def test_devices_are_listed_with_their_health(backend):
    await backend.coordinator.report_device(Device(serial="a", model="M", problem="too hot"))
    listed = [device async for device in backend.coordinator.devices()]
    assert listed == [Device(serial="a", model="M", problem="too hot", reported_at=NOW)]
