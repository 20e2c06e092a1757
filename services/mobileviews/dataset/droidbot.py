"""DroidBot's output layout, one folder for each package: states, events and the transition graph."""

import hashlib
import html
import json
import shlex
from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from mobileviews.model.actions import Action, Gesture
from mobileviews.model.geometry import Box
from mobileviews.model.hierarchy import parse_tree
from mobileviews.model.screens import Screen
from mobileviews.model.steps import Step
from mobileviews.model.views import Tree, View
from mobileviews.storage import rows
from mobileviews.storage.bucket import Bucket
from mobileviews.storage.schema import runs, screens, steps

Json = dict[str, Any]

_EVENTS = {
    Gesture.TAP: ("touch", "TouchEvent"),
    Gesture.LONG_PRESS: ("long_touch", "LongTouchEvent"),
    Gesture.SCROLL: ("scroll", "ScrollEvent"),
    Gesture.TYPE: ("set_text", "SetTextEvent"),
    Gesture.KEY: ("key", "KeyEvent"),
    Gesture.LAUNCH: ("intent", "IntentEvent"),
    Gesture.RESTART: ("intent", "IntentEvent"),
    Gesture.OPEN: ("intent", "IntentEvent"),
}
_FLAGS = (
    "checkable",
    "checked",
    "clickable",
    "editable",
    "enabled",
    "focusable",
    "focused",
    "long_clickable",
    "scrollable",
    "selected",
)


def write(db: sa.Connection, bucket: Bucket, out: Path) -> None:
    for package in db.scalars(sa.select(screens.c.package).distinct()).all():
        found = db.execute(sa.select(screens).where(screens.c.package == package).order_by(screens.c.captured_at))
        app = _AppFolder(out / package, [rows.load(row, Screen) for row in found])
        app.write_states(bucket)
        query = sa.select(steps).join(runs).where(runs.c.package == package).order_by(steps.c.run, steps.c.number)
        app.write_events([rows.load(row, Step) for row in db.execute(query)])


class _AppFolder:
    def __init__(self, folder: Path, app_screens: list[Screen]) -> None:
        self._folder = folder
        self._screens = app_screens
        self._nodes: list[Json] = []
        self._views: dict[str, list[Json]] = {}
        for name in ("states", "events"):
            (folder / name).mkdir(parents=True)

    def write_states(self, bucket: Bucket) -> None:
        for number, screen in enumerate(self._screens, 1):
            tag = _tag(screen.captured_at, number)
            picture = f"states/screen_{tag}{Path(screen.picture_key).suffix}"
            (self._folder / picture).write_bytes(bucket.get(screen.picture_key))
            views = self._views[screen.id] = _flatten(
                parse_tree(bucket.get(screen.tree_key).decode()).of(screen.package)
            )
            structure = _md5(screen.activity, sorted({view["content_free_signature"] for view in views}))
            component = f"{screen.package}/{screen.activity}"
            state = {
                "tag": tag,
                "state_str": screen.id,
                "state_str_content_free": structure,
                "foreground_activity": component,
                "activity_stack": [component],
                "background_services": [],
                "width": screen.display_width,
                "height": screen.display_height,
                "views": views,
            }
            self._save(f"states/state_{tag}.json", state)
            self._nodes.append(_node(screen, picture, structure, first=number == 1))

    def write_events(self, app_steps: list[Step]) -> None:
        """The graph has an edge only where both ends are dataset screens, and differ."""
        edges: dict[tuple[str, str], list[Json]] = defaultdict(list)
        for number, step in enumerate(app_steps, 1):
            event, text = _event(step, self._views.get(step.source or "", []), self._screens[0].package)
            tag = _tag(step.taken_at, number)
            ends = {"start_state": step.source, "stop_state": step.target}
            self._save(f"events/event_{tag}.json", {"tag": tag, "event": event, "event_str": text, **ends})
            if step.source and step.target and step.source != step.target:
                summary = {"event_id": number, "event_type": event["event_type"], "event_str": text, "view_images": []}
                edges[step.source, step.target].append(summary)
        first, last = self._screens[0], self._screens[-1]
        graph = {
            "nodes": self._nodes,
            "edges": [_edge(source, target, events) for (source, target), events in edges.items()],
            "num_nodes": len(self._nodes),
            "num_edges": len(edges),
            "num_effective_events": sum(map(len, edges.values())),
            "num_reached_activities": len({screen.activity for screen in self._screens}),
            "num_input_events": len(app_steps),
            "test_date": f"{first.captured_at:%Y-%m-%d %H:%M:%S}",
            "time_spent": (last.captured_at - first.captured_at).total_seconds(),
            "device_serial": first.device,
            "device_model_number": first.model,
            "device_sdk_version": first.api_level,
            "app_package": first.package,
            "app_main_activity": first.activity,
        }
        self._save("utg.js", graph, prefix="var utg = \n")

    def _save(self, name: str, content: Json, prefix: str = "") -> None:
        # DroidBot's viewer runs utg.js as a script, and its readers open files in the local encoding: so ASCII.
        (self._folder / name).write_text(prefix + json.dumps(content), encoding="ascii")


