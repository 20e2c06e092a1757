"""The paper's objective, in TRL's terms. Needs the extra."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import datasets
import torch
import trl

from mobileviews.errors import InputError
from mobileviews.grounding.cases import Case
from mobileviews.grounding.families import Family
from mobileviews.grounding.settings import Training
from mobileviews.grounding.weights import has_bfloat16


def grpo_config(training: Training, family: Family, passes: tuple[int, int], out: Path) -> trl.GRPOConfig:
    """Every term of the objective is named, also where it is TRL's default today."""
    objective = {
        "num_generations": training.sampling.answers,
        "temperature": training.sampling.temperature,
        "beta": training.kl,  # TRL: 0.
        "use_bias_correction_kl": False,  # TRL weighs the KL term by the ratio, which changes its gradient.
        "loss_type": "grpo",  # A mean over answers. TRL's "dapo" is a mean over all their tokens.
        "scale_rewards": "group",
        "epsilon": 0.2,
        "num_iterations": 1,
        "num_train_epochs": training.epochs,
        "learning_rate": training.rate,
        "max_completion_length": family.max_tokens,
        "seed": training.sampling.seed,
    }
    running = {
        "output_dir": str(out),
        "per_device_train_batch_size": passes[0],
        "gradient_accumulation_steps": passes[1],
        # Otherwise FSDP holds the whole model's gradient on every device between the passes of a step.
        "accelerator_config": {"gradient_accumulation_kwargs": {"sync_each_batch": True}},
        "use_cpu": not torch.accelerator.is_available(),
        "bf16": has_bfloat16(),
        "activation_checkpointing": torch.cuda.is_available(),
        "use_vllm": training.vllm,
        "save_steps": training.save_steps,
        "save_total_limit": 2,
        "logging_steps": 1,
        "disable_tqdm": True,
        "report_to": "none",
    }
    try:
        return trl.GRPOConfig(**objective | running | training.overrides)
    except (TypeError, ValueError) as error:
        raise InputError(f"TRL refuses the settings: {error}") from error


def questions(cases: Sequence[Case], family: Family) -> datasets.Dataset:
    """A picture is read when its turn comes, so memory does not grow with the data."""

    def load(rows: dict[str, list[int]]) -> dict[str, list[Any]]:
        chosen = [cases[index] for index in rows["case"]]
        return {
            "case": rows["case"],
            "prompt": [family.messages(case.instruction, case.size, {"type": "image"}) for case in chosen],
            "image": [case.picture(family.shown(case.size)) for case in chosen],
        }

    return datasets.Dataset.from_dict({"case": range(len(cases))}).with_transform(load)


def reward(cases: Sequence[Case], family: Family) -> Callable[..., list[float]]:
    def point_in_box(completions: list[list[dict[str, str]]], case: list[int], **_: object) -> list[float]:
        pairs = ((cases[index], message["content"]) for index, (message,) in zip(case, completions, strict=True))
        return [float(asked.holds(family.locate(answer, asked.size))) for asked, answer in pairs]

    return point_in_box
