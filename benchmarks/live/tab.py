"""A phone-sized browser tab that stays inside one app, with cookies and storage of its own."""

import asyncio
import base64
import contextlib
import json
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from live.browser import Browser, Json
from live.catalog import Login

WIDTH, HEIGHT, SCALE = 360, 640, 2
# Not "mobile": like a default WebView, the page is never zoomed out to fit.
_SCREEN: Json = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": SCALE, "mobile": False}
_SCREEN |= {"screenWidth": WIDTH, "screenHeight": HEIGHT}
_AGENT = (
    "Mozilla/5.0 (Linux; Android 13; Phone; wv) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Version/4.0 Chrome/120.0.0.0 Mobile Safari/537.36"
)
_SCRIPTS = [file.read_text("utf-8") for file in sorted(Path(__file__).with_name("scripts").glob("*.js"))]
_SETUP: dict[str, Json] = {
    "Page.enable": {},
    "Runtime.enable": {},
    "Fetch.enable": {"patterns": [{"resourceType": "Document"}]},
    "Runtime.addBinding": {"name": "__leave"},
    "Page.setInterceptFileChooserDialog": {"enabled": True},
    "Page.addScriptToEvaluateOnNewDocument": {"source": "\n".join(["window.__webview = {};", *_SCRIPTS])},
    "Emulation.setDeviceMetricsOverride": _SCREEN,
    "Emulation.setTouchEmulationEnabled": {"enabled": True},
    "Emulation.setFocusEmulationEnabled": {"enabled": True},
    "Emulation.setUserAgentOverride": {"userAgent": _AGENT},
}
_PATIENCE = 10
_LOGIN_PATIENCE = 60


class Tab:
    """One app's tab.

    Attributes:
        loading: The next document is on its way, and the page does not answer.
        exit: The address outside the app that the page last tried to open.
    """

    def __init__(self, browser: Browser, context: str, origin: str) -> None:
        self.origin, self.loading, self.exit = origin, False, ""
        self._browser, self._context = browser, context
        self._target = self._session = ""
        self._camera = asyncio.Lock()
        self._capture: asyncio.Future[Json] | None = None

    @classmethod
    @contextlib.asynccontextmanager
    async def create(cls, browser: Browser, origin: str) -> AsyncIterator["Tab"]:
        # Every address but the app's own goes to a proxy that does not exist.
        offline = {"proxyServer": "offline.invalid", "proxyBypassList": f"<-loopback>,{origin}"}
        context = (await browser.send("Target.createBrowserContext", **offline))["browserContextId"]
        browser.send("Browser.setDownloadBehavior", behavior="deny", browserContextId=context)
        tab = cls(browser, context, origin)
        try:
            yield tab
        finally:
            await tab.close()
            await browser.send("Target.disposeBrowserContext", browserContextId=context)

    async def open(self) -> None:
        """A blank page with no history, in place of the last one."""
        await self.close()
        send = self._browser.send
        self._target = (await send("Target.createTarget", url="about:blank", browserContextId=self._context))[
            "targetId"
        ]
        self._session = (await send("Target.attachToTarget", targetId=self._target, flatten=True))["sessionId"]
        self._browser.listeners[self._session] = self._on_event
        await asyncio.gather(*(self.call(method, **params) for method, params in _SETUP.items()))

    async def close(self) -> None:
        target, self._target = self._target, ""
        self._browser.listeners.pop(self._session, None)
        self._session, self._capture, self.loading, self.exit = "", None, False, ""
        if target:
            await self._browser.send("Target.closeTarget", targetId=target)

    async def go(self, path: str) -> bool:
        """Returns once the document has begun to arrive. False if the address gives none, as with a download."""
        reply = await self.call("Page.navigate", patient=True, url=self.origin + path)
        return bool(reply) and "errorText" not in reply

    async def load(self, path: str, seconds: float = _PATIENCE) -> bool:
        """As `go`, but it waits until the page is whole."""
        await self.evaluate("window.__left = true")
        deadline = time.monotonic() + seconds
        if await self.go(path):
            while time.monotonic() < deadline:
                if await self.evaluate("!window.__left && document.readyState === 'complete'"):
                    return True
                await asyncio.sleep(0.03)
        return False

    async def log_in(self, login: Login) -> None:
        await self.load(login.path, _LOGIN_PATIENCE)
        if not await self.evaluate(f"__webview.logIn({json.dumps(login.fields)})"):
            raise SystemExit(f"The login at {login.path} failed.")

    async def call(self, method: str, *, patient: bool = False, **params: object) -> Json:
        """Empty if the call fails or, unless `patient`, would have to wait for the next document."""
        if not self._session:
            return {}
        return await self._result(self._browser.send(method, self._session, **params), patient=patient)

    async def evaluate(self, script: str) -> Any:  # noqa: ANN401 - whatever the script gives
        reply = await self.call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        return None if "exceptionDetails" in reply else reply.get("result", {}).get("value")

    async def jpeg(self) -> bytes:
        """Empty while the next document is on its way."""
        async with self.between_captures():
            if self.loading or not self._session:
                return b""
            self._capture = self._browser.send("Page.captureScreenshot", self._session, format="jpeg", quality=75)
            return base64.b64decode((await self._result(self._capture)).get("data", ""))

    @contextlib.asynccontextmanager
    async def between_captures(self) -> AsyncIterator[None]:
        """A capture doubles the page's scale until it is answered, so none may overlap another or a touch."""
        async with self._camera:
            if self._capture:
                await self._result(self._capture)
            if not self.loading:
                self._drop_capture()
            yield

    def _drop_capture(self) -> None:
        if self._capture and not self._capture.done():
            self._capture.set_result({})
            self._browser.send("Emulation.setDeviceMetricsOverride", self._session, **_SCREEN)

    async def _result(self, reply: asyncio.Future[Json], *, patient: bool = False) -> Json:
        deadline = time.monotonic() + _PATIENCE
        while not reply.done() and time.monotonic() < deadline:
            await asyncio.wait([reply], timeout=0.05)
            if self.loading and not patient:
                break
        return reply.result() if reply.done() else {}

    def _on_event(self, method: str, params: Json) -> None:
        is_top = params.get("frameId", params.get("frame", {}).get("id")) == self._target
        match method:
            case "Fetch.requestPaused" if params["request"]["url"].startswith(self.origin + "/"):
                self._browser.send("Fetch.continueRequest", self._session, requestId=params["requestId"])
            case "Fetch.requestPaused":
                self.exit = params["request"]["url"] if is_top else self.exit
                self._browser.send(
                    "Fetch.failRequest", self._session, requestId=params["requestId"], errorReason="Aborted"
                )
            case "Page.frameStartedNavigating" if is_top:
                self.loading = "samedocument" not in params["navigationType"].lower()
            case "Page.frameStoppedLoading" if is_top:
                self.loading = False
            case "Page.frameNavigated" if is_top:
                self.loading = False
                self._drop_capture()  # A capture of the old document may never be answered.
            case "Page.javascriptDialogOpening":
                self._browser.send("Page.handleJavaScriptDialog", self._session, accept=True)
            case "Runtime.bindingCalled" | "Page.windowOpen":
                self.exit = params.get("payload") or params["url"]
