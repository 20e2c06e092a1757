"""Reads the file that `kubectl apply` takes, for a crawl on this machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from mobileviews.catalog.lists import parse_list, read_text
from mobileviews.errors import InputError
from mobileviews.model.manifests import API_VERSION, CrawlJobSpec, DevicePoolSpec
from mobileviews.model.names import check_job_name

T = TypeVar("T")


class _Metadata(msgspec.Struct):
    name: str


class _Document(msgspec.Struct, rename="camel"):
    api_version: str
    kind: str
    metadata: _Metadata
    spec: Any = None
    data: Any = None


@dataclass(frozen=True)
class JobFile:
    name: str
    spec: CrawlJobSpec
    packages: list[str]
    addresses: list[str]
    """The job's devices; empty if the file holds no pool."""


def read_job(path: Path, devices: Sequence[str] = ()) -> JobFile:
    """`devices` take the place of the job's pool."""
    try:
        documents = [_convert(each, _Document, str(path)) for each in yaml.safe_load_all(read_text(path)) if each]
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise InputError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    jobs = [each for each in documents if each.kind == "CrawlJob"]
    if len(jobs) != 1:
        raise InputError(f"{path} must hold one CrawlJob, and holds {len(jobs)}")
    if jobs[0].api_version != API_VERSION:
        raise InputError(f"{path}: the CrawlJob's apiVersion must be {API_VERSION}")
    spec = _convert(jobs[0].spec, CrawlJobSpec, f"{path}, CrawlJob spec")
    if spec.suspend:
        raise InputError(f"{path}: the CrawlJob is suspended")
    named = {(each.kind, each.metadata.name): each for each in documents}

    packages = list(spec.apps.packages)
    for source in spec.apps.config_maps:
        found = named.get(("ConfigMap", source.name))
        lists = _convert(found.data, dict[str, str], f"{path}, ConfigMap {source.name}") if found else {}
        if source.key not in lists:
            raise InputError(f"{path} must also hold the ConfigMap {source.name}, with the key {source.key}")
        packages += parse_list(lists[source.key], f"{path}, ConfigMap {source.name}")

    addresses = list(devices)
    if not addresses and any(each.kind == "DevicePool" for each in documents):
        if not (pool := named.get(("DevicePool", spec.device_pool))):
            raise InputError(f"{path}: the job's DevicePool {spec.device_pool} is not among the pools in the file")
        listed = _convert(pool.spec, DevicePoolSpec, f"{path}, DevicePool spec").devices
        addresses = [each.address for each in listed if spec.device_selector.items() <= each.labels.items()]
        if not addresses:
            raise InputError(f"{path}: the DevicePool {spec.device_pool} lists no address that the job may use")
    return JobFile(check_job_name(jobs[0].metadata.name), spec, packages, addresses)


def _convert(value: object, kind: type[T], source: str) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise InputError(f"{source}: {error}") from error
