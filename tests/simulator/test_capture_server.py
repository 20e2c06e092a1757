"""u2.jar and its guard, through the real adb server."""

import asyncio
import base64
import contextlib
import io
import json

import pytest
from lxml import etree
from PIL import Image

from mobileviews.simulator import File

TOKEN = "0f1e2d3c"
MAIN = "app_process / --nice-name=capture com.wetest.uia2.Main -p 9008"
GUARDED = f"MOBILEVIEWS_TOKEN={TOKEN} CLASSPATH=/guard.dex:/u2.jar {MAIN}"
FOCUSED = {"mask": 131072, "focused": True}


class Client:
    def __init__(self, adb, endpoint):
        self.adb, self.serial, self.phone = adb, endpoint.serial, endpoint.phone

    async def shell(self, line):
        done = await self.adb("-s", self.serial, "shell", line)
        return (done.stdout + done.stderr).decode()

    @contextlib.asynccontextmanager
    async def running(self, line=GUARDED):
        async with self.adb.stream(self.serial, f"shell:{line}") as (reader, _):
            await reader.readuntil(b"listening")
            yield reader

    async def http(self, request, body="", token=TOKEN):
        async with self.adb.stream(self.serial, "tcp:9008") as (reader, writer):
            head = f"{request} HTTP/1.1\r\nConnection: close\r\nContent-Length: {len(body)}"
            writer.write(f"{token}{head}\r\n\r\n{body}".encode())
            with contextlib.suppress(ConnectionResetError):
                return (await reader.read()).partition(b"\r\n\r\n")[2]
            return b""

    async def call(self, method, *params):
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        reply = json.loads(await self.http("POST /jsonrpc/0", body))
        return reply.get("error") or reply["result"]

    async def tree(self, *options):
        return etree.fromstring((await self.call("dumpWindowHierarchy", False, *options)).encode())


@pytest.fixture
async def client(adb, endpoint):
    endpoint.phone.files |= {"/guard.dex": File.of(b"dex"), "/u2.jar": File.of(b"jar")}
    client = Client(adb, endpoint)
    await client.shell("am start -n org.example.recipes/.MainActivity")
    return client


@pytest.fixture
async def server(client):
    async with client.running():
        yield client


async def test_the_guard_drops_a_connection_without_the_token(server):
    assert await server.http("GET /ping") == b"pong"
    assert await server.http("GET /ping", token="") == b""
    assert server.phone.open_servers == 0


async def test_a_start_without_the_guard_is_counted(client):
    async with client.running(f"MOBILEVIEWS_TOKEN={TOKEN} CLASSPATH=/u2.jar {MAIN}"):
        assert await client.http("GET /ping", token="") == b"pong"
    assert client.phone.open_servers == 1


async def test_an_ignored_guard_lets_anyone_in(client):
    client.phone.faults.guard_ignored = True
    async with client.running():
        assert await client.http("GET /ping", token="") == b"pong"


@pytest.mark.parametrize(
    ("fault", "message"), [("server_will_not_start", "Aborted"), ("slot_taken", "already registered")]
)
async def test_faults_stop_the_start(client, fault, message):
    setattr(client.phone.faults, fault, True)
    assert message in await client.shell(GUARDED)


async def test_the_classpath_must_have_been_pushed(client):
    assert "Aborted" in await client.shell(f"rm /u2.jar; {GUARDED}")


async def test_the_server_holds_the_slot_until_its_stream_closes(client):
    async with client.running():
        assert "Killed" in await client.shell("uiautomator dump")
        assert "already registered" in await client.shell(GUARDED)
    while client.phone.server:
        await asyncio.sleep(0.01)
    assert "dumped to" in await client.shell("uiautomator dump")


async def test_pkill_ends_the_server_by_its_nice_name(client):
    async with client.running() as output:
        assert await client.shell("pkill -f other || pidof capture") == "5150\n"
        await client.shell("pkill -f '^capt[u]re'")
        assert b"Terminated" in await output.read()
    with pytest.raises(ConnectionRefusedError):
        await client.http("GET /ping")


async def test_tree_and_picture_are_read_together(server):
    tree, encoded = await asyncio.gather(server.tree(200), server.call("takeScreenshot", 1.0, 80))
    assert {root.get("package") for root in tree} == {"org.example.recipes", "com.android.systemui"}
    assert encoded.index("\n") == 76
    assert Image.open(io.BytesIO(base64.b64decode(encoded))).format == "JPEG"
    assert server.phone.visited == {("org.example.recipes", "home")}


async def test_a_dump_may_be_cut_in_depth_and_to_the_active_window(server):
    assert [node.get("package") for node in (await server.tree(2, True)).iter("node")] == ["org.example.recipes"] * 2


async def test_an_empty_tree_has_no_children(server):
    server.phone.faults.empty_trees = 1
    assert [len(await server.tree()), len(await server.tree())] == [0, 3]


async def test_a_drag_moves_the_content_by_its_length(server):
    for action, y in ((0, 900), (2, 850), (1, 800)):
        assert await server.call("injectInputEvent", action, 360, y, 0)
    assert (await server.tree()).xpath("//node[@text='Popular now']/@bounds") == ["[32,482][688,524]"]


async def test_text_needs_a_focused_field(server):
    assert "UiObjectNotFoundException" in (await server.call("setText", FOCUSED, "x"))["message"]
    await server.call("click", 570, 100, 20)
    await server.call("click", 360, 220, 20)
    await server.call("setText", FOCUSED, "你好")
    assert (await server.tree()).xpath("//node[@focused='true']/@text") == ["你好"]


async def test_denied_injection_is_a_java_error(server):
    server.phone.faults.injection_denied = True
    error = await server.call("pressKeyCode", 4)
    assert (error["code"], error["message"]) == (-32001, "java.lang.SecurityException")


async def test_bad_requests_get_errors(server):
    assert (await server.call("click", "here"))["code"] == -32601
    assert json.loads(await server.http("POST /jsonrpc/0", "{"))["error"]["code"] == -32700
    assert server.phone.unanswered == ["u2.jar click"]
