"""What a fleet costs: simulated phones behind the real adb server, with PostgreSQL, MinIO and a process a service.

    python benchmarks/fleet.py --quick 2 --slow 0 --minutes 2
    python benchmarks/fleet.py --quick 1 --slow 199 --minutes 30

A quick phone runs at full speed, and has its own `serve traversal` process. Slow phones share processes. A phone is
busy from the launch of an app to its last step. Nothing counts until the fleet has warmed up.
"""

import argparse
import asyncio
import itertools
import operator
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import psutil
import psycopg
from fleet_parts import JOB, QUICK_READ, SERVICES, TOKEN, Fleet, open_fleet
from tables import print_table

from mobileviews.model.policy import Limits, Policy
from mobileviews.rpc.channel import Channel
from mobileviews.rpc.clients import CoordinatorClient
from mobileviews.simulator import package_of

OURS = (*SERVICES, "traversal", "shared workers")
POLL_SECONDS = 5  # As the operator does.
MUSTER_SECONDS = 300
SAMPLES = 6
# A run's seconds are stored with its steps, so the time since a leased run's last step is added.
PROGRESS = """
    SELECT coalesce(sum(actions), 0), coalesce(sum(screens), 0), count(ended_at), coalesce(sum(seconds + coalesce((
        SELECT extract(epoch FROM now() - taken_at) FROM steps WHERE run = id AND number = actions AND state = 'leased'
    ), 0)), 0) FROM runs WHERE device = ANY(%s)
"""


class Work(NamedTuple):
    steps: int
    screens: int
    ended: int
    busy_seconds: float


@dataclass(frozen=True)
class Sample:
    time: float
    work: dict[str, Work]
    """By the part whose workers did it."""
    cpu_seconds: dict[str, float]
    mebibytes: dict[str, float]
    """Of a part's largest process."""


def cpu_seconds(process: psutil.Process) -> float:
    """With its children's, dead or alive: PostgreSQL has one for each connection."""
    return sum(process.cpu_times()[:4]) + sum(sum(child.cpu_times()[:2]) for child in process.children())


def sample(fleet: Fleet, groups: dict[str, list[str]]) -> Sample:
    parts = fleet.processes.items()
    cpu = {name: sum(map(cpu_seconds, processes)) for name, processes in parts}
    memory = {name: max(each.memory_info().rss for each in processes) / 2**20 for name, processes in parts}
    with psycopg.connect(fleet.ledger) as db:
        work = {name: Work(*db.execute(PROGRESS, [serials]).fetchone()) for name, serials in groups.items() if serials}
    print(f"{sum(each.steps for each in work.values()):,} steps so far", file=sys.stderr)
    return Sample(time.monotonic(), work, cpu, memory)


async def measure(options: argparse.Namespace) -> list[Sample]:
    async with open_fleet() as fleet, Channel(fleet.addresses["coordinator"], TOKEN) as channel:
        coordinator = CoordinatorClient(channel)

        async def watch(seconds: float) -> Sample:
            end = time.monotonic() + seconds
            while (left := end - time.monotonic()) > 0:
                await coordinator.get_job(JOB)
                await asyncio.sleep(min(left, POLL_SECONDS))
            return sample(fleet, groups)

        policy = Policy(limits=Limits(actions=options.actions))
        await coordinator.submit_job(JOB, map(package_of, range(options.apps)), policy)
        serials = fleet.plug(options.apps, [QUICK_READ] * options.quick + [options.read_seconds] * options.slow)
        groups = {"traversal": serials[: options.quick], "shared workers": serials[options.quick :]}
        fleet.start_workers(*groups.values())
        async with asyncio.timeout(MUSTER_SECONDS):
            while (await coordinator.get_job(JOB)).active < len(serials):  # noqa: ASYNC110 - it is another process
                await asyncio.sleep(1)
        warm_up = 10 + 3 * options.read_seconds * bool(options.slow)
        return [await watch(warm_up), *[await watch(options.minutes * 60 / SAMPLES) for _ in range(SAMPLES)]]


def cores(earlier: Sample, later: Sample, part: str) -> float:
    return (later.cpu_seconds[part] - earlier.cpu_seconds[part]) / (later.time - earlier.time)


def report(samples: Sequence[Sample], phones: dict[str, int]) -> None:
    first, last = samples[0], samples[-1]
    seconds = last.time - first.time
    done = {name: Work(*map(operator.sub, last.work[name], before)) for name, before in first.work.items()}
    spent = {name: seconds * count for name, count in phones.items()}
    paces = [
        [name, phones[name], *work[:3], f"{spent[name] / work.steps:.2f}", f"{work.busy_seconds / spent[name]:.1%}"]
        for name, work in done.items()
    ]
    print_table(["Workers", "Phones", "Steps", "New screens", "Ended apps", "Seconds a step", "Busy"], paces)

    used = {name: last.cpu_seconds[name] - before for name, before in first.cpu_seconds.items()}
    used["**Services and workers**"] = sum(used.get(name, 0) for name in OURS)
    steps = sum(work.steps for work in done.values())
    costs = [
        [name, 1000 * cpu / (done[name].steps if name in done else steps), f"{cpu / seconds:.3f}"]
        for name, cpu in used.items()
    ]
    print()
    print_table(["Part", "CPU a step, ms", "Cores"], costs)

    loads = [
        [name, *(f"{cores(*pair, name):.3f}" for pair in itertools.pairwise(samples))] for name in first.cpu_seconds
    ]
    minutes = [(each.time - first.time) / 60 for each in samples]
    print()
    print_table(["Cores until minute", *minutes[1:]], loads)

    memory = [[name, *(round(each.mebibytes[name]) for each in samples)] for name in first.mebibytes]
    print()
    print_table(["MiB at minute", *minutes], memory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", type=int, default=1, metavar="PHONES")
    parser.add_argument("--slow", type=int, default=199, metavar="PHONES")
    parser.add_argument("--read-seconds", type=float, default=12, help="what a slow phone takes over a tree or picture")
    parser.add_argument("--apps", type=int, default=30_000)
    parser.add_argument("--actions", type=int, default=100, help="each app's limit")
    parser.add_argument("--minutes", type=float, default=3)
    options = parser.parse_args()
    report(asyncio.run(measure(options)), {"traversal": options.quick, "shared workers": options.slow})


if __name__ == "__main__":
    main()
