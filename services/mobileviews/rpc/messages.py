"""Converts between the model's structs and the protobuf messages that have the same fields.

An enum value such as `EndReason.TIME_LIMIT` pairs with `END_REASON_TIME_LIMIT`. Incoming messages are validated
against the struct's constraints.
"""

import functools
import re
from datetime import UTC
from typing import Any, TypeVar

import msgspec
from google.protobuf.descriptor import EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp

from mobileviews.errors import InputError

M = TypeVar("M", bound=Message)
S = TypeVar("S", bound=msgspec.Struct)


def pack(record: msgspec.Struct, kind: type[M]) -> M:
    return kind(**_to_fields(record, kind.DESCRIPTOR.fields))


def unpack(message: Message, kind: type[S]) -> S:
    try:
        return msgspec.convert(_from_fields(message), kind)
    except msgspec.ValidationError as error:
        raise InputError(f"invalid {message.DESCRIPTOR.name}: {error}") from error


def _to_fields(record: msgspec.Struct, fields: Any) -> dict[str, Any]:  # noqa: ANN401 - a sequence of descriptors
    values = ((field, getattr(record, field.name)) for field in fields)
    return {
        field.name: [_to_value(field, item) for item in value] if field.is_repeated else _to_value(field, value)
        for field, value in values
        if value is not None
    }


def _to_value(field: FieldDescriptor, value: object) -> object:
    if field.enum_type:
        return _enum_names(field.enum_type).index(str(value))
    if field.message_type and isinstance(value, msgspec.Struct):
        return _to_fields(value, field.message_type.fields)
    return value


def _from_fields(message: Message) -> dict[str, object]:
    values: dict[str, object] = {}
    for field in message.DESCRIPTOR.fields:
        value = getattr(message, field.name)
        if field.is_repeated:
            values[field.name] = [_from_value(field, item) for item in value]
        elif message.HasField(field.name) if field.has_presence else value or not field.enum_type:
            values[field.name] = _from_value(field, value)
    return values


def _from_value(field: Any, value: object) -> object:  # noqa: ANN401 - a descriptor of either protobuf runtime
    if field.enum_type and isinstance(value, int):
        names = _enum_names(field.enum_type)
        return names[value] if 0 <= value < len(names) else value
    if isinstance(value, Timestamp):
        return value.ToDatetime(UTC)
    return _from_fields(value) if isinstance(value, Message) else value


@functools.cache
def _enum_names(enum: EnumDescriptor) -> list[str]:
    """The model's spelling of each value, by number."""
    prefix = re.sub(r"(?<=.)([A-Z])", r"_\1", enum.name).upper() + "_"
    return [value.name.removeprefix(prefix).lower().replace("_", "-") for value in enum.values]
