"""What workers report of their devices."""

from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from mobileviews.errors import InputError
from mobileviews.model.jobs import Device
from mobileviews.storage import rows
from mobileviews.storage.ledger import upsert
from mobileviews.storage.schema import devices, installed, jobs


def report(db: sa.Connection, device: Device, packages: Sequence[str], now: datetime) -> None:
    if not device.serial:
        raise InputError("a device needs its serial")
    values = rows.dump(device) | {"reported_at": now} | ({} if device.problem else {"healthy_at": now})
    db.execute(upsert(db, devices).values(values).on_conflict_do_update(index_elements=["serial"], set_=values))
    if packages:
        db.execute(sa.delete(installed).where(installed.c.device == device.serial))
        db.execute(sa.insert(installed), [{"device": device.serial, "package": name} for name in set(packages)])
        db.execute(
            sa.update(jobs).where(jobs.c.name == device.job, jobs.c.mustered_at.is_(None)).values(mustered_at=now)
        )
