"""One app's recording: DroidBot's output folder, or a trace of the MobileViews release."""

import contextlib
import functools
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from mobileviews.dataset.readers import pairs
from mobileviews.dataset.readers.events import Event, parse_words, to_action
from mobileviews.dataset.readers.folders import Folder, decode_json, natural
from mobileviews.dataset.readers.items import Item, Omission, Shot, Trace, noting
from mobileviews.dataset.readers.tables import read_rows
from mobileviews.dataset.readers.trees import FlatView, State
from mobileviews.dataset.records import UNKNOWN_TIME, GraphExtra, StepExtra, Trajectory
from mobileviews.errors import InputError
from mobileviews.model.geometry import Box
from mobileviews.model.hierarchy import extract_xml
from mobileviews.model.screens import Owner
from mobileviews.model.steps import Chooser, Scene, Step

_STATE = re.compile(r"state_(.+)\.json")
_TAG = re.compile(r"(\d{4})-(\d\d)-(\d\d)_(\d\d)(\d\d)(\d\d)")
_PERMISSION = re.compile(r"permissioncontroller|packageinstaller")


class _Graph(Struct, kw_only=True):
    app_package: Owner | None = None
    device_serial: str | None = None
    device_model_number: str | None = None
    device_sdk_version: Annotated[int, Meta(ge=0, lt=1000)] | None = None
    time_spent: Annotated[float, Meta(ge=0, lt=1e9)] | None = None
    mobileviews: GraphExtra = GraphExtra()


class _EventFile(Struct, kw_only=True):
    event: Event
    start_state: str | None = None
    stop_state: str | None = None
    mobileviews: StepExtra | None = None


