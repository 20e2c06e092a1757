"""An action as DroidBot's event, and as the words of an `actions.csv`."""

import html
import shlex

from mobileviews.dataset.readers.events import KILL_APP
from mobileviews.dataset.writers.states import Json, corners
from mobileviews.model.actions import Action, Gesture

_KINDS = {
    Gesture.TAP: "touch",
    Gesture.LONG_PRESS: "long_touch",
    Gesture.SCROLL: "scroll",
    Gesture.TYPE: "set_text",
    Gesture.KEY: "key",
}


def to_event(action: Action, views: list[Json], package: str) -> Json:
    """`views` are those of the screen before."""
    kind = _KINDS.get(action.gesture, "intent")
    if kind == "intent":
        if action.text == KILL_APP:
            return {"event_type": KILL_APP, "stop_intent": f"am force-stop {package}"}
        return {"event_type": kind, "intent": _intent(action, package)}
    if action.key:
        return {"event_type": kind, "name": action.key.upper().replace("DELETE", "DEL")}
    point = action.point
    event = {"event_type": kind, "view": _target(action, views), "x": point and point.x, "y": point and point.y}
    if action.direction:
        event["direction"] = action.direction.upper()
    elif action.gesture is Gesture.TYPE:
        event["text"] = f"<{action.secret}>" if action.secret else action.text
    return event


def describe(event: Json, source: str | None) -> str:
    """DroidBot's `event_str`."""
    words = {"state": source} | {key: value for key, value in event.items() if key not in {"event_type", "x", "y"}}
    if words.get("view"):
        words["view"] = event["view"]["view_str"]
    name = event["event_type"].title().replace("_", "")
    return f"{name}Event({', '.join(f'{key}={value}' for key, value in words.items())})"


def to_words(event: Json, action: Action) -> str:
    element = ""
    if action.element:
        box, label = action.element.bounds, html.escape(action.element.label, quote=False)
        tag = {"set_text": "input", "scroll": "scrollbar"}.get(event["event_type"], "button")
        element = f"<{tag} bound_box={box.left},{box.top},{box.right},{box.bottom}>{label}</{tag}>"
    subject = event.get("intent") or event.get("name") or event.get("direction", "").lower()
    return " ".join(filter(None, [event["event_type"], subject, element, event.get("text")]))


def _intent(action: Action, package: str) -> str:
    if action.activity:
        link = ["-d", action.text] if action.text else []
        return shlex.join(["am", "start", *link, f"{package}/{action.activity}"])
    return action.text or f"am start {'-S ' * (action.gesture is Gesture.RESTART)}{package}"


def _target(action: Action, views: list[Json]) -> Json | None:
    """Nested layouts often share a class and bounds; the one that takes input is the target."""
    if not (element := action.element):
        return None
    wanted = (element.class_name, element.resource_id or None, corners(element.bounds))
    found = [view for view in views if (view["class"], view["resource_id"], view["bounds"]) == wanted]
    return max(found, key=lambda view: view["scrollable" if action.direction else "clickable"], default=None)
