"""Writes lists that `lists` reads back unchanged."""

import csv
import io
import json
from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from mobileviews.catalog.tables import FORMULA
from mobileviews.model.apps import Entry

_FIRST_COLUMNS = ("package", "title", "category", "rating", "installs", "price", "version")


def write_list(entries: Sequence[Entry], form: str) -> str:
    """As `txt`, `jsonl` or `csv`. In the last two, an app has a row for each of its builds."""
    if form == "txt":
        return "".join(f"{entry.info.package}\n" for entry in entries)
    rows = [row for entry in entries for row in _rows(entry)]
    if form == "jsonl":
        return "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows)
    names = list(dict.fromkeys((*_FIRST_COLUMNS, *(name for row in rows for name in row))))
    text = io.StringIO()
    table = (names, *([str(row.get(name, "")) for name in names] for row in rows))
    csv.writer(text).writerows([f"'{cell}" if FORMULA.match(cell) else cell for cell in cells] for cells in table)
    return text.getvalue()


def _rows(entry: Entry) -> Iterator[dict[str, object]]:
    fields = asdict(entry.info)
    extra = fields.pop("extra")
    builds = [
        {"apk": each.location, "sha256": each.sha256, "min_sdk": each.needs.min_sdk, "abis": " ".join(each.needs.abis)}
        for each in entry.sources
    ]
    for build in builds or [{}]:
        row = {name: value for name, value in (fields | build).items() if value not in ("", None)}
        yield row | {name: value for name, value in extra.items() if name not in row}
