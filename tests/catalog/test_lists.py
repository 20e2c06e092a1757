import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.catalog.lists import parse_entries
from mobileviews.catalog.values import read_installs, read_price, read_rating
from mobileviews.catalog.writing import write_list
from mobileviews.errors import InputError
from mobileviews.model.apps import AppInfo, Entry, Needs, Source
from mobileviews.model.names import check_package

SHA = "ab" * 32
FORMS = {
    "txt": [
        "a.one\nb.Two_2\n",
        "\ufeffa.one\r\n\r\n  b.Two_2  \r\na.one",
        '# mine, "so far\npackage:a.one # first, best\rpackage:b.Two_2\n#c.three',
        "My favourite apps\n\na.one\nb.Two_2",
        'Package Name\n"a.one"\n"b.Two_2"',
        "package:android\npackage:/data/app/~~x==/a.one-y==/base.apk=a.one\npackage:b.Two_2  installer=null uid:1",
        "package:a.one uid:10123,1010123\npackage:android uid:1000,1001000\npackage:b.Two_2 uid:10124",
        "https://play.google.com/store/apps/details?hl=en&id=a.one&gl=US\nmarket://details?id=b.Two_2#reviews",
    ],
    "csv": [
        "package,title\na.one,One\nb.Two_2,Two",
        'sep=;\nApps of 2026;;\n;;\nTitle;App ID;\n"One; two";a.one;\n;;\nTwo;b.Two_2;\n',
        "Booking.com\ta.one\nTwo\tb.Two_2\n",
        "Nom,Identifiant\nUn,a.one\nDeux,b.Two_2",
        '#,Name,Link\n1,"One\n# two",https://play.google.com/store/apps/details?id=a.one\n#2 x,Two,b.Two_2',
        "package,title\na.one,One\n#c.three,Booking.com\npackage,title\nb.Two_2",
        "package,installs\na.one,1\nb.Two_2,2\nTotal,3",
        "名称,包名\n一,a.one\n二,b.Two_2",
        "| package | title |\n| a.one | One |\n| b.Two_2 | Two |",
    ],
    "json": [
        '["a.one", "b.Two_2", "", null]',
        '{"name": "Mine", "tags": ["x"], "apps": [{"appId": "a.one", "score": NaN}, "b.Two_2", {}]}',
        '{"a.one": {"title": "One"}, "b.Two_2": "Two"}',
        '{"Social": ["a.one"], "Tools": [{"id": "b.Two_2", "tags": ["x"]}]}',
        '{"package": "a.one", "data": [1]}\n\n# later\n{"package": "b.Two_2"}\n',
    ],
    "yaml": [
        "# mine\n- a.one\n-\n- b.Two_2 # second\n",
        "apps:\n  - package: a.one\n    title: &t One\n  - {package: b.Two_2, title: *t}\n",
        "a.one:\n  title: One\nb.Two_2:\n",
        "---\npackage: a.one\n---\npackage: b.Two_2\n",
    ],
}


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize(("suffix", "text"), [(suffix, text) for suffix, texts in FORMS.items() for text in texts])
def test_lists_as_people_keep_them(suffix, text, named):
    entries = parse_entries(text, "list", f"apps.{suffix}" if named else "apps")
    assert [(entry.info.package, entry.sources) for entry in entries] == [("a.one", ()), ("b.Two_2", ())]


@pytest.mark.parametrize(
    "text",
    [
        'App Name,Package,Genre,Score,Downloads,Price,Version,Owner\nOne,a.one,Tools,"4,5","1,000+",Free,1.10,Li',
        (
            '[{"package":"a.one","name":"One","genre":"Tools","stars":4.5,"installs":1e3,"price":0,"version":1.10,'
            '"Owner":"Li"}]'
        ),
        "- {pkg: a.one, title: One, category: Tools, rating: 4.5, installs: 1K+, price: $0, version: 1.10, Owner: Li}",
    ],
)
def test_known_columns_are_mapped_and_others_kept(text):
    known = {"title": "One", "category": "Tools", "rating": 4.5, "installs": 1000, "price": "0", "version": "1.10"}
    assert parse_entries(text, "list") == [Entry(AppInfo(package="a.one", **known, extra={"Owner": "Li"}))]


