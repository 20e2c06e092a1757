"""Divides questions into batches in which those about one picture are together."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T")


def batches(questions: Iterable[T], picture_of: Callable[[T], Hashable], most: int) -> list[list[list[T]]]:
    """Each batch is a list of groups, and a group has one picture. A picture's groups follow each other.

    The groups of a batch are padded to its largest, so that size times their number is at most `most`. To waste little
    on that, pictures with many questions come first.
    """
    by_picture = defaultdict(list)
    for each in questions:
        by_picture[picture_of(each)].append(each)
    planned: list[list[list[T]]] = []
    for its in sorted(by_picture.values(), key=len, reverse=True):
        for start in range(0, len(its), most):
            group = its[start : start + most]
            if planned and max(map(len, [*planned[-1], group])) * (len(planned[-1]) + 1) <= most:
                planned[-1].append(group)
            else:
                planned.append([group])
    return planned
