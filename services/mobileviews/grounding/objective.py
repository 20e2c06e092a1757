"""The paper's objective, in TRL's terms. Needs the extra."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import datasets
import trl

from mobileviews.grounding.cases import Case
from mobileviews.grounding.chat import Chat
from mobileviews.grounding.families import Family
from mobileviews.grounding.runs import configure
from mobileviews.grounding.settings import Training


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
        "max_completion_length": family.max_tokens,
        "seed": training.sampling.seed,
    }
    running = {"use_vllm": training.vllm, "log_multimodal": False}  # TRL would send every picture to every process.
    config = configure(trl.GRPOConfig, objective | running, training, passes, out)
    # For the reference model. On GPUs under FSDP, TRL's default has every process spread it over all of them.
    config.model_init_kwargs = {"device_map": None, **(config.model_init_kwargs or {})}
    return config


def questions(cases: Sequence[Case], family: Family) -> datasets.Dataset:
    """A picture is read when its turn comes, so memory does not grow with the data. Rows of one screen share it."""

    @functools.lru_cache(maxsize=1)  # TRL fetches a step's rows again for each of its passes.
    def pictures(numbers: tuple[int, ...]) -> list[object]:
        screens = {str(cases[number].file): cases[number] for number in numbers}
        read = {name: case.picture(family.shown(case.size)) for name, case in screens.items()}
        return [read[str(cases[number].file)] for number in numbers]

    def load(rows: dict[str, list[int]]) -> dict[str, list[Any]]:
        chosen = [cases[index] for index in rows["case"]]
        return {
            "case": rows["case"],
            "prompt": [family.messages(case.instruction, case.size, {"type": "image"}) for case in chosen],
            "image": pictures(tuple(rows["case"])),
        }

    return datasets.Dataset.from_dict({"case": range(len(cases))}).with_transform(load)


def reward(cases: Sequence[Case], family: Family, chat: Chat) -> Callable[..., list[float]]:
    """It reads the tokens itself. TRL's text of them may lack the marks of thinking, or the whole of a tool call."""

    def point_in_box(completion_ids: list[list[int]], case: list[int], **_: object) -> list[float]:
        pairs = ((cases[index], chat.answer(tokens)) for index, tokens in zip(case, completion_ids, strict=True))
        return [float(asked.holds(family.locate(answer, asked.size))) for asked, answer in pairs]

    return point_in_box
