"""One running copy of an app: its server, and a tab that is logged in to it."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

from live import writes
from live.browser import Browser
from live.catalog import App
from live.processes import serve
from live.tab import Tab


@dataclass(frozen=True)
class Instance:
    app: App
    tab: Tab
    data: Path
    seeded: writes.Tables

    def writes(self) -> list[str]:
        return writes.compare(self.seeded, writes.read(self.data, self.app.definition.volatile))


@contextlib.asynccontextmanager
async def run_app(app: App, home: Path, browser: Browser) -> AsyncIterator[Instance]:
    async with serve(app, home) as server, Tab.create(browser, server.origin) as tab:
        if login := app.definition.login:
            await tab.open()
            await tab.log_in(login)
            await tab.close()
        yield Instance(app, tab, server.data, writes.read(server.data, app.definition.volatile))
