"""One screen: its picture, its tree drawn over it, and its labels."""

import asyncio
import io
import mimetypes

import sqlalchemy as sa
from aiohttp import web
from PIL import Image

from mobileviews.console.site import SITE, render
from mobileviews.dedup import index
from mobileviews.model.hierarchy import parse_tree
from mobileviews.model.labels import ScreenLabels
from mobileviews.model.screens import Screen
from mobileviews.storage import rows
from mobileviews.storage.schema import labels

routes = web.RouteTableDef()

_THUMBNAIL = (360, 480)
_DRAWN_VIEWS = 1500
_FOREVER = {"Cache-Control": "private, max-age=31536000, immutable"}  # A screen's id names its content.


@routes.get("/screens/{id}")
async def page(request: web.Request) -> web.Response:
    screen, store = await _find(request), request.app[SITE].store
    tree = await asyncio.to_thread(lambda: parse_tree(store.bucket.get(screen.tree_key).decode()))
    query = sa.select(labels).where(labels.c.screen == screen.id)
    row = await store.ledger.read(lambda db: db.execute(query).first())
    views = [(view, sum(1 for _ in view.ancestors())) for view in tree.views[:_DRAWN_VIEWS]]
    return render(request, "screen", screen=screen, views=views, labels=row and rows.load(row, ScreenLabels))


@routes.get("/screens/{id}/picture")
async def picture(request: web.Request) -> web.Response:
    key = (await _find(request)).picture_key
    data = await asyncio.to_thread(request.app[SITE].store.bucket.get, key)
    return web.Response(body=data, content_type=mimetypes.guess_type(key)[0], headers=_FOREVER)


@routes.get("/screens/{id}/thumbnail")
async def thumbnail(request: web.Request) -> web.Response:
    key, out = (await _find(request)).picture_key, io.BytesIO()

    def shrink() -> None:
        image = Image.open(io.BytesIO(request.app[SITE].store.bucket.get(key)))
        image.thumbnail(_THUMBNAIL)
        image.convert("RGB").save(out, "JPEG", quality=82)

    await asyncio.to_thread(shrink)
    return web.Response(body=out.getvalue(), content_type="image/jpeg", headers=_FOREVER)


@routes.get("/screens/{id}/tree")
async def tree(request: web.Request) -> web.Response:
    data = await asyncio.to_thread(request.app[SITE].store.bucket.get, (await _find(request)).tree_key)
    return web.Response(body=data, content_type="text/plain", charset="utf-8", headers=_FOREVER)


async def _find(request: web.Request) -> Screen:
    return await request.app[SITE].store.ledger.read(index.get, request.match_info["id"])
