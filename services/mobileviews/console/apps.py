"""The apps of the dataset: each one's runs and page graph, and each run's trajectory."""

import sqlalchemy as sa
from aiohttp import web

from mobileviews.console import graph
from mobileviews.console.site import SITE, number_in, render
from mobileviews.errors import NotFoundError
from mobileviews.model.jobs import Run
from mobileviews.model.steps import Step
from mobileviews.storage import rows
from mobileviews.storage.schema import apps, runs, screens, steps

routes = web.RouteTableDef()

_APPS, _STEPS, _GRAPHED_STEPS = 60, 40, 3000


@routes.get("/apps")
async def listing(request: web.Request) -> web.Response:
    words, after = request.query.get("q", "").strip(), request.query.get("after", "")
    query = sa.select(runs, apps.c.title).outerjoin(apps, apps.c.package == runs.c.package)
    query = query.where(runs.c.package > after).order_by(runs.c.package, runs.c.job).limit(_APPS + 1)
    if words:
        query = query.where(
            runs.c.package.icontains(words, autoescape=True) | apps.c.title.icontains(words, autoescape=True)
        )
    found = await request.app[SITE].store.ledger.read(lambda db: db.execute(query).all())
    more = None
    if len(found) > _APPS:  # The last app may have more runs, so it goes to the next page, unless it fills this one.
        found = [row for row in found if row.package != found[-1].package] or found
        more = found[-1].package
    return render(request, "apps", runs=found, more=more, words=words)


@routes.get("/apps/{package}")
async def app(request: web.Request) -> web.Response:
    package, wanted = request.match_info["package"], number_in(request.query.get("run", "0"))

    def read(db: sa.Connection) -> dict[str, object]:
        query = sa.select(runs).where(runs.c.package == package).order_by(runs.c.actions.desc(), runs.c.id)
        if not (found := [rows.load(row, Run) for row in db.execute(query.limit(_APPS))]):
            raise NotFoundError(f"there is no app {package[:100]!r}")
        run = next((each for each in found if each.id == wanted), found[0])
        info = db.execute(sa.select(apps).where(apps.c.package == package)).first()
        return {"runs": found, "run": run, "info": info, "graph": graph.lay_out(_steps(db, run.id, 0, _GRAPHED_STEPS))}

    values = await request.app[SITE].store.ledger.read(read)
    return render(request, "app", 200, package=package, width=graph.WIDTH, height=graph.HEIGHT, **values)


@routes.get("/runs/{run}")
async def trajectory(request: web.Request) -> web.Response:
    wanted, after = number_in(request.match_info["run"]), number_in(request.query.get("after", "0"))

    def read(db: sa.Connection) -> dict[str, object]:
        if not (row := db.execute(sa.select(runs).where(runs.c.id == wanted)).first()):
            raise NotFoundError(f"there is no run {wanted}")
        found = _steps(db, wanted, after, _STEPS)
        displays = sa.select(screens.c.id, screens.c.display_width, screens.c.display_height)
        sizes = {
            each[0]: each[1:] for each in db.execute(displays.where(screens.c.id.in_([step.source for step in found])))
        }
        more = found[-1].number if found and found[-1].number < row.actions else None
        return {"run": rows.load(row, Run), "steps": found, "sizes": sizes, "more": more}

    return render(request, "trajectory", 200, **await request.app[SITE].store.ledger.read(read))


def _steps(db: sa.Connection, run: int, after: int, most: int) -> list[Step]:
    query = sa.select(steps).where(steps.c.run == run, steps.c.number > after).order_by(steps.c.number).limit(most)
    return [rows.load(row, Step) for row in db.execute(query)]
