import hashlib
import re
from dataclasses import replace
from unittest.mock import Mock
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.android.captures import Capture
from mobileviews.android.focus import Focus
from mobileviews.android.frames import Dump, Frame
from mobileviews.model.geometry import Box
from mobileviews.model.hierarchy import extract_xml, parse_tree
from mobileviews.model.pictures import Picture
from mobileviews.model.screens import MASK
from mobileviews.model.steps import Scene
from mobileviews.model.system_windows import without_foreign_text
from mobileviews.traversal.privacy import spellings
from mobileviews.traversal.privacy.private_text import PrivateText
from mobileviews.traversal.privacy.redaction import Redactor
from mobileviews.traversal.privacy.secret_hashes import SecretHashes
from support import samples
from support.builders import picture

DISPLAY, NAME = Box(0, 0, 720, 1280), Box(100, 200, 600, 300)
PICTURE = Picture.decode(picture((120, 220, 300, 280)))


def capture(text, window="[0,0][720,1280]", more="", **fields):
    node = f'<node text={quoteattr(text)} bounds="[100,200][600,300]" {more}/>'
    xml = extract_xml(f'<hierarchy><node package="a.b" bounds="{window}">{node}</node></hierarchy>')
    return Capture(Scene.APP, Frame(Dump(xml, parse_tree(xml)), PICTURE), Focus("a.b"), **fields)


def is_painted(shown):
    return shown.frame.picture.flat_shade(NAME.inset(0.02, 0.1)) is not None


def private_with(*values):
    private = PrivateText("a.b")
    for value in values:
        private.add(value)
    return private


def redactor_of(password):
    (private := PrivateText("a.b")).add_credential(password)
    return Redactor(private)


# What is to be hidden stands in <angle brackets>.
SPELLINGS = {
    "demo": ["WELCOME, <DEMO>.", "A demonstration"],
    "al": ["Hello <al>, all is well"],
    "test@example.org": ["The latest test", "Sent to <test@example.org>."],
    "post@firma.example": ["Post", "<POST@FIRMA.EXAMPLE>"],
    "jane.roe@example.org": [
        *(
            "<Jane Roe>",
            "<ROE, JANE>",
            "Hi <jane>!",
            "<Jane>'s list",
            "J. <Roe>",
            "@<jane_roe>",
            "<JaneRoe>",
            "你好，<Jane>",
        ),
        *("<jane.r***@…>", "<j***e@example.org>", "<j•••@e•••.org>", "<j*e@example.org>", "<ja****oe>", "<J***> <R**>"),
        *(
            "<jxxxx@example.org>",
            "<jane.roe@exa…>",
            "?u=<jane.roe%40example.org>",
            "<ｊａｎｅ．ｒｏｅ>",
            "<Jane\u00a0Roe>",
        ),
        *("Janet Monroe", "help@example.org", "Name*", "2 * 3 • 4", "Loading…"),
    ],
    "janeroe84@example.org": [
        "<Jane Roe>",
        "<Jane M. Roe>",
        "<Roe Jane>",
        "Welcome back, <Jane>!",
        "<janer>…",
        "84 items",
    ],
    "jroe+shop@example.org": ["<Jane Roe>", "Shop now"],
    "jane@example.org": ["Hello <Jane Roe>"],
    "juergen.mueller@example.de": ["<Jürgen Müller>", "<Ju\u0308rgen Mu\u0308ller>"],
    "jose.garcia@example.es": ["Hola, <José García>"],
    "bjorn.soerensen@example.dk": ["Hej <Bjørn>", "<Sørensen>"],
    "lukasz.yilmaz@example.org": ["<Łukasz Yılmaz>", "<l####@example.org>", "<l____z@example.org>", "<l∙∙∙z>", "## A"],
    "ivan.petrov@example.ru": ["Здравствуйте, <Иван>", "<ПЕТРОВ> И.", "Диван"],
    "wei.zhang@example.cn": ["<张伟>的订单", "为你推荐", "一张图"],
    "kim.minsu@example.kr": ["<민수>님"],
    "johnsmith@example.org": ["Hi <John>, see what is new in your feed", "<John>'s list", "Mr <Smith>", "A smith"],
    "13812345678@example.cn": ["<138 1234 5678>", "<13812345678@example.cn>"],
    "山田太郎": ["<山田>様", "<太郎>さん", "<山田 太郎>", "富士山"],
    "张伟": ["<张*>", "<*伟>", "姓名*"],
    "Анна Петрова": ["Привет, <АННА>"],
    "张伟明": ["欢迎<张伟明>回来", "<张*明>", "<**明>", "*手机号"],
    "+1 555 010 0123": [
        *(
            "Call <(555) 010-0123>",
            "<555.010.0123>",
            "<+1\u00a0555\u202f010\u20110123>",
            "<15550100123>",
            "<٥٥٥٠١٠٠١٢٣>",
        ),
        *("<(***) ***-0123>", "<+1 ••• ••• 0123>", "<XXX-XXX-0123>", "ending in <0123>", "Call 555 010 0999", "$10.01"),
    ],
    "13812345678": ["验证码已发送至<138****5678>", "<+86 138 1234 5678>", "尾号<5678>"],
    "+49 171 2345678": ["<0171 / 234 56 78>", "<0049-171-2345678>"],
    "12 Long Example Road, Little Exampleton, Exampleshire": [
        "To <12 Long Example Road\nLittle Exampleton\nExampleshire>"
    ],
}


