"""One run of `tasks eval`."""

import asyncio
import contextlib
import json
import os
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import msgspec
import sqlalchemy as sa

from mobileviews.cli import task_replay
from mobileviews.cli.display import ProgressDisplay, print_table, shares
from mobileviews.cli.options import Place, count
from mobileviews.cli.running import run
from mobileviews.concurrency import every, first_of, race
from mobileviews.dataset.live_episodes import keep_success
from mobileviews.dataset.splits import TEST, Splitting
from mobileviews.dataset.writers.episodes import TEST_SHARE
from mobileviews.errors import InputError, NotFoundError, StorageError
from mobileviews.files import read_text
from mobileviews.grounding.agent import ServedAgent
from mobileviews.grounding.policy import Policy, require_local
from mobileviews.model.episodes import Episode
from mobileviews.storage import episodes, schema
from mobileviews.storage.store import Store
from mobileviews.tasks.evaluation import Agent, Result, evaluate_offline, summarise
from mobileviews.tasks.offline import OfflineApp, Outcome
from mobileviews.traversal.replay.live import evaluate_live
from mobileviews.traversal.replay.session import Session
from mobileviews.vlm import Model

_RETRIES = 3


@dataclass(frozen=True)
class Order:
    model: Policy
    apps: Sequence[str]
    """In place of the held-out ones."""
    splitting: Splitting
    limit: int | None
    out: Path | None
    requests: int
    timeout: int


class _Results:
    """A line of the file is a result with the settings that gave it, so that only the same run resumes from it."""

    def __init__(self, file: Path | None, settings: dict[str, object]) -> None:
        self.by_task: dict[str, Result] = {}
        self._file, self._settings = file, settings
        for line in read_text(file).split("\n")[:-1] if file and file.exists() else ():
            try:
                result, made_with = msgspec.json.decode(line, type=Result), json.loads(line)["settings"]
            except (msgspec.DecodeError, KeyError):
                raise InputError(f"{file} holds something other than results of `tasks eval`") from None
            if made_with != settings:
                raise InputError(f"{file} holds the results of another model or other settings: name a new file")
            self.by_task[result.task] = result
        self._append(b"")

    def add(self, result: Result) -> None:
        self.by_task[result.task] = result
        self._append(msgspec.json.encode(msgspec.structs.asdict(result) | {"settings": self._settings}) + b"\n")

    def _append(self, line: bytes) -> None:
        try:
            if self._file:
                with self._file.open("ab") as file:
                    file.write(line)
        except OSError as error:
            raise StorageError(f"cannot write {self._file}: {error.strerror}") from error


def evaluate(place: Place, order: Order, devices: task_replay.Devices | None, *, as_json: bool) -> int:
    """Returns the exit status."""

    async def work(stop: asyncio.Event) -> int:
        results = _Results(order.out, order.model.settings() | {"live": bool(devices)})
        with place.open() as store:
            chosen = await store.ledger.read(_choose, order)
            due = {
                package: left
                for package, ids in chosen.items()
                if (left := [each for each in ids if each not in results.by_task])
            }
            async with _agent(order) as agent:
                with ProgressDisplay("Evaluating", sum(map(len, chosen.values())), "task") as display:
                    if devices:
                        attempt = _live_attempt(store, order.model.name, agent, results, display)
                        await task_replay.DeviceQueue(store, devices, due, display.notice).run(attempt, stop)
                    else:
                        await race(_try_offline(store, due, agent, order.requests, results, display), first_of(stop))
        _print(
            order,
            [results.by_task[each] for ids in chosen.values() for each in ids if each in results.by_task],
            as_json=as_json,
        )
        undone = +Counter({package: len(set(ids) - results.by_task.keys()) for package, ids in due.items()})
        if undone and not (devices or stop.is_set()):
            raise StorageError(f"left out {count(sum(undone.values()), 'task')} with a damaged screen")
        return task_replay.conclude(undone, stopped=stop.is_set())

    return run(work)


@contextlib.asynccontextmanager
async def _agent(order: Order) -> AsyncIterator[Agent]:
    policy = order.model
    if _is_served(policy):
        async with Model(policy.name, seconds=order.timeout, retries=_RETRIES) as model:
            yield ServedAgent(model, policy.family)
    else:
        require_local()
        from mobileviews.grounding.local_agent import LocalAgent

        yield LocalAgent(policy)


def _is_served(policy: Policy) -> bool:
    """A key with no address means OpenAI's own server, which has no folder of this machine's."""
    return bool(
        os.environ.get("OPENAI_BASE_URL") or (os.environ.get("OPENAI_API_KEY") and not Path(policy.name).is_dir())
    )


def _choose(db: sa.Connection, order: Order) -> dict[str, list[str]]:
    """The ids of the tasks, by app. One that failed to replay is no fair task."""
    if not (with_tasks := episodes.counts(db)):
        raise NotFoundError("there are no tasks: run `mobileviews tasks make` first")
    packages = db.scalars(sa.select(schema.screens.c.package).distinct()).all()
    if not (
        apps := order.apps or sorted(with_tasks.keys() & order.splitting.sides(packages, TEST_SHARE).get(TEST, ()))
    ):
        raise NotFoundError("no held-out app has tasks: name the apps with --app or --test-apps")
    fair = episodes.IS_TASK & schema.episodes.c.verified.is_not(False)
    if not (chosen := episodes.sample(db, apps, order.limit, fair)):
        raise NotFoundError("all tasks of these apps failed to replay")
    return {package: [name for name, _ in its] for package, its in chosen.items()}


async def _try_offline(
    store: Store,
    due: Mapping[str, Sequence[str]],
    agent: Agent,
    at_once: int,
    results: _Results,
    display: ProgressDisplay,
) -> None:
    def tasks() -> Iterator[tuple[OfflineApp, Episode]]:
        for package, ids in due.items():
            with store.ledger.reading() as db:
                wanted = [each for each in episodes.of_app(db, package) if each.id in ids]
            app = OfflineApp(store, package)
            yield from ((app, each) for each in wanted)

    async def work(queue: Iterator[tuple[OfflineApp, Episode]]) -> None:
        for app, episode in queue:
            try:
                result = await evaluate_offline(app, store.bucket, episode, agent)
            except StorageError as error:
                display.notice(str(error))
            else:
                results.add(result)
                display.update(len(results.by_task))

    queue = tasks()
    await every(work(queue) for _ in range(at_once))


def _live_attempt(
    store: Store, name: str, agent: Agent, results: _Results, display: ProgressDisplay
) -> task_replay.Work:
    async def attempt(session: Session, episode: Episode) -> None:
        async with session.putting_back(display.notice):
            result = await evaluate_live(session, episode, agent)
            if result.outcome is Outcome.REACHED:
                await asyncio.to_thread(keep_success, store, session, episode, name)
            results.add(result)
        display.update(len(results.by_task))

    return attempt


def _print(order: Order, results: Sequence[Result], *, as_json: bool) -> None:
    summary = summarise(results)
    if as_json:
        click.echo(json.dumps({"model": order.model.name, "family": order.model.family.name} | summary, indent=2))
    elif results:
        lines = {
            "tasks": f"{summary['tasks']:,} of {count(summary['apps'], 'app')}",
            "success rate": f"{summary['success_rate']:.1%}",
        }
        if summary["steps"]:
            lines["step accuracy"] = f"{summary['step_accuracy']:.1%} of {count(summary['steps'], 'step')}"
        print_table(lines | {"outcomes": shares(summary["outcomes"])})
