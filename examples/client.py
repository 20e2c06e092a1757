"""Follows a job to its end, then lists its apps and their screens.

Usage: MOBILEVIEWS_TOKEN=... python client.py JOB COORDINATOR DEDUP [CA_FILE]
"""

import asyncio
import os
import sys
from pathlib import Path

from mobileviews.rpc.channel import Channel
from mobileviews.rpc.clients import CoordinatorClient, DedupClient


async def main(name: str, coordinator_address: str, dedup_address: str, ca_file: str = "") -> None:
    token, ca = os.environ["MOBILEVIEWS_TOKEN"], Path(ca_file) if ca_file else None
    async with Channel(coordinator_address, token, ca=ca) as first, Channel(dedup_address, token, ca=ca) as second:
        coordinator, dedup = CoordinatorClient(first), DedupClient(second)
        async for job in coordinator.watch_job(name):
            print(f"{job.state}: {job.ended} of {job.apps} apps, {job.screens} screens")
        async for run in coordinator.runs(name):
            print(f"{run.package}: {run.reason} after {run.actions} actions")
            async for screen in dedup.screens(run.package):
                print(f"  {screen.activity} {screen.picture_key}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
