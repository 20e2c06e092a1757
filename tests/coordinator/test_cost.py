"""What a device's calls cost PostgreSQL, in rows and statements."""

import contextlib

import pytest
import sqlalchemy as sa

from mobileviews.coordinator import devices, leases
from mobileviews.coordinator.bookmarks import Bookmarks
from mobileviews.model.jobs import Device, Progress
from mobileviews.model.steps import Chooser
from mobileviews.storage.schema import runs
from support.builders import step

pytestmark = pytest.mark.parametrize("place", ["postgres+minio"], indirect=True)

ROWS_READ = sa.text("SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname LIKE 'runs%'")
PACKAGES = [f"org.example.app{number}" for number in range(5000)]


@contextlib.contextmanager
def statements():
    sent = []

    def note(_connection, _cursor, statement, *_):
        sent.append(statement)

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        yield sent
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)


@pytest.mark.parametrize("plans", ["force_custom_plan", "force_generic_plan"])
@pytest.mark.parametrize("others", [0, 200])
async def test_a_device_reads_neither_the_queue_nor_the_leases_of_others(backend, store, others, plans):
    await backend.start(PACKAGES[:10])
    await backend.coordinator.submit_job("job", PACKAGES)
    if others:
        with store.ledger.writing() as db:
            busy = sa.update(runs).where(runs.c.package.in_(PACKAGES[-others:]))
            db.execute(busy.values(state="leased", device=runs.c.package, expires_at=backend.now))
            db.execute(sa.text("ANALYZE runs"))
    with store.ledger.writing() as db:
        db.connection.driver_connection.prepare_threshold = 0
        db.exec_driver_sql(f"SET plan_cache_mode = {plans}")
        before = db.scalar(ROWS_READ)
        lease, _ = leases.take(db, "job", "a", backend.now, leases.Timing(), Bookmarks())
        assert leases.renew(db, lease.token, backend.now, leases.Timing())
        leases.record(db, lease.token, [step(1)], Progress(1))
        assert 0 < db.scalar(ROWS_READ) - before < 100


@pytest.mark.parametrize("store_on_device", [False, True])
async def test_idle_devices_do_not_each_pass_over_the_apps_of_others(backend, store, store_on_device):
    await backend.start(PACKAGES)
    for serial in "bc":
        await backend.coordinator.report_device(Device(serial=serial, job="job", store=store_on_device), ["a.b"])
    backend.wait(61)
    bookmarks = Bookmarks()
    with store.ledger.writing() as db:
        assert leases.take(db, "job", "b", backend.now, leases.Timing(), bookmarks) == (None, False)
        before = db.scalar(ROWS_READ)
        assert leases.take(db, "job", "c", backend.now, leases.Timing(), bookmarks) == (None, False)
        assert db.scalar(ROWS_READ) - before < 100


async def test_expired_leases_are_looked_for_by_the_clock_and_not_by_the_call(backend):
    await backend.start(devices="abc")
    with statements() as sent:
        for device in "abc":
            await backend.lease(device)
        backend.wait(1)
        await backend.lease("b")
    assert sum("runs.expires_at <" in each and "runs.token" in each for each in sent) == 2


async def test_the_frequent_calls_send_few_statements(backend):
    await backend.start()
    lease = await backend.lease()
    for call, expected in [
        (backend.coordinator.renew_lease(lease), ["UPDATE", "SELECT"]),
        (backend.coordinator.report_device(Device(serial="a", job="job")), ["INSERT"]),
        (
            backend.coordinator.record_steps(lease, [step(1)], Progress(1, helper=Chooser.PERSON)),
            ["SELECT", "INSERT", "UPDATE"],
        ),
    ]:
        with statements() as sent:
            await call
        assert [each.split()[0] for each in sent] == expected


async def test_a_new_list_of_packages_writes_only_what_changed(backend, store):
    await backend.start(PACKAGES[:50])
    written = "SELECT n_tup_ins + n_tup_del FROM pg_stat_xact_user_tables WHERE relname = 'installed'"
    with store.ledger.writing() as db:
        before = db.scalar(sa.text(written))
        devices.report(db, Device(serial="a", job="job"), PACKAGES[1:51], backend.now)
        assert db.scalar(sa.text(written)) - before == 2
        assert set(db.scalars(sa.text("SELECT package FROM installed"))) == set(PACKAGES[1:51])
