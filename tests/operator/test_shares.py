import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mobileviews_operator.plan.shares import Claim, divide

DEVICES = "abcdef"


@st.composite
def claim_lists(draw):
    count = draw(st.integers(1, 4))
    holders = {device: draw(st.integers(-1, count - 1)) for device in DEVICES}
    return [
        Claim(
            limit=draw(st.integers(0, 7)),
            eligible=draw(st.just(DEVICES) | st.lists(st.sampled_from(DEVICES), unique=True)),
            held=[device for device, holder in holders.items() if holder == job],
        )
        for job in range(count)
    ]


@pytest.mark.parametrize(
    ("claims", "expected"),
    [
        pytest.param([(9, "abc", "")], ["abc"], id="a lone job gets all"),
        pytest.param([(9, "abcd", "abcd"), (9, "abcd", "")], ["ab", "cd"], id="a newcomer gets the least valued half"),
        pytest.param([(9, "abc", "a"), (9, "abc", "bc")], ["a", "bc"], id="an odd device stays where it is"),
        pytest.param([(1, "abcd", ""), (9, "abcd", "")], ["a", "bcd"], id="what one cannot use goes to the other"),
        pytest.param([(9, "a", ""), (9, "a", "")], ["a", ""], id="the older job wins a tie"),
        pytest.param([(1, "ab", "a"), (1, "a", "")], ["b", "a"], id="a job moves over for one with no choice"),
        pytest.param([(1, "ab", ""), (1, "a", "")], ["b", "a"], id="a contested device is taken last"),
        pytest.param([(2, "bc", "ab")], ["bc"], id="a device that is no longer eligible is replaced"),
    ],
)
def test_division(claims, expected):
    assert ["".join(sorted(share)) for share in divide([Claim(*each) for each in claims])] == expected


def test_a_last_resort_is_used_only_if_need_be():
    assert divide([Claim(1, "ab", "")], last_resort="a") == [["b"]]
    assert divide([Claim(2, "ab", "")], last_resort="a") == [["b", "a"]]


@settings(max_examples=300)
@given(claim_lists())
def test_no_division_is_fairer(claims):
    shares = divide(claims)
    given_out = [device for share in shares for device in share]
    assert len(given_out) == len(set(given_out))
    for claim, share in zip(claims, shares, strict=True):
        assert set(share) <= set(claim.eligible)
        assert len(share) <= claim.limit

    takers = [[job for job, claim in enumerate(claims) if device in claim.eligible] or [None] for device in DEVICES]
    best = max(
        sorted(min(owners.count(job), claim.limit) for job, claim in enumerate(claims))
        for owners in itertools.product(*takers)
    )
    assert sorted(map(len, shares)) == best


@given(claim_lists())
def test_a_fair_division_is_left_alone(claims):
    shares = divide(claims)
    again = divide([Claim(claim.limit, claim.eligible, share) for claim, share in zip(claims, shares, strict=True)])
    assert list(map(set, again)) == list(map(set, shares))
