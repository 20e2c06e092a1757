"""Child processes that cannot outlive the benchmark: the browser and the apps' servers."""

import asyncio
import contextlib
import shutil
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE

from live.catalog import App
from live.install import fill, python_of

_SERVE = Path(__file__).with_name("serve.py")
_LONGEST_MESSAGE = 1 << 26
_SECONDS_TO_END = 10


@contextlib.asynccontextmanager
async def piped(*command: str | Path, cwd: Path | None = None) -> AsyncIterator[asyncio.subprocess.Process]:
    """A process that ends when its input closes, as that does however we end. Ctrl-C does not reach it."""
    process = await asyncio.create_subprocess_exec(
        *command, cwd=cwd, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, limit=_LONGEST_MESSAGE, process_group=0
    )
    try:
        yield process
    finally:
        assert process.stdin  # noqa: S101
        process.stdin.close()
        try:
            await asyncio.wait_for(process.wait(), _SECONDS_TO_END)
        except TimeoutError:
            process.kill()


@dataclass(frozen=True)
class Server:
    origin: str
    data: Path
    """This server's own copy of the seeded data."""


@contextlib.asynccontextmanager
async def serve(app: App, home: Path) -> AsyncIterator[Server]:
    definition = app.definition
    with tempfile.TemporaryDirectory(prefix="benchmark-data-", ignore_cleanup_errors=True) as scratch:
        data = folder = Path(scratch)
        if definition.wsgi:
            words = ["wsgi", definition.wsgi]
        elif definition.command:
            words = ["command", *fill(definition.command, home=home, data=data, port="{port}")]
        else:
            words, folder = ["static"], home / "www"
        if folder == data:
            await asyncio.to_thread(shutil.copytree, home / "data", data, symlinks=True, dirs_exist_ok=True)
        # -E keeps our own PYTHONPATH from the app.
        async with piped(python_of(home), "-E", _SERVE, *words, cwd=folder) as process:
            assert process.stdout  # noqa: S101
            if not (port := await process.stdout.readline()):
                raise SystemExit(f"The server of {app.name} did not start. Delete {home} to install it anew.")
            yield Server(f"http://127.0.0.1:{int(port)}", data)
