import io

import imagehash
import pytest
from PIL import Image

from mobileviews.errors import CaptureError
from mobileviews.model.fingerprints import fingerprint
from mobileviews.model.geometry import Box
from mobileviews.model.pictures import Picture
from support import builders
from support.builders import picture

CARD, CLOCK, CURSOR, TICK = (60, 300, 600, 500), (20, 10, 120, 40), (300, 700, 302, 736), (300, 700, 340, 740)


@pytest.mark.parametrize(("extra", "same"), [(CLOCK, True), (CURSOR, True), (TICK, False)])
@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_only_a_clock_or_a_cursor_may_differ(extra, same, form):
    assert Picture.decode(picture(CARD, form=form)).resembles(Picture.decode(picture(CARD, extra, form=form))) == same


def test_blackness_is_judged_inside_the_system_bars():
    whole = Box(0, 0, 720, 1280)
    assert Picture.decode(picture(CLOCK, background="black")).flat_shade(whole) == 0
    assert Picture.decode(picture(TICK)).flat_shade(whole) is None


@pytest.mark.parametrize(
    "data", [b"", b"Capturing failed.", picture(CARD)[:900], picture(CARD, form="PNG")[:900]], ids=len
)
def test_a_broken_picture_is_refused(data):
    with pytest.raises(CaptureError, match="cannot be decoded"):
        Picture.decode(data)


def test_a_fingerprint_ignores_the_clock_and_agrees_with_imagehash():
    tree, data = builders.tree(), picture(CARD, TICK, form="PNG")
    found = fingerprint(data, tree)
    assert found.phash == str(imagehash.phash(Image.open(io.BytesIO(data))))
    assert fingerprint(picture(CARD, TICK, CLOCK, form="PNG"), tree).picture_hash == found.picture_hash
    assert fingerprint(picture(CARD, form="PNG"), tree).picture_hash != found.picture_hash
