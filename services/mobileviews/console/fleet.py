"""The first page: jobs and devices, as they stand."""

import sqlalchemy as sa
from aiohttp import web

from mobileviews.console.site import SITE, render
from mobileviews.model.jobs import Run, RunState
from mobileviews.storage import rows
from mobileviews.storage.schema import jobs, runs
from mobileviews.tasks import every

routes = web.RouteTableDef()

_JOBS = 12
_DEVICES = 300


@routes.get("/")
async def fleet(request: web.Request) -> web.Response:
    site = request.app[SITE]
    names, at_work = await site.store.ledger.read(_current)
    devices = [device async for device in site.coordinator.devices()]
    devices.sort(key=lambda device: (not device.problem, device.serial not in at_work, not device.job))
    return render(
        request,
        "fleet",
        jobs=await every(map(site.coordinator.get_job, names)),
        devices=devices[:_DEVICES],
        more_devices=len(devices[_DEVICES:]),
        at_work=at_work,
    )


def _current(db: sa.Connection) -> tuple[list[str], dict[str, Run]]:
    """The latest jobs, those at work first, and the run on each device."""
    leased = [rows.load(row, Run) for row in db.execute(sa.select(runs).where(runs.c.state == RunState.LEASED))]
    latest = sa.select(jobs.c.name).order_by(jobs.c.name.not_in({run.job for run in leased}), jobs.c.created_at.desc())
    return list(db.scalars(latest.limit(_JOBS))), {run.device or "": run for run in leased}
