"""All screens, filtered through the ledger's indexes, and searched by reading their trees."""

import asyncio
import contextlib
import html
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from aiohttp import web

from mobileviews.console.site import SITE, render
from mobileviews.errors import InputError, NotFoundError
from mobileviews.storage.bucket import Bucket
from mobileviews.storage.schema import labels, screens
from mobileviews.tasks import every

routes = web.RouteTableDef()

_PAGE = 48
_SEARCH_SECONDS = 0.1  # A search answers with what it has found by then, and the page asks for more.
_READERS = 8
_TEXTS = re.compile(r""" (?:text|content-desc)=(?:"([^"]+)"|'([^']+)')""")


@routes.get("/screens")
async def gallery(request: web.Request) -> web.Response:
    store, words = request.app[SITE].store, request.query.get("q", "").casefold().split()
    columns = (screens.c[name] for name in ("id", "package", "activity", "width", "height", "tree_key"))
    query = sa.select(*columns).where(*_filters(request.query)).order_by(screens.c.id).limit(_PAGE)
    deadline, after = time.monotonic() + _SEARCH_SECONDS, request.query.get("after", "")
    found: list[sa.Row[Any]] = []
    while True:
        batch = await store.ledger.read(_batch, query.where(screens.c.id > after))
        shares = (batch[start::_READERS] for start in range(_READERS))
        matches = await every(asyncio.to_thread(_matching, store.bucket, share, words) for share in shares)
        found += sorted((row for share in matches for row in share), key=lambda row: row.id)
        after = batch[-1].id if len(batch) == _PAGE else ""
        if not after or len(found) >= _PAGE or time.monotonic() > deadline:
            return render(request, "gallery", screens=found, more=after, asked=request.query)


def _filters(asked: Mapping[str, str]) -> list[sa.ColumnElement[bool]]:
    filters = [
        screens.c[column] == asked[name].strip()
        for name, column in (("app", "package"), ("language", "language"))
        if asked.get(name)
    ]
    if resolution := asked.get("resolution", "").strip():
        if not (size := re.fullmatch(r"([0-9]{1,5}) ?[x×] ?([0-9]{1,5})", resolution)):
            raise InputError("a resolution has the form 1080x1920")
        filters += [screens.c.width == int(size[1]), screens.c.height == int(size[2])]
    if asked.get("labelled"):
        filters.append(screens.c.id.in_(sa.select(labels.c.screen).where(labels.c.dropped_by == "")))
    return filters


def _batch(db: sa.Connection, query: sa.Select[Any]) -> Sequence[sa.Row[Any]]:
    return db.execute(query).all()


def _matching(bucket: Bucket, rows: Sequence[sa.Row[Any]], words: list[str]) -> list[sa.Row[Any]]:
    """Those that have every word in their package, their activity or their texts."""

    def matches(row: sa.Row[Any]) -> bool:
        text = f"{row.package} {row.activity}".casefold()
        if not all(word in text for word in words):
            with contextlib.suppress(NotFoundError):  # Its app is being removed.
                text += html.unescape(
                    " ".join(map("".join, _TEXTS.findall(bucket.read(row.tree_key).decode())))
                ).casefold()
        return all(word in text for word in words)

    return list(filter(matches, rows))