def test_a_play_scrapers_export():
    url = "https://play.google.com/store/apps/details?id=a.one"
    text = (
        f',title,installs,score,price,genre,genreId,appId,url\n0,Booking.com,"5,000+",,2.99,Word,GAME_WORD,a.one,{url}'
    )
    extra = {"column 1": "0", "genre": "Word", "url": url}
    info = AppInfo(package="a.one", title="Booking.com", category="GAME_WORD", installs=5000, price="2.99", extra=extra)
    assert parse_entries(text, "AppMetadata.csv") == [Entry(info)]


def test_what_is_not_understood_is_kept():
    (entry,) = parse_entries("package,rating,installs,source\na.one,Teen,N/A,Google Play", "list")
    assert entry == Entry(AppInfo(package="a.one", extra={"rating": "Teen", "source": "Google Play"}))


def test_a_line_that_is_only_guessed_to_be_a_heading_is_reported(caplog):
    assert len(parse_entries("# mine\nMy App\na.one", "list")) == 1
    assert caplog.messages == ["Line 2 of a list names no app, and is taken for a heading: 'My App'"]


@pytest.mark.parametrize("text", ["package\ncom.example.apk", "package:com.example.apk"])
def test_a_package_may_end_like_a_file(text):
    assert parse_entries(text, "list") == [Entry(AppInfo(package="com.example.apk"))]


def test_repeats_fill_gaps_and_add_builds():
    text = f"""package,title,rating,source,SHA-256,min sdk,abis
        a.one,First,,HTTPS://host.invalid/1?v=2,{SHA.upper()},30,arm64-v8a x86_64
        a.one,Second,4,bucket:apks/1.apk
        a.one,,,F-Droid
        a.one,,,https://host.invalid/fdroid/repo/
        https://f-droid.org/de/packages/a.one/"""
    (entry,) = parse_entries(text, "list")
    assert entry.info == AppInfo(package="a.one", title="First", rating=4)
    assert entry.sources == (
        Source(
            location="https://host.invalid/1?v=2", sha256=SHA, needs=Needs(min_sdk=30, abis=("arm64-v8a", "x86_64"))
        ),
        Source(location="bucket:apks/1.apk"),
        Source(location="fdroid:"),
        Source(location="fdroid:https://host.invalid/fdroid/repo/"),
    )
    assert [entry.source_for(level, ["x86_64"]) for level in (30, 29)] == list(entry.sources[:2])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a.one\n\nMy App\n", "line 3: 'My App' is not a package name"),
        ("wikipedia\na.one", "line 1: 'wikipedia' is not"),
        ("org.2wiki\na.one", "line 1: 'org.2wiki' is not"),
        ("wikipedia,Wiki,4.5\na.one,One,4", "line 1: 'wikipedia' is not"),
        ('package,title\na.one,"One\nmore"\n,Two', "line 4: it names no package"),
        ("package,title\na.one,One, two", "line 2: it has more cells"),
        ('package,title\na.one,"One\nb.two,Two', "line 2: its quotes do not pair up"),
        ("Booking.com,com.booking", "may hold the package"),
        ("title,rating\nBooking.com,4\nMaps,5", "no column .* package"),
        ("https://host.invalid/app?key=secret", "line 1: https://host.invalid/app is not an app's page"),
        ("package,apk\na.one,/etc/a.apk", "line 2: '/etc/a.apk' is a path"),
        ("package,apk\na.one,ftp://host.invalid/a.apk", "line 2: .* cannot be fetched"),
        ("bucket:a.apk", "line 1: it gives a source and no package"),
        ("package,apk,sha256\na.one,bucket:a,123", "line 2: '123' is not a SHA-256"),
        ('{"n": 1,\n"apps": [\n"a.one",\n{"package": "b"}]}', "line 4: 'b' is not"),
        ('{"package": "a.one"}\n\n{"title": "Two"}', "line 3: "),
        ('{"a.one": 1,\n"My App": 2}', "line 2: 'My App' is not"),
        ('["a.one",\n"b.two"', "line 2: not valid JSON"),
        ('[{"package": "a.one", "title": "\\u0000"}]', "line 1: it holds a NUL"),
        ("a.one" + "," * 500, "more than .* 500 columns"),
        ("[" * 100_000, "not valid JSON"),
        ("apps:\n- a.one\n- package: no\n", "line 3: 'no' is not"),
        ("---\n- a.one\n---\nx: {apps: [1]}\napps:\n- [b.two]\n- no\n", "line 7: 'no' is not"),
        ("---\nname: &k apps\n*k :\n- no\n", "line 2: 'no' is not"),
        ("apps:\n- a.one\napps:\n- b.two\n", "'apps' is there twice"),
        ("- a.one\n- [b\n", "line 3: not valid YAML"),
        ("- &a [a.one]\n- [*a, *a]\n", r"line 2: the alias \*a"),
        ("- " + "[" * 40, "nested more than 32 deep"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_row_is_named_by_its_line(text, message):
    with pytest.raises(InputError, match=f"^list.*{message}"):
        parse_entries(text, "list")


def test_figures():
    million = ("1,000,000+", "1.000.000", "1\u202f000\u202f000 +", "10,00,000", "1M+", "100万+", "1E+06", "1000000.0")
    assert {read_installs(text) for text in million} == {10**6}
    assert [read_installs(text) for text in ("1.000", "1,5k", "8.2M", "0")] == [1000, 1500, 8_200_000, 0]
    assert {read_installs(text) for text in ("4.5", "1,000K", "100 - 500", "-5", "1e99", "")} == {None}
    assert [read_rating(text) for text in ("4,5", "4.5/5", "3 stars", "87", "7")] == [4.5, 4.5, 3, None, None]
    assert {read_rating(text) for text in ("4.5E+00", "\uff14\uff0e\uff15")} == {4.5}
    assert [read_price(text) for text in ("FREE", "0,00 €", "$0.99", "10", "")] == ["0", "0", "$0.99", "10", ""]


PIECES = [
    "a.b",
    "package",
    "apps",
    "apk",
    "title",
    "x.apk",
    "https://h/",
    "bucket:",
    "- ",
    ": ",
    "&a ",
    "*a",
    "? ",
    "1",
]


@given(
    st.lists(st.sampled_from([*PIECES, *"[]{}\"',;\t\n\n\r#: "]) | st.text(max_size=2), max_size=25).map("".join),
    st.sampled_from(["", "a.csv", "a.json", "a.yaml"]),
)
def test_any_text_gives_packages_or_an_input_error(text, key):
    try:
        entries = parse_entries(text, "list", key)
    except InputError:
        return
    assert all(check_package(entry.info.package) for entry in entries)


@given(
    st.recursive(
        st.sampled_from(["a.b", "bad", "", None, 1]),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(PIECES[:5]), inner, max_size=3),
    )
)
def test_json_and_yaml_agree(value):
    def outcome(key):
        try:
            return parse_entries(json.dumps(value, indent=1), "list", key)
        except InputError as error:
            return str(error)

    assert outcome("a.json") == outcome("a.yaml")


