"""What was done in a recording: from its event files, or else its `actions.csv`, or else its graph's edges."""

import contextlib
import functools
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime

from msgspec import Struct, field

from mobileviews.dataset.readers.events import Event, parse_words
from mobileviews.dataset.readers.folders import Folder, decode_json, natural
from mobileviews.dataset.readers.items import Omission, noting
from mobileviews.dataset.readers.tables import read_rows
from mobileviews.dataset.readers.trees import FlatView
from mobileviews.dataset.records import UNKNOWN_TIME, StepExtra
from mobileviews.errors import InputError

Views = Callable[[str | None], Sequence[FlatView]]
"""Gives a state's views."""

_TIME = re.compile(r"(\d{4})-(\d\d)-(\d\d)[_ T](\d\d):?(\d\d):?(\d\d)")


class Entry(Struct, kw_only=True):
    """An event file."""

    event: Event
    start_state: str | None = None
    stop_state: str | None = None
    mobileviews: StepExtra | None = None


class _EdgeEvent(Struct):
    event_id: int = 0
    event_type: str = ""
    event_str: str = ""


class Edge(Struct, kw_only=True):
    source: str | None = field(default=None, name="from")
    to: str | None = None
    events: list[_EdgeEvent] = []


def read_history(
    folder: Folder, edges: Sequence[Edge], views: Views, faults: list[Omission]
) -> Iterator[tuple[str, Entry, datetime]]:
    """Each entry, in order, with a name for messages and its time."""
    events = folder.child("events") if "events" in folder.folders else None
    if events and (files := [file for file in events.files if file.endswith(".json")]):
        for file in sorted(files, key=natural):
            with noting(events.path(file), faults):
                yield events.path(file), decode_json(events.read(file), Entry), read_time(file)
    elif "actions.csv" in folder:
        with noting(table := folder.path("actions.csv"), faults):
            for line, row in read_rows(folder.read("actions.csv"), "from_state", "to_state", "action"):
                with noting(name := f"{table}, line {line}", faults):
                    yield name, _from_row(row, views), read_time(row.get("timestamp", ""))
    else:
        listed = sorted(((each, edge) for edge in edges for each in edge.events), key=lambda pair: pair[0].event_id)
        for each, edge in listed:
            entry = Entry(event=_from_edge(each, views(edge.source)), start_state=edge.source, stop_state=edge.to)
            yield f"{folder.path('utg.js')}, event {each.event_id}", entry, UNKNOWN_TIME


def read_time(text: str) -> datetime:
    """DroidBot's times are in its computer's zone, which it does not record. They are taken as UTC."""
    with contextlib.suppress(ValueError):
        if match := _TIME.search(text):
            year, month, day, hour, minute, second = map(int, match.groups())
            return datetime(year, month, day, hour, minute, second, tzinfo=UTC)
    return UNKNOWN_TIME


def _from_row(row: dict[str, str], views: Views) -> Entry:
    if not row.get("action"):
        raise InputError("it has no action")
    return Entry(
        event=parse_words(row["action"], functools.partial(views, row.get("fromstate"))),
        start_state=row.get("fromstate"),
        stop_state=row.get("tostate"),
        mobileviews=decode_json(row["mobileviews"].encode(), StepExtra) if row.get("mobileviews") else None,
    )


def _from_edge(listed: _EdgeEvent, views: Sequence[FlatView]) -> Event:
    """From words such as `ScrollEvent(state=…, view=3eca…, direction=UP)`."""

    def word(pattern: str) -> str | None:
        match = re.search(pattern, listed.event_str, re.DOTALL)
        return match[1] if match else None

    target = word(r"view=(\w+)")
    return Event(
        event_type=listed.event_type,
        view=next((view for view in views if target and view.view_str == target), None),
        direction=word(r"direction=(\w+)"),
        name=word(r"name=(\w+)"),
        text=word(r", text=(.*)\)"),
        intent=word(r"intent='?(.*[^'])'?\)"),
    )
