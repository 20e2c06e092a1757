"""What a command did with a model: how much it read, the gradients that it found, and the weights that it left."""

import contextlib
import json
import shutil
from collections import Counter

import torch
from torch.optim.optimizer import register_optimizer_step_pre_hook

from mobileviews.grounding.weights import load_model


@contextlib.contextmanager
def counting():
    """Counts the `patches` that any vision encoder takes, and the `tokens` that any language model does."""
    counts = Counter()

    def count(module, _arguments, output):
        name = type(module).__name__
        if name.endswith("TextModel"):
            counts["tokens"] += output.last_hidden_state.shape[:2].numel()
        elif name.endswith("PatchEmbed"):
            counts["patches"] += len(output)

    with torch.nn.modules.module.register_module_forward_hook(count):
        yield counts


@contextlib.contextmanager
def gradients():
    """For each step of any optimiser, its gradients."""
    steps = []

    def keep(optimiser, *_):
        steps.append([each.grad.clone() for group in optimiser.param_groups for each in group["params"]])

    with register_optimizer_step_pre_hook(keep):
        yield steps


def logged(out, name):
    history = json.loads((out / "trainer_state.json").read_bytes())["log_history"]
    return [step[name] for step in history if name in step]


def weights(folder):
    return load_model(str(folder), half=False).state_dict()


def changed(before, after):
    """The names of the weights that differ."""
    old, new = weights(before), weights(after)
    assert old.keys() == new.keys()
    return {name for name in old if not torch.equal(old[name], new[name])}


def killed(finished, out, last=4):
    """A copy of a run as it was while it saved its last checkpoint."""
    shutil.copytree(finished, out)
    for name in ("model.safetensors", "trainer_state.json", f"checkpoint-{last}/trainer_state.json"):
        (out / name).unlink()
    return out


def arbitrary_reward(*_):
    """In place of `objective.reward`, for a model that never hits."""

    def by_tokens(completion_ids, **_):
        return [float(sum(tokens) % 3) for tokens in completion_ids]

    return by_tokens
