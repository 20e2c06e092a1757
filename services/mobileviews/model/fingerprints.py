"""The fine identity of a screen, which decides what is stored. Hashes are computed here and nowhere else."""

import io

import imagehash
import numpy as np
from PIL import Image

from mobileviews.model.pictures import STATUS_BAR
from mobileviews.model.resampling import squares
from mobileviews.model.screens import Fingerprint
from mobileviews.model.views import Tree


def fingerprint(picture: bytes, app_tree: Tree) -> Fingerprint:
    picture_hash, phash = picture_hashes(Image.open(io.BytesIO(picture)))
    return Fingerprint(tree_hash=app_tree.digest, picture_hash=picture_hash, phash=phash)


def picture_hashes(image: Image.Image) -> tuple[str, str]:
    """The 256-bit hash below the status bar and the 64-bit hash of the whole, both equal to imagehash's own."""
    # Decoded in full and in colour: JPEG's draft modes are quicker, but change some hashes.
    fine, coarse = squares(image.convert("L"), [(64, int(image.height * STATUS_BAR)), (32, 0)])
    return _phash(fine), _phash(coarse)


def _phash(square: Image.Image) -> str:
    """Given four times the hash's side, imagehash does not resize. Its own `str` is slow."""
    return np.packbits(imagehash.phash(square, hash_size=square.width // 4).hash).tobytes().hex()
