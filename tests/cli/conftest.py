import asyncio
import json
import os
import sys
from dataclasses import dataclass

import pytest


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def error(self):
        """The one line that says what went wrong."""
        (line,) = (line for line in self.err.splitlines() if line.startswith("Error: "))
        assert (self.status != 0, "Traceback" in self.err) == (True, False)
        return line


@dataclass
class Shell:
    folder: object
    variables: dict

    async def start(self, *arguments, **options):
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
        command = [sys.executable, "-m", "mobileviews", *map(str, arguments)]
        return await asyncio.create_subprocess_exec(
            *command, cwd=self.folder, env=os.environ | self.variables, **pipes, **options
        )

    async def finish(self, process):
        out, err = await process.communicate()
        return Result(process.returncode, out.decode(), err.decode())

    async def __call__(self, *arguments, **options):
        return await self.finish(await self.start(*arguments, **options))

    async def stats(self):
        assert (await self("verify")).status == 0
        return json.loads((await self("stats", "--json")).out)


@pytest.fixture
def shell(tmp_path, adb_server):
    return Shell(tmp_path, {"ANDROID_ADB_SERVER_PORT": str(adb_server.port)})
