"""The dataset's statistics. They take seconds at a million screens, so the last ones stand while new ones are made."""

import asyncio
import time

from aiohttp import web

from mobileviews.console.site import render
from mobileviews.dataset import plots
from mobileviews.dataset.stats import Stats, measure
from mobileviews.dataset.summary import describe
from mobileviews.errors import NotFoundError
from mobileviews.storage.ledger import Ledger

routes = web.RouteTableDef()

_PATIENCE_SECONDS = 0.15
_REST = 20  # Counting takes at most one part in this many of the ledger's time.


class Cache:
    def __init__(self, ledger: Ledger) -> None:
        self.latest: Stats | None = None
        self._ledger = ledger
        self._counting: asyncio.Task[None] | None = None
        self._due = 0.0
        self._drawn: dict[str, tuple[Stats, bytes]] = {}

    async def refresh(self) -> None:
        if not self._counting and time.monotonic() >= self._due:
            self._counting = asyncio.create_task(self._count())
        if (counting := self._counting) and (await asyncio.wait([counting], timeout=_PATIENCE_SECONDS))[0]:
            self._counting = None
            counting.result()

    async def plot(self, name: str) -> bytes:
        """Drawn again only when the statistics have changed."""
        while not (found := self.latest):  # As on a replica that did not serve the page.
            await self.refresh()
        if name not in self._drawn or self._drawn[name][0] != found:
            self._drawn[name] = found, await asyncio.to_thread(plots.render, found, name, "png")
        return self._drawn[name][1]

    async def _count(self) -> None:
        began = time.monotonic()
        self.latest = await self._ledger.read(measure)
        self._due = began + _REST * (time.monotonic() - began)


CACHE = web.AppKey("statistics", Cache)


@routes.get("/statistics")
async def page(request: web.Request) -> web.Response:
    await (cache := request.app[CACHE]).refresh()
    return render(
        request, "statistics", found=cache.latest, lines=cache.latest and describe(cache.latest), plots=plots.PLOTS
    )


@routes.get("/statistics/{plot}.png")
async def plot(request: web.Request) -> web.Response:
    if (name := request.match_info["plot"]) not in plots.PLOTS:
        raise NotFoundError("there is no such plot")
    return web.Response(body=await request.app[CACHE].plot(name), content_type="image/png")