@pytest.mark.parametrize(("value", "text"), [(value, text) for value, texts in SPELLINGS.items() for text in texts])
def test_spellings(value, text):
    assert private_with(value).hide(re.sub("[<>]", "", text)) == re.sub("<[^>]*>", MASK, text)


def test_the_words_of_a_free_text_are_hidden_in_its_own_app_only():
    forms = spellings.forms_of("New York", "a.b")
    assert [spellings.find(text, forms.__contains__) != [] for text in ("New York", "New list")] == [True, False]
    assert private_with("New York").hide("York") == MASK


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=7, max_size=20).filter(lambda s: s not in MASK))
def test_no_value_is_left_in_the_tree_or_the_picture(value):
    shown = redactor_of(value).capture(capture(f"I am {value}."), DISPLAY)
    assert (shown.frame.dump.tree.views[1].text, is_painted(shown)) == (f"I am {MASK}.", True)


def test_the_hashes_that_the_first_release_left_on_a_device_still_hide_their_values():
    hashes = [
        f"{len(each)}:{hashlib.sha256(f'salt{each}'.encode()).hexdigest()[:12]}" for each in ("a.b@c.org", "quilla")
    ]
    journal = Mock(read=lambda _: {"a.b": " ".join(["salt", *hashes])})
    assert PrivateText("c.d", SecretHashes(journal, "c.d")).hide("Quilla is A.B@c.org.") == f"{MASK} is {MASK}."


@pytest.mark.parametrize("row", samples.screens())
def test_a_stored_tree_keeps_the_apps_labels_and_of_the_others_only_the_bars(row):
    dump, package = samples.frame(row["name"]).dump, row["package"]
    stored = parse_tree(without_foreign_text(dump.xml, package))
    assert [view.label for view in stored.of(package).views] == [view.label for view in dump.tree.of(package).views]
    others = {view.name for view in stored.views if view.label and view.package != package}
    assert others <= {"clock", "battery", "battery_digit", "back", "home", "recent_apps"}
    assert len(stored.views) == len(dump.tree.views)


def test_a_screen_without_values_is_untouched():
    assert redactor_of("secret").capture(plain := capture("Hello"), DISPLAY) is plain


def test_a_hidden_view_and_a_passwords_last_character_are_covered():
    redactor = redactor_of("secret")
    assert "secret" not in redactor.capture(capture("secret", more='visible-to-user="false"'), DISPLAY).frame.dump.xml
    assert redactor.capture(capture("•••••t", more='password="true"'), DISPLAY).frame.dump.tree.views[1].text == "•" * 8


def test_the_page_behind_a_dialog_stays_painted():
    redactor = redactor_of("secret")
    redactor.capture(capture("secret"), DISPLAY)
    assert is_painted(redactor.capture(capture("Wrong password", window="[50,500][670,800]"), DISPLAY))
    assert not is_painted(redactor.capture(capture("Another page"), DISPLAY))


def test_a_page_that_shows_again_is_still_painted_behind_a_dialog():
    redactor, page = redactor_of("secret"), capture("secret")
    shown = redactor.capture(page, DISPLAY)
    redactor.capture(capture("Another page"), DISPLAY)
    assert redactor.capture(page, DISPLAY) is shown
    assert is_painted(redactor.capture(capture("Wrong password", window="[50,500][670,800]"), DISPLAY))


def test_a_moving_screen_with_a_value_is_not_kept():
    shown = redactor_of("secret").capture(capture("secret", restless=True), DISPLAY)
    assert (shown.scene, shown.frame.picture) == (Scene.SECURE, None)


def test_a_page_that_was_never_read_is_painted_behind_a_dialog():
    redactor, dialog = redactor_of("secret"), "[50,500][670,800]"
    assert is_painted(redactor.capture(capture("Welcome", window=dialog), DISPLAY))
    redactor.capture(capture("A page"), DISPLAY)
    known = capture("A menu", window=dialog)
    assert redactor.capture(known, DISPLAY) is known
    other = replace(known, frame=Frame(known.frame.dump, Picture.decode(picture((320, 220, 500, 280)))))
    assert is_painted(redactor.capture(other, DISPLAY))


@pytest.mark.parametrize(("text", "painted"), [("Repeat password", False), ("密码", False), ("Password1", True)])
def test_an_empty_password_field_is_not_painted_where_the_dump_has_no_hints(text, painted):
    shown = capture(text, more='password="true"')
    shown.frame.dump.tree.views[1].class_name = "android.widget.EditText"
    assert is_painted(redactor_of("secret").capture(shown, DISPLAY)) is painted
