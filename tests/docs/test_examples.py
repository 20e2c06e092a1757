"""Runs the manual's commands and programs, each block in a new folder that holds the files it names."""

import collections
import contextlib
import itertools
import os
import re
import runpy
import shutil
import signal
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner

from annotation.conftest import describe
from docs.manual import blocks
from mobileviews.cli import main
from mobileviews.model.apps import PLAY_CATEGORIES
from mobileviews.simulator import App, Button, Page, Phone, Text
from mobileviews.storage.store import open_store
from support import apks, servers
from support.backend import TOKEN, hosted
from support.crawling import QUICK, plugged_in
from support.kube import EXAMPLES
from support.model_server import model_server, text_of
from support.stores import store_server

PACKAGES = ("org.wikipedia", "com.ichi2.anki", "org.example.shop")
NOT_RUN = re.compile(
    r"make |pip |source |accelerate |mobileviews grounding (compare|sft)"
    r"|mobileviews (grounding|tasks) eval .*--model (trained|tuned)"
    r"|(\w+=\S+ )*\S*(pytest |testbed run |python (benchmarks/|examples/client.py))"
)
"""docs/contributing.md says what becomes of these, and of the blocks for a cluster."""
FOR_A_CLUSTER = re.compile(r"\b(kubectl|helm|grpcurl|pg_dump) ")


def runnable(commands):
    return [words for words in commands if not NOT_RUN.match(" ".join(words))]


def tiny_app(package):
    """Its first page has just enough controls to be annotated."""
    buttons = [Button(label, "news") for label in ("Weather", "History", "Pictures")]
    return App(package, [Page("home", buttons), Page("news", [Text("Nothing new")])])


def phone_behind(adb_server):
    phone = Phone(map(tiny_app, PACKAGES), latency=0)
    phone.packages.builds["org.example.notes"] = tiny_app("org.example.notes")
    return plugged_in(phone, adb_server)


def mobileviews(*arguments):
    """In this process, which spares each command its imports and a crawl its waits."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        with mock.patch("mobileviews.laptop.Pace", return_value=QUICK):
            result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    assert result.exit_code == 0, f"{arguments}: {result.output}"


@contextlib.contextmanager
def serving(*arguments):
    """Yields a lasting command's first line, and then stops it."""
    with subprocess.Popen([sys.executable, "-m", "mobileviews", *arguments], stdout=subprocess.PIPE) as process:
        try:
            yield process.stdout.readline().decode()
        finally:
            process.terminate()
    assert process.returncode == 0


def type_in(commands, stand_ins):
    """Does what a shell would. `stand_ins` maps the addresses in the manual to the test's own."""
    with contextlib.ExitStack() as background:
        for line in commands:
            words = [os.path.expandvars(word) for word in line]
            unknown = re.sub("|".join(map(re.escape, stand_ins)), "", " ".join(words))
            assert not re.search(r"://|:\d", unknown), f"{words} has an address with no stand-in"
            for shown, own in stand_ins.items():
                words = [word.replace(shown, own) for word in words]
            match words:
                case ["export", assignment] | [assignment] if "=" in assignment:
                    name, _, value = assignment.partition("=")
                    os.environ[name] = value
                case ["mobileviews", "console", *options]:
                    with serving("console", *options, "--port=0") as greeting:
                        browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
                        with browser.open(greeting.split()[-1]) as page:
                            assert b"MobileViews" in page.read()
                case ["mobileviews", *arguments, "&"]:
                    assert background.enter_context(serving(*arguments))
                case ["mobileviews", *arguments]:
                    mobileviews(*arguments)
                case _:
                    pytest.fail(f"{words} is neither run nor in NOT_RUN")


@pytest.fixture(scope="module")
def adb():
    """Not the session's server, on which a command would take other tests' phones too."""
    with servers.adb() as server:
        yield server


@pytest.fixture(scope="module")
def files(adb, tmp_path_factory):
    """A folder with all that the examples take as given."""
    folder = tmp_path_factory.mktemp("manual")
    # Nothing of a developer's environment stays, as it may name their own dataset.
    variables = {"ANDROID_ADB_SERVER_PORT": str(adb.port), "XDG_CACHE_HOME": str(tmp_path_factory.mktemp("cache"))}
    with (
        mock.patch.dict(os.environ, variables, clear=True),
        contextlib.chdir(folder),
        phone_behind(adb),
    ):
        mobileviews("crawl", "org.example.shop", "--profile=zh-CN")
        mobileviews("export", "PATH", "--format=droidbot")
        for name in ("RECORDINGS", "SCREENS"):
            shutil.copytree("PATH", name)
        for name in ("DIR", "mobileviews-demo"):
            shutil.copytree("mobileviews-data", name)
        mobileviews("annotate", "--data=DIR")
    (folder / "app.apk").write_bytes(apks.apk("org.example.notes"))
    (folder / "apps.csv").write_text("package\ncom.ichi2.anki\n")
    (folder / "mine.txt").write_text("org.wikipedia\n")
    (policy,) = blocks("python", "extending.md")
    (folder / "my_policy.py").write_text(policy.text)
    (accounts,) = blocks("yaml", "walls.md#accounts")
    (folder / "accounts.yaml").write_text(accounts.text)
    return folder


