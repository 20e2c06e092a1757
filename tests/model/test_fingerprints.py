import io

import imagehash
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image

from mobileviews.model.fingerprints import picture_hashes
from mobileviews.model.pictures import below_status_bar
from mobileviews.model.resampling import squares
from support.builders import picture
from support.samples import DATA, needs_samples


def imagehashes(image):
    return str(imagehash.phash(below_status_bar(image), hash_size=16)), str(imagehash.phash(image))


@given(st.integers(1, 400), st.integers(1, 900), st.sampled_from([32, 64]), st.floats(0, 0.9), st.integers(1, 200))
@example(200, 336, 64, 0, 1)
@example(200, 337, 64, 0, 1)  # The first at which the columns go first.
def test_the_resize_is_pillows_to_the_bit(width, height, side, cut, longest_run):
    dice, top = np.random.default_rng(0), int(height * cut)
    rows = np.arange(height).repeat(dice.integers(1, longest_run + 1, height))[:height]
    image = Image.fromarray(dice.integers(0, 256, (height, width), dtype=np.uint8)[rows])
    expected = image.crop((0, top, width, height)).resize((side, side), Image.Resampling.LANCZOS)
    assert squares(image, [(side, top)])[0].tobytes() == expected.tobytes()


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "1"])
def test_hashes_are_imagehashs_own(mode):
    image = Image.open(io.BytesIO(picture((50, 200, 400, 700), (300, 900, 700, 950)))).convert(mode)
    assert picture_hashes(image) == imagehashes(image)


@needs_samples
def test_hashes_of_real_screens_are_imagehashs_own():
    for path in [*sorted(DATA.glob("recordings/*/states/*.jpg"))[::30], *sorted(DATA.glob("screens/*.png"))[::25]]:
        with Image.open(path) as image:
            assert picture_hashes(image) == imagehashes(image), path
