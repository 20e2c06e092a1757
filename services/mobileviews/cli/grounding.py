"""`grounding`: `filter`, `subset`, `train`, `sft`, `eval` and `compare`."""

import contextlib
import dataclasses
import functools
import json
import os
import shlex
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mobileviews.cli.options import Number, count, printable
from mobileviews.grounding.families import FAMILIES
from mobileviews.grounding.settings import Asking, Run, Sampling, Training, Tuning

if TYPE_CHECKING:
    from mobileviews.grounding.policy import Policy

Command = Callable[..., None]

_EXISTING = click.Path(exists=True, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)
_COUNT = click.IntRange(1)
_POSITIVE = Number(0, min_open=True)

_data = click.argument("data", type=_EXISTING)
_out = click.argument("out", type=_FOLDER)
_seed = click.option("--seed", type=click.IntRange(0, 2**31), default=Sampling.seed, help="Fixes what is drawn.")
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_model = click.option("--model", required=True, metavar="NAME", help="A folder, or a name on the Hub or on the server.")
_family = click.option(
    "--family", type=click.Choice(list(FAMILIES)), show_default="from the name", help="How to ask it."
)
_max_pixels = click.option("--max-pixels", type=_COUNT, show_default="the family's", help="Shrink larger pictures.")
_stock = click.option("--stock", is_flag=True, help="Read a prompt anew for each answer, as the libraries do. Slower.")


def with_policy(command: Command) -> Command:
    @_model
    @_family
    @_max_pixels
    @click.option("--max-tokens", type=_COUNT, show_default="the family's", help="The longest answer.")
    @functools.wraps(command)
    def chosen(model: str, family: str | None, max_pixels: int | None, max_tokens: int | None, **options: Any) -> None:  # noqa: ANN401
        from mobileviews.grounding.policy import Policy

        command(policy=Policy.of(model, family, max_pixels, max_tokens), **options)

    return chosen


def _with_sampling(command: Command) -> Command:
    @click.option("--answers", type=click.IntRange(2), default=Sampling.answers, help="Answers drawn for each sample.")
    @click.option("--temperature", type=_POSITIVE, default=Sampling.temperature, help="How freely they are drawn.")
    @_seed
    @functools.wraps(command)
    def sampled(answers: int, temperature: float, seed: int, **options: Any) -> None:  # noqa: ANN401
        command(sampling=Sampling(answers, temperature, seed), **options)

    return sampled


def _with_asking(command: Command) -> Command:
    @click.option("--concurrency", type=click.IntRange(1, 512), default=Asking.concurrency, help="Samples at once.")
    @click.option("--timeout", type=_POSITIVE, default=Asking.timeout, help="Seconds for a request and its retries.")
    @_stock
    @functools.wraps(command)
    def asked(concurrency: int, timeout: float, *, stock: bool, **options: Any) -> None:  # noqa: ANN401
        served = bool(os.environ.get("OPENAI_BASE_URL"))
        command(asking=Asking(served, concurrency, timeout, _progress, stock), **options)

    return asked


@click.group(context_settings={"show_default": True})
def grounding() -> None:
    """Filter samples, and train and evaluate models that find a control on a screen.

    DATA is a folder from `mobileviews export --format grounding`, `filter` or `subset`; for `sft`, the format is
    `chat`. With OPENAI_BASE_URL set, `filter` and `eval` ask that server; otherwise they load the model, which needs
    the grounding extra. Run a command again to resume it.
    """


@grounding.command("filter")
@_data
@_out
@with_policy
@_with_sampling
@_with_asking
@_json
def filter_(data: Path, out: Path, policy: "Policy", sampling: Sampling, asking: Asking, *, as_json: bool) -> None:
    """Keep, in OUT, the samples that a model hits only sometimes."""
    from mobileviews.grounding import filtering, layouts, tables

    with contextlib.redirect_stdout(sys.stderr):
        filtered = filtering.filter_cases(policy, layouts.read_export(data), sampling, asking, out)
    _show(filtered, tables.histogram(filtered), as_json=as_json)
    filtered.require_some()


