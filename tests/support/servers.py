"""Real PostgreSQL and MinIO servers for the tests, on loopback."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

import psycopg
import pytest

ROOT = Path(__file__).parents[2]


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
    with socket.create_server(("127.0.0.1", 0)) as probe:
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


@contextlib.contextmanager
def postgres():
    programs, port = tool("initdb").resolve().parent, free_port()
    owner = {"user": "nobody"} if os.geteuid() == 0 else {}  # PostgreSQL refuses to run as root.
    url = f"postgresql://tester@127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as data:
        if owner:
            shutil.chown(data, **owner)
        initdb = [programs / "initdb", "-D", data, "-U", "tester", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, capture_output=True, cwd=data, **owner)
        command = [programs / "postgres", "-D", data, "-F", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with running(command, lambda: psycopg.connect(f"{url}/postgres").close(), signal.SIGQUIT, cwd=data, **owner):
            yield url


@contextlib.contextmanager
def minio():
    address = f"127.0.0.1:{free_port()}"
    variables = {
        "MINIO_ROOT_USER": "tester",
        "MINIO_ROOT_PASSWORD": "test-secret",
        "MINIO_BROWSER": "off",
        "MINIO_UPDATE": "off",
    }
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with tempfile.TemporaryDirectory() as data:
        command = [tool("minio"), "server", data, "--address", address, "--quiet"]
        ready = f"http://{address}/minio/health/cluster"
        with running(command, lambda: direct.open(ready, timeout=2).close(), env=variables | {"HOME": data}):
            yield f"http://tester:test-secret@{address}"
