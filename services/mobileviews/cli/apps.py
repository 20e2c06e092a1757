"""`apps`: read lists of apps, and build them from stores."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from mobileviews.cli.options import count, printable
from mobileviews.errors import InputError, NotFoundError, StorageError

if TYPE_CHECKING:
    from mobileviews.catalog.play import Play
    from mobileviews.model.apps import Entry

F = TypeVar("F", bound=Callable[..., Any])

_FORMS = ("csv", "jsonl", "txt")


def _check_output(_context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    """Before hours of requests, not after them."""
    if path and path.suffix.lower()[1:] not in _FORMS:
        raise click.BadParameter("the name must end in .csv, .jsonl or .txt")
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path


def _with_output(default: str) -> Callable[[F], F]:
    form = click.option(
        "--format", "form", type=click.Choice(_FORMS), default=default, show_default=True, help="What to print."
    )
    output = click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, path_type=Path),
        callback=_check_output,
        help="Write a .csv, .jsonl or .txt file instead.",
    )
    return lambda command: form(output(command))


_with_refresh = click.option("--refresh", is_flag=True, help="Ask again for what was cached in the last day.")


@click.group()
def apps() -> None:
    """Check lists of apps, and build them from Google Play or F-Droid."""


@apps.command("list")
@click.argument("arguments", metavar="APP...", nargs=-1, required=True)
@_with_output("txt")
def list_(arguments: tuple[str, ...], form: str, output: Path | None) -> None:
    """Print the packages that a crawl would take, one a line.

    An APP is a list file, a package, a store page, an APK or bundle by path or URL, or a folder of them.
    """
    import asyncio

    from mobileviews.catalog.arguments import entries_for

    _write(asyncio.run(entries_for(arguments)), form, output)


@apps.command()
@click.argument("arguments", metavar="[APP]...", nargs=-1)
@click.option("--category", "categories", multiple=True, metavar="NAME", help="Such as TOOLS, or `all`; repeatable.")
@click.option("--search", "searches", multiple=True, metavar="WORDS", help="Repeatable.")
@click.option("--limit", type=click.IntRange(1), default=200, show_default=True, help="Apps a category or search.")
@click.option("--quick", is_flag=True, help="Skip the pages of apps found, and so their installs and version.")
@click.option("--country", default="us", show_default=True, metavar="CODE", help="Whose charts and prices.")
@click.option("--language", default="en", show_default=True, metavar="TAG", help="Of the titles.")
@click.option("--url", envvar="MOBILEVIEWS_PLAY_URL", show_envvar=True, metavar="URL", help="A stand-in for Play.")
@_with_refresh
@_with_output("csv")
def play(arguments: tuple[str, ...], categories: tuple[str, ...], searches: tuple[str, ...], **options: Any) -> None:  # noqa: ANN401
    """Build a list from Google Play.

    It has the top free apps of categories, the results of searches, and the APPs with their metadata.
    """
    import asyncio

    from mobileviews.catalog.arguments import entries_for
    from mobileviews.catalog.lists import merge
    from mobileviews.catalog.play import Play
    from mobileviews.catalog.web import Web
    from mobileviews.model.apps import PLAY_CATEGORIES

    if not (arguments or categories or searches):
        raise InputError("name apps, a --category or a --search")

    async def build() -> list["Entry"]:
        web = Web(refresh=options["refresh"])
        store = Play(options["url"], country=options["country"], language=options["language"], web=web)
        named = await entries_for(arguments)
        found = await store.categories(PLAY_CATEGORIES if "all" in categories else categories, options["limit"])
        for words in searches:
            found += await store.search(words, options["limit"])
        if options["quick"]:
            return merge(await _describe(store, named) + found)
        return await _describe(store, merge(named + found))

    _write(asyncio.run(build()), options["form"], options["output"])


@apps.command()
@click.argument("arguments", metavar="[APP]...", nargs=-1)
@click.option("--category", "categories", multiple=True, metavar="NAME", help="One of the repository's; repeatable.")
@click.option("--limit", type=click.IntRange(1), help="Apps a category.")
@click.option("--url", envvar="MOBILEVIEWS_FDROID_URL", show_envvar=True, metavar="URL", help="Another repository.")
@_with_refresh
@_with_output("csv")
def fdroid(arguments: tuple[str, ...], categories: tuple[str, ...], url: str | None, **options: Any) -> None:  # noqa: ANN401
    """Build a list from an F-Droid repository.

    It has all the apps, or the categories and APPs named, with the address and checksum of each APK.
    """
    import asyncio

    from mobileviews.catalog.arguments import entries_for
    from mobileviews.catalog.fdroid import repository, resolve
    from mobileviews.catalog.lists import merge
    from mobileviews.catalog.web import Web
    from mobileviews.model.apps import FDROID, Entry, Source

    async def build() -> list[Entry]:
        web, source = Web(refresh=options["refresh"]), Source(location=FDROID + (url or ""))
        found = await resolve([Entry(each.info, (source,)) for each in await entries_for(arguments)], web=web)
        if categories or not arguments:
            found += await repository(url, categories, options["limit"], web=web)
        return merge(found)

    _write(asyncio.run(build()), options["form"], options["output"])


async def _describe(store: "Play", entries: list["Entry"]) -> list["Entry"]:
    described = []
    with click.progressbar(
        entries, label="Reading pages", show_pos=True, file=sys.stderr, hidden=not (entries and sys.stderr.isatty())
    ) as waiting:
        for entry in waiting:
            if not (found := await store.describe(entry)):
                click.echo(f"{entry.info.package} is not on Google Play, and stays in the list as it was.", err=True)
            described.append(found or entry)
    return described


def _write(entries: list["Entry"], form: str, output: Path | None) -> None:
    from mobileviews.catalog.writing import write_list
    from mobileviews.files import write_whole

    if not entries:
        raise NotFoundError("no app was found")
    if not output:
        text = write_list(entries, form)
        if sys.stdout.isatty():
            text = "".join(f"{printable(line)}\n" for line in text.splitlines())
        click.echo(text.encode(), nl=False)
        return
    form = output.suffix.lower()[1:]
    try:  # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
        write_whole(output, write_list(entries, form).encode("utf-8-sig" if form == "csv" else "utf-8"))
    except OSError as error:
        raise StorageError(f"cannot write {output}: {error.strerror}") from error
    click.echo(f"Wrote {count(len(entries), 'app')} to {output}.", err=True)


COMMANDS: list[click.Command] = [apps]
