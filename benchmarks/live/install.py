"""Installs an app from its package registry into a cache folder, and seeds its data."""

import hashlib
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path, PurePosixPath

import msgspec

from live.catalog import App, Jekyll, Recipe

# Requirements that a recipe does not pin resolve as they did on this day.
RELEASED_BEFORE = "2027-01-01"
# uv makes the project's own virtual environment, and lies in it.
UV = Path(sys.executable).with_name("uv")


def install(app: App, cache: Path) -> Path:
    """The app's home folder, which is built anew whenever its recipe or seed files have changed."""
    recipe, home = app.definition.install, cache.resolve() / app.name
    stamp, digest = home / ".installed", _digest(app)
    if stamp.exists() and stamp.read_text() == digest:
        return home
    print(f"Installing {app.name} in {home}", file=sys.stderr)
    _require(app)
    stamp.unlink(missing_ok=True)
    for folder in ("www", "data", "debian"):
        shutil.rmtree(home / folder, ignore_errors=True)
    home.mkdir(parents=True, exist_ok=True)
    _fetch(recipe, home)
    if recipe.jekyll:
        _apply_layout(recipe.jekyll, home)
    for pattern, old, new in recipe.replace:
        _replace(home, pattern, old.encode(), new.encode())
    for folder in recipe.data:
        shutil.copytree(app.folder / folder, home / "data", dirs_exist_ok=True)
    for command in recipe.seed:
        _run(*fill(command, home=home, python=python_of(home)), cwd=home / "data")
    stamp.write_text(digest)
    return home


def python_of(home: Path) -> Path:
    """The app's own Python if it has one, else ours."""
    own = home / "venv" / "bin" / "python"
    return own if own.exists() else Path(sys.executable)


def fill(command: str, **values: object) -> list[str]:
    """The words of a command from a definition, with its placeholders filled in."""
    return [word.format_map(values) for word in shlex.split(command)]


def _digest(app: App) -> str:
    recipe = app.definition.install
    files = [file for folder in recipe.data for file in sorted((app.folder / folder).rglob("*")) if file.is_file()]
    return hashlib.sha256(b"".join([msgspec.json.encode(recipe), *map(Path.read_bytes, files)])).hexdigest()


def _require(app: App) -> None:
    if needs := app.definition.install.needs:
        hint = f"{app.name} needs Debian 12 and: apt-get install --no-install-recommends {' '.join(needs)}"
        if not shutil.which("dpkg") or subprocess.run(["dpkg", "-s", *needs], capture_output=True).returncode:  # noqa: S607, PLW1510
            raise SystemExit(hint)


def _run(*command: str | Path, cwd: Path) -> None:
    if not shutil.which(command[0]):
        raise SystemExit(f"{command[0]} is needed to install the apps, and was not found.")
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{shlex.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")


def _fetch(recipe: Recipe, home: Path) -> None:
    for package, paths in recipe.npm.items():
        _unpack_npm(package, paths, home)
    if recipe.pip:
        _run(UV, "venv", "--allow-existing", "--python", sys.executable, "venv", cwd=home)
        options = ["--python=venv", "--compile-bytecode", f"--exclude-newer={RELEASED_BEFORE}"]
        _run(UV, "pip", "install", *options, *recipe.pip, cwd=home)
    if recipe.conda:
        _run("micromamba", "create", "--yes", "--prefix", home / "conda", "-c", "conda-forge", *recipe.conda, cwd=home)
    for package in recipe.debian:
        _unpack_debian(package, home)


def _unpack_npm(package: str, paths: dict[str, str], home: Path) -> None:
    """Copies plain files out of the package. None of its scripts is run."""
    with tempfile.TemporaryDirectory() as scratch:
        _run("npm", "pack", "--ignore-scripts", package, cwd=Path(scratch))
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            for member in filter(tarfile.TarInfo.isfile, archive):
                inner = PurePosixPath(*PurePosixPath(member.name).parts[1:])
                for source, destination in paths.items():
                    if inner.is_relative_to(source):
                        target = str(destination / inner.relative_to(source))
                        archive.extract(member.replace(name=target), home, filter="data")


def _unpack_debian(package: str, home: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        _run("apt-get", "download", package, cwd=Path(scratch))
        _run("dpkg-deb", "--extract", next(Path(scratch).glob("*.deb")), "debian", cwd=home)


def _apply_layout(jekyll: Jekyll, home: Path) -> None:
    """The little of Jekyll that is needed: front matter, one layout and a folder for each page."""
    layout = (home / jekyll.layout).read_text("utf-8")
    for page in [page for pattern in jekyll.pages for page in home.glob(pattern)]:
        parts = re.match(r"---\s*\n(.*?)\n---\s*\n(.*)", page.read_text("utf-8"), re.DOTALL)
        if not parts:
            continue
        title = re.search(r"^title: *(.*)", parts[1], re.MULTILINE)
        values = {"content": parts[2], "page.title": title[1] if title else ""}
        pieces = re.split(r"\{[{%] *(.*?) *[%}]\}", layout)
        pieces[1::2] = [values.get(name, "") for name in pieces[1::2]]
        target = page if page.stem == "index" else page.with_suffix("") / "index.html"
        page.unlink()
        target.parent.mkdir(exist_ok=True)
        target.write_text("".join(pieces), "utf-8")


def _replace(home: Path, pattern: str, old: bytes, new: bytes) -> None:
    files = [file for file in home.glob(pattern) if old in file.read_bytes()]
    if not files:
        raise SystemExit(f"{home.name}: {old.decode()!r} is not in {pattern}.")
    for file in files:
        file.write_bytes(file.read_bytes().replace(old, new))
