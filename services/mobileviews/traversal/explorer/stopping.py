"""How fast new pages are being found, how many are probably left, and whether it is worth looking for them.

An install costs far more than a spare minute, so a crawl stops early only if little can be left.
"""

import bisect

from msgspec import Struct, field
from msgspec.structs import replace

from mobileviews.model.jobs import Ending, EndReason
from mobileviews.traversal.explorer.graph import Graph
from mobileviews.traversal.explorer.roles import SCROLLS

_FIND = 0.5  # The novelty from which a screen counts as a new page.
# Finds grow rarer, so a crawl three times as long would add less than the last two thirds of this one did.
_LONGER, _LITTLE = 3, 0.08
_ENOUGH_FINDS = 5  # For an estimate.
_PATIENCE, _PATIENCE_PER_VALUE = 30, 300  # The moves to go on for after the last find, and more for a good control.
# An app with few pages and few untried controls may soon be finished, and gets this many moves in any case.
_SMALL_PAGES, _FEW_LEFT, _SMALL_MOVES = 35, 80, 200
_LAST_FEW = 25  # With no more than these left, the moves count from the last find.


class Discoveries(Struct):
    """The crawl's clock, which counts moves, and when it got further."""

    moves: int = 0
    last_find: int = 0
    """The move that last found a new page, or passed a wall."""
    finds: list[int] = field(default_factory=list)
    """The move at which each page was found."""

    def count_move(self) -> None:
        self.moves += 1

    def note_novelty(self, novelty: float) -> None:
        if novelty >= _FIND:
            self.finds.append(self.moves)
            self.note_progress()

    def note_progress(self) -> None:
        self.last_find = self.moves

    def found_since(self, move: float) -> int:
        return len(self.finds) - bisect.bisect_right(self.finds, move)

    def share_left(self) -> float:
        """Of the app's pages. Each half of the crawl is taken to find the same share of what was unknown before it."""
        late = self.found_since(self.moves / 2)
        return min(1, late / (len(self.finds) - late or 1)) ** 2

    def add_to(self, ending: Ending) -> Ending:
        """Says how much is probably left, if a limit has cut the crawl short."""
        if ending.reason not in {EndReason.ACTION_LIMIT, EndReason.TIME_LIMIT} or len(self.finds) < _ENOUGH_FINDS:
            return ending
        tenths = round(10 * self.share_left())
        share = "more than half" if tenths > 5 else f"about {10 * tenths}%" if tenths else "under 10%"
        return replace(ending, detail=f"probably {share} of its pages are left")


def is_saturated(graph: Graph, discoveries: Discoveries, best_value: float) -> bool:
    """Whether the app has stopped giving new pages, although a control of this value is still untried."""
    moves, last_find = discoveries.moves, discoveries.last_find
    if moves - last_find <= _PATIENCE + _PATIENCE_PER_VALUE * best_value:
        return False
    if discoveries.found_since(moves / _LONGER) > _LITTLE * len(discoveries.finds):
        return False
    if graph.pages > _SMALL_PAGES:
        return True
    untried = sum(key not in graph.outcomes and each.role not in SCROLLS for key, each in graph.controls.items())
    return untried > _FEW_LEFT or moves > _SMALL_MOVES + last_find * (untried <= _LAST_FEW)
