"""How long 30,000 apps take to load and queue, and what a lease then costs among 200 devices.

python benchmarks/queueing.py [--ledger postgresql://HOST/AN_EMPTY_DATABASE]
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

from lists import as_table, make_rows
from tables import print_table

from mobileviews import laptop
from mobileviews.android.adb import AdbServer
from mobileviews.catalog.arguments import entries_for
from mobileviews.coordinator.leases import Timing
from mobileviews.model.jobs import Device, Ending, EndReason
from mobileviews.model.policy import Policy
from mobileviews.model.profiles import Profile
from mobileviews.rpc.clients import CoordinatorClient
from mobileviews.storage.store import open_store

DEVICES, LEASES, FEW = 200, 40, 300
TIMING = Timing(absence=timedelta(hours=1), report_grace=timedelta())
SYSTEM = [f"com.android.system{number}" for number in range(300)]


async def queue(client: CoordinatorClient, job: str, file: Path, policy: Policy) -> float:
    began = time.perf_counter()
    await client.submit_job(job, await entries_for([str(file)]), policy)
    return time.perf_counter() - began


async def report_devices(client: CoordinatorClient, job: str, apps: Sequence[str]) -> None:
    """The apps are shared out among all devices but the first, which can install none."""
    for number in range(DEVICES):
        kind = {"api_level": 34, "abis": ("arm64-v8a",), "store": not apps} if number else {"api_level": 28}
        own = apps[number - 1 :: DEVICES - 1] if number else []
        await client.report_device(Device(serial=f"d{number}", job=job, **kind), [*SYSTEM, *own])


async def lease_milliseconds(client: CoordinatorClient, job: str, devices: Sequence[int]) -> float:
    times = []
    for number in devices:
        began = time.perf_counter()
        lease, _ = await client.lease_app(job, f"d{number}")
        times.append(time.perf_counter() - began)
        if bool(lease) != bool(number):
            raise SystemExit(f"{job}: device {number} got {lease}")
        if lease:
            await client.finish_app(lease, Ending(EndReason.EXPLORED))
    return 1000 * statistics.median(times)


async def measure(client: CoordinatorClient, folder: Path) -> None:
    rows = make_rows()
    linked = [row | {"url": f"https://example.org/{row['package']}.apk", "min_sdk": 30} for row in rows]
    cases = {
        f"{FEW} apps from the store": (rows[:FEW], Policy(), False),
        "From the store": (rows, Policy(), False),
        "From URLs": (linked, Policy(), False),
        "Already installed": (rows, Policy(), True),
        "From the store, in 7 profiles": (rows, Policy(profiles=(Profile(preset="paper"),)), False),
    }
    table = []
    for number, (name, (listed, policy, installed)) in enumerate(cases.items()):
        job, file = f"job{number}", folder / "apps.csv"
        file.write_text(as_table(listed, ","))
        seconds = await queue(client, job, file, policy)
        await report_devices(client, job, [str(row["package"]) for row in listed if installed])
        served = await lease_milliseconds(client, job, range(1, LEASES + 1))
        idle = await lease_milliseconds(client, job, [0] * LEASES)
        table.append([name, f"{seconds:.1f} s", f"{served:.0f} ms", f"{idle:.0f} ms"])
    print_table([f"{len(rows):,} apps", "Loading and queueing", "A lease", "Finding that none fits"], table)


async def main(ledger: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder, open_store(Path(folder), ledger, create=True) as store:
        async with laptop.host(store, AdbServer(), timing=TIMING) as services:  # adb is never called.
            await measure(services.coordinator, Path(folder))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--ledger", metavar="URL", help="SQLite if unset")
    asyncio.run(main(parser.parse_args().ledger))
