"""Strategies that reach deep into a parser, where random text would stop at its first line."""

import re

from hypothesis import strategies as st

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)
_AWKWARD = ("", "0", "-1", "²", "9" * 30, "9" * 5000, "\0", "\n", "\r\n", " ", "马", "[", "}", "&", "*", "'", '"')


@st.composite
def damaged(draw, sample, *more):
    """The sample with up to three of its words or signs replaced, and perhaps cut short. `more` are put in too."""
    is_binary = isinstance(sample, bytes)
    words = re.findall(rb"(?s)." if is_binary else r"(?s)\d+|[^\W\d]+|.", sample)
    odd = st.binary(max_size=4) if is_binary else st.sampled_from([*_AWKWARD, *more]) | st.text(max_size=4)
    for _ in range(draw(st.integers(1, 3))):
        words[draw(st.sampled_from(range(len(words))))] = draw(odd | st.sampled_from(tuple(words)))
    return sample[:0].join(words[: draw(st.none() | st.none() | st.integers(0, len(words)))])