@grounding.command()
@_data
@_out
@click.option("--size", "sizes", type=_COUNT, multiple=True, required=True, help="Samples to draw; repeatable.")
@_seed
def subset(data: Path, out: Path, sizes: tuple[int, ...], seed: int) -> None:
    """Draw nested random subsets, as OUT/random-SIZE."""
    from mobileviews.grounding import layouts, subsets

    cases = layouts.read_export(data)
    for size in sorted(set(sizes), reverse=True):
        click.echo(f"Wrote {count(size, 'sample')} to {subsets.random_subset(cases, size, seed, out)}.")


def _overrides(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, equals, value in (pair.partition("=") for pair in pairs):
        if not equals:
            raise click.BadParameter(f"{name} is not NAME=VALUE")
        found[name] = value
        with contextlib.suppress(ValueError):  # What is not JSON is text.
            found[name] = json.loads(value)
    return found


def _with_run(defaults: Run, config: str) -> Callable[[Command], Command]:
    rates = f"{defaults.rate:g}; {dataclasses.replace(defaults, lora=1).rate:g} with --lora".replace("e-0", "e-")
    options = [
        click.option("--epochs", type=_POSITIVE, default=defaults.epochs, help="Passes over the samples."),
        click.option("--learning-rate", type=_POSITIVE, show_default=rates, help="It falls linearly to 0."),
        click.option("--batch", type=_COUNT, default=defaults.batch, help="Samples in a step, over all devices."),
        click.option("--lora", type=_COUNT, metavar="RANK", help="Train an adapter, and merge it at the end."),
        click.option("--save-steps", type=_COUNT, default=defaults.save_steps, help="Steps between checkpoints."),
        click.option(
            "--set",
            "overrides",
            multiple=True,
            callback=_overrides,
            metavar="NAME=VALUE",
            help=f"A field of TRL's {config}.",
        ),
    ]
    return lambda command: functools.reduce(lambda inner, option: option(inner), reversed(options), command)


@grounding.command()
@_data
@_out
@with_policy
@_with_sampling
@click.option("--kl", type=Number(0), default=Training.kl, help="The weight of the KL penalty.")
@_with_run(Training(), "GRPOConfig")
@click.option(
    "--micro-batch",
    type=_COUNT,
    show_default="a sample's; 2 with --stock",
    help="Answers in a pass on one device.",
)
@click.option("--vllm", is_flag=True, help="Draw answers with vLLM, on the same GPUs.")
@_stock
def train(data: Path, out: Path, policy: "Policy", **options: Any) -> None:  # noqa: ANN401
    """Train a model with GRPO into OUT, rewarding a point in the box.

    For several GPUs: accelerate launch --config_file FILE -m mobileviews grounding train ...
    """
    from mobileviews.grounding.layouts import read_export
    from mobileviews.grounding.policy import require_extra

    require_extra("training")
    cases = read_export(data)
    from mobileviews.grounding import training

    training.train(policy, cases, Training(**options), out, _note)


@grounding.command()
@_data
@_out
@_model
@_family
@_max_pixels
@_seed
@_with_run(Tuning(), "SFTConfig")
@click.option("--micro-batch", type=_COUNT, default=Tuning.micro_batch, help="Samples in a pass on one device.")
def sft(data: Path, out: Path, model: str, family: str | None, max_pixels: int | None, **options: Any) -> None:  # noqa: ANN401
    """Fine-tune a model into OUT, on the answers of a chat export.

    For several GPUs: accelerate launch --config_file FILE -m mobileviews grounding sft ...
    """
    from mobileviews.grounding.conversations import read_conversations
    from mobileviews.grounding.policy import Policy, require_extra

    require_extra("training")
    policy = Policy.of(model, family, max_pixels, None)
    conversations = read_conversations(data, policy.family)
    from mobileviews.grounding import tuning

    tuning.tune(policy, conversations, Tuning(**options), out, _note)


@grounding.command("eval")
@click.argument("benchmark", type=_EXISTING)
@with_policy
@_with_asking
@click.option("--out", type=_FOLDER, help="Keep the answers, the report and a contact sheet of misses here.")
@_json
def eval_(benchmark: Path, policy: "Policy", asking: Asking, out: Path | None, *, as_json: bool) -> None:
    """Measure how often a model's point is in the box.

    BENCHMARK is the folder of ScreenSpot-v2, ScreenSpot-Pro or a grounding export, or one .jsonl file of an export.
    """
    from mobileviews.grounding import evaluation, layouts, tables

    with contextlib.redirect_stdout(sys.stderr):
        report, _ = evaluation.evaluate(policy, layouts.read_benchmark(benchmark), asking, out)
    _show(report, tables.accuracies(report), as_json=as_json)
    if report.hits < report.samples and not as_json:
        _note(f"The misses are in {out / evaluation.SHEET}." if out else "To see the misses, add --out DIR.")


@grounding.command()
@_data
@_out
@click.argument("train_options", nargs=-1, metavar="[-- TRAIN OPTIONS]")
@with_policy
@_with_sampling
@_with_asking
@click.option("--benchmark", "benchmarks", type=_EXISTING, multiple=True, show_default="DATA", help="Repeatable.")
@click.option("--size", "sizes", type=_COUNT, multiple=True, help="Also train on this many random samples; repeatable.")
@click.option("--launcher", metavar="COMMAND", help="Train under this, such as 'accelerate launch --config_file FILE'.")
@_json
def compare(data: Path, out: Path, policy: "Policy", sampling: Sampling, asking: Asking, **options: Any) -> None:  # noqa: ANN401
    """Filter, train on that subset and on a random one as large, and compare both with the base model."""
    from mobileviews.grounding import tables
    from mobileviews.grounding.policy import require_extra
    from mobileviews.grounding.recipe import Recipe

    require_extra("training")
    given = click.get_current_context().params
    shared = ("model", "family", "max_pixels", "max_tokens", "answers", "temperature", "seed")
    flags = [f"--{name.replace('_', '-')}={given[name]}" for name in shared if given[name]]
    flags += [*["--stock"] * asking.stock, *options["train_options"]]
    train.make_context("train", [*flags, "--", str(data), str(out)])  # A mistake shows now, not after the filter.
    recipe = Recipe(
        policy,
        sampling,
        asking,
        train=lambda subset, model: _train([*flags, "--", str(subset), str(model)], options["launcher"]),
        say=lambda news: _note(news) if isinstance(news, str) else _note(*tables.histogram(news)),
    )
    with contextlib.redirect_stdout(sys.stderr):
        rows = recipe.run(data, options["benchmarks"], options["sizes"], out)
    _show(rows, tables.comparison(rows), as_json=options["as_json"])


def _train(arguments: list[str], launcher: str | None) -> None:
    import subprocess

    if not launcher:
        train.invoke(train.make_context("train", arguments))
        return
    try:
        command = [*shlex.split(launcher), "-m", "mobileviews", "grounding", "train", *arguments]
        status = subprocess.call(command, stdout=sys.stderr)  # noqa: S603
    except (OSError, ValueError) as error:
        raise click.BadParameter(str(error), param_hint="--launcher") from error
    if status:
        raise click.ClickException(f"training ended with status {status}")


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        click.echo(f"\rAnswered {done:,} of {total:,}.", nl=done == total, err=True)
    elif done % 500 == 0:
        _note(f"Answered {done:,} of {total:,}.")


def _note(*lines: str) -> None:
    click.echo("\n".join(map(printable, lines)), err=True)


def _show(result: object, lines: Iterable[str], *, as_json: bool) -> None:
    import msgspec

    click.echo(json.dumps(msgspec.to_builtins(result), indent=2) if as_json else "\n".join(map(printable, lines)))


COMMANDS = [grounding]
