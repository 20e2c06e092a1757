"""Writes an export so that it is whole or absent."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import sqlalchemy as sa

from mobileviews.dataset import droidbot
from mobileviews.errors import InputError, NotFoundError, StorageError
from mobileviews.storage.bucket import Bucket
from mobileviews.storage.schema import screens
from mobileviews.storage.store import Store

FORMATS: dict[str, Callable[[sa.Connection, Bucket, Path], None]] = {"droidbot": droidbot.write}


def export(store: Store, out: Path, layout: str) -> int:
    """Returns the number of screens. `out` must be absent or empty."""
    try:
        out = out.resolve()
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise InputError(f"{out} already exists: name a new or empty folder")
        with store.ledger.reading() as db:
            if not (count := db.scalar(sa.select(sa.func.count()).select_from(screens))):
                raise NotFoundError("the dataset has no screens to export")
            out.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-partial-") as scratch:
                (staged := Path(scratch) / "export").mkdir()
                FORMATS[layout](db, store.bucket, staged)
                staged.replace(out)
    except OSError as error:
        raise StorageError(f"cannot write {out}: {error.strerror}") from error
    return count
