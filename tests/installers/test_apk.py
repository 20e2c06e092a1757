import importlib.metadata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.errors import InputError
from mobileviews.installers.apk import Apk, read_apk
from mobileviews.model.apps import Needs
from support import apks

FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")


def read(folder, content):
    (folder / "app.apk").write_bytes(content)
    return read_apk(folder / "app.apk")


def test_a_real_apk_whose_label_is_a_resource():
    path = importlib.metadata.distribution("uiautomator2").locate_file("uiautomator2/assets/app-uiautomator.apk")
    assert read_apk(path) == Apk(
        package="com.github.uiautomator",
        version_code=2004001,
        version_name="2.4.0",
        label="ATX",
        split="",
        splits_required=False,
        needs=Needs(min_sdk=19),
    )


@pytest.mark.skipif(not FRAMEWORK.is_file(), reason="Debian's android-framework-res is not installed")
def test_androids_own_resources():
    found = read_apk(FRAMEWORK)
    assert (found.package, found.label, found.needs.min_sdk) == ("android", "Android System", found.version_code)


def test_every_fact(tmp_path):
    facts = {"version_code": 7, "version_name": "1.10", "label": "笔记 & <more>", "splits_required": True}
    found = read(tmp_path, apks.apk("a.b", abis=["x86", "arm64-v8a"], min_sdk=26, files={"lib/x/a.txt": b""}, **facts))
    assert found == Apk(package="a.b", split="", needs=Needs(min_sdk=26, abis=("arm64-v8a", "x86")), **facts)


@pytest.mark.parametrize(("written", "level"), [(None, 1), ("23", 23), ("Baklava", 10_000)])
def test_api_levels(tmp_path, written, level):
    assert read(tmp_path, apks.apk("a.b", min_sdk=written)).needs.min_sdk == level


def test_a_broken_resource_table_is_passed_over(tmp_path):
    assert read(tmp_path, apks.apk("a.b", files={"resources.arsc": b"\2\0nonsense"})).package == "a.b"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<html>Sign in</html>", "not an APK"),
        (apks.apk("a.b")[:-30], "damaged"),
        (apks.archive({"a.txt": b""}), "no AndroidManifest.xml"),
        (apks.archive({"AndroidManifest.xml": b"<manifest/>"}), "cannot be read"),
        (apks.archive({"AndroidManifest.xml": bytes(9 << 20)}), "larger than 8 MiB"),
        (apks.apk(None), "names no package"),
    ],
    ids=range(6),
)
def test_what_is_no_apk(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


@given(st.dictionaries(st.integers(0, 2000), st.integers(0, 255), max_size=4), st.booleans())
def test_damage_gives_facts_or_an_input_error(tmp_path_factory, changes, inside):
    content = bytearray(apks.manifest("a.b") if inside else apks.apk("a.b"))
    for place, value in changes.items():
        content[place % len(content)] = value
    content = apks.archive({"AndroidManifest.xml": bytes(content)}) if inside else content
    try:
        found = read(tmp_path_factory.getbasetemp(), content)
    except InputError:
        assert changes
    else:
        assert found.package == "a.b" or inside


@pytest.mark.parametrize(
    ("level", "abis", "reason"),
    [
        (26, ["x86_64", "arm64-v8a"], None),
        (25, ["arm64-v8a"], "needs API level 26, and the device has 25"),
        (30, ["x86_64", "x86"], "needs arm64-v8a, and the device runs x86_64, x86"),
    ],
)
def test_why_a_device_cannot_run_it(level, abis, reason):
    assert Needs(min_sdk=26, abis=("arm64-v8a",)).unmet(level, abis) == reason
