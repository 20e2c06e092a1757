"""Real GRPO steps on a tiny Qwen2.5-VL."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from transformers.models.qwen2_vl.image_processing_qwen2_vl import smart_resize

from grounding import tiny
from grounding.exports import write_export
from grounding.watching import changed, killed
from mobileviews.grounding.families import FAMILIES
from mobileviews.grounding.objective import grpo_config
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.settings import Training
from mobileviews.grounding.weights import load_model, load_processor

pytestmark = pytest.mark.training

SHORT = ("--batch", 2, "--micro-batch", 8, "--learning-rate", 1e-3, "--epochs", 1, "--save-steps", 1)
"""On eight samples, four steps."""


@pytest.fixture(scope="module")
def buttons(tmp_path_factory):
    return write_export(tmp_path_factory.mktemp("data") / "buttons", train=32, test=16)


@pytest.fixture(scope="module")
def base(tmp_path_factory, buttons):
    return tiny.build(tmp_path_factory.mktemp("base"), buttons)


@pytest.fixture(scope="module")
def asking(base):
    return "--model", base, "--family", tiny.FAMILY.name, "--max-tokens", 8


@pytest.fixture(scope="module")
def short_run(tmp_path_factory, grounding, asking):
    """The data and the folder of a finished run."""
    folder = tmp_path_factory.mktemp("short")
    grounding("train", write_export(folder / "data"), folder / "out", *asking, *SHORT)
    return folder / "data", folder / "out"


def test_the_defaults_are_the_papers(tmp_path):
    config = grpo_config(Training(), FAMILIES["mimo-vl"], Training().passes(1000, 1), tmp_path)
    assert (config.num_generations, config.temperature, config.beta, config.num_train_epochs) == (8, 0.9, 0.04, 4)
    assert (config.loss_type, config.scale_rewards, config.use_bias_correction_kl) == ("grpo", "group", False)
    assert (config.top_p, config.top_k, config.generation_batch_size) == (1, 0, 64)


def test_training_changes_all_of_the_language_model_and_none_of_the_vision_encoder(base, short_run):
    names = set(load_model(str(base), half=False).state_dict())
    vision = {name for name in names if ".visual." in name}
    assert vision
    assert changed(base, short_run[1]) == names - vision


def test_lora_changes_only_linear_language_layers_and_resumes(grounding, base, asking, export, tmp_path):
    options = ("--lora", 4, "--set", "activation_checkpointing=true")  # As on a GPU.
    grounding("train", export, tmp_path / "out", *asking, *SHORT, *options)
    names = changed(base, tmp_path / "out")
    assert len(names) == 2 * 7
    assert all("language_model" in name and name.endswith("_proj.weight") for name in names)
    grounding("train", export, killed(tmp_path / "out", tmp_path / "resumed"), *asking, *SHORT, *options)
    assert not changed(tmp_path / "out", tmp_path / "resumed")


def test_a_resumed_run_ends_where_an_unbroken_one_does(grounding, asking, short_run, tmp_path):
    data, finished = short_run
    arguments = ("train", data, out := killed(finished, tmp_path / "out"), *asking, *SHORT)
    assert "made with kl 0.04, not 0.1" in grounding(*arguments, "--kl", 0.1, status=2).stderr
    said = grounding(*arguments).stderr
    assert "checkpoint-3" in said
    assert "step 3/4" not in said
    assert not changed(finished, out)
    assert "step 4/4" not in grounding(*arguments).stderr


def test_two_processes_take_over_a_run_and_one_speaks(base, asking, short_run, tmp_path):
    data, out = short_run[0], killed(short_run[1], tmp_path / "out")
    launch = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"]
    command = [*launch, "--nproc-per-node", 2, "-m", "mobileviews", "grounding", "train", data, out, *asking, *SHORT]
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    assert [result.stderr.count(text) for text in ("Resuming", "step 4/4", "The model is in")] == [1, 1, 1]
    assert (out / "checkpoint-4" / "rng_state_1.pth").exists()
    assert changed(out / "checkpoint-3", out)
    assert "missing keys" not in result.stderr
    assert not any(".visual." in name for name in changed(base, out))


def test_the_recipe_raises_the_reward_and_the_held_out_accuracy(grounding, asking, buttons, tmp_path):
    arguments = ("compare", buttons, tmp_path, *asking)
    training = ("--", "--learning-rate", 2e-3, "--micro-batch", 64)
    rows = json.loads(grounding(*arguments, "--json", *training).stdout)

    kept = len((tmp_path / "subsets/filtered/train.jsonl").read_text().splitlines())
    assert 8 <= kept <= 24  # The model hits a red top button every time.
    assert [row["name"] for row in rows] == ["base", f"random-{kept}", f"filtered-{kept}"]
    assert rows[0]["reports"]["buttons"]["accuracy"] == 0.25
    assert rows[2]["gains"]["buttons"]["interval"][0] > 0
    history = json.loads((tmp_path / f"models/filtered-{kept}/trainer_state.json").read_bytes())["log_history"]
    rewards = [step["reward"] for step in history if "reward" in step]
    assert rewards[-1] > rewards[0] + 0.2

    again = grounding(*arguments, *training)
    assert "step 1/" not in again.stderr
    assert re.search(r"\| base +\| +25.0 \|", again.stdout)
    assert "(mimo-vl)" in grounding("eval", buttons, "--model", tmp_path / f"models/filtered-{kept}").stdout


def test_a_run_with_nothing_to_learn_from_says_so(grounding, asking, export, tmp_path):
    result = grounding("train", export, tmp_path / "out", *asking, *SHORT, "--max-tokens", 1, "--set", "max_steps=1")
    assert "nothing to learn" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"), [(("--set", "betta=1"), "betta"), (("--model", "./absent"), "cannot be loaded")]
)
def test_mistakes_are_named(grounding, asking, export, tmp_path, options, message):
    assert message in grounding("train", export, tmp_path / "out", *asking, *options, status=2).stderr


@given(st.tuples(st.integers(200, 8000), st.integers(200, 8000)), st.integers(400, 16384))
def test_sizes_are_those_of_qwens_own_resize(size, most):
    grid = FAMILIES["ui-tars-1.5"].limited(most * 28**2, None).grid
    assert grid.fit(size)[::-1] == smart_resize(*size[::-1], 28, grid.min_pixels, grid.max_pixels)


def test_a_processor_with_a_lower_limit_than_the_familys_does_not_resize_again(base):
    processor, family = load_processor(Policy(str(base), FAMILIES["qwen2.5-vl"]))
    shown = family.shown((1000, 1100))
    _, down, across = processor.image_processor(Image.new("RGB", shown))["image_grid_thw"][0]
    assert shown == (56, 56) == (across * 14, down * 14)
