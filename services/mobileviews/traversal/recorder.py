"""Stores what a crawl captures, off the device's clock.

Objects go first, then the screens that name them, then the steps that name the screens. So a kill at any moment
leaves nothing dangling, and costs at most the steps still in the queue, which the next lease takes again.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

import msgspec
from prometheus_client import Counter

from mobileviews.android.watch import Capture
from mobileviews.model.actions import Action
from mobileviews.model.events import CrawlEvent
from mobileviews.model.jobs import Lease, Progress
from mobileviews.model.steps import Chooser, Step
from mobileviews.tasks import first_of
from mobileviews.traversal.album import Album
from mobileviews.traversal.context import Context
from mobileviews.traversal.explorer import Explorer

_BACKLOG = 32  # When this many steps wait to be stored, the device waits too.
_BATCH_SECONDS = 0.5
_CHECKPOINT_SECONDS = 5

_STEPS = Counter("mobileviews_steps", "Steps stored, by what the device then showed.", ["scene"])


@dataclass(frozen=True)
class _Entry:
    action: Action
    capture: Capture
    time: datetime


class Recorder:
    def __init__(
        self,
        context: Context,
        lease: Lease,
        album: Album,
        explorer: Explorer,
        emit: Callable[[CrawlEvent], None],
    ) -> None:
        self._context = context
        self._lease = lease
        self._album = album
        self._explorer = explorer
        self._emit = emit
        self._run = lease.run
        self._queue: list[_Entry] = []
        self._room = asyncio.Event()
        self._closed = asyncio.Event()
        self._source: str | None = None
        self._began = self._checkpointed = time.monotonic()
        self._room.set()

    @property
    def seconds(self) -> float:
        """The run's device time so far."""
        return self._lease.run.seconds + time.monotonic() - self._began

    async def add(self, action: Action, capture: Capture) -> None:
        self._queue.append(_Entry(action, capture, datetime.now(UTC)))
        if len(self._queue) >= _BACKLOG:
            self._room.clear()
            await self._room.wait()

    def close(self) -> None:
        """Makes `run` return once all is stored."""
        self._closed.set()

    async def run(self) -> None:
        last = False
        while not last:
            await first_of(self._closed, seconds=_BATCH_SECONDS)
            last = self._closed.is_set()
            if self._queue or last:
                await self._flush(last=last)

    async def _flush(self, *, last: bool) -> None:
        # Taken together, so that a checkpoint never knows of a step that is stored after it.
        entries, self._queue = self._queue, []
        checkpoint = b""
        if last or time.monotonic() - self._checkpointed > _CHECKPOINT_SECONDS:
            checkpoint, self._checkpointed = self._explorer.checkpoint(), time.monotonic()
        progress = Progress(self.seconds, checkpoint, self._explorer.hits)
        self._room.set()

        ids = await self._context.persist(lambda: self._album.keep([entry.capture for entry in entries]))
        steps = []
        for number, (entry, target) in enumerate(zip(entries, ids, strict=True), self._run.actions + 1):
            steps.append(
                Step(
                    number=number,
                    source=self._source,
                    target=target,
                    action=entry.action,
                    chooser=Chooser.RULE,
                    scene=entry.capture.scene,
                    taken_at=entry.time,
                )
            )
            self._source = target
        await self._context.persist(lambda: self._context.coordinator.record_steps(self._lease, steps, progress))
        for step in steps:
            _STEPS.labels(step.scene).inc()
            self._run = msgspec.structs.replace(
                self._run, actions=step.number, screens=self._album.size, seconds=progress.seconds
            )
            self._emit(CrawlEvent(run=self._run, step=step))
