"""Typed clients of the services. They take and give the model's structs, and page through lists themselves."""

from collections.abc import AsyncIterator, Iterable
from typing import Any, TypeVar

import msgspec

from mobileviews.model.actions import Action
from mobileviews.model.events import CrawlEvent, LiveView
from mobileviews.model.jobs import Device, Ending, Job, Lease, Progress, Run
from mobileviews.model.policy import Policy
from mobileviews.model.screens import Fingerprint, Screen
from mobileviews.model.steps import Step
from mobileviews.rpc.channel import Channel
from mobileviews.rpc.messages import pack, unpack
from mobileviews.v1 import (
    coordinator_pb2,
    coordinator_pb2_grpc,
    data_pb2,
    dedup_pb2,
    dedup_pb2_grpc,
    job_pb2,
    traversal_pb2,
    traversal_pb2_grpc,
)

S = TypeVar("S", bound=msgspec.Struct)

_ATTACH_SECONDS = 180


class CoordinatorClient:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._stub = coordinator_pb2_grpc.CoordinatorStub(channel.grpc)

    async def submit_job(
        self, name: str, packages: Iterable[str], policy: Policy | None = None, *, resume: bool = False
    ) -> Job:
        request = coordinator_pb2.SubmitJobRequest(
            name=name, packages=packages, policy=pack(policy or Policy(), job_pb2.Policy), resume=resume
        )
        return unpack(await self._channel.call(self._stub.SubmitJob, request), Job)

    async def get_job(self, name: str) -> Job:
        return await self._on_job(self._stub.GetJob, name)

    async def pause_job(self, name: str) -> Job:
        return await self._on_job(self._stub.PauseJob, name)

    async def resume_job(self, name: str) -> Job:
        return await self._on_job(self._stub.ResumeJob, name)

    async def cancel_job(self, name: str) -> Job:
        return await self._on_job(self._stub.CancelJob, name)

    async def watch_job(self, name: str) -> AsyncIterator[Job]:
        async for job in self._channel.stream(self._stub.WatchJob, coordinator_pb2.JobRequest(name=name)):
            yield unpack(job, Job)

    def jobs(self) -> AsyncIterator[Job]:
        return _pages(self._channel, self._stub.ListJobs, coordinator_pb2.ListJobsRequest(), Job)

    def runs(self, job: str, *, leased: bool = False) -> AsyncIterator[Run]:
        return _pages(self._channel, self._stub.ListRuns, coordinator_pb2.ListRunsRequest(job=job, leased=leased), Run)

    def steps(self, run: int) -> AsyncIterator[Step]:
        return _pages(self._channel, self._stub.ListSteps, coordinator_pb2.ListStepsRequest(run=run), Step)

    def devices(self) -> AsyncIterator[Device]:
        return _pages(self._channel, self._stub.ListDevices, coordinator_pb2.ListDevicesRequest(), Device)

    async def report_device(self, device: Device, packages: Iterable[str] = ()) -> None:
        request = coordinator_pb2.ReportDeviceRequest(device=pack(device, job_pb2.Device), packages=packages)
        await self._channel.call(self._stub.ReportDevice, request)

    async def lease_app(self, job: str, device: str) -> tuple[Lease | None, bool]:
        """The lease, if there is an app for this device now, and whether the job has finished."""
        reply = await self._channel.call(self._stub.LeaseApp, coordinator_pb2.LeaseAppRequest(job=job, device=device))
        return unpack(reply.lease, Lease) if reply.HasField("lease") else None, reply.finished

    async def renew_lease(self, lease: Lease) -> bool:
        request = coordinator_pb2.RenewLeaseRequest(token=lease.token)
        return (await self._channel.call(self._stub.RenewLease, request, lease.seconds / 3)).proceed

    async def record_steps(self, lease: Lease, steps: Iterable[Step], progress: Progress) -> None:
        request = coordinator_pb2.RecordStepsRequest(
            token=lease.token,
            steps=[pack(step, data_pb2.Step) for step in steps],
            progress=pack(progress, job_pb2.Progress),
        )
        await self._channel.call(self._stub.RecordSteps, request)

    async def finish_app(self, lease: Lease, ending: Ending, log_key: str | None = None) -> Run:
        request = coordinator_pb2.FinishAppRequest(
            token=lease.token, ending=pack(ending, job_pb2.Ending), log_key=log_key
        )
        return unpack(await self._channel.call(self._stub.FinishApp, request), Run)

    async def release_app(self, lease: Lease, failure: str = "") -> Run:
        request = coordinator_pb2.ReleaseAppRequest(token=lease.token, failure=failure)
        return unpack(await self._channel.call(self._stub.ReleaseApp, request), Run)

    async def _on_job(self, method: Any, name: str) -> Job:  # noqa: ANN401 - a method of the stub
        return unpack(await self._channel.call(method, coordinator_pb2.JobRequest(name=name)), Job)


