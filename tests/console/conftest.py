import asyncio
import contextlib
import os
import re
import sys

import pytest
from playwright.async_api import async_playwright, expect

from support.servers import free_port, tool

expect.set_options(timeout=60_000)


@pytest.fixture
async def page():
    """A page in Chromium. A script error, a dialog or a breach of the content policy fails the test."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=tool("chromium"))
        page, faults = await browser.new_page(viewport={"width": 1280, "height": 800}), []
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield page
        await browser.close()
    assert faults == []


@pytest.fixture
async def console(tmp_path, local_store, adb_server):
    """Starts `mobileviews console` on the lab's dataset, always on one port. Gives the process and its link."""
    port, processes = free_port(), []

    async def start():
        command = [sys.executable, "-m", "mobileviews", "console", f"--data={tmp_path}/data", f"--port={port}"]
        variables = os.environ | {"ANDROID_ADB_SERVER_PORT": str(adb_server.port)}
        processes.append(await asyncio.create_subprocess_exec(*command, env=variables, stdout=asyncio.subprocess.PIPE))
        return processes[-1], re.search(r"http\S+", (await processes[-1].stdout.readline()).decode())[0]

    yield start
    for process in processes:
        with contextlib.suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
