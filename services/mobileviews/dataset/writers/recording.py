"""One app's states, events and transition graph: what DroidBot's layout and the release's traces have in common."""

import functools
import html
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime

import msgspec

from mobileviews.dataset.contents import Contents, fetched
from mobileviews.dataset.records import GraphExtra, StepExtra, Trajectory
from mobileviews.dataset.writers.events import describe, to_event
from mobileviews.dataset.writers.states import Json, encode, flatten, to_state
from mobileviews.model.screens import Screen


class Recording:
    """Call its three methods in turn, and use up what they yield. `save` takes a path in the app's folder."""

    def __init__(
        self,
        contents: Contents,
        package: str,
        save: Callable[[str, bytes], object],
        tag: Callable[[datetime, int], str],
    ) -> None:
        self._contents, self._package, self._save, self._tag = contents, package, save, tag
        self._first: Screen | None = None
        self._nodes: list[Json] = []
        self._tree_keys: dict[str | None, str] = {}
        self._edges: dict[tuple[str, str], list[Json]] = defaultdict(list)
        self._runs: list[Trajectory] = []
        self._events = 0

    def write_states(self) -> Iterator[tuple[Json, str, bytes, bytes]]:
        """Yields each graph node with its tag, picture and state file."""
        for number, pair in enumerate(fetched(self._contents.pairs([self._package])), 1):
            tag = self._tag(pair.screen.captured_at, number)
            state, picture = {"tag": tag} | to_state(pair), f"states/screen_{tag}{pair.suffix}"
            self._save(picture, pair.picture)
            self._save(f"states/state_{tag}.json", text := encode(state))
            self._save(f"states/window_dump_{tag}.xml", pair.xml.encode())
            self._first = self._first or pair.screen
            self._tree_keys[pair.screen.id] = pair.screen.tree_key
            self._nodes.append(node := _node(pair.screen, picture, state["state_str_content_free"], first=number == 1))
            yield node, tag, pair.picture, text

    def events(self) -> Iterator[tuple[Json, StepExtra]]:
        """Each event file's content. The graph gets an edge only where both ends are dataset screens, and differ."""
        views = functools.lru_cache(64)(lambda key: flatten(self._contents.bucket.get(key).decode(), self._package))
        for run, trajectory in enumerate(self._contents.trajectories([self._package])):
            self._runs.append(msgspec.structs.replace(trajectory, steps=()))
            for step in trajectory.steps:
                self._events += 1
                key = step.action.element and self._tree_keys.get(step.source)
                event = to_event(step.action, views(key) if key else [], self._package)
                text, tag = describe(event, step.source), self._tag(step.taken_at, self._events)
                if step.source and step.target and step.source != step.target:
                    summary = {"event_id": self._events, "event_type": event["event_type"], "event_str": text}
                    self._edges[step.source, step.target].append(summary | {"view_images": []})
                ends = {"start_state": step.source, "stop_state": step.target}
                yield {"tag": tag, "event": event, "event_str": text, **ends}, StepExtra(run, step)

    def write_graph(self) -> None:
        graph = {
            "nodes": self._nodes,
            "edges": [_edge(source, target, events) for (source, target), events in self._edges.items()],
            "num_nodes": len(self._nodes),
            "num_edges": len(self._edges),
            "num_effective_events": sum(map(len, self._edges.values())),
            "num_reached_activities": len({node["activity"] for node in self._nodes}),
            "num_input_events": self._events,
            "time_spent": sum(run.seconds for run in self._runs),
            "app_package": self._package,
        }
        if first := self._first:
            graph |= {
                "test_date": f"{first.captured_at:%Y-%m-%d %H:%M:%S}",
                "device_serial": first.device,
                "device_model_number": first.model,
                "device_sdk_version": first.api_level,
                "app_main_activity": first.activity,
            }
        extra = GraphExtra(next(self._contents.apps([self._package]), None), tuple(self._runs))
        self._save("utg.js", b"var utg = \n" + encode(graph | {"mobileviews": msgspec.to_builtins(extra)}))


def _node(screen: Screen, picture: str, structure: str, *, first: bool) -> Json:
    facts = {"package": screen.package, "activity": screen.activity, "state_str": screen.id, "structure_str": structure}
    return {
        "id": screen.id,
        "shape": "image",
        "image": picture,
        "label": screen.activity.rpartition(".")[2] + "\n<FIRST>" * first,
        "title": _table(facts),
        "content": "\n".join(facts.values()),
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
