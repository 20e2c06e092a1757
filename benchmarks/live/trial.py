"""One crawl: a crawler, an app on a phone of its own, a seed and a budget."""

import asyncio
import contextlib
import os
import signal
import time
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from live.browser import Browser
from live.catalog import App
from live.crawlers import Crawler
from live.instance import run_app
from live.scores import Find, Score
from live.webview import WebView
from mobileviews import simulator
from mobileviews.android.adb import AdbServer

# A model, not a measurement: the middle of the ranges that public reports give for real phones.
DELAYS = simulator.Delays(
    tree=0.15,
    picture=0.15,
    injection=0.02,
    server_start=1,
    cold_start=1.5,
    hot_start=0,
    shell=0,
    program=0.02,
    programs={"dumpsys": 0.05, "input": 0.1, "screencap": 0.5, "uiautomator": 2.1},
)
# Each dump clears the accessibility cache, so a large tree is dear.
HEAVY_DELAYS = replace(DELAYS, tree=0.8, picture=0.08)
_STALLED_SECONDS = 120
_SECONDS_TO_STOP = 20
_BENCHMARKS = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Trial:
    """The crawler is stopped once it has had both `seconds` and `actions`."""

    crawler: Crawler
    app: App
    seed: int
    seconds: int
    actions: int = 0
    heavy: bool = False

    def folder(self, out: Path) -> Path:
        return out / (self.crawler.name + "-heavy" * self.heavy) / f"{self.app.name}-{self.seed}"

    def is_answered_by(self, score: Score) -> bool:
        """False if that crawl was stopped at a smaller budget."""
        return score.ended != "budget" or (score.seconds >= self.seconds and score.actions >= self.actions)


class _Watch:
    """A phone with the trial's app on it, and what that phone sees."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.routes = trial, trial.app.routes()
        self.phone = simulator.Phone([simulator.App(trial.app.definition.package, [simulator.Page("web")])])
        self.phone.delays = HEAVY_DELAYS if trial.heavy else DELAYS
        self.found: dict[str, Find] = {}
        self.began, self.crawler_cpu_seconds = time.monotonic(), 0.0

    @property
    def seconds(self) -> float:
        return round(time.monotonic() - self.began, 1)

    @property
    def actions(self) -> int:
        return len(self.phone.inputs) + self.phone.launches

    def see(self, route: str) -> None:
        name = "" if self.trial.app.group == "unseen" else route
        self.found.setdefault(route, Find(self.seconds, self.actions, name, route in self.routes))

    async def until_the_end(self, crawler: asyncio.subprocess.Process) -> str | None:
        """Why the crawler must be stopped, or None if it ended by itself."""
        self.began, process = time.monotonic(), psutil.Process(crawler.pid)
        while crawler.returncode is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                self.crawler_cpu_seconds = round(sum(process.cpu_times()[:4]), 1)
            if self.seconds >= self.trial.seconds and self.actions >= self.trial.actions:
                return "budget"
            if time.monotonic() - (self.phone.inputs[-1].at if self.phone.inputs else self.began) > _STALLED_SECONDS:
                return "stalled"
            await asyncio.sleep(0.25)
        return None


async def _stop(crawler: asyncio.subprocess.Process) -> None:
    """As a user would, with Ctrl-C."""
    for stop in (signal.SIGINT, signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError, TimeoutError):
            crawler.send_signal(stop)
            await asyncio.wait_for(crawler.wait(), _SECONDS_TO_STOP)


def _processor_seconds() -> tuple[float, float]:
    """The whole machine's so far: idle, and in all."""
    times = psutil.cpu_times()
    return times.idle + getattr(times, "iowait", 0), sum(times)


async def run(trial: Trial, folder: Path, home: Path, browser: Browser, adb: AdbServer) -> Score:
    """Leaves the crawler's output in the empty `folder` as log.txt, and its dataset as data/."""
    app, watch, data = trial.app, _Watch(trial), folder / "data"
    variables = {
        name: value for name, value in os.environ.items() if not name.startswith(("MOBILEVIEWS_", "ADB_SERVER"))
    }
    variables |= {"ANDROID_ADB_SERVER_ADDRESS": adb.host, "ANDROID_ADB_SERVER_PORT": str(adb.port)}
    variables["PYTHONPATH"] = os.pathsep.join([str(_BENCHMARKS), *filter(None, [os.environ.get("PYTHONPATH")])])
    async with contextlib.AsyncExitStack() as stack:
        instance = await stack.enter_async_context(run_app(app, home, browser))
        view = watch.phone.surfaces[app.definition.package] = WebView(instance.tab, app.definition, watch.see)
        serial = (await stack.enter_async_context(await simulator.Endpoint.open(watch.phone))).serial
        await adb.require(serial)
        stack.push_async_callback(adb.disconnect, serial)
        log = stack.enter_context((folder / "log.txt").open("wb"))
        command = trial.crawler.command(serial, app.definition.package, trial.seed, trial.actions, data)
        idle, total = _processor_seconds()
        crawler = await asyncio.create_subprocess_exec(
            *command, env=variables, stdout=log, stderr=log, start_new_session=True
        )
        stack.push_async_callback(_stop, crawler)
        stopped = await watch.until_the_end(crawler)
        if not browser.alive:
            raise SystemExit("Chromium has ended. The same command goes on from here.")
        idle_now, total_now = _processor_seconds()
        return Score(
            crawler=trial.crawler.name,
            app=app.name,
            group=app.group,
            seed=trial.seed,
            routes=len(watch.routes),
            found=list(watch.found.values()),
            seconds=watch.seconds,
            actions=watch.actions,
            ended=stopped or trial.crawler.reason(data),
            risky_taps=list(view.risky_taps),
            writes=instance.writes(),
            unanswered=sorted(set(watch.phone.unanswered)),
            crawler_cpu_seconds=watch.crawler_cpu_seconds,
            machine_busy=round(1 - (idle_now - idle) / (total_now - total), 2),
        )