class Recording:
    def __init__(self, folder: Folder, *, all_apps: bool) -> None:
        self._folder, self._states, self._all_apps = folder, folder.child("states"), all_apps
        self._graph = _Graph()
        self._app = ""
        self._display = Box(0, 0, 0, 0)
        self._ids: dict[str, str] = {}
        self._scenes: dict[str | None, Scene] = {}
        self._files: dict[str, str] = {}
        self._steps: dict[int, list[Step]] = {}
        self._omitted: list[Omission] = []

    def read(self) -> Iterator[Item]:
        files = sorted(filter(_STATE.fullmatch, self._states.files), key=natural)
        if "utg.js" in self._folder:
            with noting(self._folder.path("utg.js"), self._omitted):
                script = self._folder.read("utg.js")
                self._graph = decode_json(script[script.find(b"{") :].rstrip(b"; \r\n"), _Graph)
        self._app = self._graph.app_package or pairs.main_app(self._folder, self._states, files)
        for file in files:
            with noting(self._states.path(file), self._omitted):
                yield self._read_state(file)
        yield from pairs.lone_pictures(self._states)
        if "events" in self._folder.folders:
            self._read_events(self._folder.child("events"))
        if "actions.csv" in self._folder and not self._steps:
            with noting(self._folder.path("actions.csv"), self._omitted):
                self._read_actions()
        yield from self._omitted
        if self._graph.mobileviews.app:
            yield self._graph.mobileviews.app
        yield from self._traces()

    def _read_state(self, file: str) -> Shot | Omission:
        state = decode_json(self._states.read(file), State)
        if state.views is None and not state.state_str:
            raise InputError("it is not a state of DroidBot's")
        if not (picture := pairs.picture_for(self._states, file)):
            raise InputError("it has no picture")
        shot = pairs.from_state(self._states.path(picture), self._states.read(picture), state, self._app)
        if isinstance(shot, Omission):
            return Omission(self._states.path(file), shot.reason)
        if shot.original:
            self._restore_dump(shot, f"window_dump_{file[6:-5]}.xml")
        shot.device, shot.model = self._graph.device_serial or "", self._graph.device_model_number or ""
        shot.api_level, shot.captured_at = self._graph.device_sdk_version or 0, _time(file)
        others = " ".join({shot.package, state.component[0]} - {self._app, ""})
        if others and not shot.original:
            self._scenes.setdefault(state.state_str, Scene.PERMISSION if _PERMISSION.search(others) else Scene.OUTSIDE)
            return shot if self._all_apps else Omission(self._states.path(file), pairs.OUTSIDE)
        self._display = Box(0, 0, *shot.display)
        if state.state_str and state.state_str not in self._files:
            self._scenes[state.state_str], self._files[state.state_str] = Scene.APP, file
            shot.alias, shot.ids = state.state_str, self._ids
        return shot

    def _restore_dump(self, shot: Shot, file: str) -> None:
        """An export of ours has the tree as captured beside each state. It counts unless the state was edited."""
        if file in self._states:
            with noting(self._states.path(file), self._omitted):
                xml = extract_xml(self._states.read(file).decode())
                if pairs.from_xml(shot.name, shot.picture, xml, shot.package).tree_hash == shot.tree_hash:
                    shot.xml = xml

    def _read_events(self, folder: Folder) -> None:
        for file in sorted((each for each in folder.files if each.endswith(".json")), key=natural):
            with noting(folder.path(file), self._omitted):
                self._add(folder.path(file), decode_json(folder.read(file), _EventFile), _time(file))

    def _read_actions(self) -> None:
        for line, row in read_rows(self._folder.read("actions.csv"), "from_state", "to_state", "action"):
            with noting(name := f"{self._folder.path('actions.csv')}, line {line}", self._omitted):
                if not row.get("action"):
                    raise InputError("it has no action")
                event = parse_words(row["action"], functools.partial(self._views, row.get("fromstate", "")))
                entry = _EventFile(event=event, start_state=row.get("fromstate"), stop_state=row.get("tostate"))
                if row.get("mobileviews"):
                    entry.mobileviews = decode_json(row["mobileviews"].encode(), StepExtra)
                self._add(name, entry, _time(re.sub(r"[ T](\d\d):(\d\d):", r"_\1\2", row.get("timestamp", ""))))

    def _views(self, state: str) -> list[FlatView]:
        return (state in self._files and decode_json(self._states.read(self._files[state]), State).views) or []

    def _add(self, name: str, entry: _EventFile, time: datetime) -> None:
        if extra := entry.mobileviews:
            self._steps.setdefault(extra.run, []).append(extra.step)
        elif action := to_action(entry.event, self._display):
            source, target = (end if end in self._files else None for end in (entry.start_state, entry.stop_state))
            scene = self._scenes.get(entry.stop_state, Scene.UNREADABLE)
            self._steps.setdefault(0, []).append(
                Step(
                    number=0,
                    source=source,
                    target=target,
                    action=action,
                    chooser=Chooser.RULE,
                    scene=scene,
                    taken_at=time,
                )
            )
        else:
            self._omitted.append(Omission(name, "the event is not a gesture"))

    def _traces(self) -> Iterator[Trace]:
        plain = Trajectory(package=self._app, device=self._graph.device_serial, seconds=self._graph.time_spent or 0)
        runs = dict(enumerate(self._graph.mobileviews.runs))
        for number in sorted(runs.keys() | self._steps.keys()) if self._app else ():
            run = runs.get(number) or msgspec.structs.replace(plain, screens=len(set(self._files)))
            yield Trace(msgspec.structs.replace(run, steps=tuple(self._steps.get(number, ()))), self._ids)


def is_recording(folder: Folder) -> bool:
    return "states" in folder.folders and any(map(_STATE.fullmatch, folder.child("states").files))


def _time(tag: str) -> datetime:
    """DroidBot's tags are in its computer's zone, which it does not record. They are taken as UTC."""
    with contextlib.suppress(ValueError):
        if match := _TAG.search(tag):
            year, month, day, hour, minute, second = map(int, match.groups())
            return datetime(year, month, day, hour, minute, second, tzinfo=UTC)
    return UNKNOWN_TIME
