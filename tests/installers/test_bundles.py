import stat
import zipfile

import pytest

from mobileviews.errors import InputError
from mobileviews.installers import archives
from mobileviews.installers.apk import read_apk
from mobileviews.installers.bundles import open_installer
from mobileviews.installers.splits import Target
from mobileviews.model.apps import Needs
from support import apks

BASE = apks.apk("a.b")
LINK = zipfile.ZipInfo("link.apk")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


def target(**changes):
    usual = {"api_level": 30, "abis": ("arm64-v8a", "armeabi-v7a"), "density": 420, "languages": ("zh-CN",)}
    return Target(**usual | changes)


@pytest.fixture
def opened(tmp_path):
    def open_content(content):
        (tmp_path / "download").write_bytes(content)
        return open_installer(tmp_path / "download")

    return open_content


def splits_of(files):
    base, *others = (read_apk(path).split for path in files.apks)
    assert base == ""
    return sorted(each.replace("config.", "") for each in others)


@pytest.mark.parametrize("build", [apks.xapk, apks.apkm, apks.sai_apks, apks.bundletool_apks])
def test_each_kind_of_bundle(opened, tmp_path, build):
    installer = opened(build("a.b", min_sdk=24, version_name="2.0"))
    assert (installer.base.package, installer.base.version_name) == ("a.b", "2.0")
    assert installer.needs == Needs(min_sdk=24, abis=("arm64-v8a", "armeabi-v7a", "x86_64"))
    files = installer.unpack(target(), tmp_path / "out")
    assert splits_of(files) == ["arm64_v8a", "xxhdpi", "zh"]
    assert sorted((tmp_path / "out").iterdir()) == files.apks


def test_an_apk_and_a_folder_stay_where_they_are(opened, tmp_path):
    assert opened(BASE).unpack(target(), tmp_path / "out").apks == [tmp_path / "download"]
    for name, content in (apks.splits("a.b") | {"._base.apk": b"macOS", "main.1.a.b.obb": b"data"}).items():
        (tmp_path / name).write_bytes(content)
    files = open_installer(tmp_path).unpack(target(), tmp_path / "out")
    assert (splits_of(files), files.obbs) == (["arm64_v8a", "xxhdpi", "zh"], [tmp_path / "main.1.a.b.obb"])
    assert not (tmp_path / "out").exists()


def test_an_obb_keeps_its_name(opened, tmp_path):
    (obb,) = opened(apks.xapk("a.b", obb=b"levels", version_code=9)).unpack(target(), tmp_path / "out").obbs
    assert (obb, obb.read_bytes()) == (tmp_path / "out" / "main.9.a.b.obb", b"levels")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"abis": ("x86_64", "arm64-v8a"), "density": 320}, ["x86_64", "xhdpi", "zh"]),
        ({"abis": ("armeabi-v7a",), "density": 120, "languages": ("en_US", "FR")}, ["armeabi_v7a", "en", "fr", "mdpi"]),
        ({"density": 640, "languages": ("he",)}, ["arm64_v8a", "iw", "xxhdpi"]),
        ({"languages": ("de",)}, ["arm64_v8a", "xxhdpi"]),
        ({"languages": ()}, ["arm64_v8a", "en", "fr", "iw", "xxhdpi", "zh"]),
    ],
)
def test_splits_suit_the_device(opened, tmp_path, changes, expected):
    installer = opened(apks.apkm("a.b", [*apks.CONFIGURATIONS, "iw"]))
    assert splits_of(installer.unpack(target(**changes), tmp_path)) == expected


def test_a_feature_comes_with_its_own_configurations(opened, tmp_path):
    names = ("maps", "maps.config.hdpi", "maps.config.arm64_v8a", "maps.config.x86_64", "maps.config.astc")
    files = apks.splits("a.b") | {f"{name}.apk": apks.apk("a.b", split=name) for name in names}
    chosen = splits_of(opened(apks.archive(files)).unpack(target(), tmp_path))
    assert chosen == ["arm64_v8a", "maps", "maps.arm64_v8a", "maps.astc", "maps.hdpi", "xxhdpi", "zh"]


def test_standalone_apks_are_alternatives(opened, tmp_path):
    abis = ("armeabi-v7a", "arm64-v8a", "x86")
    files = {f"standalones/standalone-{abi}.apk": apks.apk("a.b", abis=[abi]) for abi in abis}
    (chosen,) = opened(apks.archive({"toc.pb": b"", **files})).unpack(target(), tmp_path).apks
    assert read_apk(chosen).needs.abis == ("arm64-v8a",)


@pytest.mark.parametrize(
    ("changes", "message"), [({"api_level": 20}, "API level 21"), ({"abis": ("x86",)}, "runs x86")]
)
def test_nothing_is_unpacked_for_a_device_that_cannot_run_it(opened, tmp_path, changes, message):
    with pytest.raises(InputError, match=message):
        opened(apks.xapk("a.b")).unpack(target(**changes), tmp_path / "out")
    assert not (tmp_path / "out").exists()


REFUSED = {
    "bundletool build-apks": {"BundleConfig.pb": b"", "base/manifest/AndroidManifest.xml": b""},
    "holds no APK": {"readme.txt": b""},
    "leads out of it: '../": {"../base.apk": BASE},
    "leads out of it: '/tmp": {"/tmp/base.apk": BASE},
    r"leads out of it: 'a\\": {"a\\..\\..\\base.apk": BASE},
    "holds a link": {LINK: b"elsewhere"},
    "100 times its size": {"base.apk": BASE, "main.obb": bytes(17 << 20)},
    "more than 1,000 files": {f"{number}.apk": b"" for number in range(1001)},
    "odd name": {"base.apk": BASE, "$(reboot).obb": b""},
    "several apps": {"a.apk": BASE, "b.apk": apks.apk("c.d")},
    "not a package name": {"a.apk": apks.apk("a.b;reboot")},
    "no base APK": {"a.apk": apks.apk("a.b", split="config.en")},
    "lacks its split": {"a.apk": apks.apk("a.b", splits_required=True)},
    "several builds": {"a.apk": BASE, "b.apk": apks.apk("a.b", split="config.en", version_code=2)},
    "b.apk in .*download is not an APK": {"a.apk": BASE, "b.apk": b"text"},
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_bundle_is_refused(opened, message):
    with pytest.raises(InputError, match=message):
        opened(apks.archive(REFUSED[message]))


def test_other_methods_and_encryption_are_refused(opened):
    with pytest.raises(InputError, match="other than Deflate"):
        opened(apks.archive({"base.apk": BASE}, zipfile.ZIP_BZIP2))
    content = bytearray(apks.archive({"base.apk": BASE}))
    content[content.rindex(b"PK\1\2") + 8] |= 1
    with pytest.raises(InputError, match="password required"):
        opened(content)


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_BYTES", "unpacks to more"), ("_MAX_DIRECTORY_BYTES", "directory")]
)
def test_limits_of_size(opened, monkeypatch, limit, message):
    monkeypatch.setattr(archives, limit, 100)
    with pytest.raises(InputError, match=message):
        opened(apks.xapk("a.b"))
