"""Cuts the episodes that jobs have ordered. The Coordinator writes the orders, and a worker may be waiting for one."""

import asyncio
import logging

import sqlalchemy as sa

from mobileviews.concurrency import first_of
from mobileviews.errors import MobileViewsError
from mobileviews.storage.schema import episode_orders as orders
from mobileviews.storage.schema import episodes, runs
from mobileviews.storage.store import Store
from mobileviews.tasks.cutting import cut_apps

ORDERED = episodes.c.package.in_(sa.select(runs.c.package).join_from(orders, runs).where(orders.c.may_pay))
"""Of a row of `episodes`: that a job asked for its app's tasks, and a service with a model filled the order."""

_CHOICE = 50  # Replicas draw from this many of the oldest orders, so that they seldom cut the same app.
_OPEN = sa.select(orders, runs.c.package).join_from(orders, runs).where(~orders.c.done)
_ANY_OPEN = sa.select(_OPEN.order_by(orders.c.run).limit(_CHOICE).subquery()).order_by(sa.func.random()).limit(1)
_log = logging.getLogger(__name__)


async def fill_orders(
    store: Store, stop: asyncio.Event, filled: asyncio.Event, poll_seconds: float = 1, *, may_pay: bool = False
) -> None:
    """Until `stop` is set and no order is open. It sets `filled` after each."""
    while True:
        last = stop.is_set()
        try:
            while await asyncio.to_thread(_fill_one, store, may_pay=may_pay):
                filled.set()
        except MobileViewsError as error:
            _log.warning("%s; trying again", error)
        if last:
            return
        await first_of(stop, seconds=poll_seconds)


def _fill_one(store: Store, *, may_pay: bool) -> bool:
    with store.ledger.reading() as db:
        if not (order := db.execute(_ANY_OPEN).first()):
            return False
    for message in cut_apps(store, [order.package]).damaged:
        _log.warning("%s", message)
    with store.ledger.writing() as db:  # If the run has grown meanwhile, its order stays open.
        same = (orders.c.run == order.run) & (orders.c.actions == order.actions)
        db.execute(sa.update(orders).where(same).values(done=True, may_pay=may_pay))
    return True
