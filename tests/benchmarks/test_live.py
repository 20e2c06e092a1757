"""The live benchmark on a tiny web app, with the real Chromium and adb server."""

import asyncio
import io
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
from PIL import Image

from mobileviews import simulator
from mobileviews.model.hierarchy import parse_tree
from mobileviews.simulator.device import foreground
from mobileviews.simulator.device.touch import KEYS
from mobileviews.simulator.shell.interpreter import run_line
from mobileviews.simulator.ui.dump import Dialect

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
with mock.patch("sys.path", [str(BENCHMARKS), *sys.path]):
    from live import catalog
    from live.browser import Browser
    from live.install import install
    from live.instance import run_app
    from live.scores import Find, Score, mean_pages, share_of_routes
    from live.webview import WebView

PACKAGE = "org.example.tiny"
DEFINITION = f"""
package: {PACKAGE}
language: en
licence: MIT
entry: /
route: {{rewrite: [['\\d+', '*']]}}
wsgi: tiny:application
volatile: [visits]
install: {{data: [data], seed: ["{{python}} tiny.py"]}}
"""
SERVER = """
import sqlite3

PAGES = {
    "/": '<a href="/news">News</a><a href="/about">About</a>',
    "/news": '<a href="/news/1">First story</a><a href="/news/2">Second story</a>',
    "/news/1": "It rained.",
    "/news/2": "It snowed.",
    "/about": '<a href="/logout">Log out</a><a href="https://example.invalid/">Elsewhere</a>',
    "/logout": "Goodbye.",
}
database = sqlite3.connect("tiny.db", check_same_thread=False, isolation_level=None)


def application(environ, start_response):
    path = environ["PATH_INFO"]
    database.execute(f"insert into {'logouts' if path == '/logout' else 'visits'} values (1)")
    start_response("200 OK" if path in PAGES else "404 Not Found", [("Content-Type", "text/html")])
    style = "<style>body {margin: 0} a {display: block; height: 100px}</style>"
    return [f"<!doctype html>{style}{PAGES.get(path, 'Nothing')}<h1>Page {path}</h1>".encode()]


if __name__ == "__main__":
    database.executescript("create table visits (count); create table logouts (count)")
"""
FIRST_LINK, SECOND_LINK = (300, 100), (300, 300)


@pytest.fixture
def app(tmp_path):
    folder = tmp_path / "local" / "tiny"
    (folder / "data").mkdir(parents=True)
    (folder / "app.yaml").write_text(DEFINITION)
    (folder / "data" / "tiny.py").write_text(SERVER)
    return catalog.App.read(folder)


def test_routes_are_counted_and_both_crawlers_scored_once(app, tmp_path):
    def run(script, *words):
        command = [sys.executable, BENCHMARKS / script, *words, "--apps", app.folder, "--cache", tmp_path / "cache"]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    assert "4 routes; following links wrote nothing" in run("routes.py")
    assert app.routes() == {"/", "/about", "/news", "/news/*"}

    options = [tmp_path / "out", "--seeds=1", "--seconds=6", "--actions=14"]
    table = run("pages.py", *options)
    files = {file.parts[-3]: file for file in (tmp_path / "out").glob("*/tiny-1/score.json")}
    ours = Score.read(files["MobileViews"])
    assert {find.route for find in ours.found} == app.routes()
    assert (ours.risky_taps, ours.writes, ours.unanswered) == ([], [], [])
    assert ours.ended in {"budget", "explored"}
    assert Score.read(files["random"]).ended == "budget"
    row = next(line for line in table.splitlines() if line.startswith("| tiny | 4 |"))
    assert "| 100% |" in row

    written = {name: file.stat().st_mtime_ns for name, file in files.items()}
    assert run("pages.py", *options, "--plot", tmp_path / "pages.png") == table
    assert {name: file.stat().st_mtime_ns for name, file in files.items()} == written
    assert Image.open(tmp_path / "pages.png").width > 400


async def test_the_phone_shows_the_web_app_and_notes_what_is_done_to_it(app, tmp_path):
    async def sees(text):
        async with asyncio.timeout(60):
            while text not in (xml := await foreground.read_tree(phone, dialect, 0, every_window=True)):
                await asyncio.sleep(0.05)
        parse_tree(xml)
        return Image.open(io.BytesIO(await foreground.take_picture(phone, "PNG", 0))).convert("RGB")

    async def tap(point):
        await foreground.gesture(phone, point, point, 0.05)

    phone, routes = simulator.Phone([simulator.App(PACKAGE, [simulator.Page("web")])], latency=0), []
    dialect = Dialect(resident=True, sdk=phone.sdk)
    async with Browser.launch() as browser, run_app(app, install(app, tmp_path / "cache"), browser) as instance:
        view = phone.surfaces[PACKAGE] = WebView(instance.tab, app.definition, routes.append)
        await run_line(phone, f"am start -W -n {PACKAGE}/.MainActivity", mock.AsyncMock())
        assert (await sees("About")).size == (720, 1280)

        # A picture that is kept must give way at once to a change that no input caused.
        await asyncio.sleep(0.5)
        await sees("About")
        await instance.tab.evaluate("document.body.style.background = 'black'")
        assert max((await sees("About")).getpixel((700, 1200))) < 20

        # A transition shows its way when it is read, and ends on time when it is not.
        style = "document.body.style"
        await instance.tab.evaluate(
            f"{style}.transition = 'background 600s linear -300s'; {style}.background = 'white'"
        )
        for _ in range(2):
            assert 100 < max((await sees("About")).getpixel((700, 1200))) < 200
        ended = "new Promise(done => addEventListener('transitionend', event => done(event.propertyName)))"
        assert (
            await instance.tab.evaluate(f"{style}.transition = 'color 0.2s'; {style}.color = 'red'; {ended}") == "color"
        )

        await tap(SECOND_LINK)
        await sees("Log out")
        assert instance.writes() == []
        await tap(FIRST_LINK)
        await sees("Goodbye")
        assert (view.risky_taps, instance.writes()) == (["Log out"], ["logouts:+1/-0/~0"])
        assert list(dict.fromkeys(routes)) == ["/", "/about", "/logout"]

        await foreground.press_key(phone, KEYS["BACK"])
        await sees("Elsewhere")
        await tap(SECOND_LINK)
        assert phone.foreground[0] == "com.android.browser"
        for text in ("Elsewhere", "News", "launcher"):
            await foreground.press_key(phone, KEYS["BACK"])
            await sees(text)
        assert (len(phone.inputs), phone.launches) == (7, 1)


def test_figures_are_means_over_seeds_summed_over_apps():
    def score(app, routes, *finds):
        found = [Find(second, action, "", linked) for second, action, linked in finds]
        return Score("ours", app, "tuned", 0, routes, found, 300, 1000, "budget", [], [], [], 0, 0)

    scores = [
        score("a", 4, (1, 1, True), (200, 400, True), (250, 500, False)),
        score("a", 4, (1, 1, True)),
        score("b", 6, (120, 200, True), (400, 1001, True)),
    ]
    assert (mean_pages(scores, 120), mean_pages(scores, 300)) == (2, 3)
    assert share_of_routes(scores, 1000) == 0.25


def test_every_large_app_has_its_routes_counted():
    assert len({app.definition.package for app in catalog.select(catalog.GROUPS)}) == 18
    assert all(len(app.routes()) >= 30 for app in catalog.select(["tuned", "unseen"]))
