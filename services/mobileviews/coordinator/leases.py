"""The app queue: which device gets which app, for how long, and what becomes of an app whose worker is gone.

`routing` chooses among the free apps. A pinned app waits for its own device, while that is present or has only just
left. Writes name the lease's token, which changes whenever the app changes hands.
"""

import itertools
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import msgspec
import sqlalchemy as sa

from mobileviews.coordinator import catalogue, installs, interventions, jobs
from mobileviews.coordinator.routing import Router, unindexed
from mobileviews.errors import InputError
from mobileviews.model.apps import Source
from mobileviews.model.jobs import Ending, EndReason, JobState, Lease, Progress, Run, RunState
from mobileviews.model.policy import Policy
from mobileviews.model.profiles import expand
from mobileviews.model.steps import Step
from mobileviews.storage import rows, schema
from mobileviews.storage.ledger import lock, upsert
from mobileviews.storage.schema import checkpoints, devices, runs, steps

MAX_STRIKES = 5
"""An app ends as crashing after this many leases in a row that failed without progress."""
PROGRESS_ACTIONS = 10

# Built once: a fleet renews its leases hundreds of times a second.
_JOB_STATE = sa.select(schema.jobs.c.state).where(schema.jobs.c.name == sa.bindparam("job"))
_CHANGE = sa.update(runs).where(runs.c.id == sa.bindparam("key"))


@dataclass(frozen=True)
class Timing:
    lease: timedelta = timedelta(seconds=30)
    absence: timedelta = timedelta(minutes=5)
    """How long a device that went silent or fell ill is waited for, by the apps that only it has."""
    muster: timedelta = timedelta(minutes=1)
    """How long a job's devices have to report, from the first, before an app counts as being on none of them."""


def take(
    db: sa.Connection, name: str, device: str, now: datetime, timing: Timing, *, reviewed_only: bool = False
) -> tuple[Lease | None, bool]:
    """A lease if there is an app for the device, and whether the job has finished."""
    job = jobs.find(db, name)
    lock(db, f"device {device}")
    _reclaim(db, device, now)
    interventions.settle(db, now)
    own = runs.c.pinned & (runs.c.device == device)
    ours = (runs.c.job == name) & (own & interventions.IS_REVIEWED if reviewed_only else sa.true())
    if job.state == JobState.RUNNING:
        present = sa.select(devices.c.serial).where(devices.c.job == name, devices.c.healthy_at > now - timing.absence)
        _unpin(db, name, present, now - timing.absence)
        policy, router = msgspec.convert(job.policy, Policy), _router(db, job, device, now, timing)
        free = () if reviewed_only else (~runs.c.pinned & each for each in router.conditions(expand(policy.profiles)))
        queued = sa.select(runs).where(ours, runs.c.state == RunState.QUEUED).order_by(runs.c.id).limit(1)
        for condition in itertools.chain([own & interventions.IS_CLAIMED, own], free):
            if run := db.execute(queued.where(condition).with_for_update(skip_locked=True, key_share=True)).first():
                return _supply(db, _grant(db, run, device, policy, now, timing), router), False
    unfinished = sa.select(runs.c.id).where(ours, runs.c.state.in_([RunState.QUEUED, RunState.LEASED]))
    return None, not db.scalar(unfinished.order_by(runs.c.state).limit(1))


def renew(db: sa.Connection, token: str, now: datetime, timing: Timing) -> bool:
    """Whether the worker should go on."""
    run = rows.fenced_run(db, token)
    _change(db, run, expires_at=now + timing.lease)
    state = db.scalar(_JOB_STATE, {"job": run.job})
    return bool(run.state == RunState.LEASED and state == JobState.RUNNING and not interventions.waits_for(db, run))


def record_setup(db: sa.Connection, token: str, install_seconds: float, shown: str) -> None:
    _change(db, rows.fenced_run(db, token), install_seconds=install_seconds, shown=shown)


def record(db: sa.Connection, token: str, new_steps: Sequence[Step], progress: Progress) -> None:
    run = rows.fenced_run(db, token)
    fresh = [step for step in new_steps if step.number > run.actions]  # The others came with a call now repeated.
    if [step.number for step in fresh] != list(range(run.actions + 1, run.actions + len(fresh) + 1)):
        raise InputError(f"steps must be numbered without gaps, from {run.actions + 1}")
    if fresh:
        db.execute(sa.insert(steps), [rows.dump(step) | {"run": run.id} for step in fresh])
    last_screen = next((step.target for step in reversed(fresh) if step.target), run.last_screen)
    seconds, hits = max(run.seconds, progress.seconds), msgspec.to_builtins(progress.hits)
    counts = {"actions": run.actions + len(fresh), "free_actions": max(run.free_actions, progress.free_actions)}
    _change(db, run, seconds=seconds, last_screen=last_screen, hits=hits, **counts)
    if progress.helper:
        _change(db, run, pinned=True, helper=progress.helper.higher(run.helper))
    if progress.checkpoint:
        insert = upsert(db, checkpoints).values(run=run.id, data=progress.checkpoint)
        db.execute(insert.on_conflict_do_update(index_elements=["run"], set_={"data": insert.excluded.data}))


