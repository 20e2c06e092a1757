"""A screen as DroidBot's state, with its flat list of views."""

import hashlib
import json
from typing import Any

import msgspec

from mobileviews.dataset.contents import Pair
from mobileviews.dataset.records import StateExtra
from mobileviews.model.geometry import Box
from mobileviews.model.hierarchy import parse_document, read_view
from mobileviews.model.views import View

Json = dict[str, Any]

_FLAGS = (
    "checkable",
    "checked",
    "clickable",
    "enabled",
    "focusable",
    "focused",
    "long_clickable",
    "scrollable",
    "selected",
)


def to_state(pair: Pair) -> Json:
    screen, views = pair.screen, flatten(pair.xml, pair.screen.package)
    component = f"{screen.package}/{screen.activity}"
    return {
        "state_str": screen.id,
        "state_str_content_free": _md5(screen.activity, sorted({view["content_free_signature"] for view in views})),
        "foreground_activity": component,
        "activity_stack": [component],
        "background_services": [],
        "width": screen.display_width,
        "height": screen.display_height,
        "views": views,
        "mobileviews": msgspec.to_builtins(StateExtra(screen, pair.labels)),
    }


def flatten(xml: str, package: str) -> list[Json]:
    """The views in the app's windows, hidden ones included, in document order."""
    views: list[Json] = []
    windows = [node for node in parse_document(xml).iterchildren("node") if node.get("package") == package]
    pending: list[tuple[Any, View | None, int]] = [(node, None, -1) for node in reversed(windows)]
    while pending:
        node, parent, above = pending.pop()
        attributes, number = dict(node.items()), len(views)
        view = read_view(attributes, parent)
        views.append(_entry(view, attributes, number, above))
        if parent:
            views[above]["children"].append(number)
            views[above]["child_count"] += 1
        pending.extend((child, view, number) for child in node.iterchildren("node", reversed=True))
    return views


def corners(box: Box) -> list[list[int]]:
    return [[box.left, box.top], [box.right, box.bottom]]


def encode(content: Json) -> bytes:
    """DroidBot's viewer runs utg.js as a script, and its readers open files in the local encoding: so ASCII."""
    return json.dumps(content).encode()


def _entry(view: View, attributes: dict[str, str], number: int, parent: int) -> Json:
    bare, box = f"[class]{view.class_name}[resource_id]{view.resource_id or None}", view.bounds
    flags = ",".join(name if getattr(view, name) else "" for name in ("enabled", "checked", "selected"))
    signature = f"{bare}[text]{view.text if 0 < len(view.text) <= 50 else None}[{flags}]"
    return {
        "temp_id": number,
        "parent": parent,
        "children": [],
        "child_count": 0,
        "class": view.class_name,
        "package": view.package,
        "resource_id": view.resource_id or None,
        "text": view.text or None,
        "content_description": view.description or None,
        "bounds": corners(box),
        "bound_box": f"{box.left},{box.top},{box.right},{box.bottom}",
        "size": f"{box.width}*{box.height}",
        "visible": attributes.get("visible-to-user") != "false",
        "editable": attributes["editable"] == "true" if "editable" in attributes else view.editable,
        "is_password": view.password,
        **{flag: getattr(view, flag) for flag in _FLAGS},
        "content_free_signature": bare,
        "signature": signature,
        "view_str": _md5(signature, number),
    }


def _md5(*parts: object) -> str:
    return hashlib.md5(ascii(parts).encode(), usedforsecurity=False).hexdigest()
