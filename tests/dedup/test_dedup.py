import asyncio
import random

import msgspec
import pytest

from mobileviews.errors import InputError, NotFoundError
from support.builders import screen


@pytest.fixture
async def lease(backend):
    await backend.start()
    return await backend.lease()


@pytest.mark.parametrize(
    ("other", "same"),
    [(screen(1, 0b11), True), (screen(1, 0b111), False), (screen(2, 0), False)],
    ids=["a cursor apart", "another picture", "another tree"],
)
async def test_a_screen_is_dropped_only_if_tree_and_picture_agree(backend, lease, other, same):
    (first,), _ = await backend.dedup.register(lease, [screen(1, 0)])
    assert await backend.dedup.find([other]) == [first if same else None]
    (second,), total = await backend.dedup.register(lease, [other])
    assert (second == first, total) == (same, 1 if same else 2)


async def test_repeats_within_a_call_and_repeated_calls(backend, lease):
    batch = [screen(1), screen(1, 1), screen(2)]
    ids, total = await backend.dedup.register(lease, batch)
    assert (ids[0] == ids[1] != ids[2], total) == (True, 2)
    assert await backend.dedup.register(lease, batch) == (ids, total)
    assert await backend.dedup.get_screen(ids[0]) == msgspec.structs.replace(batch[0], id=ids[0])


async def test_racing_writers_store_a_screen_once(backend):
    devices = [f"d{n}" for n in range(8)]
    await backend.start([f"a.app{n}" for n in range(8)], devices)
    leases = [await backend.lease(device) for device in devices]
    for tree in range(6):
        offers = [
            backend.dedup.register(lease, [screen(tree, 1 << n), screen(100 + tree)][:: 1 - n % 2 * 2])
            for n, lease in enumerate(leases)
        ]
        assert len({frozenset(ids) for ids, _ in await asyncio.gather(*offers)}) == 1
    assert (await backend.coordinator.get_job("job")).screens == 12


async def test_lists(backend, lease):
    ids, _ = await backend.dedup.register(
        lease, [screen(1, phash=7), screen(2, phash=7, package="a.b"), screen(3, phash=8)]
    )
    assert [each.id async for each in backend.dedup.screens()] == sorted(ids)
    assert [each.id async for each in backend.dedup.screens("a.b")] == [ids[1]]
    assert [each.id async for each in backend.dedup.similar_screens(ids[0])] == [ids[1]]


async def test_bad_requests(backend, lease):
    with pytest.raises(NotFoundError):
        await backend.dedup.get_screen("nope")
    with pytest.raises(InputError, match="at most 1,000"):
        await backend.dedup.find([screen()] * 1001)
    for wrong in ({"picture_key": "../../etc/passwd"}, {"package": "../x"}):
        with pytest.raises(InputError, match=next(iter(wrong))):
            await backend.dedup.register(lease, [screen(**wrong)])


async def test_a_search_by_distance_finds_what_a_scan_finds(backend, lease):
    dice, centre = random.Random(1), 0xF0E1D2C3B4A59687
    flips = [sum(1 << bit for bit in dice.sample(range(64), number % 10)) for number in range(300)]
    flips += [0x7F, 0x7F << 32, 0xF_0000_0007, 0x7_0000_000F]  # All in one half, and the evenest splits.
    ids, _ = await backend.dedup.register(lease, [screen(n, phash=centre ^ each) for n, each in enumerate(flips)])
    for distance in range(8):
        near = sorted(other for other, each in zip(ids[1:], flips[1:], strict=True) if each.bit_count() <= distance)
        assert [each.id async for each in backend.dedup.similar_screens(ids[0], distance)] == near
    with pytest.raises(InputError, match="from 0 to 7"):
        await anext(backend.dedup.similar_screens(ids[0], 8))
