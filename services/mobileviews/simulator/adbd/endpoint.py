"""A phone's TCP port, to which `adb connect` connects."""

import asyncio
import functools
from typing import Self

from mobileviews.simulator.adbd import services
from mobileviews.simulator.adbd.link import Link
from mobileviews.simulator.device.phone import Phone


class Endpoint:
    """Serves one phone. Make one with `await Endpoint.open(phone)`."""

    def __init__(self, phone: Phone, host: str, port: int) -> None:
        self.phone, self.host, self.port = phone, host, port
        self._server: asyncio.Server | None = None
        self._links: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, phone: Phone, host: str = "127.0.0.1", port: int = 0) -> Self:
        """Start listening. Port 0 takes any free one."""
        endpoint = cls(phone, host, port)
        await endpoint.plug()
        return endpoint

    @property
    def serial(self) -> str:
        """The address to connect to, which is also what adb then calls the phone."""
        return f"{self.host}:{self.port}"

    async def plug(self) -> None:
        """Listen again on the same port."""
        if self._server is None:
            self._server = await asyncio.start_server(self._accept, self.host, self.port)
            self.port = self._server.sockets[0].getsockname()[1]

    async def unplug(self) -> None:
        """Drop every link and stop listening. The phone keeps its state, but u2.jar dies with its stream."""
        if self._server is not None:
            self._server.close()
            self._server = None
        # Let a link that was just accepted start, so that cancelling it closes its socket.
        await asyncio.sleep(0)
        for link in self._links:
            link.cancel()
        await asyncio.gather(*self._links, return_exceptions=True)

    async def close(self) -> None:
        await self.unplug()

    async def __aenter__(self) -> Self:
        await self.plug()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self._server is None:
            writer.transport.abort()
            return
        link = Link(functools.partial(services.route, self.phone), self.phone, writer)
        task = asyncio.create_task(link.serve(reader))
        self._links.add(task)
        task.add_done_callback(self._links.discard)
