"""Reads ScreenSpot-v2, ScreenSpot-Pro and grounding exports, each in its own layout. The layout says what a box means.

Every row and every picture's header is checked here, before a model is asked anything.
"""

import math
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from pathlib import Path, PureWindowsPath
from typing import Literal, TypeVar

import msgspec

from mobileviews.errors import InputError
from mobileviews.files import read_text
from mobileviews.grounding.answers import Size
from mobileviews.grounding.cases import Case, Corners, opened
from mobileviews.model.grounding import Sample
from mobileviews.model.pictures import MAX_PIXELS

T = TypeVar("T")

TRAIN, TEST = "train.jsonl", "test.jsonl"

_V2_FILES = {platform: f"screenspot_{platform}_v2.json" for platform in ("mobile", "desktop", "web")}
_V2_PICTURES = "screenspotv2_image"


class _V2Row(msgspec.Struct):
    img_filename: str
    bbox: Corners
    instruction: str
    data_type: Literal["text", "icon"]


class _ProRow(msgspec.Struct):
    img_filename: str
    bbox: Corners
    instruction: str
    ui_type: Literal["text", "icon"]
    img_size: Size | None = None
    group: str | None = None
    platform: str = "other"


@dataclass(frozen=True)
class Benchmark:
    layout: str
    cases: list[Case]


def read_benchmark(path: Path) -> Benchmark:
    if path.is_file() or (path / TEST).is_file():
        return Benchmark("mobileviews", read_export(path, TEST))
    if files := {platform: path / name for platform, name in _V2_FILES.items() if (path / name).is_file()}:
        found = Benchmark("screenspot-v2", _read_v2(path, files))
    elif annotations := sorted(path.glob("annotations/[!.]*.json")):
        found = Benchmark("screenspot-pro", _read_pro(path, annotations))
    else:
        raise InputError(
            f"{path} is no benchmark: it has no {_V2_FILES['mobile']} (ScreenSpot-v2), no annotations/*.json "
            f"(ScreenSpot-Pro) and no {TEST} (a grounding export)"
        )
    if not found.cases:
        raise InputError(f"{path} has no samples")
    if all(max(case.box) <= 2 for case in found.cases):
        raise InputError(f"the boxes of {path} are fractions of the picture; the benchmark's own files give pixels")
    return found


def read_export(path: Path, split: str = TRAIN) -> list[Case]:
    """`path` is an export's folder, or one file of it."""
    file = path / split if path.is_dir() else path
    pictures, cases = Pictures(file.parent), []
    for where, row in read_lines(file, Sample, "grounding"):
        picture, size, box = pictures.place(where, row.image, row.bbox, (row.width, row.height))
        splits = (row.source, f"kind/{row.kind}", f"language/{row.language or 'unknown'}")
        cases.append(Case(row.id, picture, size, row.instruction, box, splits, row))
    return cases


def read_lines(file: Path, kind: type[T], export_format: str) -> Iterator[tuple[str, T]]:
    """Each row of an export's file, with its place for messages. There is at least one."""
    if not (text := read_text(file)).strip():
        raise InputError(f"{file} has no samples")
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            where = f"{file}, line {number}"
            try:
                yield where, _decode(line, kind, where)
            except InputError as error:
                raise InputError(f"{error}. It must be as `export --format {export_format}` writes it") from error


def _read_v2(folder: Path, files: dict[str, Path]) -> list[Case]:
    pictures, cases, all_like_corners = Pictures(_v2_pictures(folder)), [], True
    for platform, file in files.items():
        for number, row in enumerate(_decode(read_text(file), list[_V2Row], file), 1):
            x, y, width, height = row.bbox
            all_like_corners &= x < width and y < height
            picture, size, box = pictures.place(
                f"{file}, row {number}", row.img_filename, (x, y, x + width, y + height)
            )
            splits = (f"{platform}/{row.data_type}", row.data_type)
            cases.append(Case(f"{platform}-{number}", picture, size, row.instruction, box, splits))
    if all_like_corners and any(case.box[2] > case.size[0] or case.box[3] > case.size[1] for case in cases):
        raise InputError(f"the boxes of {folder} look like corners; ScreenSpot-v2's own are x, y, width and height")
    return cases


def _v2_pictures(folder: Path) -> Traversable:
    for name in (_V2_PICTURES, "images"):
        if (folder / name).is_dir():
            return folder / name
    if not (archive := folder / f"{_V2_PICTURES}.zip").is_file():
        return folder
    try:
        root = zipfile.Path(archive)
    except (OSError, zipfile.BadZipFile) as error:
        raise InputError(f"{archive} cannot be read: {error}") from error
    return root / _V2_PICTURES if (root / _V2_PICTURES).is_dir() else root


def _read_pro(folder: Path, files: list[Path]) -> list[Case]:
    pictures, cases = Pictures(folder / "images"), []
    for file in files:
        for number, row in enumerate(_decode(read_text(file), list[_ProRow], file), 1):
            picture, size, box = pictures.place(f"{file}, row {number}", row.img_filename, row.bbox, row.img_size)
            splits = (f"{row.group or row.platform}/{row.ui_type}", row.ui_type)
            cases.append(Case(f"{file.stem}-{number}", picture, size, row.instruction, box, splits))
    return cases


@dataclass
class Pictures:
    folder: Traversable
    sizes: dict[str, Size] = field(default_factory=dict)

    def find(self, where: str, name: str) -> tuple[Traversable, Size]:
        """A row's picture and its size."""
        path = PureWindowsPath(name)  # It knows both separators.
        if path.anchor or ".." in path.parts or not path.parts:
            raise InputError(f"{where}: the picture '{name}' is not inside {self.folder}")
        file = self.folder.joinpath(path.as_posix())
        if name not in self.sizes:
            with opened(file) as image:
                self.sizes[name] = image.size
        return file, self.sizes[name]

    def place(
        self, where: str, name: str, box: Corners, stated: Size | None = None
    ) -> tuple[Traversable, Size, Corners]:
        """A row's picture, its size and its box. If the picture was scaled from the `stated` size, so is the box."""
        file, size = self.find(where, name)
        width, height = size
        across, down = stated or size
        sane = all(0 < length < MAX_PIXELS for length in (across, down))
        if not sane or not math.isclose(across / down, width / height, rel_tol=0.05):
            raise InputError(f"{where}: the picture is {width}x{height}, but the row says {across}x{down}")
        left, top, right, bottom = box
        overlaps = max(left, 0) <= min(right, across) and max(top, 0) <= min(bottom, down)
        if not overlaps or not all(abs(edge) < MAX_PIXELS for edge in box):
            raise InputError(f"{where}: the box is inverted, or lies outside its picture of {across}x{down}")
        return file, size, (left * width / across, top * height / down, right * width / across, bottom * height / down)


def _decode(text: str, kind: type[T], where: object) -> T:
    try:
        return msgspec.json.decode(text, type=kind, strict=False)  # pandas, for one, writes 1080 as 1080.0.
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{where}: {error}") from error
