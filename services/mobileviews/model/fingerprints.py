"""The fine identity of a screen, which decides what is stored. Hashes are computed here and nowhere else."""

import io

import imagehash
from PIL import Image

from mobileviews.model.pictures import below_status_bar
from mobileviews.model.screens import Fingerprint
from mobileviews.model.views import Tree


def fingerprint(picture: bytes, app_tree: Tree) -> Fingerprint:
    # Decoded in full: JPEG's draft mode is quicker, but gives hashes that differ from imagehash's own.
    image = Image.open(io.BytesIO(picture)).convert("L")
    return Fingerprint(
        tree_hash=app_tree.digest,
        picture_hash=str(imagehash.phash(below_status_bar(image), hash_size=16)),
        phash=str(imagehash.phash(image)),
    )
