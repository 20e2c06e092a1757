"""Writes Parquet files in small row groups, so that neither the writer nor a reader needs much memory."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

Row = dict[str, Any]

_GROUP_ROWS, _GROUP_BYTES = 1000, 24 << 20
_SHARD_BYTES = 480 << 20


def write_shards(folder: Path, stem: str, schema: pa.Schema, sized: Iterable[tuple[Row, int]]) -> int:
    """`stem-00000-of-00002.parquet` and so on, from rows with their rough sizes. Returns the number of rows."""
    groups, count = _groups(schema, sized), 0
    shards: list[Path] = []
    for first in groups:
        folder.mkdir(exist_ok=True)
        shards.append(path := folder / f"{stem}-{len(shards):05}")
        with _writer(path, schema) as writer:
            size = 0
            for group in itertools.chain([first], groups):
                writer.write_table(group)
                count, size = count + len(group), size + group.nbytes
                if size >= _SHARD_BYTES:
                    break
    for path in shards:
        path.rename(f"{path}-of-{len(shards):05}.parquet")
    return count


def write_file(path: Path, schema: pa.Schema, sized: Iterable[tuple[Row, int]]) -> None:
    with _writer(path, schema) as writer:
        for group in _groups(schema, sized):
            writer.write_table(group)


def _writer(path: Path, schema: pa.Schema) -> pq.ParquetWriter:
    return pq.ParquetWriter(path, schema, write_page_checksum=True, write_page_index=True, write_batch_size=16)


def _groups(schema: pa.Schema, sized: Iterable[tuple[Row, int]]) -> Iterator[pa.Table]:
    group: list[Row] = []
    total = 0
    for row, size in sized:
        group.append(row)
        total += size
        if len(group) == _GROUP_ROWS or total >= _GROUP_BYTES:
            yield pa.Table.from_pylist(group, schema)
            group, total = [], 0
    if group:
        yield pa.Table.from_pylist(group, schema)
