"""How long commands, gRPC calls and console pages take, on 400 screens and on 1.2 million, in SQLite.

    python benchmarks/interfaces.py CACHE [--cpu]

The made-up datasets are built in CACHE on the first run, which takes a few minutes. Calls and pages go over loopback,
and their client is in the servers' process.
"""

import argparse
import asyncio
import contextlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import aiohttp
import click
import interfaces_data as data
from google.protobuf import descriptor_pool, message_factory
from tables import print_table

from mobileviews.cli import main as root
from mobileviews.console import server
from mobileviews.console.site import Site
from mobileviews.coordinator.leases import Timing
from mobileviews.coordinator.review_servicer import Interventions
from mobileviews.coordinator.servicer import Coordinator
from mobileviews.dedup.servicer import Dedup
from mobileviews.rpc.channel import Channel
from mobileviews.rpc.clients import CoordinatorClient
from mobileviews.rpc.server import serve
from mobileviews.storage.rows import MAX_PAGE
from mobileviews.storage.store import Store, open_store

Clock = Callable[[], float]
Trials = dict[str, Callable[[], Awaitable[object]]]

SIZES = (400, 1_200_000)
TOKEN = "benchmark"  # noqa: S105
REPEATS = 5


def cpu_time() -> float:
    return time.process_time() + sum(os.times()[2:4])


def command_lines(command: click.Command = root, *path: str) -> Iterator[tuple[str, ...]]:
    yield path
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_lines(inner, *path, name)


def time_command(clock: Clock, *words: object, answer: bytes = b"") -> float:
    """A command that is given an answer is expected to abort."""
    began = clock()
    done = subprocess.run([sys.executable, "-m", "mobileviews", *map(str, words)], input=answer, capture_output=True)  # noqa: PLW1510
    if done.returncode and not (answer and b"Aborted" in done.stderr):
        raise SystemExit(f"{words} failed: {done.stderr.decode()}")
    return clock() - began


def calls(channel: Channel, sample: data.Sample) -> Trials:
    def call(name: str, /, **fields: object) -> Callable[[], Awaitable[object]]:
        method = descriptor_pool.Default().FindMethodByName(f"mobileviews.v1.{name}")
        request, reply = map(message_factory.GetMessageClass, (method.input_type, method.output_type))
        path = f"/{method.containing_service.full_name}/{method.name}"
        stub: Any = channel.grpc.unary_unary(path, request.SerializeToString, reply.FromString)
        return partial(channel.call, stub, request(**fields))

    most = {"page_size": MAX_PAGE}
    return {
        "`GetJob`": call("Coordinator.GetJob", name=data.JOB),
        "`ListJobs`": call("Coordinator.ListJobs", **most),
        "`ListRuns`": call("Coordinator.ListRuns", job=data.JOB, **most),
        "`ListRuns`, leased": call("Coordinator.ListRuns", job=data.JOB, leased=True, **most),
        "`ListSteps`": call("Coordinator.ListSteps", run=sample.run, **most),
        "`ListDevices`": call("Coordinator.ListDevices", **most),
        "`GetIntervention`": call("Interventions.GetIntervention", run=sample.wall),
        "`ListInterventions`": call("Interventions.ListInterventions", **most),
        "`ListInterventions`, of a job": call("Interventions.ListInterventions", job=data.JOB, **most),
        "`ListPins`": call("Interventions.ListPins"),
        "`GetScreen`": call("Dedup.GetScreen", id=sample.screen),
        "`ListScreens`": call("Dedup.ListScreens", **most),
        "`ListScreens`, of an app": call("Dedup.ListScreens", package=sample.package, **most),
        "`ListSimilarScreens`, 7 bits": call("Dedup.ListSimilarScreens", id=sample.screen, max_distance=7, **most),
    }


def pages(browser: aiohttp.ClientSession, sample: data.Sample) -> Trials:
    async def get(path: str) -> None:
        async with browser.get(path.format(**sample._asdict()), raise_for_status=True) as reply:
            await reply.read()

    filters = ("", "?app={package}", "?language=zh-CN", "?resolution=720x1280", "?labelled=on", "?q=absent")
    filters += ("?app=absent", "?resolution=720", "?language=unknown")
    rare = ("?language=zh-CN&labelled=on", "?language=en-US&resolution=1x1", "?language=en-US&app={package}")
    paths = [
        *("/", "/review", "/review/{wall}", "/apps", "/apps?q=absent", "/apps/{package}", "/runs/{run}"),
        *("/apps?ending=crashing", "/runs/{run}/steps/2", "/tasks", "/tasks?app=absent"),
        *(f"/screens{each}" for each in (*filters, *rare)),
        *(f"/screens/{{screen}}{each}" for each in ("", "/picture", "/thumbnail", "/tree")),
        "/statistics",  # Last, as it starts a count that would slow the others.
    ]
    return {f"`{path}`": partial(get, path) for path in paths}


@contextlib.asynccontextmanager
async def hosted(store: Store, sample: data.Sample) -> AsyncIterator[Trials]:
    services = [Coordinator(store.ledger, Timing()), Interventions(store.ledger), Dedup(store.ledger)]
    async with serve(services, TOKEN) as port, Channel(f"127.0.0.1:{port}", TOKEN) as channel:
        site = Site(store, CoordinatorClient(channel), partial(Channel, token=TOKEN), TOKEN)
        async with (
            server.serve(site, "127.0.0.1", 0) as web_port,
            aiohttp.ClientSession(f"http://127.0.0.1:{web_port}", cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser,
        ):
            await browser.get(f"/?token={TOKEN}", allow_redirects=False)
            yield calls(channel, sample) | pages(browser, sample)


async def measure(folder: Path, size: int, clock: Clock) -> dict[str, list[float]]:
    """Each one's times, in order."""
    sample, times = data.build(folder, size), {}
    with open_store(folder) as store:
        async with hosted(store, sample) as trials:
            for name, trial in trials.items():
                for _ in range(REPEATS):
                    began = clock()
                    await trial()
                    times.setdefault(name, []).append(clock() - began)
    return times | {
        "`stats`": [time_command(clock, "stats", "--data", folder)],
        "`remove`, to its question": [time_command(clock, "remove", sample.package, "--data", folder, answer=b"n\n")],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a machine that is busy")
    options = parser.parse_args()
    clock = cpu_time if options.cpu else time.perf_counter

    helps = [time_command(clock, *words, "--help") for words in command_lines()]
    print(f"`--help` of {len(helps)} commands: median {statistics.median(helps):.2f} s, slowest {max(helps):.2f} s.")
    print(f"`--version`: {time_command(clock, '--version'):.2f} s.", end=" ")
    print(f"`apps list` of one app: {time_command(clock, 'apps', 'list', 'org.example.app'):.2f} s.\n")
    small, large = (asyncio.run(measure(options.cache / f"interfaces-{size}", size, clock)) for size in SIZES)
    seconds = {name: (statistics.median(small[name]), statistics.median(own), own[0]) for name, own in large.items()}
    rows = [[name, *(f"{1000 * each:,.0f}" for each in own)] for name, own in seconds.items()]
    print_table(["Milliseconds", *(f"{size:,} screens" for size in SIZES), "The same, the first time"], rows)


if __name__ == "__main__":
    main()
