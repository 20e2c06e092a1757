import asyncio
import contextlib
import io
import os
import re
import subprocess

import adbutils
import pytest
from lxml import etree
from PIL import Image

from mobileviews.simulator import Endpoint, Phone
from mobileviews.simulator.device import capture
from mobileviews.simulator.shell.interpreter import run_line
from mobileviews.simulator.ui.dump import Dialect


class User:
    """Works a phone through its shell, without adb."""

    def __init__(self, phone):
        self.phone = phone

    async def run(self, line):
        return await run_line(self.phone, line, lambda data: asyncio.sleep(0))

    async def out(self, line):
        return (await self.run(line)).out.decode()

    async def launch(self, package):
        component = (await self.out(f"cmd package resolve-activity --brief {package}")).split()[-1]
        return await self.out(f"am start -W -n {component}")

    async def tree(self):
        xml = await capture.read_tree(self.phone, Dialect(resident=True, sdk=self.phone.sdk), every_window=True)
        return etree.fromstring(xml.encode())

    async def texts(self):
        nodes = (await self.tree()).xpath("//node[@package != 'com.android.systemui']")
        return [node.get("text") for node in nodes if node.get("text")]

    async def picture(self):
        return Image.open(io.BytesIO((await self.run("screencap -p")).out))

    async def tap(self, name, *, millis=0):
        query = "//node[@text=$name or @content-desc=$name or substring-after(@resource-id, '/')=$name]"
        node = (await self.tree()).xpath(query, name=name)[0]
        left, top, right, bottom = map(int, re.findall(r"\d+", node.get("bounds")))
        point = f"{(left + right) // 2} {(top + bottom) // 2}"
        await self.run(f"input swipe {point} {point} {millis}" if millis else f"input tap {point}")

    async def back(self):
        await self.run("input keyevent 4")

    @property
    def page(self):
        return self.phone.foreground[1]


@pytest.fixture
def start():
    """Makes a phone without delays, and opens its one app."""

    async def start(app, **options):
        user = User(Phone([app], **{"latency": 0, **options}))
        await user.launch(list(user.phone.packages)[-1])
        return user

    return start


class Adb:
    """The real adb client, talking to the tests' own server."""

    def __init__(self, port):
        self.port = port
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("ADB_", "ANDROID_"))}
        self.env |= {"ANDROID_ADB_SERVER_PORT": str(port), "ADB_MDNS": "0", "ADB_EMU": "0", "ADB_USB": "0"}

    def run(self, *args, timeout=60):
        command = [adbutils.adb_path(), *map(str, args)]
        return subprocess.run(
            command, env=self.env, stdin=subprocess.DEVNULL, capture_output=True, timeout=timeout, check=False
        )

    async def __call__(self, *args, timeout=60):
        return await asyncio.to_thread(self.run, *args, timeout=timeout)

    @contextlib.asynccontextmanager
    async def stream(self, serial, service):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with contextlib.closing(writer):
            for request in (f"host:transport:{serial}", service):
                writer.write(f"{len(request):04x}{request}".encode())
                if await reader.readexactly(4) != b"OKAY":
                    raise ConnectionRefusedError(request)
            yield reader, writer


@pytest.fixture(scope="session")
def adb(adb_server):
    return Adb(adb_server.port)


@pytest.fixture
async def endpoint(adb):
    async with await Endpoint.open(Phone([0], latency=0)) as endpoint:
        await adb("connect", endpoint.serial)
        yield endpoint
        await adb("disconnect", endpoint.serial)
