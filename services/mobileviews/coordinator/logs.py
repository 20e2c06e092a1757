"""Device logs that no run names any more."""

from collections.abc import Iterable

import sqlalchemy as sa

from mobileviews.storage.ledger import upsert
from mobileviews.storage.schema.captures import loose_objects


def note_loose(db: sa.Connection, logs: Iterable[tuple[str, str | None]]) -> None:
    """Keeps each key under its app's package, so that removing the app deletes the log too."""
    if loose := [{"package": package, "key": key} for package, key in logs if key]:
        db.execute(upsert(db, loose_objects).on_conflict_do_nothing(), loose)
