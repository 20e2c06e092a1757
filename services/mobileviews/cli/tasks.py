"""`tasks`: `make`, `verify` and `eval`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mobileviews.cli import annotating
from mobileviews.cli.crawling import with_safety_rules
from mobileviews.cli.escalation_options import read_accounts, with_accounts
from mobileviews.cli.grounding import with_policy
from mobileviews.cli.options import APP_LIST, SHARE, Place, read_packages, with_devices, with_model, with_place
from mobileviews.model.policy import INT32, Policy

if TYPE_CHECKING:
    from mobileviews.grounding import policy as models

_with_apps: Callable[[Callable[..., None]], Callable[..., None]] = click.option(
    "--app", "apps", multiple=True, metavar="PACKAGE", help="Only this app; repeatable."
)
_with_limit = click.option(
    "--limit", type=click.IntRange(1, INT32), metavar="N", help="A fixed sample of each app's tasks."
)


@click.group()
def tasks() -> None:
    """Turn crawls into tasks for agents, check them on devices, and evaluate models on them."""


@tasks.command()
@_with_apps
@with_model
@annotating.with_payment
@with_place
def make(  # noqa: PLR0913 - one for each option
    *,
    apps: tuple[str, ...],
    model: str | None,
    only_estimate: bool,
    prices: tuple[float, float] | None,
    yes: bool,
    retry_rejected: bool,
    requests: int,
    timeout: int,
    place: Place,
) -> None:
    """Cut episodes from the trajectories: the shortest way to each page, and the searches, choices and forms.

    Each gets a goal and an instruction for each step, in the app's language. A model, if there is one, then rewords the
    goal, explains the steps and scores the episode. Run again, it keeps what was replayed or paid for.
    """
    annotating.require_model(model, only_estimate, prices, retry_rejected)
    from mobileviews.cli import task_making

    status = task_making.make(place, apps)
    if model:
        from mobileviews.cli import annotation_session as session

        settings = session.Settings(model, None, requests, timeout)
        reworded = session.reword_episodes(
            place, apps, settings, prices, only_estimate=only_estimate, confirm=not yes, retry_rejected=retry_rejected
        )
        status = max(status, reworded)
    sys.exit(status)


@tasks.command()
@_with_apps
@_with_limit
@click.option("--again", is_flag=True, help="Also replay the episodes that have a result.")
@click.option("--shorten", is_flag=True, help="Try to skip steps, and keep a shorter way that reaches the goal.")
@with_devices
@with_safety_rules
@with_accounts
@with_place
def verify(
    *,
    apps: tuple[str, ...],
    limit: int | None,
    again: bool,
    shorten: bool,
    serials: tuple[str, ...],
    rules: Policy,
    accounts: Path | None,
    place: Place,
) -> None:
    """Replay episodes on your devices, each from a fresh launch, and record which reach their goal.

    The apps must be installed. The safety rules hold, as do the block rules that the app was crawled with, and a switch
    that an episode sets is put back. Ctrl-C keeps the results so far, and the same command goes on from there.
    """
    from mobileviews.cli import task_replay

    devices = task_replay.Devices(serials, rules, read_accounts(accounts))
    sys.exit(task_replay.verify(place, devices, apps, limit, again=again, shorten=shorten))


@tasks.command("eval")
@with_policy
@click.option(
    "--app", "apps", multiple=True, metavar="PACKAGE", help="This app, in place of the held-out ones; repeatable."
)
@click.option(
    "--test-share", type=SHARE, metavar="SHARE", help="The share of apps that `export` held out.  [default: 0.1]"
)
@click.option("--test-apps", type=APP_LIST, metavar="FILE", help="The apps that it held out by name.")
@_with_limit
@click.option("--device", "serials", multiple=True, metavar="SERIAL", help="Run live on this device; repeatable.")
@with_safety_rules
@with_accounts
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Keep each result there, to resume from.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@annotating.with_requests
@annotating.with_timeout
@with_place
def evaluate(  # noqa: PLR0913 - one for each option
    *,
    policy: "models.Policy",
    apps: tuple[str, ...],
    test_share: float | None,
    test_apps: Path | None,
    limit: int | None,
    serials: tuple[str, ...],
    rules: Policy,
    accounts: Path | None,
    out: Path | None,
    as_json: bool,
    requests: int,
    timeout: int,
    place: Place,
) -> None:
    """Give a model's success rate and step accuracy on the tasks of held-out apps.

    The model is on the server that OPENAI_BASE_URL and OPENAI_API_KEY name. With no server it is loaded here, which
    needs the grounding extra. The apps are played from their recordings. With --device they run live under the safety
    rules, and each success is kept as an episode that the model chose.
    """
    from mobileviews.cli import task_evaluation, task_replay
    from mobileviews.dataset.splits import Splitting

    held_out = Splitting(test_share=test_share, test_apps=read_packages(test_apps))
    devices = task_replay.Devices(serials, rules, read_accounts(accounts)) if serials else None
    order = task_evaluation.Order(policy, apps, held_out, limit, out, requests, timeout)
    sys.exit(task_evaluation.evaluate(place, order, devices, as_json=as_json))


COMMANDS = [tasks]
