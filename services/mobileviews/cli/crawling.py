"""`crawl` and `demo`."""

import math
from pathlib import Path

import click
import msgspec

from mobileviews.cli import aids
from mobileviews.cli.options import Place, with_devices, with_place
from mobileviews.model.policy import INT32, MAX_ACTIONS, Limits, Policy, Risk, Rule


class _RuleText(click.ParamType[Rule]):
    name = "rule"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Rule:
        field, _, wanted = value.partition("=")
        try:
            return msgspec.convert({field: wanted}, Rule)
        except msgspec.ValidationError:
            self.fail(f"{value!r} is not like text=Upgrade, id=buy_button or activity=.PayActivity", param, ctx)


@click.command()
@click.argument("apps", nargs=-1, metavar="APP...")
@click.option(
    "-f", "--file", type=click.Path(path_type=Path), help="A CrawlJob manifest, in place of APP. Options override it."
)
@with_devices
@click.option(
    "--max-actions", type=click.IntRange(1, MAX_ACTIONS), metavar="N", help=f"Per app.  [default: {Limits().actions}]"
)
@click.option(
    "--max-time", type=click.FloatRange(0, INT32, min_open=True), metavar="SECONDS", help="Device time per app."
)
@click.option("--seed", type=click.IntRange(0, INT32), metavar="N", help="Varies the order of exploration, repeatably.")
@click.option(
    "--permit",
    multiple=True,
    type=click.Choice([risk.value for risk in Risk]),
    metavar="RISK",
    help=f"Allow one of: {', '.join(Risk)}; repeatable.",
)
@click.option(
    "--block", multiple=True, type=_RuleText(), help="Never touch controls with text=…, id=… or activity=…; repeatable."
)
@click.option(
    "--allow", multiple=True, type=_RuleText(), help="Touch such controls even if they look risky; repeatable."
)
@aids.with_accounts
@aids.with_arbiter_model
@with_place
def crawl(  # noqa: PLR0913 - one for each option
    *,
    apps: tuple[str, ...],
    file: Path | None,
    serials: tuple[str, ...],
    max_actions: int | None,
    max_time: float | None,
    seed: int | None,
    permit: tuple[str, ...],
    block: tuple[Rule, ...],
    allow: tuple[Rule, ...],
    accounts: Path | None,
    model: aids.ModelChoice,
    place: Place,
) -> None:
    """Crawl apps that are installed on your devices.

    APP is a package name, or a file with one a line. Ctrl-C keeps all that was captured, and the same command goes
    on from there.
    """
    from mobileviews.catalog import lists, manifest

    if bool(apps) == bool(file):
        raise click.UsageError("Name the apps to crawl, or else a manifest with -f.")
    if max_time and math.isnan(max_time):
        raise click.UsageError("--max-time must be a number.")
    job = manifest.read_job(file, serials) if file else None
    packages = job.packages if job else [package for app in apps for package in lists.expand(app)]
    policy = job.spec.policy if job else Policy()
    policy = msgspec.structs.replace(
        policy,
        limits=Limits(actions=max_actions or policy.limits.actions, seconds=max_time or policy.limits.seconds),
        seed=policy.seed if seed is None else seed,
        permit=(*policy.permit, *map(Risk, permit)),
        block=(*policy.block, *block),
        allow=(*policy.allow, *allow),
    )

    serials = tuple(dict.fromkeys(job.addresses if job else serials))
    with place.reserved():
        from mobileviews.cli import session
        from mobileviews.laptop import Order

        order = Order(packages, serials, policy, job.name if job else "")
        session.crawl_devices(place, order, job.spec.parallelism if job else None, aids.gather(accounts, model))


@click.command()
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default="mobileviews-demo",
    show_default=True,
    metavar="DIR",
    help="The dataset's folder.",
)
def demo(data: Path) -> None:
    """Crawl simulated phones. Needs no device, key or server."""
    with Place(data).reserved():
        from mobileviews.cli import session

        session.crawl_simulated(Place(data))


COMMANDS = [crawl, demo]
