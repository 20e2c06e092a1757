"""The Coordinator's client."""

from collections.abc import AsyncIterator, Iterable
from typing import Any

from mobileviews.model.jobs import Device, Ending, Job, Lease, Progress, Run
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Step
from mobileviews.rpc.channel import Channel
from mobileviews.rpc.clients.interventions import InterventionsClient
from mobileviews.rpc.clients.paging import pages
from mobileviews.rpc.messages import pack, unpack
from mobileviews.v1 import (
    coordinator_pb2,
    coordinator_pb2_grpc,
    data_pb2,
    job_pb2,
)


class CoordinatorClient:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._stub = coordinator_pb2_grpc.CoordinatorStub(channel.grpc)
        self.interventions = InterventionsClient(channel)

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
        return pages(self._channel, self._stub.ListJobs, coordinator_pb2.ListJobsRequest(), Job)

    def runs(self, job: str, *, leased: bool = False) -> AsyncIterator[Run]:
        return pages(self._channel, self._stub.ListRuns, coordinator_pb2.ListRunsRequest(job=job, leased=leased), Run)

    def steps(self, run: int) -> AsyncIterator[Step]:
        return pages(self._channel, self._stub.ListSteps, coordinator_pb2.ListStepsRequest(run=run), Step)

    def devices(self) -> AsyncIterator[Device]:
        return pages(self._channel, self._stub.ListDevices, coordinator_pb2.ListDevicesRequest(), Device)

    async def report_device(self, device: Device, packages: Iterable[str] = ()) -> None:
        request = coordinator_pb2.ReportDeviceRequest(device=pack(device, job_pb2.Device), packages=packages)
        await self._channel.call(self._stub.ReportDevice, request)

    async def lease_app(self, job: str, device: str, *, reviewed_only: bool = False) -> tuple[Lease | None, bool]:
        """The lease, if there is an app for this device now, and whether the job has finished."""
        request = coordinator_pb2.LeaseAppRequest(job=job, device=device, reviewed_only=reviewed_only)
        reply = await self._channel.call(self._stub.LeaseApp, request)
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
