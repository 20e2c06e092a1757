import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.android.packages import NoSpaceError, UnfitError, check
from mobileviews.errors import NotInstalledError
from support.samples import needs_samples, transcript


@needs_samples
@pytest.mark.parametrize(
    ("name", "kind", "cause"),
    [
        ("android_too_old", UnfitError, "newer Android"),
        ("downgrade", UnfitError, "another copy"),
        ("missing_split", NotInstalledError, "MISSING_SPLIT"),
        ("no_abi", UnfitError, "processor"),
        ("no_space", NoSpaceError, "out of space"),
        ("signature_differs", UnfitError, "another copy"),
        ("target_sdk_too_low", UnfitError, "too old"),
        ("two_bases", NotInstalledError, "defined multiple times"),
        ("user_restricted", UnfitError, "Install via USB"),
        ("verification", UnfitError, "Verify apps"),
    ],
)
def test_real_failures_are_told_apart(name, kind, cause):
    with pytest.raises(kind, match=cause) as raised:
        check("a", transcript(f"install_{name}"))
    assert raised.type is kind


@needs_samples
def test_a_real_success():
    assert check("a", transcript("install_ok")).strip() == "Success"


@given(st.lists(st.sampled_from(["Failure [", "INSTALL_FAILED_", "ABORTED", "]", "\n", "Error: "]) | st.text()))
def test_any_other_answer_is_a_failure_in_one_line(parts):
    with pytest.raises(NotInstalledError) as raised:
        check("a", "".join(parts).replace("Success", ""))
    assert "\n" not in str(raised.value)
