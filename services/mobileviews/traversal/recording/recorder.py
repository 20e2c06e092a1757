"""Stores what a crawl captures, without making the device wait.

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

from mobileviews.android.captures import Capture
from mobileviews.concurrency import first_of
from mobileviews.model.actions import Action
from mobileviews.model.events import CrawlEvent
from mobileviews.model.jobs import Lease, Progress
from mobileviews.model.steps import Chooser, Step
from mobileviews.traversal.budget import Budget
from mobileviews.traversal.context import Context
from mobileviews.traversal.navigator import Navigator
from mobileviews.traversal.recording.uploader import Uploader

_BACKLOG = 32  # When this many steps wait to be stored, the device waits too.
# Most of the cost of storing is by the call, so steps wait for one another: this long, or until they are this many.
_BATCH_SECONDS, _BATCH_STEPS = 2, 8
_CHECKPOINT_SECONDS = 5
_CHECKPOINT_BYTES_A_SECOND = 30_000  # A checkpoint grows with its run. It then comes less often, and so costs no more.

_STEPS = Counter("mobileviews_steps", "Steps stored, by what the device then showed.", ["scene"])


@dataclass(frozen=True)
class _Entry:
    source: Capture | None
    action: Action
    chooser: Chooser
    target: Capture
    time: datetime


class Recorder:
    """Queues steps, and stores them in batches while the device goes on."""

    def __init__(
        self,
        context: Context,
        lease: Lease,
        uploader: Uploader,
        navigator: Navigator,
        budget: Budget,
        emit: Callable[[CrawlEvent], None],
    ) -> None:
        self.holds_checkpoints = False
        """Set while the device is in doubt. If it has failed, what the explorer learnt meanwhile is false."""
        self._context = context
        self._lease = lease
        self._uploader = uploader
        self._navigator = navigator
        self._budget = budget
        self._emit = emit
        self._run = lease.run
        self._queue: list[_Entry] = []
        self._begun, self._full, self._room = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._closed = asyncio.Event()
        self._helper: Chooser | None = None
        self._checkpoint_due = time.monotonic() + _CHECKPOINT_SECONDS
        self._room.set()

    def credit(self, helper: Chooser) -> None:
        """Notes who has got the app past a wall."""
        self._helper = helper.higher(self._helper)

    async def add(self, source: Capture | None, action: Action, chooser: Chooser, target: Capture) -> None:
        self._queue.append(_Entry(source, action, chooser, target, datetime.now(UTC)))
        self._begun.set()
        if len(self._queue) >= _BATCH_STEPS:
            self._full.set()
        if len(self._queue) >= _BACKLOG:
            self._room.clear()
            await self._room.wait()

    def close(self, *, device_failed: bool = False) -> None:
        """Makes `run` return once all is stored."""
        self.holds_checkpoints &= device_failed
        self._closed.set()

    async def run(self) -> None:
        while True:
            await first_of(self._begun, self._closed)
            last = self._closed.is_set()
            await self._flush(last=last)
            if last:
                return
            await first_of(self._full, self._closed, seconds=_BATCH_SECONDS)

    async def _flush(self, *, last: bool) -> None:
        # Taken together, so that a checkpoint never knows of a step that is stored after it.
        entries, self._queue = self._queue, []
        checkpoint = b""
        if not self.holds_checkpoints and (last or time.monotonic() > self._checkpoint_due):
            checkpoint = self._navigator.checkpoint()
            pause = max(_CHECKPOINT_SECONDS, len(checkpoint) / _CHECKPOINT_BYTES_A_SECOND)
            self._checkpoint_due = time.monotonic() + pause
        budget = self._budget
        progress = Progress(budget.seconds, checkpoint, self._navigator.hits, budget.free_actions, self._helper)
        self._begun.clear()
        self._full.clear()
        self._room.set()

        shown = [capture for entry in entries for capture in (entry.source, entry.target) if capture]
        ids = dict(zip(shown, await self._context.persist(lambda: self._uploader.keep(shown)), strict=True))
        steps = [
            Step(
                number=number,
                source=ids[entry.source] if entry.source else None,
                target=ids[entry.target],
                action=entry.action,
                chooser=entry.chooser,
                scene=entry.target.scene,
                taken_at=entry.time,
            )
            for number, entry in enumerate(entries, self._run.actions + 1)
        ]
        await self._context.persist(lambda: self._context.coordinator.record_steps(self._lease, steps, progress))
        for step in steps:
            _STEPS.labels(step.scene).inc()
            self._run = msgspec.structs.replace(
                self._run, actions=step.number, screens=self._uploader.size, seconds=progress.seconds
            )
            self._emit(CrawlEvent(run=self._run, step=step))
