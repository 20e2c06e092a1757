import pytest

from mobileviews.catalog.lists import expand
from mobileviews.errors import InputError


@pytest.mark.parametrize(
    "content",
    [b"a.one\nb.Two_2\n", b"\xef\xbb\xbfa.one\r\n\r\n  b.Two_2  ", b"# mine\npackage:a.one # first\rpackage:b.Two_2"],
)
def test_a_list_as_people_save_it(tmp_path, content):
    (tmp_path / "apps.txt").write_bytes(content)
    assert expand(str(tmp_path / "apps.txt")) == ["a.one", "b.Two_2"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("apps.txt", b"a.one\n\nMy App\n", r"line 3: 'My App' is not a package name"),
        ("apps.txt", b"# none\n", "names no app"),
        ("apps.txt", "a.one".encode("utf-16"), "not UTF-8"),
        ("apps.txt", None, "cannot read"),
        ("game.apk", b"PK", "adb install"),
    ],
)
def test_a_bad_list_is_explained(tmp_path, name, content, message):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        expand(str(tmp_path / name))


def test_a_package_stands_for_itself():
    assert expand("org.wikipedia") == ["org.wikipedia"]
    with pytest.raises(InputError, match="not a package name"):
        expand("a.b; reboot")
