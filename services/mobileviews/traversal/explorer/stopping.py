"""When a crawl has got what there is to get."""

import math

from mobileviews.traversal.explorer.memory import Memory
from mobileviews.traversal.explorer.roles import SCROLLS

_MOST, _PATIENCE = 0.95, 1.5  # Go on until this many times the moves that it took to find this share of the pages,
_MIN_DROUGHT, _DROUGHT_PER_VALUE = (
    20,
    100,
)  # and for this many moves after the last, the more if a good control is left.
_SMALL_PAGES, _FEW_LEFT, _MAX_DROUGHT = 35, 80, 250  # An app with few pages and untried controls is finished instead.


def has_run_dry(memory: Memory, best_value: float) -> bool:
    nearly_all = [0, *memory.finds][math.ceil(_MOST * len(memory.finds))]
    drought = memory.moves - memory.last_find
    if memory.moves <= _PATIENCE * nearly_all or drought <= _MIN_DROUGHT + _DROUGHT_PER_VALUE * best_value:
        return False
    untried = sum(key not in memory.outcomes and each.role not in SCROLLS for key, each in memory.controls.items())
    return memory.pages > _SMALL_PAGES or untried > _FEW_LEFT or drought > _MAX_DROUGHT