class DedupClient:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._stub = dedup_pb2_grpc.DedupStub(channel.grpc)

    async def find(self, fingerprints: Iterable[Fingerprint]) -> list[str | None]:
        request = dedup_pb2.FindScreensRequest(fingerprints=[pack(each, data_pb2.Fingerprint) for each in fingerprints])
        return [found or None for found in (await self._channel.call(self._stub.FindScreens, request)).ids]

    async def register(self, lease: Lease, screens: Iterable[Screen]) -> tuple[list[str], int]:
        """The screens' ids, and how many screens the lease's run has added in all."""
        request = dedup_pb2.RegisterScreensRequest(
            token=lease.token, screens=[pack(screen, data_pb2.Screen) for screen in screens]
        )
        reply = await self._channel.call(self._stub.RegisterScreens, request)
        return list(reply.ids), reply.run_screens

    async def get_screen(self, screen_id: str) -> Screen:
        return unpack(await self._channel.call(self._stub.GetScreen, dedup_pb2.GetScreenRequest(id=screen_id)), Screen)

    def screens(self, package: str = "") -> AsyncIterator[Screen]:
        return _pages(self._channel, self._stub.ListScreens, dedup_pb2.ListScreensRequest(package=package), Screen)

    def similar_screens(self, screen_id: str) -> AsyncIterator[Screen]:
        request = dedup_pb2.ListSimilarScreensRequest(id=screen_id)
        return _pages(self._channel, self._stub.ListSimilarScreens, request, Screen)


class TraversalClient:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._stub = traversal_pb2_grpc.TraversalStub(channel.grpc)

    async def attach(self, serial: str, job: str) -> Device:
        request = traversal_pb2.DeviceRequest(serial=serial, job=job)
        return unpack(await self._channel.call(self._stub.Attach, request, _ATTACH_SECONDS), Device)

    async def crawl(self, serial: str, job: str) -> AsyncIterator[CrawlEvent]:
        async for event in self._channel.stream(self._stub.Crawl, traversal_pb2.DeviceRequest(serial=serial, job=job)):
            yield unpack(event, CrawlEvent)

    async def detach(self, serial: str) -> None:
        await self._channel.call(self._stub.Detach, traversal_pb2.DeviceRequest(serial=serial))

    async def observe(self, serial: str) -> LiveView:
        return unpack(
            await self._channel.call(self._stub.Observe, traversal_pb2.ObserveRequest(serial=serial)), LiveView
        )

    async def act(self, serial: str, action: Action, package: str = "") -> LiveView:
        request = traversal_pb2.ActRequest(serial=serial, action=pack(action, data_pb2.Action), package=package)
        return unpack(await self._channel.call(self._stub.Act, request), LiveView)


async def _pages(channel: Channel, method: Any, request: Any, kind: type[S]) -> AsyncIterator[S]:  # noqa: ANN401
    """Every list's response has its items as field 1."""
    request.page_size = 1000
    while True:
        response = await channel.call(method, request)
        for item in getattr(response, response.DESCRIPTOR.fields_by_number[1].name):
            yield unpack(item, kind)
        if not response.next_page_token:
            return
        request.page_token = response.next_page_token
