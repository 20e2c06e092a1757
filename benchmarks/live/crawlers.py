"""The crawlers that are measured, as commands."""

import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from mobileviews.storage import LEDGER_FILE

_DEFAULT_ACTIONS = 1000


@dataclass(frozen=True)
class Baseline:
    name: str = "random"

    def command(self, serial: str, package: str, seed: int, _actions: int, _data: Path) -> list[str]:
        return [sys.executable, str(Path(__file__).with_name("baseline.py")), serial, package, str(seed)]

    def reason(self, _data: Path) -> str:
        return "failed"  # It never ends by itself.


@dataclass(frozen=True)
class MobileViews:
    name: str = "MobileViews"
    options: Sequence[str] = ()

    def command(self, serial: str, package: str, seed: int, actions: int, data: Path) -> list[str]:
        budget = max(actions, _DEFAULT_ACTIONS)
        options = [f"--device={serial}", f"--data={data}", f"--seed={seed}", f"--max-actions={budget}", *self.options]
        return [sys.executable, "-m", "mobileviews", "crawl", package, *options]

    def reason(self, data: Path) -> str:
        """Why it ended, as its ledger says."""
        for file in data.glob(LEDGER_FILE):
            with closing(sqlite3.connect(file)) as ledger:
                for (reason,) in ledger.execute("select reason from runs where reason is not null"):
                    return str(reason)
        return "failed"


Crawler = Baseline | MobileViews
