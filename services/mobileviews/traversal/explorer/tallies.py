"""Corrects an estimate by what similar controls have done in this app.

A control belongs to two classes: the controls of its shape, and its *siblings*, which are those on its page.
Each class compares what its tries gave with what was expected of them, and moves the odds of its other controls
accordingly. So a menu is finished, and a feed is only sampled.
"""

from typing import NamedTuple

from msgspec import Struct

from mobileviews.traversal.explorer.controls import Control
from mobileviews.traversal.explorer.graph import PageId
from mobileviews.traversal.explorer.roles import LINKS, Role

_DOUBT = (2.0, 0.7)  # For each class, the rewards that it takes to double the odds where none were expected.
_DECAY = 0.85  # The weight that a class's earlier tries keep at each later one.


class Tally(Struct, array_like=True):
    """Sums over the tries of one class."""

    tries: float = 0
    gained: float = 0
    expected: float = 0

    def correct(self, chance: float, doubt: float) -> float:
        hits = chance * (self.gained + doubt) / (self.expected + doubt)
        misses = (1 - chance) * (self.tries - self.gained + doubt) / (self.tries - self.expected + doubt)
        return hits / (hits + misses)


class Classes(NamedTuple):
    shape: int
    siblings: int


def classes_of(page: PageId, control: Control, *, is_repeat: bool = False) -> Classes:
    """Tries of a control on a second page are tallied apart, under negative ids, and are each other's siblings."""
    shape = control.shape << 8 | (Role.LINK if control.role in LINKS else control.role)
    if is_repeat:
        return Classes(-shape, -(control.key << 8))
    return Classes(shape, (page + 2) << 40 | shape)


def correct(tallies: dict[int, Tally], classes: Classes, chance: float) -> float:
    for name, doubt in zip(classes, _DOUBT, strict=True):
        if tally := tallies.get(name):
            chance = tally.correct(chance, doubt)
    return chance


def count(tallies: dict[int, Tally], classes: Classes, chance: float, reward: float) -> None:
    """`chance` is the estimate before any correction."""
    for name, doubt in zip(classes, _DOUBT, strict=True):
        old = tallies.get(name, Tally())
        tallies[name] = Tally(_DECAY * old.tries + 1, _DECAY * old.gained + reward, _DECAY * old.expected + chance)
        chance = old.correct(chance, doubt)
