"""Turns a struct into the structural OpenAPI schema that Kubernetes asks for: no references, and no null."""

from typing import Any

import msgspec

Schema = dict[str, Any]


def schema_of(struct: type) -> Schema:
    root = msgspec.json.schema(struct)
    return _structural(root, root.pop("$defs"))


def _without_nulls(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {name: _without_nulls(each) for name, each in value.items() if each is not None}


def _structural(node: Schema, definitions: dict[str, Schema]) -> Schema:
    node = dict(node)
    if choices := node.pop("anyOf", None):
        (only,) = (choice for choice in choices if choice != {"type": "null"})
        return _structural(only | node, definitions)
    if reference := node.pop("$ref", None):
        return _structural(definitions[reference.rpartition("/")[2]] | node, definitions)

    node.pop("title", None)
    if "description" in node:
        node["description"] = " ".join(node["description"].split())
    if "enum" in node:
        node["type"] = "string"
    for loose, strict in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if strict in node:
            node |= {loose: node[strict], strict: True}
    node["default"] = _without_nulls(node.get("default"))
    if "properties" in node:
        node.pop("additionalProperties", None)  # Kubernetes refuses unknown fields by itself.
        node["properties"] = {name: _structural(each, definitions) for name, each in node["properties"].items()}
    for part in node.keys() & {"items", "additionalProperties"}:
        node[part] = _structural(node[part], definitions)
    return {name: value for name, value in node.items() if value is not None and (name, value) != ("required", [])}
