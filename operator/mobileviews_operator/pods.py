"""Worker pods: making one from the chart's PodTemplate, and reading one back."""

import copy
from typing import Any

from mobileviews.model.manifests import ADB_KEY, API_VERSION
from mobileviews_operator import names
from mobileviews_operator.objects import ContainerState, Pod, PodStatus, Termination
from mobileviews_operator.plan.workers import Start
from mobileviews_operator.snapshot import Stage, Worker

_KEY_FOLDER = "/etc/mobileviews/adb"
_ACCOUNTS_FOLDER = "/etc/mobileviews/accounts"
_STAGES = {"Pending": Stage.STARTING, "Succeeded": Stage.EXITED, "Failed": Stage.FAILED}


def build(template: dict[str, Any], start: Start) -> dict[str, Any]:
    """The template's first container is the worker."""
    pod, job = copy.deepcopy(template), start.job.ref
    metadata, spec = pod.setdefault("metadata", {}), pod["spec"]
    metadata["name"] = names.worker_name(start.address)
    metadata.setdefault("labels", {}).update(names.WORKER_LABELS | {names.JOB_LABEL: job.name})
    metadata.setdefault("annotations", {}).update(
        {
            names.DEVICE: start.address,
            names.JOB_UID: job.uid,
            names.REVISION: start.revision,
            names.FAILURES: str(start.failures),
        }
    )
    metadata["ownerReferences"] = [
        {"apiVersion": API_VERSION, "kind": job.kind, "name": job.name, "uid": job.uid, "controller": True}
    ]
    spec["restartPolicy"] = "Never"  # A failure frees the job's place for another device.
    container = spec["containers"][0]
    container["args"] += ["--job", start.job.ledger_name, "--device", start.address]
    if start.key_secret:
        _mount(spec, "adb-key", _KEY_FOLDER, secretName=start.key_secret, items=[{"key": ADB_KEY, "path": ADB_KEY}])
        container.setdefault("env", []).append({"name": "ADB_VENDOR_KEYS", "value": f"{_KEY_FOLDER}/{ADB_KEY}"})
    if start.job.spec and start.job.spec.accounts_secret:
        _mount(spec, "accounts", _ACCOUNTS_FOLDER, secretName=start.job.spec.accounts_secret)
        container["args"] += ["--accounts", _ACCOUNTS_FOLDER]
    return {"apiVersion": "v1", "kind": "Pod", **pod}


def read(pod: Pod) -> Worker:
    metadata, status, notes = pod.metadata, pod.status, pod.metadata.annotations
    state = status.container_statuses[0].state if status.container_statuses else ContainerState()
    finished_at = state.terminated.finished_at if state.terminated else None
    failures = notes.get(names.FAILURES, "")
    return Worker(
        name=metadata.name,
        uid=metadata.uid,
        address=notes.get(names.DEVICE, metadata.name),
        job_uid=notes.get(names.JOB_UID, ""),
        revision=notes.get(names.REVISION, ""),
        stage=Stage.LEAVING if metadata.deletion_timestamp else _STAGES.get(status.phase, Stage.RUNNING),
        created_at=metadata.creation_timestamp,
        ended_at=metadata.deletion_timestamp or finished_at or metadata.creation_timestamp,
        failures=int(failures) if failures.isdecimal() else 0,
        trouble=_trouble(status, state),
    )


def _mount(spec: dict[str, Any], name: str, folder: str, **secret: object) -> None:
    spec.setdefault("volumes", []).append({"name": name, "secret": secret | {"defaultMode": 0o440}})
    spec["containers"][0].setdefault("volumeMounts", []).append({"name": name, "mountPath": folder, "readOnly": True})


def _trouble(status: PodStatus, state: ContainerState) -> str:
    if status.message:  # The kubelet evicted or rejected it.
        return f"{status.reason}: {status.message}"
    if state.terminated:
        return _last_words(state.terminated)
    if state.waiting and state.waiting.message:
        return f"{state.waiting.reason}: {state.waiting.message}"
    return next((each.message for each in status.conditions if each.reason == "Unschedulable"), "")


def _last_words(end: Termination) -> str:
    """The message is the end of the log. A worker that gives up says why in its last line, and a killed one cannot."""
    if end.exit_code < 128 and (lines := end.message.strip().splitlines()):
        return lines[-1].removeprefix("Error: ")
    return f"its worker ended with status {end.exit_code} ({end.reason})"
