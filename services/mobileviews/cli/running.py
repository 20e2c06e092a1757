"""Runs a command that lasts, until it ends or is told to stop."""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from mobileviews.memory import collect_seldom, share_one_heap

T = TypeVar("T")

_THREADS = 32  # They mostly wait, for the bucket or the ledger.


def run(work: Callable[[asyncio.Event], Awaitable[T]]) -> T:
    """Ctrl-C or SIGTERM sets the event, and leaves it to `work` to wind down."""

    async def main() -> T:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        loop.set_default_executor(ThreadPoolExecutor(_THREADS))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
        return await work(stop)

    share_one_heap()
    collect_seldom()
    return asyncio.run(main())
