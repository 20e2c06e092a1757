"""The fine identity of a screen, which decides what is stored. Hashes are computed here and nowhere else."""

import io

import imagehash
from PIL import Image

from mobileviews.model.pictures import below_status_bar
from mobileviews.model.screens import Fingerprint
from mobileviews.model.views import Tree


def fingerprint(picture: bytes, app_tree: Tree) -> Fingerprint:
    picture_hash, phash = picture_hashes(Image.open(io.BytesIO(picture)))
    return Fingerprint(tree_hash=app_tree.digest, picture_hash=picture_hash, phash=phash)


def picture_hashes(image: Image.Image) -> tuple[str, str]:
    # Decoded in full: JPEG's draft mode is quicker, but gives hashes that differ from imagehash's own.
    image = image.convert("L")
    return str(imagehash.phash(below_status_bar(image), hash_size=16)), str(imagehash.phash(image))
