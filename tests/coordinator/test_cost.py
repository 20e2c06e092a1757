import pytest
import sqlalchemy as sa

from mobileviews.coordinator import leases

ROWS_READ = sa.text("SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname LIKE 'runs%'")


@pytest.mark.parametrize("place", ["postgres+minio"], indirect=True)
async def test_a_lease_does_not_read_a_queue_that_was_just_submitted(backend, store):
    packages = [f"org.example.app{number}" for number in range(5000)]
    await backend.start(packages[:10])
    await backend.coordinator.submit_job("job", packages)
    with store.ledger.writing() as db:
        before = db.scalar(ROWS_READ)
        lease, _ = leases.take(db, "job", "a", backend.now, leases.Timing())
        assert leases.renew(db, lease.token, backend.now, leases.Timing())
        assert 0 < db.scalar(ROWS_READ) - before < 100
