"""The Arrow schemas of our Parquet layout, derived from the structs so that the two cannot drift apart."""

import json
from typing import Any

import msgspec
import pyarrow as pa
from msgspec import inspect

from mobileviews.dataset.records import Trajectory
from mobileviews.errors import InputError
from mobileviews.model.apps import AppInfo
from mobileviews.model.labels import ScreenLabels
from mobileviews.model.screens import Screen

VERSION = 1

_PLAIN = {
    inspect.StrType: pa.string(),
    inspect.EnumType: pa.string(),
    inspect.DictType: pa.string(),  # As JSON, since `datasets` has no map type.
    inspect.IntType: pa.int64(),
    inspect.FloatType: pa.float64(),
    inspect.BoolType: pa.bool_(),
    inspect.DateTimeType: pa.timestamp("us", "UTC"),
}


def _arrow(kind: inspect.Type) -> pa.DataType:
    match kind:
        case inspect.StructType():
            return pa.struct([(field.name, _arrow(field.type)) for field in kind.fields])
        case inspect.UnionType():  # With None, which every column allows.
            return _arrow(next(each for each in kind.types if not isinstance(each, inspect.NoneType)))
        case inspect.VarTupleType():
            return pa.list_(_arrow(kind.item_type))
    return _PLAIN[type(kind)]


def _fields(kind: type[msgspec.Struct]) -> list[pa.Field]:
    return list(_arrow(inspect.type_info(kind)))


def _schema(table: str, fields: list[Any], **metadata: str) -> pa.Schema:
    return pa.schema(fields, {"mobileviews": f"{table}/{VERSION}", **metadata})


_SCREEN = sorted(_fields(Screen), key=lambda field: field.name.endswith(("hash", "_key")))
SCHEMAS = {
    "screens": _schema(
        "screens",
        [
            ("image", pa.struct([("bytes", pa.binary()), ("path", pa.string())])),
            ("tree", pa.string()),
            *_SCREEN,
            ("labels", pa.struct(_fields(ScreenLabels))),
        ],
        huggingface=json.dumps({"info": {"features": {"image": {"_type": "Image"}}}}),
    ),
    "trajectories": _schema("trajectories", _fields(Trajectory)),
    "apps": _schema("apps", _fields(AppInfo)),
}


def table_of(schema: pa.Schema) -> str | None:
    """Which of our tables a file holds, if any."""
    table, _, version = (schema.metadata or {}).get(b"mobileviews", b"").decode().partition("/")
    if table and (table not in SCHEMAS or version != str(VERSION)):
        raise InputError(f"it has format {table}/{version}, and this release reads {VERSION}: upgrade mobileviews")
    return table or None


def to_row(value: object) -> Any:  # noqa: ANN401 - whatever Arrow takes
    """With every field, also of a struct that omits its defaults."""
    match value:
        case msgspec.Struct():
            return {name: to_row(getattr(value, name)) for name in value.__struct_fields__}
        case tuple():
            return [to_row(item) for item in value]
        case dict():
            return json.dumps(value, ensure_ascii=False)
    return value
