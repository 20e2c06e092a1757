"""Lists in JSON, JSON Lines and YAML. Every scalar is read as the text that was written, so version 1.10 stays so."""

import itertools
import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from mobileviews.catalog.columns import Row, names_an_app, plain
from mobileviews.catalog.mentions import is_mention
from mobileviews.catalog.tables import LineError
from mobileviews.errors import InputError

MAX_DEPTH = 32
MAX_JSON_VALUES = 5_000_000  # Keys count too. A scraper writes about 130 for an app.
MAX_YAML_VALUES = 2_000_000  # Fewer, as they can only be counted by parsing them.
Place = tuple[int | str, ...]
"""The way to a row, starting with the number of its document. Its line is looked up only if it is wanted."""

_WRAPPERS = {"apps", "applications", "packages", "results", "items", "data"}
_GAP = re.compile(r"(?:[\s,:]+|(?:#|//).*)*+")
_TOKEN = re.compile(r'"(?:[^"\\]+|\\.)*+"?|[\[{]|(?:#|//).*|[^\s,:\[\]{}"]+')
_NULLS = {"", "~", "null", "Null", "NULL"}


def rows_in(value: object, place: Place = ()) -> Iterator[tuple[Place, Row]]:
    """Takes names and records, in lists, under their packages, or under other keys such as `apps`."""
    if len(place) > MAX_DEPTH:
        raise InputError(f"it is nested more than {MAX_DEPTH} deep")
    if isinstance(value, list):
        for number, each in enumerate(value):
            yield from rows_in(each, (*place, number))
    elif not isinstance(value, dict):
        yield from rows_in({"app": _text(value)}, place)
    elif inner := _groups(value):
        for key in inner:
            yield from rows_in(value[key], (*place, key))
    elif not names_an_app(value) and any(map(is_mention, value)):
        for key, each in value.items():
            yield (*place, key), _row(each if isinstance(each, dict) else {"title": each}) | {"package": key}
    elif any((row := _row(value)).values()):
        yield place, row


def _groups(record: dict[str, Any]) -> list[str]:
    """The keys under which apps are listed, if this is no app itself."""
    keys = [key for key, value in record.items() if isinstance(value, list | dict)]
    if not keys or names_an_app(record.keys() - keys) or any(map(is_mention, keys)):
        return []
    if wrappers := [key for key in keys if plain(key) in _WRAPPERS]:
        return wrappers
    return [] if any(isinstance(value, str) and is_mention(value) for value in record.values()) else keys


def _row(record: dict[str, Any]) -> Row:
    return {key: value.strip() if isinstance(value, str) else _text(value) for key, value in record.items() if key}


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs) and (lost := [key for key, value in pairs if mapping[key] != value]):
        raise ValueError(f"the key {lost[0][:80]!r} is there twice")
    return mapping


_JSON = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, object_pairs_hook=_mapping)


def load_json(text: str) -> list[Any]:
    """The values, of which JSON has one and JSON Lines many."""
    # Counted before they take up memory. Each has two characters or more, with what parts it from the next.
    if len(text) > 2 * MAX_JSON_VALUES and any(itertools.islice(_TOKEN.finditer(text), MAX_JSON_VALUES, None)):
        raise _too_many(MAX_JSON_VALUES)
    return [value for _, value in _json_values(text, 0)]


def json_line(text: str, place: Place) -> int:
    position = -1
    for step in place:
        values = _json_values(text, position + 1, inside=position >= 0)
        if isinstance(step, str):
            position = next(at for (_, key), (at, _) in zip(values, values, strict=True) if key == step)
        else:
            position = next(at for number, (at, _) in enumerate(values) if number == step)
    return text.count("\n", 0, position) + 1


def _json_values(text: str, position: int, *, inside: bool = False) -> Iterator[tuple[int, Any]]:
    while (gap := _GAP.match(text, position)) and (start := gap.end()) < len(text):
        if inside and text[start] in "]}":
            return
        try:
            value, position = _JSON.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise LineError(error.lineno, f"not valid JSON: {error.msg}") from error
        except (ValueError, RecursionError) as error:
            raise LineError(text.count("\n", 0, start) + 1, f"not valid JSON: {error}") from error
        yield start, value


def load_yaml(text: str) -> list[Any]:
    """The documents. Building them from the parser's events is several times as fast as `yaml.load`."""
    stack: list[list[Any]] = [[]]
    anchors: dict[str, str | None] = {}
    values = 0
    try:
        for event in _events(text):
            if (values := values + isinstance(event, yaml.NodeEvent)) > MAX_YAML_VALUES:
                raise _too_many(MAX_YAML_VALUES)
            if type(event) is yaml.ScalarEvent:
                stack[-1].append(value := None if event.value in _NULLS and not event.style else event.value)
                if event.anchor:
                    anchors[event.anchor] = value
            else:
                _follow(event, stack, anchors)
    except yaml.MarkedYAMLError as error:
        raise LineError(_line(error.problem_mark), f"not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise InputError(f"not valid YAML: {str(error).splitlines()[0]}") from error
    except ValueError as error:
        raise LineError(_line(event.start_mark), str(error)) from error
    return stack[0]


def _follow(event: yaml.Event, stack: list[list[Any]], anchors: dict[str, str | None]) -> None:
    if isinstance(event, yaml.CollectionStartEvent):
        if len(stack) > MAX_DEPTH:
            raise ValueError(f"it is nested more than {MAX_DEPTH} deep")
        stack.append([])
    elif isinstance(event, yaml.CollectionEndEvent):
        items = stack.pop()
        if isinstance(event, yaml.SequenceEndEvent):
            stack[-1].append(items)
        else:
            stack[-1].append(_mapping(list(zip(map(str, items[::2]), items[1::2], strict=True))))
    elif isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors or len(anchors[event.anchor] or "") > 255:  # Larger ones can multiply.
            raise ValueError(f"the alias *{event.anchor} does not stand for a short text: write it out")
        stack[-1].append(anchors[event.anchor])


def yaml_line(text: str, place: Place) -> int:
    """A key that is not plainly written, such as an alias, has the line of its mapping."""
    events, mark = _events(text), None
    for step in place:
        nodes = _nodes(events)
        if isinstance(step, str):
            pairs = zip(nodes, nodes, strict=True)
            found = next((key for key, _ in pairs if getattr(key, "value", None) == step), None)
        else:
            found = next(itertools.islice(nodes, step, None))
        if not found:
            break
        mark = found.start_mark
    return _line(mark)


def _events(text: str) -> Iterator[yaml.Event]:
    return iter(yaml.CBaseLoader(text).get_event, None)


def _nodes(events: Iterator[yaml.Event]) -> Iterator[yaml.NodeEvent]:
    """The start of each node in the collection that has just begun. `events` then stands right behind that start."""
    depth = 0
    for event in events:
        if isinstance(event, yaml.NodeEvent) and not depth:
            yield event
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth < 0:
            return


def _too_many(limit: int) -> InputError:
    return InputError(f"it has more than {limit:,} keys and values: leave out some columns, or save it as CSV")


def _line(mark: Any) -> int:  # noqa: ANN401
    return mark.line + 1 if mark else 1