def _flatten(tree: Tree) -> list[Json]:
    numbers = {view: number for number, view in enumerate(tree.views)}
    return [_view(view, numbers) for view in tree.views]


def _view(view: View, numbers: dict[View, int]) -> Json:
    bare = f"[class]{view.class_name}[resource_id]{view.resource_id or None}"
    flags = ",".join(name if getattr(view, name) else "" for name in ("enabled", "checked", "selected"))
    signature = f"{bare}[text]{view.text if 0 < len(view.text) <= 50 else None}[{flags}]"
    return {
        "temp_id": numbers[view],
        "parent": numbers[view.parent] if view.parent else -1,
        "children": [numbers[child] for child in view.children],
        "child_count": len(view.children),
        "class": view.class_name,
        "package": view.package,
        "resource_id": view.resource_id or None,
        "text": view.text or None,
        "content_description": view.description or None,
        "bounds": _corners(view.bounds),
        "size": f"{view.bounds.width}*{view.bounds.height}",
        "visible": True,
        "is_password": view.password,
        **{flag: getattr(view, flag) for flag in _FLAGS},
        "content_free_signature": bare,
        "signature": signature,
        "view_str": _md5(signature, numbers[view]),
    }


def _event(step: Step, views: list[Json], package: str) -> tuple[Json, str]:
    action, (kind, name) = step.action, _EVENTS[step.action.gesture]
    details: Json = {}
    if action.key:
        details["name"] = action.key.upper().replace("DELETE", "DEL")
    elif action.activity:
        details["intent"] = shlex.join(
            ["am", "start", *(["-d", action.text] if action.text else []), f"{package}/{action.activity}"]
        )
    elif kind == "intent":
        details["intent"] = f"am start {'-S ' * (action.gesture is Gesture.RESTART)}{package}"
    elif action.direction:
        details["direction"] = action.direction.upper()
    elif action.gesture is Gesture.TYPE:
        details["text"] = action.text
    words = {"state": step.source} | details
    if kind not in {"key", "intent"}:
        view = _target(action, views)
        words = {"state": step.source, "view": view and view["view_str"]} | details
        details |= {"view": view, "x": action.point and action.point.x, "y": action.point and action.point.y}
    return {"event_type": kind, **details}, f"{name}({', '.join(f'{key}={value}' for key, value in words.items())})"


def _target(action: Action, views: list[Json]) -> Json | None:
    """Nested layouts often share a class and bounds; the one that takes input is the target."""
    if not (element := action.element):
        return None
    wanted = (element.class_name, element.resource_id or None, _corners(element.bounds))
    found = [view for view in views if (view["class"], view["resource_id"], view["bounds"]) == wanted]
    return max(found, key=lambda view: view["scrollable" if action.direction else "clickable"], default=None)


def _node(screen: Screen, picture: str, structure: str, *, first: bool) -> Json:
    facts = {"package": screen.package, "activity": screen.activity, "state_str": screen.id, "structure_str": structure}
    label = screen.activity.rpartition(".")[2] + "\n<FIRST>" * first
    content = "\n".join(facts.values())
    return {
        "id": screen.id,
        "shape": "image",
        "image": picture,
        "label": label,
        "title": _table(facts),
        "content": content,
        **facts,
    }


def _edge(source: str, target: str, events: list[Json]) -> Json:
    return {
        "from": source,
        "to": target,
        "id": f"{source}-->{target}",
        "title": _table({str(event["event_id"]): event["event_str"] for event in events}),
        "label": ", ".join(str(event["event_id"]) for event in events),
        "events": events,
    }


def _table(cells: dict[str, str]) -> str:
    lines = "".join(f"<tr><th>{name}</th><td>{html.escape(value)}</td></tr>\n" for name, value in cells.items())
    return f'<table class="table">\n{lines}</table>'


def _tag(time: datetime, number: int) -> str:
    """DroidBot's tag is the second alone, but we take several screens in one."""
    return f"{time:%Y-%m-%d_%H%M%S}_{number:06}"


def _corners(box: Box) -> list[list[int]]:
    return [[box.left, box.top], [box.right, box.bottom]]


def _md5(*parts: object) -> str:
    return hashlib.md5(ascii(parts).encode(), usedforsecurity=False).hexdigest()
