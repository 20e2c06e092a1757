"""How the ledger connects to SQLite and to PostgreSQL."""

import math
import sqlite3
import time

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPIConnection

_CONNECTIONS = 15
_TRUSTED_SECONDS = 1.0
_POSTGRES_OPTIONS = {"connect_timeout": 5, "keepalives_idle": 15, "tcp_user_timeout": 30_000}


def for_sqlite(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(url, connect_args={"timeout": 20}, max_overflow=-1)
    sa.event.listen(engine, "connect", _configure_sqlite)
    return engine


def for_postgres(url: sa.URL) -> sa.Engine:
    """Every connection is kept: a new one costs the server a process, which must plan each statement anew."""
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args=_POSTGRES_OPTIONS,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_use_lifo=True,
    )

    @sa.event.listens_for(engine, "checkin")
    def note_use(_connection: object, entry: sa.pool.ConnectionPoolEntry) -> None:
        entry.info["used_at"] = time.monotonic()

    @sa.event.listens_for(engine, "checkout")
    def ping_if_rested(connection: DBAPIConnection, entry: sa.pool.ConnectionPoolEntry, _proxy: object) -> None:
        """The server may have restarted meanwhile. `pool_pre_ping` would add a round trip to every transaction."""
        if time.monotonic() - entry.info.get("used_at", math.inf) >= _TRUSTED_SECONDS:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error as error:
                raise sa.exc.InvalidatePoolError from error

    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # We say BEGIN ourselves; the driver would not for SELECT or CREATE.
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;")
    # Hashes scatter a batch over many pages: give it 16 MB of cache, and 64 MB of log between checkpoints.
    connection.executescript("PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 16000;")
