"""Runs the live benchmark's trials, a few phones at a time, and keeps each score as soon as it is known."""

import argparse
import asyncio
import shutil
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from live import trial as trials
from live.browser import Browser
from live.install import install
from live.scores import Score
from live.trial import Trial

from mobileviews.android.adb import AdbServer

_SCORE = "score.json"


def _kept_score(trial: Trial, out: Path) -> Score | None:
    file = trial.folder(out) / _SCORE
    return score if file.exists() and trial.is_answered_by(score := Score.read(file)) else None


async def _run(waiting: Sequence[Trial], homes: dict[str, Path], args: argparse.Namespace) -> None:
    queue = iter(enumerate(waiting, 1))

    async def work() -> None:
        for number, trial in queue:
            folder = trial.folder(args.out.resolve())
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            score = await trials.run(trial, folder, homes[trial.app.name], browser, adb)
            score.write(folder / _SCORE)
            if not args.keep:
                shutil.rmtree(folder / "data", ignore_errors=True)
            print(
                f"{number}/{len(waiting)} {score.crawler} on {score.app}, seed {score.seed}: {score.pages()} pages, "
                f"{score.actions} actions, {score.seconds:.0f} s, {score.ended}",
                file=sys.stderr,
            )

    if main := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, main.cancel)
    async with AdbServer.private() as adb, Browser.launch() as browser, asyncio.TaskGroup() as phones:
        for _ in range(args.parallel):
            phones.create_task(work())


def run_all(wanted: Sequence[Trial], args: argparse.Namespace) -> list[Score]:
    """The scores there are once all trials have run, or on Ctrl-C. One that `args.out` holds already is not rerun."""
    # The crawlers are stopped with SIGINT, and would inherit it as ignored from a shell's background job.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    waiting = [] if args.report else [trial for trial in wanted if not _kept_score(trial, args.out)]
    if waiting:
        homes = {trial.app.name: install(trial.app, args.cache) for trial in waiting}
        try:
            asyncio.run(_run(waiting, homes, args))
        except (KeyboardInterrupt, asyncio.CancelledError):
            print("Interrupted. The same command goes on from here.", file=sys.stderr)
    scores = [score for trial in wanted if (score := _kept_score(trial, args.out))]
    if len(scores) < len(wanted):
        print(f"Only {len(scores)} of {len(wanted)} crawls have ended.\n")
    return scores
