"""`stats`, `verify` and `export`."""

import json
from pathlib import Path

import click

from mobileviews.cli.options import Place, count, printable, with_place


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_place
def stats(*, as_json: bool, place: Place) -> None:
    """Count what a dataset holds."""
    import msgspec

    from mobileviews.dataset.stats import measure

    with place.open() as store, store.ledger.reading() as db:
        found = measure(db)
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(found), indent=2))
        return
    lines = {
        "apps": f"{found.apps:,}",
        "screens": f"{found.screens:,} by tree and picture; {found.screens_by_phash:,} by perceptual hash alone",
        "restless": f"{found.restless_screens:,}",
        "steps": f"{found.steps:,}",
        "device time": f"{found.device_seconds / 60:,.1f} min",
        "runs": _shares(found.runs),
        "resolutions": _shares(found.resolutions),
        "languages": _shares(found.languages),
    }
    for name, value in lines.items():
        click.echo(f"{name:<13}{printable(value)}")


@click.command()
@with_place
def verify(place: Place) -> None:
    """Check that every row has its objects, and every step its screens."""
    from mobileviews.dataset.stats import measure
    from mobileviews.dataset.verify import find_faults

    faults = 0
    with place.open() as store, store.ledger.reading() as db:
        for fault in find_faults(store, db):
            faults += 1
            click.echo(printable(fault))
        found = measure(db)
    if faults:
        raise click.ClickException(f"the dataset has {count(faults, 'fault')}")
    click.echo(f"The dataset is whole: {count(found.screens, 'screen')}, {count(found.steps, 'step')}.")


@click.command()
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--format", "layout", type=click.Choice(["droidbot"]), required=True, help="The layout to write.")
@with_place
def export(out: Path, layout: str, place: Place) -> None:
    """Write a dataset to the new folder OUT, in a layout that other tools read."""
    from mobileviews.dataset import export as exporter

    with place.open() as store:
        click.echo(f"Wrote {count(exporter.export(store, out, layout), 'screen')} to {out}.")


def _shares(counts: dict[str, int]) -> str:
    return ", ".join(f"{name or 'unknown'} ({number:,})" for name, number in counts.items()) or "none"


COMMANDS = [export, stats, verify]
