"""Screen identity in the ledger.

Two screens are the same only if their trees are equal and their pictures all but equal. So the candidates for a
screen are the few with its tree hash, and writers with that hash in common take turns.
"""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from mobileviews.errors import InputError, NotFoundError
from mobileviews.model.screens import Fingerprint, Screen
from mobileviews.storage import rows
from mobileviews.storage.ledger import lock
from mobileviews.storage.schema import runs, screens

MAX_DISTANCE = 2
"""Bits of the 256. A changed clock or cursor stays within it; see docs/dataset.md."""
MAX_BATCH = 1000


class _Candidates:
    def __init__(self, db: sa.Connection, fingerprints: Sequence[Fingerprint]) -> None:
        self._by_tree: dict[str, list[tuple[int, str]]] = defaultdict(list)
        query = sa.select(screens.c.tree_hash, screens.c.picture_hash, screens.c.id).where(
            screens.c.tree_hash.in_({each.tree_hash for each in fingerprints})
        )
        for tree_hash, picture_hash, screen_id in db.execute(query):
            self.add(tree_hash, picture_hash, screen_id)

    def add(self, tree_hash: str, picture_hash: str, screen_id: str) -> None:
        self._by_tree[tree_hash].append((int(picture_hash, 16), screen_id))

    def match(self, fingerprint: Fingerprint) -> str | None:
        bits = int(fingerprint.picture_hash, 16)
        near = [((bits ^ other).bit_count(), screen_id) for other, screen_id in self._by_tree[fingerprint.tree_hash]]
        distance, screen_id = min(near, default=(MAX_DISTANCE + 1, ""))
        return screen_id if distance <= MAX_DISTANCE else None


def find(db: sa.Connection, fingerprints: Sequence[Fingerprint]) -> list[str | None]:
    _check_size(fingerprints)
    return list(map(_Candidates(db, fingerprints).match, fingerprints))


def register(db: sa.Connection, token: str, offered: Sequence[Screen]) -> tuple[list[str], int]:
    """Each screen's id, and how many screens the lease's run has added in all."""
    _check_size(offered)
    run = rows.fenced_run(db, token)
    lock(db, *(f"tree {screen.tree_hash}" for screen in offered))
    candidates, ids, added = _Candidates(db, offered), [], []
    for screen in offered:
        if not (screen_id := candidates.match(screen)):
            screen_id = hashlib.sha256(f"{screen.tree_hash}{screen.picture_hash}".encode()).hexdigest()[:32]
            candidates.add(screen.tree_hash, screen.picture_hash, screen_id)
            added.append(rows.dump(screen) | {"id": screen_id, "run": run.id})
        ids.append(screen_id)
    if added:
        db.execute(sa.insert(screens), added)
        db.execute(sa.update(runs).where(runs.c.id == run.id), {"screens": run.screens + len(added)})
    return ids, run.screens + len(added)


def get(db: sa.Connection, screen_id: str) -> Screen:
    if row := db.execute(sa.select(screens).where(screens.c.id == screen_id)).first():
        return rows.load(row, Screen)
    raise NotFoundError(f"there is no screen {screen_id[:64]!r}")


def _check_size(batch: Sequence[Fingerprint]) -> None:
    if len(batch) > MAX_BATCH:
        raise InputError(f"a call takes at most {MAX_BATCH:,} screens, not {len(batch):,}")
