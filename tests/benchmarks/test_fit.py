"""Fitting the explorer's networks, from the crawl to the stored weights."""

import sys
from pathlib import Path
from unittest import mock

import pytest

from mobileviews.traversal.explorer import networks
from mobileviews.traversal.explorer.networks import Network

with mock.patch("sys.path", [str(Path(__file__).parents[2] / "benchmarks"), *sys.path]):
    import fit
    from fitting import recording, training
    from fitting.traces import Trace


@pytest.fixture
def spare_weights(tmp_path):
    def use():
        patch.setattr(networks, "WEIGHTS", tmp_path)

    with pytest.MonkeyPatch.context() as patch:
        yield use
    networks._load.cache_clear()


async def test_networks_fitted_to_two_apps_tell_new_pages_in_a_third(tmp_path, spare_weights):
    traces = []
    for number in (0, 3, 5):
        (await recording.record_generated(number, seed=1, actions=120)).write(tmp_path / "trace")
        traces.append(Trace.read(tmp_path / "trace"))
    assert all(len({step.route for step in trace.steps}) > 12 for trace in traces)
    spare_weights()
    for network in Network:
        fitted, other = (fit.collect(network, some)["generated"] for some in (traces[:2], traces[2:]))
        assert training.check({"fitted": fitted, "other": other}, "other") > 0.7
        network.save(layers := training.fit({"fitted": fitted}))
        rows = [row for row, _ in other]
        assert network.predict(rows) == pytest.approx(layers.predict(rows), abs=0.01)
