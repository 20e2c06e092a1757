"""The Coordinator's gRPC surface. Its state is in the ledger, so any number of replicas may run."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime, timedelta

import grpc
import sqlalchemy as sa
from google.protobuf.empty_pb2 import Empty

from mobileviews.coordinator import catalogue, devices, episodes, installs, jobs, leases
from mobileviews.coordinator.bookmarks import Bookmarks
from mobileviews.errors import InputError, NotFoundError
from mobileviews.model.apps import AppInfo, Source
from mobileviews.model.episodes import Verification
from mobileviews.model.jobs import Device, Ending, JobState, Progress, Run, RunState
from mobileviews.model.names import check_object_key
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Step
from mobileviews.rpc.interceptor import CALLER, Context
from mobileviews.rpc.messages import pack, unpack
from mobileviews.storage import rows, schema
from mobileviews.storage.ledger import Ledger
from mobileviews.v1 import coordinator_pb2 as pb
from mobileviews.v1 import coordinator_pb2_grpc, data_pb2, episodes_pb2, job_pb2

_WATCH_SECONDS, _LONGEST_WATCH_SECONDS = 0.5, 2
_EXPIRY_INTERVAL = timedelta(seconds=1)


class Coordinator(coordinator_pb2_grpc.CoordinatorServicer):
    def __init__(
        self,
        ledger: Ledger,
        timing: leases.Timing,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        *,
        in_process: bool = False,
    ) -> None:
        """`in_process` says that it serves one command, whose devices keep that command's policy.

        Another command on the same ledger may submit the same job with other rights, and must not lend them.
        """
        self._in_process = in_process
        self._own_policies: dict[str, Policy] = {}
        self._ledger = ledger
        self._timing = timing
        self._now = clock
        self._bookmarks = Bookmarks()
        self._expired_at = datetime.min.replace(tzinfo=UTC)

    def attach(self, server: grpc.aio.Server) -> str:
        coordinator_pb2_grpc.add_CoordinatorServicer_to_server(self, server)
        return pb.DESCRIPTOR.services_by_name["Coordinator"].full_name

    async def SubmitJob(self, request: pb.SubmitJobRequest, context: Context) -> job_pb2.Job:
        policy, apps = unpack(request.policy, Policy), dict.fromkeys(request.packages, tuple[Source, ...]())
        for each in request.sources:
            if each.package not in apps:
                raise InputError(f"{each.package[:80]!r} has sources, and is not among the packages")
            apps[each.package] = tuple(unpack(source, Source) for source in each.sources)
        job = await self._ledger.write(
            jobs.submit,
            request.name,
            apps,
            policy,
            self._now(),
            resume=request.resume,
            again=list(request.again),
            exact=request.exact,
            versions=dict(request.versions),
        )
        if self._in_process:
            self._own_policies[request.name] = policy
        return pack(job, job_pb2.Job)

    async def DescribeApps(self, request: pb.DescribeAppsRequest, context: Context) -> Empty:
        await self._ledger.write(catalogue.describe, [unpack(each, AppInfo) for each in request.apps])
        return Empty()

    async def GetJob(self, request: pb.JobRequest, context: Context) -> job_pb2.Job:
        return pack(await self._ledger.read(jobs.get, request.name), job_pb2.Job)

    async def WatchJob(self, request: pb.JobRequest, context: Context) -> AsyncIterator[job_pb2.Job]:
        sent, began = None, time.monotonic()
        while True:
            if (job := await self._ledger.read(jobs.get, request.name)) != sent:
                yield pack(sent := job, job_pb2.Job)
            if job.state.finished:
                return
            patience = (time.monotonic() - began) / 20  # Nobody misses a second at the end of a long job.
            await asyncio.sleep(min(max(_WATCH_SECONDS, patience), _LONGEST_WATCH_SECONDS))

    async def PauseJob(self, request: pb.JobRequest, context: Context) -> job_pb2.Job:
        return await self._set_state(request, JobState.PAUSED)

    async def ResumeJob(self, request: pb.JobRequest, context: Context) -> job_pb2.Job:
        return await self._set_state(request, JobState.RUNNING)

    async def CancelJob(self, request: pb.JobRequest, context: Context) -> job_pb2.Job:
        return await self._set_state(request, JobState.CANCELLED)

    async def ListJobs(self, request: pb.ListJobsRequest, context: Context) -> pb.ListJobsResponse:
        def query(db: sa.Connection) -> pb.ListJobsResponse:
            found, more = rows.page(db, sa.select(schema.jobs), schema.jobs.c.name, request)
            listed = [pack(jobs.describe(db, row), job_pb2.Job) for row in found]
            return pb.ListJobsResponse(jobs=listed, next_page_token=more)

        return await self._ledger.read(query)

    async def ListRuns(self, request: pb.ListRunsRequest, context: Context) -> pb.ListRunsResponse:
        runs = schema.runs
        await self._ledger.read(jobs.find, request.job)
        query = sa.select(runs).where(runs.c.job == request.job)
        if request.leased:
            query = query.where(runs.c.state == RunState.LEASED)
        found, more = await self._ledger.read(rows.page, query, runs.c.id, request)
        return pb.ListRunsResponse(runs=[pack(rows.load(row, Run), job_pb2.Run) for row in found], next_page_token=more)

    async def ListSteps(self, request: pb.ListStepsRequest, context: Context) -> pb.ListStepsResponse:
        def query(db: sa.Connection) -> pb.ListStepsResponse:
            if not db.scalar(sa.select(schema.runs.c.id).where(schema.runs.c.id == request.run)):
                raise NotFoundError(f"there is no run {request.run}")
            steps = sa.select(schema.steps).where(schema.steps.c.run == request.run)
            found, more = rows.page(db, steps, schema.steps.c.number, request)
            listed = [pack(rows.load(row, Step), data_pb2.Step) for row in found]
            return pb.ListStepsResponse(steps=listed, next_page_token=more)

        return await self._ledger.read(query)

    async def ListDevices(self, request: pb.ListDevicesRequest, context: Context) -> pb.ListDevicesResponse:
        found, more = await self._ledger.read(rows.page, sa.select(schema.devices), schema.devices.c.serial, request)
        listed = [pack(rows.load(row, Device), job_pb2.Device) for row in found]
        return pb.ListDevicesResponse(devices=listed, next_page_token=more)

    async def GetRole(self, request: Empty, context: Context) -> pb.GetRoleResponse:
        return pb.GetRoleResponse(role=CALLER.get())

    async def ReportDevice(self, request: pb.ReportDeviceRequest, context: Context) -> Empty:
        await self._ledger.write(devices.report, unpack(request.device, Device), list(request.packages), self._now())
        return Empty()

    async def LeaseApp(self, request: pb.LeaseAppRequest, context: Context) -> pb.LeaseAppResponse:
        await self._expire_leases()
        lease, finished = await self._ledger.write(
            leases.take,
            request.job,
            request.device,
            self._now(),
            self._timing,
            self._bookmarks,
            reviewed_only=request.reviewed_only,
            own_policy=self._own_policies.get(request.job),
        )
        return pb.LeaseAppResponse(lease=pack(lease, job_pb2.Lease) if lease else None, finished=finished)

    async def RenewLease(self, request: pb.RenewLeaseRequest, context: Context) -> pb.RenewLeaseResponse:
        proceed = await self._ledger.write(leases.renew, request.token, self._now(), self._timing)
        return pb.RenewLeaseResponse(proceed=proceed)

    async def RecordSetup(self, request: pb.RecordSetupRequest, context: Context) -> Empty:
        await self._ledger.write(
            leases.record_setup, request.token, request.install_seconds, request.shown, request.version, self._now()
        )
        return Empty()

    async def RecordSteps(self, request: pb.RecordStepsRequest, context: Context) -> Empty:
        steps = [unpack(step, Step) for step in request.steps]
        await self._ledger.write(leases.record, request.token, steps, unpack(request.progress, Progress))
        return Empty()

    async def OrderEpisodes(self, request: pb.OrderEpisodesRequest, context: Context) -> pb.OrderEpisodesResponse:
        found = await self._ledger.write(episodes.order, request.token)
        return pb.OrderEpisodesResponse(
            ready=found is not None, episodes=[pack(each, episodes_pb2.Episode) for each in found or ()]
        )

    async def RecordVerification(self, request: pb.RecordVerificationRequest, context: Context) -> Empty:
        await self._ledger.write(episodes.record, request.token, unpack(request.verification, Verification))
        return Empty()

    async def FinishApp(self, request: pb.FinishAppRequest, context: Context) -> job_pb2.Run:
        ending, log_key = unpack(request.ending, Ending), check_object_key(request.log_key) if request.log_key else None
        return pack(await self._ledger.write(leases.finish, request.token, ending, log_key, self._now()), job_pb2.Run)

    async def ReleaseApp(self, request: pb.ReleaseAppRequest, context: Context) -> job_pb2.Run:
        return pack(await self._ledger.write(leases.release, request.token, request.failure, self._now()), job_pb2.Run)

    async def DeclineApp(self, request: pb.DeclineAppRequest, context: Context) -> job_pb2.Run:
        source = unpack(request.source, Source) if request.HasField("source") else None
        run = await self._ledger.write(leases.decline, request.token, request.cause, source, self._now(), self._timing)
        return pack(run, job_pb2.Run)

    async def ClassifyInstalled(self, request: pb.ClassifyInstalledRequest, context: Context) -> pb.InstalledApps:
        classified = await self._ledger.read(
            installs.classify_installed, request.job, request.device, list(request.packages)
        )
        return pack(classified, pb.InstalledApps)

    async def _expire_leases(self) -> None:
        """Only so often, however many devices ask for apps: or else the cost would grow with their square."""
        if abs((now := self._now()) - self._expired_at) >= _EXPIRY_INTERVAL:
            self._expired_at = now
            await self._ledger.write(leases.expire, now)

    async def _set_state(self, request: pb.JobRequest, state: JobState) -> job_pb2.Job:
        return pack(await self._ledger.write(jobs.set_state, request.name, state, self._now()), job_pb2.Job)
