"""The layout of the MobileViews release: the pairs as Parquet and as zip files, the traces, and app metadata."""

import csv
import io
import itertools
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec
import pyarrow as pa

from mobileviews.catalog.writing import write_list
from mobileviews.dataset.contents import Contents
from mobileviews.dataset.selection import split
from mobileviews.dataset.writers.events import to_words
from mobileviews.dataset.writers.recording import Recording
from mobileviews.dataset.writers.shards import Row, write_file
from mobileviews.model.apps import Entry

_PAIRS, _TRACES = "MobileViews_Screenshots_ViewHierarchies", "MobileViews_Apps_CompleteTraces"
_SCHEMA = pa.schema([("image_content", pa.binary()), ("json_content", pa.string())])
_SHARD_SCREENS = 10_000
_COLUMNS = "package,title,category,rating,installs,price,version"
_RELEASE_COLUMNS = "appId,title,genre,score,installs,price,version"

_Files = tuple[str, bytes, bytes]  # The picture's suffix, the picture and the state.


def write(contents: Contents, out: Path, test_share: float) -> int:
    sizes = contents.sizes()
    for side, packages in split(sizes, test_share).items():
        root = out / (side if test_share else "")
        for folder in (f"{_PAIRS}/Parquets", f"{_PAIRS}/Zip_Files", f"{_PAIRS}/Index_CSV", f"{_TRACES}/Zip_Files"):
            (root / folder).mkdir(parents=True)
        pairs = (pair for package in packages for pair in _write_trace(contents, package, root / _TRACES / "Zip_Files"))
        total = sum(sizes[package] for package in packages)
        for first in range(0, total, _SHARD_SCREENS):
            last = min(first + _SHARD_SCREENS, total) - 1
            # The last shard uses `pairs` up, which completes the last trace.
            _write_shard(
                root / _PAIRS, first, last, itertools.islice(pairs, None if last == total - 1 else _SHARD_SCREENS)
            )
        listed = packages + sorted(contents.screenless() if side == "train" else ())
        if known := [Entry(info) for info in contents.apps(listed)]:
            table = write_list(known, "csv").replace(_COLUMNS, _RELEASE_COLUMNS, 1)
            (root / "AppMetadata.csv").write_bytes(table.encode())
    return sum(sizes.values())


def _write_trace(contents: Contents, package: str, folder: Path) -> Iterator[_Files]:
    """Yields the app's pairs on the way, so that each is read and converted once."""
    with zipfile.ZipFile(folder / f"{package}.zip", "w") as archive:
        recording = Recording(
            contents,
            package,
            lambda name, data: _add(archive, f"{package}/{name}", data),
            lambda _, number: str(number),
        )
        mapping = [["screen_id", "state_str", "structure_str", "vh_json_id", "vh_xml_id"]]
        for node, tag, picture, state in recording.write_states():
            trees = [f"{package}/states/state_{tag}.json", f"{package}/states/window_dump_{tag}.xml"]
            mapping.append([f"{package}/{node['image']}", node["id"], node["structure_str"], *trees])
            yield Path(node["image"]).suffix, picture, state
        actions = [["from_state", "to_state", "action", "mobileviews"]]
        for event, extra in recording.events():
            words = to_words(event["event"], extra.step.action)
            actions.append([event["start_state"], event["stop_state"], words, msgspec.json.encode(extra).decode()])
        _add(archive, f"{package}/screenshot_state_mapping.csv", _csv(mapping))
        _add(archive, f"{package}/actions.csv", _csv(actions))
        recording.write_graph()


def _write_shard(folder: Path, first: int, last: int, pairs: Iterable[_Files]) -> None:
    index = [["Image File", "JSON File"]]

    def rows(archive: zipfile.ZipFile) -> Iterator[tuple[Row, int]]:
        for number, (suffix, picture, state) in enumerate(pairs, first):
            index.append([f"{number}{suffix}", f"{number}.json"])
            _add(archive, index[-1][0], picture)
            _add(archive, index[-1][1], state)
            yield {"image_content": picture, "json_content": state.decode()}, len(picture) + len(state)

    with zipfile.ZipFile(folder / f"Zip_Files/MobileViews_{first}-{last}.zip", "w") as archive:
        write_file(folder / f"Parquets/MobileViews_{first}-{last}.parquet", _SCHEMA, rows(archive))
    (folder / f"Index_CSV/MobileViews_index_{first}-{last}.csv").write_bytes(_csv(index))


def _add(archive: zipfile.ZipFile, name: str, data: bytes) -> None:
    method = zipfile.ZIP_STORED if name.endswith((".jpg", ".png")) else zipfile.ZIP_DEFLATED
    archive.writestr(name, data, method, compresslevel=1)


def _csv(table: Iterable[Sequence[str]]) -> bytes:
    """No cell starts with an app's text, so none can be a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue().encode()