def finish(db: sa.Connection, token: str, ending: Ending, log_key: str | None, now: datetime) -> Run:
    """The first ending stands."""
    run = rows.fenced_run(db, token)
    if run.state != RunState.LEASED:
        return rows.load(run, Run)
    installs.end_other_profiles(db, run, ending, now)
    return _end(db, run, ending, now, log_key)


def decline(db: sa.Connection, token: str, cause: str, source: Source | None, now: datetime, timing: Timing) -> Run:
    run = rows.fenced_run(db, token)
    if run.state != RunState.LEASED:
        return rows.load(run, Run)
    if not installs.note_refusal(db, run, source, _router(db, jobs.find(db, run.job), run.device, now, timing)):
        return _end(db, run, Ending(EndReason.NOT_INSTALLABLE, cause), now)
    return _change(db, run, state=RunState.QUEUED, token=None, pinned=False, detail=cause)


def release(db: sa.Connection, token: str, failure: str, now: datetime) -> Run:
    run = rows.fenced_run(db, token)
    if run.state == RunState.LEASED:
        _put_back(db, run, failure, now)
        interventions.settle(db, now)
    return rows.load(db.execute(sa.select(runs).where(runs.c.id == run.id)).one(), Run)


def _grant(db: sa.Connection, run: sa.Row[Any], device: str, policy: Policy, now: datetime, timing: Timing) -> Lease:
    token = secrets.token_urlsafe(18)
    lease = {"token": token, "device": device, "expires_at": now + timing.lease, "actions_at_lease": run.actions}
    checkpoint = db.scalar(sa.select(checkpoints.c.data).where(checkpoints.c.run == run.id))
    others = sa.select(checkpoints.c.data).join(runs).where(runs.c.package == run.package)
    return Lease(
        token=token,
        run=_change(db, run, state=RunState.LEASED, detail="", **lease),
        policy=policy,
        checkpoint=checkpoint or b"",
        experience=b"" if checkpoint else db.scalar(others.order_by(runs.c.screens.desc(), runs.c.id).limit(1)) or b"",
        seconds=timing.lease.total_seconds(),
        review=bool(run.pinned and db.scalar(sa.select(interventions.IS_CLAIMED).where(runs.c.id == run.id))),
    )


def _router(db: sa.Connection, job: sa.Row[Any], device: str, now: datetime, timing: Timing) -> Router:
    mustered = bool(job.mustered_at and now >= job.mustered_at + timing.muster)
    return Router(db, job.name, device, now - timing.absence, mustered=mustered)


def _supply(db: sa.Connection, lease: Lease, router: Router) -> Lease:
    """Adds where to get this app, and the device's next one."""
    run = lease.run
    if not catalogue.has_sources(db, run.job):
        return lease
    following = router.reserve(run.package)
    return msgspec.structs.replace(
        lease,
        source=catalogue.source_for(db, run.job, run.package, router.gear),
        upcoming=catalogue.source_for(db, run.job, following.package, router.gear) if following else None,
    )


def _unpin(db: sa.Connection, name: str, present: sa.Select[str], since: datetime) -> None:
    """An app whose device is gone starts again on another, without its login."""
    waiting = sa.select(runs.c.id).where(runs.c.pinned, runs.c.state == RunState.QUEUED, unindexed(runs.c.job) == name)
    stranded = waiting.where(runs.c.expires_at < since, runs.c.device.not_in(present), ~interventions.IS_CLAIMED)
    if found := db.scalars(stranded.limit(1000).with_for_update(skip_locked=True, key_share=True)).all():
        db.execute(sa.update(runs).where(runs.c.id.in_(found)).values(pinned=False))


def _reclaim(db: sa.Connection, device: str, now: datetime) -> None:
    """Takes back expired leases, and this device's own: its worker holds the device, so any earlier one is gone."""
    leased = sa.select(runs).where(runs.c.state == RunState.LEASED)
    own = leased.where(runs.c.device == device).with_for_update(key_share=True)
    expired = leased.where(runs.c.expires_at < now).with_for_update(skip_locked=True, key_share=True)
    for query in (own, expired):
        for run in db.execute(query).all():
            _put_back(db, run, f"its worker on {run.device} stopped without a word", now)


def _put_back(db: sa.Connection, run: sa.Row[Any], failure: str, now: datetime) -> None:
    progressed = run.actions - run.actions_at_lease >= PROGRESS_ACTIONS
    strikes = 0 if progressed else run.strikes + bool(failure)
    if strikes >= MAX_STRIKES:
        _change(db, run, token=None)
        _end(db, run, Ending(EndReason.CRASHING, f"failed {strikes} times in a row; last, {failure}"), now)
    else:
        _change(db, run, state=RunState.QUEUED, token=None, strikes=strikes, detail=failure)


def _end(db: sa.Connection, run: sa.Row[Any], ending: Ending, now: datetime, log_key: str | None = None) -> Run:
    interventions.note_ending(db, run.id, ending)
    how = {"reason": ending.reason, "detail": ending.detail, "last_screen": ending.screen or run.last_screen}
    return _change(db, run, state=RunState.ENDED, ended_at=now, log_key=log_key, **how)


def _change(db: sa.Connection, run: sa.Row[Any], **values: object) -> Run:
    db.execute(_CHANGE, values | {"key": run.id})
    return rows.load(run, Run, **values)
