"""One headless Chromium for all phones, driven over its DevTools pipe."""

import asyncio
import contextlib
import itertools
import json
import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Callable
from typing import Any, TypeAlias

from live.processes import piped

Json: TypeAlias = dict[str, Any]

# The headless shell is the same engine without a browser's own windows, and takes less processor time.
_BINARIES = ("chromium-headless-shell", "chromium", "chromium-browser")
_FEATURES_OFF = (
    "OverscrollHistoryNavigation,Translate,MediaRouter,PaintHolding,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument"
)
_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync", "--no-startup-window"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    *("--disable-extensions", "--disable-dev-shm-usage", "--disable-back-forward-cache"),
    *("--hide-scrollbars", "--mute-audio", "--disable-touch-drag-drop", "--remote-debugging-pipe"),
    f"--disable-features={_FEATURES_OFF}",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# DevTools reads from descriptor 3 and writes to 4.
_WITH_PIPES = 'exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null'


class Browser:
    """`listeners` gets the events of each DevTools session."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin  # noqa: S101
        assert process.stdout  # noqa: S101
        self.listeners: dict[str, Callable[[str, Json], None]] = {}
        self._pipe = process.stdin
        self._replies: dict[int, asyncio.Future[Json]] = {}
        self._numbers = itertools.count(1)
        self._reader = asyncio.create_task(self._read(process.stdout))

    @classmethod
    @contextlib.asynccontextmanager
    async def launch(cls) -> AsyncIterator["Browser"]:
        binary = next(filter(None, map(shutil.which, _BINARIES)), None)
        if not binary:
            raise SystemExit(f"The benchmark needs Chromium on the PATH, as one of: {', '.join(_BINARIES)}.")
        with tempfile.TemporaryDirectory(prefix="benchmark-browser-", ignore_cleanup_errors=True) as profile:
            flags = [*_FLAGS, f"--user-data-dir={profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
            async with piped("sh", "-c", _WITH_PIPES, binary, *flags) as process:
                browser = cls(process)
                if not await browser.send("Browser.getVersion"):
                    raise SystemExit(f"{binary} did not start.")
                browser.send("Target.setDiscoverTargets", discover=True)
                try:
                    yield browser
                finally:
                    browser.send("Browser.close")

    @property
    def alive(self) -> bool:
        return not self._reader.done()

    def send(self, method: str, session: str = "", **params: object) -> asyncio.Future[Json]:
        """The future holds the result, which is empty if the command failed."""
        reply: asyncio.Future[Json] = asyncio.get_running_loop().create_future()
        if not self.alive or self._pipe.is_closing():
            reply.set_result({})
            return reply
        self._replies[number := next(self._numbers)] = reply
        message = {"id": number, "method": method, "params": params} | ({"sessionId": session} if session else {})
        self._pipe.write(json.dumps(message).encode() + b"\0")
        return reply

    async def _read(self, pipe: asyncio.StreamReader) -> None:
        with contextlib.suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                self._receive(json.loads((await pipe.readuntil(b"\0"))[:-1]))
        for number in list(self._replies):
            self._receive({"id": number})

    def _receive(self, message: Json) -> None:
        method, params = message.get("method", ""), message.get("params", {})
        if reply := self._replies.pop(message.get("id", 0), None):
            if not reply.done():
                reply.set_result(message.get("result", {}))
        elif listener := self.listeners.get(message.get("sessionId", "")):
            listener(method, params)
        elif method == "Target.targetCreated" and "openerId" in params["targetInfo"]:
            self.send("Target.closeTarget", targetId=params["targetInfo"]["targetId"])  # A WebView has no pop-ups.
