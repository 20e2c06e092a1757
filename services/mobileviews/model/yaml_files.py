"""Checks YAML before it is loaded. PyYAML builds whatever a file asks for, and keeps the last of two equal keys."""

from dataclasses import dataclass, field

import yaml

from mobileviews.errors import InputError

MAX_DEPTH = 32
MAX_VALUES = 500_000
MAX_CHARACTERS = 16 << 20

_PASTED = {"\t": "indent with spaces, not tabs", "\xa0": "it has a no-break space", "```": "remove the ``` lines"}


@dataclass
class _Collection:
    anchor: str | None
    values_before: int
    characters_before: int
    is_mapping: bool
    entries: int = 0
    keys: set[str] = field(default_factory=set)


def check_yaml(text: str | bytes) -> None:
    """An alias counts as all that it stands for. No message quotes the text, but a `yaml.YAMLError` may."""
    values = characters = 0
    sizes: dict[str | None, tuple[int, int]] = {}
    stack = [_Collection(None, 0, 0, is_mapping=False)]
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            sizes[done.anchor] = values - done.values_before, characters - done.characters_before
        elif isinstance(event, yaml.NodeEvent):
            _enter(stack[-1], event)
            size = 1, len(event.value) if isinstance(event, yaml.ScalarEvent) else 0
            if isinstance(event, yaml.AliasEvent):
                size = sizes.get(event.anchor, size)
                if any(each.anchor == event.anchor for each in stack):
                    raise _refusal(event, "an alias stands for something that holds it")
            elif isinstance(event, yaml.CollectionStartEvent):
                stack.append(_Collection(event.anchor, values, characters, isinstance(event, yaml.MappingStartEvent)))
            else:
                sizes[event.anchor] = size
            values, characters = values + size[0], characters + size[1]
            if len(stack) > MAX_DEPTH + 1:
                raise _refusal(event, f"it is nested more than {MAX_DEPTH} deep")
            if values > MAX_VALUES or characters > MAX_CHARACTERS:
                limits = f"{MAX_VALUES:,} keys and values or {MAX_CHARACTERS >> 20} MiB"
                raise _refusal(event, f"it has more than {limits}, with its aliases written out")


def locate(error: Exception, text: str) -> tuple[int, str]:
    """The line of a parser's error, and its cause if that is hard to see. Neither quotes the text."""
    unclosed = "flow" in str(getattr(error, "context", ""))  # It shows only at the end of the file.
    mark = getattr(error, "context_mark" if unclosed else "problem_mark", None)
    if not mark:
        return 0, ""
    nearby = "".join(text.split("\n")[max(mark.line - 1, 0) : mark.line + 1])
    return mark.line + 1, next((cause for sign, cause in _PASTED.items() if sign in nearby), "")


def _enter(parent: _Collection, event: yaml.NodeEvent) -> None:
    is_key, parent.entries = parent.is_mapping and parent.entries % 2 == 0, parent.entries + 1
    if is_key and isinstance(event, yaml.ScalarEvent) and event.value != "<<":
        if event.value in parent.keys:
            raise _refusal(event, "it has a key twice")
        parent.keys.add(event.value)


def _refusal(event: yaml.Event, cause: str) -> InputError:
    return InputError(f"line {event.start_mark.line + 1 if event.start_mark else 1}: {cause}")
