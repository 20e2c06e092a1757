"""Search by Hamming distance, on the ledger's own indexes, so that every replica sees every screen at once.

This is multi-index hashing. If two hashes differ in at most d bits, their first halves differ in at most d // 2, or
else their second halves in fewer than the rest. Each half has an index, which is asked for every value that near.
"""

import functools
import itertools

import sqlalchemy as sa

from mobileviews.errors import InputError
from mobileviews.storage.schema.captures import PHASH_HALVES, screens

MAX_DISTANCE = 7


def within(db: sa.Connection, phash: str, distance: int) -> sa.ColumnElement[bool]:
    """The condition on `screens` that their 64-bit hash differs from this one in at most `distance` bits."""
    if not 0 <= distance <= MAX_DISTANCE:
        raise InputError(f"max_distance must be from 0 to {MAX_DISTANCE}, not {distance}")
    bits, near = int(phash, 16), set()
    for column, half, radius in zip(
        PHASH_HALVES, divmod(bits, 1 << 32), (distance // 2, (distance - 1) // 2), strict=True
    ):
        probes = [f"{half ^ flips:08x}" for flips in _flips(radius)]
        found = db.scalars(sa.select(screens.c.phash).where(sa.literal_column(column, sa.Text).in_(probes)))
        near |= {other for other in found if (int(other, 16) ^ bits).bit_count() <= distance}
    return screens.c.phash.in_(sa.bindparam(None, sorted(near), literal_execute=True))  # Too many for parameters.


@functools.cache
def _flips(radius: int) -> list[int]:
    """Every 32-bit number with at most that many bits set."""
    places = [1 << place for place in range(32)]
    return [sum(chosen) for size in range(radius + 1) for chosen in itertools.combinations(places, size)]
