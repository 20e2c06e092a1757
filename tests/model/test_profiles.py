import contextlib
import typing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.errors import InputError
from mobileviews.model.profiles import PRESETS, Profile, expand, parse_profile, speaks


@pytest.mark.parametrize(
    ("texts", "weights"),
    [
        ([], {"": 1}),
        (["ZH_cn, 1080×1920"], {"1080x1920,zh-CN": 1}),
        (["1080x1920,landscape,weight=3", "1920x1080"], {"1920x1080": 3}),
        (["portrait,420dpi,zh-hant-tw"], {"portrait,420dpi,zh-Hant-TW": 1}),
        (["languages,720x1280"], {"720x1280,en-US": 1, "720x1280,zh-CN": 1}),
    ],
)
def test_profiles_by_name(texts, weights):
    assert expand(map(parse_profile, texts)) == weights


def test_the_papers_profiles():
    english = ["720x1280", "720x1520", "1080x1920", "1080x2340", "1440x2560", "1920x1080"]
    assert list(expand([Profile(preset="paper")])) == [*(f"{each},en-US" for each in english), "1080x1920,zh-CN"]


def test_the_schema_names_every_preset():
    literal = typing.get_args(typing.get_type_hints(Profile)["preset"])[0]
    assert list(typing.get_args(literal)) == list(PRESETS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1080p", "no part of a profile"), ("en,zh", "locale twice"), ("10x10", "resolution"), ("9dpi", "density")],
)
def test_a_bad_profile_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_profile(text)


WORDS = st.sampled_from(["1920x1080", "720x720", "portrait", "landscape", "320dpi", "zh-CN", "paper", "weight=2"])


@given(st.lists(WORDS | st.text(max_size=12), max_size=4))
def test_a_name_parses_to_itself(words):
    names = {}
    with contextlib.suppress(InputError):
        names = expand([parse_profile(",".join(words))])
    assert [str(parse_profile(name)) for name in names] == list(names)


@pytest.mark.parametrize(
    ("locale", "wanted", "met"),
    [("zh-Hans-CN", "zh-CN", True), ("zh-TW", "zh-CN", False), ("en-GB", "en", True), ("", "en", False)],
)
def test_a_narrower_locale_will_do(locale, wanted, met):
    assert speaks(locale, wanted) == met
