"""Import with dedup, against a plain two-process imagehash loop over the same JPEG files.

    python benchmarks/dataset_import.py RECORDINGS [--rounds N]

Libraries are loaded before any clock starts. The import keeps other apps' screens, so that it hashes every file too.
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import imagehash
from PIL import Image

from mobileviews.dataset.importer import import_items
from mobileviews.dataset.readers.layouts import read_paths
from mobileviews.model.pictures import below_status_bar
from mobileviews.storage.store import open_store


def one_hash(path: Path) -> object:
    return imagehash.phash(Image.open(path))


def both_hashes(path: Path) -> object:
    grey = Image.open(path).convert("L")
    return imagehash.phash(grey), imagehash.phash(below_status_bar(grey), hash_size=16)


def loop(hasher: Callable[[Path], object], files: list[Path]) -> None:
    with multiprocessing.get_context("fork").Pool(2) as pool:
        set(pool.map(hasher, files, chunksize=4))
        pool.close()
        pool.join()


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Wall and processor seconds."""

    def clocks() -> tuple[float, float]:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.perf_counter(), time.process_time() + children.ru_utime + children.ru_stime

    before = clocks()
    work()
    after = clocks()
    return after[0] - before[0], after[1] - before[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    files = sorted(options.recordings.rglob("*.jpg"))
    one_hash(files[0])
    times: dict[str, list[tuple[float, float]]] = {}
    for _ in range(options.rounds):
        with tempfile.TemporaryDirectory() as folder, open_store(Path(folder), create=True) as store:

            def ours() -> None:
                import_items(store, read_paths([options.recordings], all_apps=True))

            trials = {
                "imagehash, one hash": lambda: loop(one_hash, files),
                "imagehash, both hashes": lambda: loop(both_hashes, files),
                "import": ours,
                "import again": ours,
            }
            for name, work in trials.items():
                times.setdefault(name, []).append(timed(work))
    best = {name: [min(each) for each in zip(*rounds, strict=True)] for name, rounds in times.items()}
    plain = best["imagehash, one hash"]
    print(f"{len(files)} files, best of {options.rounds}\n{'':24}{'wall s':>8}{'speed':>8}{'CPU s':>8}{'speed':>8}")
    for name, (wall, cpu) in best.items():
        print(f"{name:24}{wall:8.2f}{plain[0] / wall:7.2f}x{cpu:8.2f}{plain[1] / cpu:7.2f}x")


if __name__ == "__main__":
    main()
