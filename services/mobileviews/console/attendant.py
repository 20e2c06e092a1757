"""On a laptop, does the operator's part in a review: starts a worker on the device that a reviewer waits for."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import NoReturn

from mobileviews.console.site import Site
from mobileviews.errors import DeviceError, MobileViewsError, UnavailableError
from mobileviews.model.interventions import Tie
from mobileviews.rpc.clients import TraversalClient

_POLL_SECONDS = 0.5
_RETRY_SECONDS = 3


async def attend(site: Site, traversal: TraversalClient, start_adb: Callable[[], Awaitable[None]]) -> NoReturn:
    workers: dict[str, asyncio.Task[None]] = {}

    async def work(tie: Tie) -> None:
        try:
            if not await _is_held(site, tie):
                await start_adb()
                async for event in traversal.crawl(tie.device, tie.job):
                    site.troubles[tie.device] = event.notice
                return
        except MobileViewsError as error:
            site.troubles[tie.device] = str(error)
        await asyncio.sleep(_RETRY_SECONDS)

    async with asyncio.TaskGroup() as group:
        while True:
            with contextlib.suppress(UnavailableError):
                for tie in await site.coordinator.interventions.ties():
                    if tie.reviewed and (tie.device not in workers or workers[tie.device].done()):
                        workers[tie.device] = group.create_task(work(tie))
            await asyncio.sleep(_POLL_SECONDS)


async def _is_held(site: Site, tie: Tie) -> bool:
    """Whether a running `crawl` has the device. If that works for the same job, it takes the review itself."""
    held = [
        each async for each in site.coordinator.devices() if each.serial == tie.device and each.job and each.address
    ]
    for device in held:
        try:
            async with site.dial(device.address) as channel:
                await TraversalClient(channel).observe(device.serial, run=-1)
        except DeviceError:  # It answers, so it is alive.
            busy = f"{device.serial} is in use by a crawl of other apps: wait for it to end, or stop it"
            site.troubles[tie.device] = "" if device.job == tie.job else busy
            return True
        except MobileViewsError:
            pass
    return False
