"""A CrawlJob's file, as people write it and as they get it wrong."""

import contextlib

import pytest
from hypothesis import example, given

from mobileviews.catalog.manifest import read_job
from mobileviews.errors import InputError
from support.fuzzing import damaged

FILE = """\
apiVersion: mobileviews.io/v1alpha1
kind: CrawlJob
metadata: {name: job}
spec:
  devicePool: desk
  deviceSelector: &rack {rack: left}
  accountsSecret: keys
  apps: {configMaps: [{name: list}]}
  seed: 7
  block: [{activity: a.b/.Main}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: list}
data: {apps.txt: a.b}
---
apiVersion: v1
kind: Secret
metadata: {name: keys}
stringData: {a.b: "password: hunter2"}
---
apiVersion: mobileviews.io/v1alpha1
kind: DevicePool
metadata: {name: desk}
spec:
  devices:
    - {address: "one:5555", labels: &left {rack: left}}
    - {address: "two:5555", labels: {<<: *left, row: b}}
    - {address: "three:5555"}
"""


def read(folder, text):
    (file := folder / "job.yaml").write_text(text)
    return read_job(file)


def test_aliases_and_merges_may_be_used(tmp_path):
    assert read(tmp_path, FILE).addresses == ["one:5555", "two:5555"]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("  seed: 7", "  block: [{text: Buy}]", "line 10: it has a key twice"),
        ("a.b/.Main", "a.b/.Main/", r"block\[0\].activity"),
        ("{rack: left}\n", "{<<: *rack}\n", "line 6: an alias stands for something that holds it"),
        ("  seed", "\tseed", "line 9: indent with spaces"),
        ("seed: 7", "seed: !!bool seven", "not valid YAML"),
    ],
)
def test_a_slip_is_named(tmp_path, right, wrong, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, FILE.replace(right, wrong))


@given(damaged(FILE, "!!timestamp ", "!!int ", "!!binary ", "!!set ", "*left", "2026-13-45", "=", "? ", ".nan", "\t"))
@example(FILE.replace("seed: 7", "seed: !!timestamp x"))
@example(FILE.replace("seed: 7", "seed: !!int ''"))
@example(FILE.replace("hunter2", r"hunter2\ud83d"))
def test_any_damage_gives_a_job_or_a_message(tmp_path_factory, text):
    with contextlib.suppress(InputError):
        assert read(tmp_path_factory.getbasetemp(), text).spec.device_pool in text
