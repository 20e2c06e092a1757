"""Parts of an export. Each is a folder with its own pictures, so it can be moved to the machine that trains."""

from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

import msgspec

from mobileviews.errors import InputError
from mobileviews.files import write_whole
from mobileviews.grounding.cases import Case, digest
from mobileviews.grounding.folders import claimed
from mobileviews.grounding.layouts import TRAIN


def random_subset(cases: Sequence[Case], size: int, seed: int, out: Path) -> Path:
    """With one seed, a smaller subset is part of every larger one, whatever the order of the file."""
    if size > len(cases):
        raise InputError(f"a subset of {size:,} cannot be drawn from {len(cases):,} samples")
    folder = out / f"random-{size}"
    with claimed(folder, {"command": "subset", "size": size, "seed": seed}):
        write_subset(sorted(cases, key=lambda case: digest(seed, case.key))[:size], folder)
    return folder


def write_subset(cases: Sequence[Case], folder: Path) -> None:
    samples = [(case.sample, Path(str(case.file))) for case in cases if case.sample]
    for sample, source in samples:
        if not (target := folder / PureWindowsPath(sample.image).as_posix()).exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                target.hardlink_to(source.resolve())
            except OSError:  # Another file system.
                write_whole(target, source.read_bytes())
    write_whole(folder / TRAIN, msgspec.json.Encoder().encode_lines([sample for sample, _ in samples]))
