"""Runs crawlers on the test bed, a few phones at a time, and reads what the phones saw."""

import json
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

LIVE = ("weui", "sui-mobile", "framework7", "admin-lte", "oscar")
CRAWL = ("crawl", "{package}", "--device", "{serial}", "--data", "{out}")


@dataclass(frozen=True)
class Trial:
    crawler: str
    app: str
    seed: int
    seconds: int
    command: Sequence[str]


@dataclass(frozen=True)
class Score:
    trial: Trial
    found_at: list[float]
    """When each distinct page was first photographed, in seconds from the start of the crawler's process."""
    seconds: float
    risky_taps: int
    ended_itself: bool

    def pages(self, seconds: float) -> int:
        return sum(moment <= seconds for moment in self.found_at)


def mobileviews(seed: int, *options: str) -> list[str]:
    return [sys.executable, "-m", "mobileviews", *CRAWL, "--seed", str(seed), *options]


def run_all(testbed: Path, out: Path, trials: Sequence[Trial], parallel: int) -> list[Score]:
    """A trial whose scores are already in `out` is not run again."""

    def run(trial: Trial) -> Score:
        folder = out / trial.crawler / f"{trial.app}-{trial.seed}"
        if not (folder / "scores.json").exists():
            options = ["--apps", trial.app, "--seed", str(trial.seed), "--seconds", str(trial.seconds)]
            command = [testbed / "testbed", "run", *options, "--out", folder, "--", *trial.command]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        (seen,) = json.loads((folder / "scores.json").read_text())
        found_at = [second for second, _ in seen["found_at"]]
        return Score(trial, found_at, seen["seconds"], len(seen["risky_taps"]), seen["seconds"] < trial.seconds)

    with ThreadPoolExecutor(parallel) as pool:
        return list(pool.map(run, trials))


def print_table(header: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row) + " |")
