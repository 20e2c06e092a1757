"""How long a list of 30,000 apps takes to load in each form, beside the form's usual parser alone."""

import asyncio
import csv
import io
import json
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import yaml
from tables import print_table

from mobileviews.catalog.arguments import entries_for
from mobileviews.model.apps import PLAY_CATEGORIES

APPS = 30_000


def make_rows() -> list[dict[str, object]]:
    chance = random.Random(1)
    return [
        {
            "package": f"com.example.maker{chance.randrange(9999)}.app{number}",
            "title": f"App {number}: notes, lists",
            "category": chance.choice(PLAY_CATEGORIES),
            "rating": round(chance.uniform(1, 5), 1),
            "installs": f"{10 ** chance.randrange(2, 10):,}+",
            "price": "Free",
            "version": f"{chance.randrange(20)}.{chance.randrange(20)}.1",
        }
        for number in range(APPS)
    ]


def as_table(rows: list[dict[str, object]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([rows[0], *(row.values() for row in rows)])
    return text.getvalue()


def cpu_seconds(work: Callable[[str], object], argument: str) -> float:
    start = time.process_time()
    work(argument)
    return time.process_time() - start


def load(path: str) -> None:
    if len(asyncio.run(entries_for([path]))) != APPS:
        raise SystemExit(f"{path} was misread")


def main() -> None:
    rows = make_rows()
    forms: dict[str, tuple[str, Callable[[str], object]]] = {
        "txt": ("".join(f"{row['package']}\n" for row in rows), str.splitlines),
        "csv": (as_table(rows, ","), lambda text: list(csv.DictReader(text.splitlines()))),
        "tsv": (as_table(rows, "\t"), lambda text: list(csv.DictReader(text.splitlines(), delimiter="\t"))),
        "json": (json.dumps(rows, indent=2), json.loads),
        "jsonl": ("\n".join(map(json.dumps, rows)), lambda text: list(map(json.loads, text.splitlines()))),
        "yaml": (yaml.dump(rows, Dumper=yaml.CSafeDumper), lambda text: yaml.load(text, yaml.CSafeLoader)),
    }
    table = []
    with tempfile.TemporaryDirectory() as folder:
        for form, (text, parse) in forms.items():
            (path := Path(folder, f"apps.{form}")).write_text(text, "utf-8")
            table.append([form, f"{cpu_seconds(load, str(path)):.2f} s", f"{cpu_seconds(parse, text):.2f} s"])
    print_table(["form", "load (CPU)", "usual parser alone"], table)


if __name__ == "__main__":
    main()
