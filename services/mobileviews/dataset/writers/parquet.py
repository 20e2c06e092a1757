"""Our own layout: three tables of sharded Parquet, with the card that tells Hugging Face `datasets` about them."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import jinja2

from mobileviews.dataset.columns import SCHEMAS, to_row
from mobileviews.dataset.contents import Contents, fetched
from mobileviews.dataset.selection import split
from mobileviews.dataset.stats import RULES
from mobileviews.dataset.writers.shards import Row, write_shards

_STEP_BYTES = 2000  # As Python objects.


def write(contents: Contents, out: Path, test_share: float) -> int:
    sides = split(contents.sizes(), test_share)
    apps = sum(map(len, sides.values()))
    sides["train"] += sorted(contents.screenless())
    seen: dict[str, Counter[str]] = {name: Counter() for name in ("languages", "resolutions", "models")}
    counts: dict[str, dict[str, int]] = {table: {} for table in SCHEMAS}
    for side, packages in sides.items():
        tables = {
            "screens": _screens(contents, packages, seen),
            "trajectories": ((to_row(each), _STEP_BYTES * len(each.steps)) for each in contents.trajectories(packages)),
            "apps": ((row := to_row(each), len(row["extra"])) for each in contents.apps(packages)),
        }
        for table, sized in tables.items():
            if count := write_shards(out / table, side, SCHEMAS[table], sized):
                counts[table][side] = count
    card = jinja2.Template(Path(__file__).with_name("card.md").read_text("utf-8"), trim_blocks=True)
    rule = RULES["screens_by_phash" if contents.selection.unique else "screens"]
    tables_written = {table: sizes for table, sizes in counts.items() if sizes}
    (out / "README.md").write_text(card.render(tables=tables_written, apps=apps, rule=rule, **seen) + "\n", "utf-8")
    return sum(counts["screens"].values())


def _screens(contents: Contents, packages: list[str], seen: dict[str, Counter[str]]) -> Iterator[tuple[Row, int]]:
    for pair in fetched(contents.pairs(packages)):
        screen = pair.screen
        seen["languages"][_word(screen.language.partition("-")[0])] += 1
        seen["resolutions"][f"{screen.width}x{screen.height}"] += 1
        if pair.labels and pair.labels.model:
            seen["models"][_word(pair.labels.model)] += 1
        image = {"bytes": pair.picture, "path": screen.id + pair.suffix}
        row = to_row(screen) | {"image": image, "tree": pair.xml, "labels": to_row(pair.labels)}
        yield row, len(pair.picture) + len(pair.xml)


def _word(text: str) -> str:
    """With nothing that means anything in Markdown or YAML."""
    return "".join(character if character.isalnum() or character in "./:_-" else "?" for character in text)
