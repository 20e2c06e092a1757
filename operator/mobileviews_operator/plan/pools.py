"""A DevicePool's status and Events."""

from collections.abc import Mapping, Sequence

from mobileviews_operator.plan.conditions import Event, Update, Verdict, revise
from mobileviews_operator.snapshot import Pool, Snapshot
from mobileviews_operator.statuses import Ailment, PoolStatus

_NAMED = 3  # A rack that loses power makes one Event, not hundreds.


def update(pool: Pool, snapshot: Snapshot, ailments: Mapping[str, Ailment]) -> Update:
    problems = tuple(ailments[address] for address in pool.devices if address in ailments)
    verdicts = {"Ready": _ready(pool, len(problems))}
    conditions, events = revise(pool.status.conditions, verdicts, pool.ref.generation, snapshot.now)

    known = {ailment.address: ailment.failures for ailment in pool.status.problems}
    if worse := [f"{each.address}: {each.problem}" for each in problems if known.get(each.address) != each.failures]:
        events.append(Event("DeviceUnhealthy", _some(worse), warning=True))
    if better := [address for address in known if address in pool.devices and address not in ailments]:
        events.append(Event("DeviceRecovered", _some(better)))

    status = PoolStatus(
        devices=len(pool.devices),
        in_use=sum(snapshot.workers[address].live for address in pool.devices if address in snapshot.workers),
        unhealthy=len(problems),
        problems=problems,
        conditions=conditions,
        observed_generation=pool.ref.generation,
    )
    return Update(pool.ref, pool.status, status, events)


def _ready(pool: Pool, unhealthy: int) -> Verdict:
    if pool.fault:
        return Verdict("False", Event(*pool.fault, warning=True))
    if not pool.devices:
        return Verdict("False", Event("NoDevices", "it lists no device", warning=True))
    if unhealthy == len(pool.devices):
        return Verdict("False", Event("DevicesUnhealthy", "all its devices are unhealthy", warning=True))
    return Verdict("True", Event("DevicesAvailable", "it has devices that jobs may use"))


def _some(items: Sequence[str]) -> str:
    return "; ".join(items[:_NAMED]) + (f"; and {len(items) - _NAMED:,} more" if len(items) > _NAMED else "")
