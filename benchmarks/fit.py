"""Crawls apps whose routes are known, and fits the explorer's networks to all the traces in a folder.

A crawl tries what the present networks favour. So after a large change, run it a few times, each with a new seed.
"""

import argparse
import asyncio
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from fitting import recording, samples, training
from fitting.samples import Effects, Sample
from fitting.traces import SUFFIX, Trace
from live import catalog
from live.browser import Browser
from live.install import install
from live.options import add_apps
from tables import print_table

from mobileviews.traversal.explorer.networks import Network

_GENERATED = (0, 1, 3, 5, 6, 7)  # Number 2 lies behind a login.
_PARALLEL = 4


async def record(apps: Sequence[catalog.App], args: argparse.Namespace) -> None:
    turns = asyncio.Semaphore(_PARALLEL)

    async def record_live(app: catalog.App, home: Path, seed: int) -> None:
        async with turns:
            trace = await recording.record_live(app, home, browser, seed, args.actions)
        trace.write(args.traces / f"{app.name}-{seed}{SUFFIX}")

    homes = {app.name: install(app, args.cache) for app in apps}
    async with Browser.launch() as browser:
        await asyncio.gather(*(record_live(app, homes[app.name], seed) for seed in args.seeds for app in apps))
    for seed in args.seeds:
        for number in _GENERATED:
            trace = await recording.record_generated(number, seed, args.actions)
            trace.write(args.traces / f"generated{number}-{seed}{SUFFIX}")


def collect(network: Network, traces: Sequence[Trace]) -> dict[str, list[Sample]]:
    families: dict[str, list[Sample]] = defaultdict(list)
    for app in sorted({trace.app for trace in traces}):
        own = [trace for trace in traces if trace.app == app]
        effects = Effects(own)
        for trace in own:
            is_novelty = network is Network.NOVELTY
            families[trace.family] += (
                samples.sample_arrivals(trace) if is_novelty else samples.sample_controls(trace, effects)
            )
    return families


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("traces", type=Path, help="a folder; the traces of earlier runs count too")
    add_apps(parser, ["tuned", "small", "training"])
    parser.add_argument("--seeds", nargs="*", type=int, default=[1], help="one crawl of each app for each; may be none")
    parser.add_argument("--actions", type=int, default=450, help="of each crawl")
    parser.add_argument("--check", action="store_true", help="also fit without each app in turn, and score on that app")
    args = parser.parse_args()
    apps = catalog.select(args.apps)
    if unseen := [app.name for app in apps if app.group == "unseen"]:
        raise SystemExit(f"{unseen[0]} must stay unseen, or its score would mean nothing.")
    args.traces.mkdir(parents=True, exist_ok=True)
    if args.seeds:
        asyncio.run(record(apps, args))
    if not (traces := [Trace.read(file) for file in sorted(args.traces.glob(f"*{SUFFIX}"))]):
        raise SystemExit(f"{args.traces} has no traces. Give --seeds, to record some.")
    for network in Network:  # A control's signals depend on the novelty of earlier screens, so that comes first.
        families = collect(network, traces)
        network.save(training.fit(families))
        print(f"Fitted {network} to {sum(map(len, families.values())):,} samples of {len(families)} apps.")
        if args.check:
            print_table(["Left out", "AUC"], [[name, f"{training.check(families, name):.2f}"] for name in families])


if __name__ == "__main__":
    main()
