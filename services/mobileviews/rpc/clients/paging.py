"""Reads a list to its end."""

from collections.abc import AsyncIterator
from typing import Any, TypeVar

import msgspec

from mobileviews.rpc.channel import Channel
from mobileviews.rpc.messages import unpack

S = TypeVar("S", bound=msgspec.Struct)


async def pages(channel: Channel, method: Any, request: Any, kind: type[S]) -> AsyncIterator[S]:  # noqa: ANN401
    """Every list's response has its items as field 1."""
    request.page_size = 1000
    while True:
        response = await channel.call(method, request)
        for item in getattr(response, response.DESCRIPTOR.fields_by_number[1].name):
            yield unpack(item, kind)
        if not response.next_page_token:
            return
        request.page_token = response.next_page_token
