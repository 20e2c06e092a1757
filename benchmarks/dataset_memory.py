"""Peak memory of `export` and `import`, as the dataset grows.

    python benchmarks/dataset_memory.py CACHE [--sizes 2000 8000] [--ledger-of 120000]

The first table has made-up pairs as heavy as real ones (150 kB of picture, 60 views), of 40 screens an app. They are
imported, exported in each layout, and each export is imported again. The second exports a large made-up ledger, whose
pictures are small.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import dataset_synthetic as synthetic

LAYOUTS = ("parquet", "droidbot", "mobileviews")


def peak(*arguments: object) -> str:
    began, command = time.perf_counter(), [sys.executable, "-m", "mobileviews", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed")
    return f"{usage.ru_maxrss >> 10} MiB, {time.perf_counter() - began:.0f} s"


def round_trips(size: int, scratch: Path) -> dict[str, str]:
    dice, pairs, data = random.Random(1), scratch / "pairs", scratch / "data"
    pairs.mkdir()
    for number in range(size):
        (pairs / f"{number}.jpg").write_bytes(synthetic.picture(dice) + dice.randbytes(150_000))  # Decoders stop early.
        (pairs / f"{number}.xml").write_text(synthetic.tree(f"org.example.app{number // 40}", str(number), 60))
    figures = {"import pairs": peak("import", pairs, "--data", data)}
    shutil.rmtree(pairs)
    for layout in LAYOUTS:
        figures[f"export {layout}"] = peak("export", scratch / "out", "--format", layout, "--data", data)
        figures[f"import {layout}"] = peak("import", scratch / "out", "--data", scratch / "back")
        for name in ("out", "back"):
            shutil.rmtree(scratch / name)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--sizes", type=int, nargs="*", default=[2000, 8000])
    parser.add_argument("--ledger-of", type=int, nargs="*", default=[120_000])
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    for size in options.sizes:
        with tempfile.TemporaryDirectory(dir=options.cache) as scratch:
            for name, figure in round_trips(size, Path(scratch)).items():
                print(f"{size:>9,} screens  {name:20}{figure:>18}", flush=True)
    for size in options.ledger_of:
        synthetic.build(data := options.cache / f"sqlite-{size}", size)
        with tempfile.TemporaryDirectory(dir=options.cache) as scratch:
            figure = peak("export", scratch, "--format", "parquet", "--data", data)
            print(f"{size:>9,} screens  {'export parquet':20}{figure:>18}", flush=True)


if __name__ == "__main__":
    main()
