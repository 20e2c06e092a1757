"""Real adb, PostgreSQL and MinIO servers for the tests, on loopback."""

import asyncio
import contextlib
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psycopg
import pytest

from mobileviews.android.adb import AdbServer

ROOT = Path(__file__).parents[2]
UNPRIVILEGED = ["setpriv", "--reuid=nobody"] if os.geteuid() == 0 else []
"""Goes before PostgreSQL, which refuses to run as root. Popen's `user` would fork, which gRPC does not survive."""


def tool(name):
    """Skips the test if a program is missing, except in CI, where that is a failure."""
    folders = [
        ROOT / ".tools/bin",
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
        os.environ["PATH"],
    ]
    if found := shutil.which(name, path=os.pathsep.join(map(str, folders))):
        return Path(found)
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed: see docs/contributing.md")


def free_port():
    """Below those that the system hands out, so that no connection takes it while its server restarts."""
    while True:
        with (
            contextlib.suppress(OSError),
            socket.create_server(("127.0.0.1", 10_000 + secrets.randbelow(20_000))) as probe,
        ):
            return probe.getsockname()[1]


@contextlib.contextmanager
def running(command, probe, stop=signal.SIGKILL, **options):
    """Runs a server from when `probe` stops raising."""
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=log, stderr=log, **options) as process:
        try:
            for _ in range(600):
                with contextlib.suppress(OSError, psycopg.OperationalError):
                    probe()
                    break
                if process.poll() is not None:
                    log.seek(0)
                    pytest.fail(f"{command[0]} exited: {log.read().decode()}")
                time.sleep(0.1)
            yield process
        finally:
            process.send_signal(stop)


@dataclass
class Server:
    """How to run a store on its folder, any number of times."""

    url: str
    command: list
    probe: Callable
    stop: signal.Signals
    """Ends it at once, with no chance to tidy up."""
    options: dict

    def running(self):
        return running(self.command, self.probe, self.stop, **self.options)


def postgres_in(folder):
    """The folder must belong to the user of `UNPRIVILEGED`."""
    programs, port, options = tool("initdb").resolve().parent, free_port(), {"cwd": "/"}
    url = f"postgresql://tester@127.0.0.1:{port}"
    initdb = [programs / "initdb", "-D", folder, "-U", "tester", "-A", "trust", "-E", "UTF8", "--no-sync"]
    subprocess.run([*UNPRIVILEGED, *initdb], check=True, capture_output=True, **options)
    command = [*UNPRIVILEGED, programs / "postgres", "-D", folder, "-F", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
    return Server(url, command, lambda: psycopg.connect(f"{url}/postgres").close(), signal.SIGQUIT, options)


def minio_in(folder):
    address = f"127.0.0.1:{free_port()}"
    variables = {
        "HOME": str(folder),
        "MINIO_ROOT_USER": "tester",
        "MINIO_ROOT_PASSWORD": "test-secret",
        "MINIO_BROWSER": "off",
        "MINIO_UPDATE": "off",
    }
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    return Server(
        f"http://tester:test-secret@{address}",
        [tool("minio"), "server", folder, "--address", address, "--quiet"],
        lambda: direct.open(f"http://{address}/minio/health/cluster", timeout=2).close(),
        signal.SIGKILL,
        {"env": variables},
    )


@contextlib.contextmanager
def postgres():
    with tempfile.TemporaryDirectory() as folder:
        if UNPRIVILEGED:
            shutil.chown(folder, "nobody")
        with (server := postgres_in(folder)).running():
            yield server.url


@contextlib.contextmanager
def minio():
    with tempfile.TemporaryDirectory() as folder, (server := minio_in(folder)).running():
        yield server.url


@contextlib.contextmanager
def adb():
    """On a loop of its own, so that it can outlast a test's."""
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        stack = contextlib.AsyncExitStack()
        yield runner.run(stack.enter_async_context(AdbServer.private()))
        runner.run(stack.aclose())