@pytest.fixture(autouse=True)
def _offline(monkeypatch):
    """Fails an example that looks up a host, such as a store's default one, before a packet is sent."""
    resolve, refused = socket.getaddrinfo, []

    def only_loopback(host, *arguments, **options):
        if host not in {"127.0.0.1", b"127.0.0.1"}:
            refused.append(host)
            raise socket.gaierror(socket.EAI_NONAME, "the manual's examples run offline")
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    yield
    assert not refused


@pytest.fixture
def _in_a_copy(files, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(files, tmp_path / "work"))


@pytest.fixture
def stand_ins(adb, tmp_path):
    """Plugs in a phone, and starts the app stores and the model."""
    # For each question, in turn: a miss, and the first button.
    points = collections.defaultdict(lambda: itertools.cycle(["(0,0)", "(360,230)"]))

    def answer(request):
        return describe(request) if '"controls"' in text_of(request) else next(points[text_of(request)])

    with store_server() as store, model_server(answer) as model, phone_behind(adb):
        store.add_play("org.wikipedia", title="Habit tracker")
        for category in set(PLAY_CATEGORIES) - {"TOOLS"}:
            store.add_play(f"org.example.{category.lower()}", category=category)
        store.add_fdroid("org.wikipedia", apks.apk("org.wikipedia"), category="Games")
        variables = {"ANDROID_ADB_SERVER_PORT": str(adb.port), "OPENAI_BASE_URL": model.url}
        with mock.patch.dict(os.environ, variables | store.environment(tmp_path)):
            yield {
                "https://example.org": store.url,
                "http://localhost:8000/v1": model.url,
                "7555": str(servers.free_port()),
            }


@pytest.mark.usefixtures("_in_a_copy")
@pytest.mark.parametrize(
    "commands",
    [
        pytest.param(runnable(commands), id=str(block))
        for block in blocks("bash")
        if not FOR_A_CLUSTER.search(block.text)
        for commands in block.variants()
        if runnable(commands)
    ],
)
def test_commands_succeed(commands, stand_ins):
    type_in(commands, stand_ins)


@pytest.mark.usefixtures("_in_a_copy")
def test_programs_read_the_dataset(capsys, monkeypatch):
    (block,) = blocks("python", "dataset.md")
    exec(block.text, {})
    assert "org.example.shop (720, 1280)" in capsys.readouterr().out

    monkeypatch.setattr(sys, "argv", ["read_dataset.py", "mobileviews-data"])
    runpy.run_path(EXAMPLES / "read_dataset.py")
    assert "'Weather', 'History'" in capsys.readouterr().out


@pytest.mark.usefixtures("_in_a_copy")
def test_hugging_face_loads_the_export(tmp_path):
    (block,) = blocks("python", "export.md")
    mobileviews("export", "OUT", "--format=parquet")
    program = f"{block.text}print(screens['train']['package'][0], len(trajectories['train']))"
    variables = os.environ | {"HF_HOME": str(tmp_path / "hub")}  # It is read once, on import.
    assert subprocess.check_output([sys.executable, "-c", program], env=variables) == b"org.example.shop 1\n"


@pytest.mark.usefixtures("_in_a_copy")
def test_tasks_load_for_trl_and_play_offline(tmp_path, capsys):
    for_trl, playing = blocks("python", "tasks.md")
    mobileviews("tasks", "make")
    mobileviews("export", "chat", "--format=chat", "--family=pixels", "--no-ocr")
    program = f"{for_trl.text}print(train_dataset[0]['images'][0].size, '<image>' in str(train_dataset['messages'][:]))"
    variables = os.environ | {"HF_HOME": str(tmp_path / "hub")}
    assert subprocess.check_output([sys.executable, "-c", program], env=variables) == b"(720, 1280) False\n"
    exec(playing.text, {})
    assert "(1280, 720, 3) 1.0 reached" in capsys.readouterr().out


@pytest.mark.usefixtures("_in_a_copy")
async def test_grpc_clients_follow_a_job(capsys, monkeypatch):
    (block,), names = blocks("python", "grpc.md"), {}
    monkeypatch.setenv("MOBILEVIEWS_TOKEN", TOKEN)
    with open_store(Path("mobileviews-data")) as store:
        async with hosted(store) as backend:
            (job,) = [each async for each in backend.coordinator.jobs()]
            exec(block.text.replace("127.0.0.1:50051", backend.address), names)
            await names["follow"](job.name, TOKEN)
            assert capsys.readouterr().out == f"complete 1 {job.screens}\n"

            await runpy.run_path(EXAMPLES / "client.py")["main"](job.name, backend.address, backend.address)
            assert "org.example.shop: explored" in capsys.readouterr().out


def test_no_python_block_is_left_out():
    assert [block.page for block in blocks("python")] == [
        "dataset.md",
        "export.md",
        "extending.md",
        "grpc.md",
        *["tasks.md"] * 2,
    ]
