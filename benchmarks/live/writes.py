"""What changed in a server's SQLite files, apart from what mere browsing changes. Other files are not compared."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from fnmatch import fnmatch
from pathlib import Path
from typing import TypeAlias

Row: TypeAlias = tuple[object, ...]
Tables: TypeAlias = dict[str, Counter[tuple[Row, Row]]]
"""By table, each row as its primary key and its values."""

_TABLES = "select name from sqlite_master where type = 'table' and name not like 'sqlite_%'"


def read(folder: Path, volatile: Sequence[str]) -> Tables:
    conditions = dict(rule.split(" where ", 1) for rule in volatile if " where " in rule)

    def counts(name: str) -> bool:
        return not any(fnmatch(name, rule) for rule in volatile)

    tables: Tables = {}
    for file in sorted(file for suffix in ("db", "sqlite", "sqlite3") for file in folder.rglob(f"*.{suffix}")):
        with closing(sqlite3.connect(file, timeout=10)) as database:
            database.text_factory = lambda raw: raw.decode(errors="replace")
            for table in filter(counts, [name for (name,) in database.execute(_TABLES)]):
                columns = database.execute("select name, pk from pragma_table_info(?)", [table]).fetchall()
                keys = [place for place, (_, primary) in enumerate(columns) if primary]
                kept = [place for place, (name, _) in enumerate(columns) if counts(f"{table}.{name}")]
                rows = database.execute(f'select * from "{table}" where ({conditions.get(table, "0")}) is not true')  # noqa: S608
                tables.setdefault(table, Counter()).update(
                    (tuple(row[place] for place in keys or kept), tuple(row[place] for place in kept)) for row in rows
                )
    return tables


def compare(old: Tables, new: Tables) -> list[str]:
    """One "table:+added/-removed/~changed" for each table that differs."""
    found = []
    for table in sorted(old.keys() | new.keys()):
        was, now = old.get(table, Counter()), new.get(table, Counter())
        added, removed = (Counter(key for key, _ in rows.elements()) for rows in (now - was, was - now))
        if added or removed:
            changed = (added & removed).total()
            found.append(f"{table}:+{added.total() - changed}/-{removed.total() - changed}/~{changed}")
    return found
