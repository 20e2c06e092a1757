"""One device at work: it holds the device, checks its health, leases apps, and rides out a lost connection."""

import asyncio
import contextlib
import functools
import time
from collections.abc import Callable, Sequence
from typing import NoReturn

import msgspec

from mobileviews.android import health
from mobileviews.android.facts import Facts
from mobileviews.android.phone import Phone
from mobileviews.concurrency import first_of, race
from mobileviews.errors import (
    DeviceError,
    DeviceFaultError,
    FrozenPictureError,
    LeaseLostError,
    MobileViewsError,
    UnavailableError,
)
from mobileviews.model.events import CrawlEvent
from mobileviews.model.jobs import Device, Lease
from mobileviews.traversal.context import Context
from mobileviews.traversal.crawl import AppCrawl
from mobileviews.traversal.lease import keep_lease
from mobileviews.traversal.provision.fetching import Fetcher
from mobileviews.traversal.provision.provisioner import Provisioner

_POLL_SECONDS, _LONGEST_REST_SECONDS = 1.0, 5.0
_MAX_FAULTS = 2  # In a row. A new capture server may cure the first.
_FAREWELL_SECONDS = 0.5
_LAST_TIDY_SECONDS = 1.5


class Worker:
    def __init__(self, context: Context, serial: str, job: str, emit: Callable[[CrawlEvent], None]) -> None:
        self.device = Device(serial=serial, job=job, address=context.address)
        self.crawl: AppCrawl | None = None
        self.phone: Phone | None = None
        self.attached = asyncio.Event()
        self.crawling = asyncio.Event()
        """Set it to start leasing apps. Until then the device is only held."""
        self._context = context
        self._job = job
        self._emit = emit
        self._stopping = asyncio.Event()
        self._recalled = asyncio.Event()
        self._lost_at = 0.0
        self._faults = 0

    def stop(self) -> None:
        """Makes `run` return, once what was captured is stored and the device is restored."""
        self._stopping.set()
        self._recalled.set()

    async def run(self) -> None:
        """Until the job has finished. A device that fails is tried again for a while, unless it never worked."""
        try:
            while not self._stopping.is_set():
                try:
                    await self._session()
                except DeviceError as error:
                    await self._ride_out(error)
                else:
                    break
        finally:
            with contextlib.suppress(MobileViewsError, TimeoutError):
                await asyncio.wait_for(self._report(job=None), _FAREWELL_SECONDS)

    async def _session(self) -> None:
        async with contextlib.AsyncExitStack() as stack:
            attaching = stack.enter_async_context(Phone.attach(self._context.adb, self.device.serial, self._notify))
            self.phone = phone = await race(attaching, first_of(self._stopping))
            if not phone:
                return
            fetcher = await stack.enter_async_context(Fetcher.open(self._context, phone.link))
            report = functools.partial(self._report_stock, phone.facts)
            provisioner = Provisioner(self._context, phone, self._job, fetcher, report, self._notify)
            await provisioner.take_stock()
            self.attached.set()
            trouble = asyncio.create_task(race(phone.hold(), self._check_health(phone)))
            trouble.add_done_callback(lambda _: self._recalled.set())
            try:
                await self._work(phone, provisioner, trouble)
            finally:
                trouble.cancel()
                await asyncio.gather(trouble, return_exceptions=True)

    async def _work(self, phone: Phone, provisioner: Provisioner, trouble: asyncio.Task[NoReturn]) -> None:
        await self._tidy(provisioner)
        while not self._stopping.is_set():
            if trouble.done():
                trouble.result()
            self._recalled.clear()
            if not self.crawling.is_set():
                await first_of(self.crawling, self._recalled)
            elif offer := await race(self._context.persist(self._ask_for_app), first_of(self._stopping)):
                asked_at, lease, finished = offer
                if lease:
                    await self._crawl(phone, provisioner, lease, asked_at)
                    self._context.memory.release()  # The app's trees and pictures are held by cycles.
                if not trouble.done():
                    await self._tidy(provisioner)
                if finished:
                    return
                if not lease:
                    await _rest(asked_at, self._recalled)

    async def _tidy(self, provisioner: Provisioner) -> None:
        """What it does not get done is in the device's journal, for the next chance."""

        async def out_of_time() -> None:
            await self._stopping.wait()
            await asyncio.sleep(_LAST_TIDY_SECONDS)

        with contextlib.suppress(UnavailableError):
            await race(provisioner.tidy(), out_of_time())

    async def _ask_for_app(self) -> tuple[float, Lease | None, bool]:
        asked_at = asyncio.get_running_loop().time()
        context = self._context
        return asked_at, *await context.coordinator.lease_app(
            self._job, self.device.serial, reviewed_only=context.reviewed_only
        )

    async def _crawl(self, phone: Phone, provisioner: Provisioner, lease: Lease, asked_at: float) -> None:
        self._emit(CrawlEvent(run=lease.run))
        self.crawl = crawl = AppCrawl(self._context, phone, provisioner, lease, self._emit)
        try:
            fence = keep_lease(self._context.coordinator, lease, asked_at, self._recalled)
            self._emit(CrawlEvent(run=await race(crawl.run(self._recalled), fence)))
            self._faults = 0
        except LeaseLostError as error:
            self._notify(f"{self.device.serial} gave up {lease.run.package}: {error}")
        finally:
            self.crawl = None

    async def _check_health(self, phone: Phone) -> NoReturn:
        while True:
            await asyncio.sleep(self._context.pace.health_seconds)
            await health.check_vitals(phone.link)
            await health.wake(phone.link)
            with contextlib.suppress(UnavailableError):
                await self._report()

    async def _ride_out(self, error: DeviceError) -> None:
        self.phone, was_well = None, not self.device.problem
        with contextlib.suppress(UnavailableError):
            await self._report(problem=str(error))
        if was_well:
            self._lost_at = time.monotonic()
        self._faults += isinstance(error, DeviceFaultError)
        overdue = time.monotonic() - self._lost_at > self._context.pace.reconnect_seconds
        hopeless = self._faults >= _MAX_FAULTS or isinstance(error, FrozenPictureError)
        if not self.attached.is_set() or overdue or hopeless:
            raise error
        if isinstance(error, DeviceFaultError):
            self._notify(f"{error}; its app goes back in the queue")
        elif was_well:
            self._notify(f"{error}; trying again for {self._context.pace.reconnect_seconds:.0f} s")
        if isinstance(error.__cause__, TimeoutError):  # adb takes a link that hangs for a good one.
            await self._context.adb.disconnect(self.device.serial)
        asked_at = asyncio.get_running_loop().time()
        with contextlib.suppress(UnavailableError):
            if (await self._context.coordinator.get_job(self._job)).state.finished:
                self.stop()
        await _rest(asked_at, self._stopping)

    async def _report_stock(self, facts: Facts, packages: Sequence[str], store: bool) -> None:  # noqa: FBT001
        if self.device.problem:
            self._notify(f"{self.device.serial} is back")
        kind = {name: getattr(facts, name) for name in ("model", "api_level", "abis", "locale")}
        await self._report(packages, store=store, problem="", **kind)

    async def _report(self, packages: Sequence[str] = (), **changes: object) -> None:
        self.device = msgspec.structs.replace(self.device, **changes)
        await self._context.coordinator.report_device(self.device, packages)

    def _notify(self, notice: str) -> None:
        self._emit(CrawlEvent(notice=notice))


async def _rest(asked_at: float, until: asyncio.Event) -> None:
    """The longer a question took, the later the next, so that idle or ailing devices cannot swamp the ledger."""
    took = asyncio.get_running_loop().time() - asked_at
    await first_of(until, seconds=min(max(_POLL_SECONDS, 20 * took), _LONGEST_REST_SECONDS))
