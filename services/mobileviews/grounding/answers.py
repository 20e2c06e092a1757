"""Finds the point in a model's answer."""

import re

Point = tuple[float, float]
Size = tuple[int, int]

THINK, THINK_END = "<think>", "</think>"

_NUMBER = r"(-?\d{1,6}(?:\.\d{1,20})?)"
_PAIR = rf"\s*{_NUMBER}\s*,\s*{_NUMBER}\s*"
_PLACE = re.compile(
    rf"""[(\[] {_PAIR} (?: (?: , | [)\]]\s*,\s*[(\[] ) {_PAIR} )? [)\]]  # (x, y), [x, y, x, y] or (x, y), (x, y)
    | <point> \s* {_NUMBER} \s+ {_NUMBER} \s* </point>""",
    re.ASCII | re.VERBOSE,
)


def without_thinking(answer: str) -> str:
    return answer.rpartition(THINK_END)[2].partition(THINK)[0]


def read_point(answer: str, key: str = "") -> Point | None:
    """The first point, or the centre of the first box, after `key` if that is there. Thinking does not count.

    No marker such as `<|box_start|>` is relied on, since servers and trainers drop special tokens.
    """
    answer = without_thinking(answer)
    if not (place := _PLACE.search(answer, max(answer.find(key), 0))):
        return None
    numbers = [float(number) for number in place.groups() if number]
    return (numbers[0] + numbers[-2]) / 2, (numbers[1] + numbers[-1]) / 2
