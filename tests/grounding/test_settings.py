from pathlib import Path

import click
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mobileviews.cli.grounding import train
from mobileviews.errors import InputError
from mobileviews.grounding.settings import Training


@given(st.integers(1, 100), st.sampled_from([1, 2, 4, 8]), st.integers(1, 32), st.integers(1, 70))
def test_a_step_is_the_same_on_any_number_of_devices(samples, devices, batch, most):
    size, passes = Training(batch=batch, micro_batch=most).passes(samples, devices)
    assert size <= most
    assert size * passes * devices == min(batch, samples) * 8


@pytest.mark.parametrize(("samples", "devices", "passes"), [(100, 1, (8, 8)), (100, 8, (8, 1)), (3, 2, (4, 3))])
def test_a_pass_takes_all_answers_that_share_a_prompt(samples, devices, passes):
    assert Training().passes(samples, devices, sharing=True) == passes


def test_a_step_that_cannot_be_shared_is_refused():
    with pytest.raises(InputError, match="6 processes: change --batch"):
        Training().passes(100, 6)


@pytest.mark.parametrize("option", ["--kl=nan", "--epochs=inf", "--temperature=nan"])
def test_a_figure_must_be_finite(tmp_path, option):
    with pytest.raises(click.BadParameter, match="is not a number"):
        train.make_context("train", [str(tmp_path), "out", "--model=m", option])


def test_the_example_job_runs_a_real_command_on_all_its_gpus(tmp_path):
    job, launch = (
        yaml.safe_load((Path(__file__).parents[2] / "examples" / "grounding" / name).read_text())
        for name in ("job.yaml", "fsdp.yaml")
    )
    (container,) = job["spec"]["template"]["spec"]["containers"]
    assert container["args"][:2] == ["grounding", "train"]
    assert train.make_context("train", [str(tmp_path), *container["args"][3:]]).params["epochs"] == 4
    assert container["resources"]["limits"]["nvidia.com/gpu"] == launch["num_processes"]
