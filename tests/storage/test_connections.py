"""How the ledger uses its connections to PostgreSQL."""

import contextlib

import psycopg
import pytest
import sqlalchemy as sa

from mobileviews.storage import engines, schema

pytestmark = pytest.mark.parametrize("place", ["postgres+minio"], indirect=True)

PROCESS = sa.text("SELECT pg_backend_pid()")


def test_bursts_of_calls_start_no_new_server_process(store):
    def burst():
        with contextlib.ExitStack() as stack:
            return {stack.enter_context(store.ledger.writing()).scalar(PROCESS) for _ in range(15)}

    assert burst() == burst()


def test_reading_keeps_prepared_statements(store):
    for _ in range(10):
        with store.ledger.reading() as db:
            db.execute(sa.select(schema.jobs))
    with store.ledger.reading() as db:
        prepared = db.scalars(sa.text("SELECT statement FROM pg_prepared_statements"))
        assert any("FROM jobs" in each for each in prepared)


def test_a_connection_that_broke_at_rest_is_replaced_unnoticed(place, store, monkeypatch):
    monkeypatch.setattr(engines, "_TRUSTED_SECONDS", 0)
    with store.ledger.reading() as db:
        broken = db.scalar(PROCESS)
    with psycopg.connect(place[1]) as other:
        other.execute("SELECT pg_terminate_backend(%s, 10000)", [broken])
    with store.ledger.reading() as db:
        assert db.scalar(PROCESS) != broken
