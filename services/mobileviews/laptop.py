"""The whole system in one process: the same services as in a cluster, on loopback, with a token made for the run."""

import asyncio
import contextlib
import hashlib
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from mobileviews.android.adb import AdbServer, describe_state
from mobileviews.coordinator.leases import Timing
from mobileviews.coordinator.servicer import Coordinator
from mobileviews.dedup.servicer import Dedup
from mobileviews.errors import DeviceError
from mobileviews.model.events import CrawlEvent
from mobileviews.model.jobs import Run
from mobileviews.model.policy import Policy
from mobileviews.rpc.channel import Channel
from mobileviews.rpc.clients import CoordinatorClient, DedupClient, TraversalClient
from mobileviews.rpc.server import serve
from mobileviews.storage.store import Store
from mobileviews.tasks import every, first_of, race
from mobileviews.traversal.context import Context, Pace
from mobileviews.traversal.servicer import Traversal

# All devices report before any leases an app, so there is no muster to wait for.
_TIMING = Timing(lease=timedelta(seconds=20), absence=timedelta(minutes=1), muster=timedelta())


@dataclass(frozen=True)
class Services:
    coordinator: CoordinatorClient
    dedup: DedupClient
    traversal: TraversalClient


@dataclass(frozen=True)
class Order:
    packages: Sequence[str]
    serials: Sequence[str]
    policy: Policy = field(default_factory=Policy)
    name: str = ""

    @property
    def job(self) -> str:
        return self.name or "crawl-" + hashlib.sha256(" ".join(sorted(set(self.packages))).encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Outcome:
    runs: list[Run]
    unusable: list[str]
    """Why each device that never got to work did not."""


@contextlib.asynccontextmanager
async def host(
    store: Store, adb: AdbServer, pace: Pace | None = None, timing: Timing = _TIMING
) -> AsyncIterator[Services]:
    token = secrets.token_urlsafe()
    async with contextlib.AsyncExitStack() as stack:

        async def start(*services: Coordinator | Dedup | Traversal) -> Channel:
            port = await stack.enter_async_context(serve(services, token))
            return await stack.enter_async_context(Channel(f"127.0.0.1:{port}", token))

        back = await start(Coordinator(store.ledger, timing), Dedup(store.ledger))
        coordinator, dedup = CoordinatorClient(back), DedupClient(back)
        traversal = Traversal(Context(adb, coordinator, dedup, store.bucket, pace or Pace()))
        front = await start(traversal)
        stack.push_async_callback(traversal.aclose)
        yield Services(coordinator, dedup, TraversalClient(front))


async def find_devices(adb: AdbServer, notify: Callable[[str], None]) -> list[str]:
    """Every attached device that is usable."""
    states = await adb.devices()
    problems = [describe_state(serial, state) for serial, state in states.items() if state != "device"]
    if len(problems) == len(states):
        raise DeviceError(
            "; ".join(problems) or "no device is attached: plug one in with USB debugging on, or use `adb connect`"
        )
    for problem in problems:
        notify(f"{problem}; going on without it")
    return [serial for serial, state in states.items() if state == "device"]


async def crawl(
    services: Services, order: Order, listen: Callable[[str, CrawlEvent], None], stop: asyncio.Event
) -> Outcome:
    """Crawls until every app has ended, every device has failed, or `stop` is set. Goes on from any earlier crawl."""
    job = await services.coordinator.submit_job(order.job, order.packages, order.policy, resume=True)
    unusable: dict[str, str] = {}

    async def attach(serial: str) -> None:
        try:
            await services.traversal.attach(serial, job.name)
        except DeviceError as error:
            unusable[serial] = str(error)

    async def work(serial: str) -> None:
        try:
            async for event in services.traversal.crawl(serial, job.name):
                listen(serial, event)
        except DeviceError as error:
            listen(serial, CrawlEvent(notice=f"{error}; gave up on it"))

    async def run_all() -> None:
        await every(map(attach, order.serials))
        if len(unusable) == len(order.serials):
            raise DeviceError("; ".join(unusable.values()))
        for serial, problem in unusable.items():
            listen(serial, CrawlEvent(notice=f"{problem}; going on without it"))
        await every(work(serial) for serial in order.serials if serial not in unusable)

    try:
        if not job.state.finished:
            await race(run_all(), first_of(stop))
    finally:
        await every(map(services.traversal.detach, order.serials))
    return Outcome([run async for run in services.coordinator.runs(job.name)], list(unusable.values()))
