"""Asks a model about every case that has no answer yet."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from mobileviews.concurrency import every
from mobileviews.grounding.cases import Case
from mobileviews.grounding.families import Family
from mobileviews.grounding.journal import Attempt, Journal
from mobileviews.grounding.policy import Policy, require_local
from mobileviews.grounding.served import Served, served
from mobileviews.grounding.settings import Asking, Sampling

log = logging.getLogger(__name__)

_Keep = Callable[[Case, list[str], Family], None]


def ask(policy: Policy, cases: Sequence[Case], sampling: Sampling, asking: Asking, folder: Path) -> list[Attempt]:
    """An attempt for each case, in order. The first failed request ends it, and what has arrived stays in `folder`."""
    journal, questions = Journal(folder), {case.key: case for case in cases}
    pending = [case for key, case in questions.items() if key not in journal.attempts]
    done = len(questions) - len(pending)
    if done:
        log.warning("%d of %d samples are already answered in %s.", done, len(questions), folder)

    def keep(case: Case, answers: list[str], family: Family) -> None:
        nonlocal done
        journal.add(Attempt(case.key, case.id, answers, [family.locate(each, case.size) for each in answers]))
        done += 1
        asking.progress(done, len(questions))

    if pending and asking.served:
        asyncio.run(_ask_server(policy, pending, sampling, asking, keep))
    elif pending:
        _ask_here(policy, pending, sampling, asking, keep)
    return [journal.attempts[case.key] for case in cases]


async def _ask_server(policy: Policy, cases: Sequence[Case], sampling: Sampling, asking: Asking, keep: _Keep) -> None:
    queue = iter(cases)

    async def work(model: Served) -> None:
        for case in queue:
            keep(case, await model.answer(case, sampling), model.family)

    async with served(policy, asking.timeout) as model:
        await every(work(model) for _ in range(asking.concurrency))


def _ask_here(policy: Policy, cases: Sequence[Case], sampling: Sampling, asking: Asking, keep: _Keep) -> None:
    require_local()
    from mobileviews.grounding.local import Local  # noqa: PLC0415

    with contextlib.closing(Local(policy, stock=asking.stock)) as model:
        for case, answers in model.answer_cases(cases, sampling, asking.concurrency):
            keep(case, answers, model.family)
