"""Converts the lists of apps that a job is submitted with. They are long, and `messages` goes field by field."""

from collections.abc import Iterable, Iterator

import msgspec

from mobileviews.errors import InputError
from mobileviews.model.apps import AppInfo, Needs, Source
from mobileviews.v1 import apps_pb2

_BATCH_APPS, _BATCH_BYTES = 5000, 8 << 20


def pack_infos(infos: Iterable[AppInfo]) -> Iterator[list[apps_pb2.AppInfo]]:
    """In batches that fit a message. An app of which only the name is known is left out."""
    batch: list[apps_pb2.AppInfo] = []
    size = 0
    for fields in map(msgspec.to_builtins, infos):
        if len(fields) > 1:
            batch.append(apps_pb2.AppInfo(**fields))
            size += batch[-1].ByteSize()
        if len(batch) == _BATCH_APPS or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def unpack_sources(messages: Iterable[apps_pb2.Source]) -> tuple[Source, ...]:
    return tuple(
        Source(
            location=each.location,
            sha256=each.sha256,
            needs=Needs(min_sdk=each.needs.min_sdk or 1, abis=tuple(each.needs.abis)),
        )
        for each in messages
    )


def unpack_infos(messages: Iterable[apps_pb2.AppInfo]) -> list[AppInfo]:
    given = (
        {field.name: dict(value) if field.name == "extra" else value for field, value in each.ListFields()}
        for each in messages
    )
    try:
        return msgspec.convert(list(given), list[AppInfo])
    except msgspec.ValidationError as error:
        raise InputError(f"invalid AppInfo: {error}") from error
