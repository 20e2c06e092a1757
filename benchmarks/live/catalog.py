"""The benchmark's apps. Each is a folder under apps/, inside the folder of its group."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

APPS = Path(__file__).with_name("apps")
GROUPS = ("small", "training", "tuned", "unseen")


class Jekyll(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Page fragments, as globs, and the layout that wraps each of them."""

    layout: str
    pages: tuple[str, ...]


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How to install an app in its home folder. The steps run in this order."""

    needs: tuple[str, ...] = ()
    """Debian packages that must be on the machine already."""
    npm: dict[str, dict[str, str]] = {}
    """For each package@version, paths in the package and where they go."""
    pip: tuple[str, ...] = ()
    """Requirements, installed in venv/."""
    conda: tuple[str, ...] = ()
    """Packages of conda-forge, installed in conda/."""
    debian: tuple[str, ...] = ()
    """Debian packages, unpacked in debian/."""
    jekyll: Jekyll | None = None
    replace: tuple[tuple[str, str, str], ...] = ()
    """Literal edits as (glob, old, new), mostly to point links to a CDN at local copies."""
    data: tuple[str, ...] = ()
    """Folders of settings and seed scripts, relative to the definition, that are merged into data/."""
    seed: tuple[str, ...] = ()
    """Commands that run in data/, with {home} and {python} filled in."""


class Login(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A form that is sent once, before the crawl. So logging out lasts."""

    path: str
    fields: dict[str, str]


class RouteRule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a page is: the value of a JavaScript expression, with ids and names taken out."""

    read: str = "decodeURI(location.pathname + location.search)"
    rewrite: tuple[tuple[str, str], ...] = ()

    def apply(self, value: str) -> str:
        for pattern, replacement in self.rewrite:
            value = re.sub(pattern, replacement, value)
        return value


class Definition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What an app.yaml holds."""

    package: str
    language: str
    licence: str
    entry: str
    route: RouteRule
    install: Recipe
    wsgi: str = ""
    """The WSGI application as module:name. An app with neither this nor `command` is the static files in www/."""
    command: str = ""
    """The app's own server, with {home}, {data} and {port} filled in."""
    login: Login | None = None
    risky: tuple[str, ...] = ()
    """Labels of controls that log out, delete the account or pay, besides the usual English and Chinese ones."""
    volatile: tuple[str, ...] = ()
    """What mere browsing changes: "table" or "table.column", as globs, or "table where CONDITION"."""
    no_follow: str = "log_?out"
    """Addresses that the link crawl leaves alone, as a regular expression."""


@dataclass(frozen=True)
class App:
    folder: Path
    definition: Definition

    @classmethod
    def read(cls, folder: Path) -> "App":
        return cls(folder, msgspec.yaml.decode((folder / "app.yaml").read_bytes(), type=Definition))

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def group(self) -> str:
        return self.folder.parent.name

    @property
    def routes_file(self) -> Path:
        return self.folder / "routes.txt"

    def routes(self) -> frozenset[str]:
        """The routes that links lead to. The small apps have no such list."""
        return frozenset(self.routes_file.read_text("utf-8").splitlines() if self.routes_file.exists() else ())


def select(names: Iterable[str]) -> list[App]:
    """The apps meant by these names of apps, names of groups or paths of app folders."""
    known = [file.parent for group in GROUPS for file in sorted(APPS.glob(f"{group}/*/app.yaml"))]
    folders: list[Path] = []
    for name in names:
        if matches := [folder for folder in known if name in (folder.name, folder.parent.name)]:
            folders += matches
        elif Path(name, "app.yaml").exists():
            folders.append(Path(name).resolve())
        else:
            choices = ", ".join([*GROUPS, *(folder.name for folder in known)])
            raise SystemExit(f"There is no app or group called {name!r}. Choose from {choices}.")
    return [App.read(folder) for folder in dict.fromkeys(folders)]
