"""Writes an export so that it is whole or absent."""

import contextlib
import importlib
import shutil
from collections.abc import Iterator
from pathlib import Path

import filelock

from mobileviews.dataset.contents import Contents
from mobileviews.dataset.selection import Selection
from mobileviews.dataset.writers import WRITERS
from mobileviews.errors import InputError, NotFoundError, StorageError
from mobileviews.storage.store import Store


def export(
    store: Store, out: Path, layout: str, selection: Selection | None = None, test_share: float | None = None
) -> int:
    """Returns the number of screens. `out` must be absent or empty. By default only `grounding` has a test split."""
    if layout not in WRITERS:
        raise InputError(f"{layout[:40]!r} is not a format: use {', '.join(WRITERS)}")
    writer = importlib.import_module(f"mobileviews.dataset.writers.{WRITERS[layout]}")
    share = 0.1 * (layout == "grounding") if test_share is None else test_share
    try:
        out = out.resolve()
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise InputError(f"{out} already exists: name a new or empty folder")
        with store.ledger.reading() as db:
            contents = Contents(db, store.bucket, selection or Selection())
            _check(contents)
            with _staged(out) as staged:
                return int(writer.write(contents, staged, share))
    except OSError as error:
        raise StorageError(f"cannot write {out}: {error.strerror or error}") from error


def _check(contents: Contents) -> None:
    if named := contents.selection.apps:
        whole = Contents(contents.db, contents.bucket, Selection(apps=named))
        if unknown := set(named).difference(whole.sizes(), whole.screenless()):
            raise NotFoundError(f"the dataset has no app {min(unknown)[:255]!r}")
    if not contents.sizes():
        filtered = contents.selection.narrows_apps or named
        raise NotFoundError("no screen passes the filters" if filtered else "the dataset has no screens to export")


@contextlib.contextmanager
def _staged(out: Path) -> Iterator[Path]:
    """A hidden folder that becomes `out`. Its name is fixed, so that the next export clears what a killed one left."""
    scratch = out.with_name(f".{out.name}-partial")
    scratch.mkdir(parents=True, exist_ok=True)
    try:
        held = filelock.FileLock(scratch / "lock").acquire(blocking=False)
    except filelock.Timeout:
        raise InputError(f"another export is writing {out}") from None
    try:
        with held:
            shutil.rmtree(staged := scratch / "export", ignore_errors=True)
            staged.mkdir()
            yield staged
            staged.replace(out)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
