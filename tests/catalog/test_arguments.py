from pathlib import Path

import pytest

from mobileviews.catalog.arguments import entries_for
from mobileviews.errors import InputError
from mobileviews.model.apps import AppInfo, Entry, Needs, Source
from support import apks


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(files, folder="."):
    for name, content in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(content)


async def located(*arguments):
    return {each.info.package: [source.location for source in each.sources] for each in await entries_for(arguments)}


async def test_every_kind_of_argument(store, tmp_path):
    save({"Game #2.XAPK": apks.xapk("a.game"), "apps": b"\xef\xbb\xbfa.listed\r\na.named\r\n", "a.named/notes": b""})
    save(apks.splits("a.split"), "splits")
    save({"1.apk": apks.apk("a.one"), "2.apkm": apks.apkm("a.two")}, "many")
    store.files["/get"] = apks.apk("a.remote")
    page, remote = "https://play.google.com/store/apps/details?id=a.page", f"{store.url}/get?id=5"
    assert await located("a.named", page, "Game #2.XAPK", "splits", "many", "apps", remote) == {
        "a.named": [],
        "a.page": [],
        "a.game": [str(tmp_path / "Game #2.XAPK")],
        "a.split": [str(tmp_path / "splits")],
        "a.one": [str(tmp_path / "many/1.apk")],
        "a.two": [str(tmp_path / "many/2.apkm")],
        "a.listed": [],
        "a.remote": [remote],
    }


async def test_what_only_looks_like_a_path():
    found = await located("package:a.one.apk", "market://details?id=a.two", "f-droid.org/packages/a.three")
    assert found == {"a.one.apk": [], "a.two": [], "a.three": ["fdroid:"]}


async def test_a_path_is_relative_to_its_list_and_its_file_is_read(tmp_path):
    save(
        {"apks/1.apk": apks.apk("a.one", label="One", min_sdk=28), "apps.csv": b"apk,genre\napks\\1.apk,Tools"}, "kept"
    )
    source = Source(location=str(tmp_path / "kept/apks/1.apk"), needs=Needs(min_sdk=28))
    info = AppInfo(package="a.one", title="One", category="Tools", version="1.0")
    assert await entries_for(["kept/apps.csv"]) == [Entry(info, (source,))]


async def test_a_folder_of_splits_needs_no_slash_in_a_list(tmp_path):
    save(apks.splits("a.one"), "one")
    save({"apps.csv": b"package,apk\na.one,one"})
    assert await located("apps.csv") == {"a.one": [str(tmp_path / "one")]}


async def test_a_url_beside_its_package_is_not_fetched(store):
    save({"apps.csv": f"package,url\na.one,{store.url}/1.apk".encode()})
    assert (await located("apps.csv"), store.requests) == ({"a.one": [f"{store.url}/1.apk"]}, [])


@pytest.mark.parametrize(
    ("argument", "content", "message"),
    [
        ("apps.txt", b"# none\n", "names no app"),
        ("apps.txt", "a.one".encode("utf-16"), "not UTF-8"),
        ("apps.txt", None, "cannot read apps.txt"),
        ("lists/apps", None, "cannot read lists/apps"),
        ("apps.xlsx", b"PK", "save it as CSV"),
        ("apps.xlsx", None, "save it as CSV"),
        ("apps.csv", b"package,apk\na.two,1.apk", "line 2: .*1.apk holds a.one, not a.two"),
        ("apps.txt", b"a.one\n2.apk", "line 2: .*2.apk: No such file"),
        ("game.apk", b"PK", "not an APK"),
        ("empty/", None, "holds no APK"),
        ("bucket:a.apk", None, "no package"),
        ("a.b; reboot", None, "not a package name"),
        ("x" * 5000, None, "not a package name"),
    ],
    ids=range(13),
)
async def test_a_bad_argument_is_explained(argument, content, message):
    save({"1.apk": apks.apk("a.one"), "empty/notes": b""} | ({argument: content} if content else {}))
    with pytest.raises(InputError, match=message):
        await entries_for([argument])
