"""The crawl of one app under one lease: act, wait for rest, record, and ask the explorer again."""

import asyncio
import contextlib
from collections.abc import Callable

from mobileviews.android import apps
from mobileviews.android.apps import App
from mobileviews.android.entrances import find_entrances
from mobileviews.android.phone import Phone
from mobileviews.android.watch import Capture
from mobileviews.errors import (
    AccessError,
    DeviceError,
    MobileViewsError,
    NotInstalledError,
    StorageError,
    UnavailableError,
)
from mobileviews.model.actions import Gesture
from mobileviews.model.events import CrawlEvent
from mobileviews.model.jobs import Ending, EndReason, Lease, Run
from mobileviews.tasks import both, first_of, race
from mobileviews.traversal.album import Album
from mobileviews.traversal.context import Context
from mobileviews.traversal.explorer import Explorer, Move, Observation
from mobileviews.traversal.recorder import Recorder

_LAUNCHES = {Gesture.LAUNCH, Gesture.RESTART, Gesture.OPEN}
_TIDY_SECONDS = 1


class AppCrawl:
    def __init__(self, context: Context, phone: Phone, lease: Lease, emit: Callable[[CrawlEvent], None]) -> None:
        self._context = context
        self._phone = phone
        self._lease = lease
        self._emit = emit

    async def run(self, recalled: asyncio.Event) -> Run:
        """Crawls until the app ends or is recalled, and hands it in. What was captured is stored in any case."""
        context, lease = self._context, self._lease
        try:
            ending = await self._crawl(recalled)
        except NotInstalledError as error:
            ending = Ending(EndReason.NOT_INSTALLABLE, str(error))
        except DeviceError as error:
            failure = str(error)
            self._emit(CrawlEvent(run=await context.persist(lambda: context.coordinator.release_app(lease, failure))))
            raise
        except (StorageError, AccessError, UnavailableError):  # No fault of the app's, so not held against it.
            with contextlib.suppress(MobileViewsError):
                await context.coordinator.release_app(lease)
            raise
        if not ending:
            return await context.persist(lambda: context.coordinator.release_app(lease))
        log_key = await self._save_log() if ending.reason in {EndReason.CRASHING, EndReason.NEEDS_PERSON} else None
        return await context.persist(lambda: context.coordinator.finish_app(lease, ending, log_key))

    async def _crawl(self, recalled: asyncio.Event) -> Ending | None:
        link, lease, package = self._phone.link, self._lease, self._lease.run.package
        app, entrances = await both(apps.find_app(link, package), find_entrances(link, package))
        explorer = Explorer(package, lease.policy, lease.checkpoint, lease.experience, entrances)
        album = Album(self._context, lease, self._phone, app)
        recorder = Recorder(self._context, lease, album, explorer, self._emit)

        async def drive() -> Ending | Exception | None:
            try:
                return await race(
                    self._explore(app, explorer, recorder), self._out_of_time(recorder), first_of(recalled)
                )
            except (DeviceError, NotInstalledError) as error:
                return error  # Raising it here would cancel the recorder.
            finally:
                recorder.close()

        outcome, _ = await both(drive(), recorder.run())
        if isinstance(outcome, Exception):
            raise outcome
        with contextlib.suppress(DeviceError, TimeoutError):
            await asyncio.wait_for(apps.stop(self._phone.link, app.package), _TIDY_SECONDS)
        return outcome

    async def _explore(self, app: App, explorer: Explorer, recorder: Recorder) -> Ending:
        watcher = self._phone.watch(app.package, self._context.pace.patience)
        decision: Move | Ending = explorer.opening
        for _ in range(self._lease.run.actions, self._lease.policy.limits.actions):
            if isinstance(decision, Ending):
                break
            action = decision.action
            await self._phone.perform(action, app)
            capture = await watcher.settle(
                launching=action.gesture in _LAUNCHES, expect_change=decision.expect_change, routine=decision.routine
            )
            await recorder.add(action, capture)
            decision = explorer.step(self._observe(capture))
        return decision if isinstance(decision, Ending) else Ending(EndReason.ACTION_LIMIT)

    async def _out_of_time(self, recorder: Recorder) -> Ending:
        await asyncio.sleep((self._lease.policy.limits.seconds or float("inf")) - recorder.seconds)
        return Ending(EndReason.TIME_LIMIT)

    def _observe(self, capture: Capture) -> Observation:
        return Observation(
            scene=capture.scene,
            tree=capture.frame.dump.tree if capture.frame.dump else None,
            activity=capture.focus.activity,
            foreground=capture.focus.package,
            restless=capture.restless,
            keyboard=capture.keyboard,
            ascii_only=not self._phone.driver.current.types_unicode,
            problem=capture.problem,
        )

    async def _save_log(self) -> str | None:
        try:
            log = (await apps.read_log(self._phone.link)).encode()
        except DeviceError:
            return None
        return await self._context.persist(lambda: asyncio.to_thread(self._context.bucket.put, "logs", log, "txt"))
