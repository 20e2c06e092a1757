import random

from mobileviews.model.geometry import Box, BoxIndex


def test_an_index_finds_exactly_the_boxes_that_share_a_pixel_with_an_area():
    chance = random.Random(1)

    def box():
        left, top = chance.randrange(-20, 60), chance.randrange(-20, 200)
        width, height = (chance.choice([-3, 0, 1, 2, 7, 8, 31, 32, 10**9]) for _ in range(2))
        return Box(left, top, left + width, top + height)

    boxes = [box() for _ in range(200)]
    index = BoxIndex(boxes)
    for area in (box() for _ in range(200)):
        assert sorted(index.find(area)) == [place for place, each in enumerate(boxes) if (each & area).area]