TEXT = st.text(st.sampled_from("=+-@'\",;\t\n#| a.b") | st.characters(codec="utf-8", min_codepoint=1)).map(str.strip)
INFOS = st.builds(
    AppInfo,
    package=st.sampled_from(["a.one", "b.two", "c.three"]),
    title=TEXT,
    version=TEXT,
    rating=st.none() | st.integers(0, 500).map(lambda hundredths: hundredths / 100),
    installs=st.none() | st.integers(0, 10**11),
    extra=st.dictionaries(st.sampled_from(["developer", "=x"]), TEXT.filter(bool)),
)
BUILDS = (Source(location="https://h/1.apk", sha256=SHA, needs=Needs(abis=("x86", "mips"))), Source(location="fdroid:"))


@given(
    st.lists(st.builds(Entry, INFOS, st.sampled_from([(), BUILDS])), min_size=1, unique_by=lambda e: e.info.package),
    st.sampled_from(["csv", "jsonl"]),
)
def test_what_is_written_is_read_back_unchanged(entries, form):
    assert parse_entries(write_list(entries, form), "list", f"apps.{form}") == entries


def test_no_cell_is_a_formula():
    text = write_list([Entry(AppInfo(package="a.one", title="=1+1", version="-2", extra={"@x": "+3"}))], "csv")
    assert text.splitlines() == ["package,title,category,rating,installs,price,version,'@x", "a.one,'=1+1,,,,,'-2,'+3"]
