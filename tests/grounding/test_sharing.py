"""Reading each prompt once gives what the stock path gives, for less."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import transformers

from grounding import tiny
from grounding.exports import write_chat, write_screens
from grounding.watching import arbitrary_reward, changed, counting, gradients, logged, weights
from mobileviews.grounding.packing import obstacle

pytestmark = pytest.mark.training

ARCHITECTURES = ["qwen2_5_vl", "qwen3_vl"]
TWO_STEPS = ("--batch", 4, "--answers", 4, "--epochs", 1, "--set", "optim=sgd", "--learning-rate", 0.3)
"""With Adam, a gradient that is 0 but for rounding would move its weight as far as any other."""


@pytest.fixture(scope="module")
def screens(tmp_path_factory):
    """Eight samples of five pictures."""
    return write_screens(tmp_path_factory.mktemp("screens"))


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return {name: tiny.untrained(tmp_path_factory.mktemp(name), name) for name in [*ARCHITECTURES, "qwen2_vl"]}


@pytest.fixture(autouse=True)
def _reward(monkeypatch):
    monkeypatch.setattr("mobileviews.grounding.training.reward", arbitrary_reward)


def asking(model):
    return "--model", model, "--family", tiny.FAMILY.name, "--max-tokens", 8


def answers(out):
    lines = map(json.loads, (out / "answers.jsonl").read_bytes().splitlines())
    return {line["id"]: line["answers"] for line in lines}


@pytest.mark.parametrize(
    ("architecture", "options"),
    [
        ("qwen2_5_vl", ()),
        ("qwen2_5_vl", ("--lora", 4, "--set", "activation_checkpointing=true", "--micro-batch", 2)),
        ("qwen3_vl", ("--micro-batch", 16, "--set", "top_p=0.8", "--set", "mask_truncated_completions=true")),
    ],
)
def test_answers_loss_and_gradients_are_the_stock_trainers(grounding, models, screens, tmp_path, architecture, options):
    found = {}
    for name, path in {"shared": (), "stock": ("--stock",)}.items():
        with gradients() as found[name]:
            grounding("train", screens, tmp_path / name, *asking(models[architecture]), *TWO_STEPS, *options, *path)
    assert len(found["shared"]) == 2
    assert all(max(each.abs().max() for each in step) > 1e-3 for step in found["shared"])
    torch.testing.assert_close(found["shared"], found["stock"], rtol=1e-3, atol=2e-6)
    for figure in ("loss", "reward", "completions/mean_length", "grad_norm"):
        assert logged(tmp_path / "shared", figure) == pytest.approx(logged(tmp_path / "stock", figure), abs=1e-5)
    assert logged(tmp_path / "shared", "kl")[1] > 1e-5  # The reference model has had its say.


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_a_batch_draws_the_answers_that_one_sample_at_a_time_does(grounding, models, screens, tmp_path, architecture):
    ways = {"stock": ("--stock",), "batch": (), "pairs": ("--concurrency", 2)}
    for name, options in ways.items():
        grounding("filter", screens, tmp_path / name, *asking(models[architecture]), *options, status=1)
    assert answers(tmp_path / "batch") == answers(tmp_path / "pairs") == answers(tmp_path / "stock")
    assert all(len(set(each)) > 4 for each in answers(tmp_path / "batch").values())
    for name in ("stock", "batch"):
        out = ("--out", tmp_path / f"greedy-{name}")
        grounding("eval", screens / "train.jsonl", *asking(models[architecture]), *ways[name], *out)
    assert answers(tmp_path / "greedy-batch") == answers(tmp_path / "greedy-stock")
    assert len({text for (text,) in answers(tmp_path / "greedy-batch").values()}) > 4


def test_a_picture_is_encoded_once_and_a_prompt_is_read_once_a_pass(grounding, models, screens, tmp_path):
    options = (*asking(models["qwen2_5_vl"]), "--max-tokens", 1)
    with counting() as once:  # One answer to each sample.
        grounding("eval", screens / "train.jsonl", *options, "--stock")
    with counting() as filtering:
        grounding("filter", screens, tmp_path / "filtered", *options, "--concurrency", 2, status=1)
    with counting() as step:
        grounding("train", screens, tmp_path / "trained", *options, "--epochs", 1)
    patches = (56 * 84 + 84 * 112 + 56 * 140 + 84 * 84 + 56 * 112) // 14**2
    assert filtering["patches"] == step["patches"] == patches < once["patches"]
    assert filtering["tokens"] < 1.2 * once["tokens"]
    assert step["tokens"] == 3 * (once["tokens"] + 8 * 7)  # Sampling, the reference and the policy.


def test_another_architecture_takes_the_stock_path_and_says_so(grounding, models, screens, tmp_path, caplog):
    options = asking(models["qwen2_vl"])
    grounding("filter", screens, tmp_path / "filtered", *options, status=1)
    assert "With the architecture qwen2_vl, samples go one at a time" in caplog.text
    assert len(answers(tmp_path / "filtered")) == 8
    assert "stock trainer" in grounding("train", screens, tmp_path / "out", *options, *TWO_STEPS).stderr
    assert changed(models["qwen2_vl"], tmp_path / "out")


@pytest.mark.parametrize(
    ("architecture", "text", "reason"),
    [
        ("qwen2_5_vl", {}, None),
        ("qwen2_5_vl", {"use_sliding_window": True, "max_window_layers": 1}, "attention in sliding windows"),
        ("qwen3_vl", {"attention_dropout": 0.1}, "dropout in attention"),
        ("qwen3_vl_moe", {}, "the architecture qwen3_vl_moe"),
    ],
)
def test_what_a_pack_cannot_reproduce_is_named(architecture, text, reason):
    assert obstacle(transformers.AutoConfig.for_model(architecture, text_config=text)) == reason


def test_two_processes_under_fsdp_end_with_the_weights_of_the_unsharded_stock_trainers(models, screens, tmp_path):
    """The processes get different numbers of pictures, and answers of different lengths."""
    base, chat = models["qwen2_5_vl"], write_chat(tmp_path / "chat", screens, tiny.FAMILY)
    tuning = ("--model", base, "--family", tiny.FAMILY.name, "--batch=4", "--epochs=1", "--set=optim=sgd")
    commands = [
        (True, ["train", screens, tmp_path / "train-sharded", *asking(base), *TWO_STEPS]),
        (False, ["train", screens, tmp_path / "train", *asking(base), *TWO_STEPS, "--stock"]),
        (True, ["sft", chat, tmp_path / "sft-sharded", *tuning, "--learning-rate=0.3"]),
        (False, ["sft", chat, tmp_path / "sft", *tuning, "--learning-rate=0.3"]),
    ]
    given = json.dumps([(sharded, list(map(str, arguments))) for sharded, arguments in commands])
    launch = [sys.executable, "-m", "grounding.sharded", given]
    result = subprocess.run(launch, cwd=Path(__file__).parents[1], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    assert "stock trainer" not in result.stderr
    for name in ("train", "sft"):
        plain, sharded = tmp_path / name, tmp_path / f"{name}-sharded"
        assert [(each / "checkpoint-2/pytorch_model_fsdp.bin").exists() for each in (plain, sharded)] == [False, True]
        assert "lm_head.weight" in changed(base, sharded)
        torch.testing.assert_close(weights(sharded), weights(plain), rtol=0, atol=1e-5)
