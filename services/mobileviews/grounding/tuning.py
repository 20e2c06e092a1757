"""Supervised fine-tuning with TRL, in one process or in each that `accelerate launch` starts. Needs the extra."""

from pathlib import Path
from typing import Any

import datasets
import peft
import transformers
import trl

from mobileviews.grounding.cases import digest, read_picture
from mobileviews.grounding.chat import Chat
from mobileviews.grounding.checkpoints import State, trend
from mobileviews.grounding.conversations import Conversation, require_sizes
from mobileviews.grounding.families import Family
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.runs import Method, Resuming, Say, carry_out, configure, processes
from mobileviews.grounding.settings import Tuning
from mobileviews.grounding.weights import load_processor


def tune(policy: Policy, conversations: list[Conversation], tuning: Tuning, out: Path, say: Say) -> None:
    """Goes on from the last checkpoint in `out`, and leaves a whole model there. Only the first process prints."""
    objective = {
        "completion_only_loss": True,
        "max_length": None,  # TRL's limit would cut a screenshot short.
        "seed": tuning.seed,
        "remove_unused_columns": False,
    }
    config = configure(trl.SFTConfig, objective, tuning, tuning.passes(processes()), out)
    processor, family = load_processor(policy)
    require_sizes(conversations, family)
    examples = _examples(conversations, family, Chat(processor))

    def trainer(model: transformers.PreTrainedModel, adapter: peft.LoraConfig | None) -> trl.SFTTrainer:
        made = _Trainer(model, config, train_dataset=examples, processing_class=processor, peft_config=adapter)
        # The loss is then a mean over the tokens of a whole step. Qwen's models opt out, for a loss of their own that
        # TRL does not use, and a step would depend on how it is divided into passes.
        made.model_accepts_loss_kwargs = True
        return made

    settings = {"command": "sft", "seed": tuning.seed, "data": digest([each.key for each in conversations])}
    carry_out(Method(settings, trainer, _step, _outcome), policy, tuning, config, say)


class _Trainer(Resuming, trl.SFTTrainer):  # type: ignore[misc]
    pass


def _examples(conversations: list[Conversation], family: Family, chat: Chat) -> datasets.Dataset:
    """A prompt is the very text that evaluation will give. A picture is read when its turn comes."""

    def load(rows: dict[str, list[int]]) -> dict[str, list[Any]]:
        chosen = [conversations[number] for number in rows["number"]]
        return {
            "prompt": [chat.prompt(each.messages(family)) for each in chosen],
            "completion": [chat.completion(family.escape(each.answer)) for each in chosen],
            "images": [[read_picture(each.file, family.shown(each.size))] for each in chosen],
        }

    return datasets.Dataset.from_dict({"number": range(len(conversations))}).with_transform(load)


def _step(log: dict[str, float]) -> str | None:
    return f"loss {log['loss']:.3f}  right tokens {log['mean_token_accuracy']:.0%}" if "loss" in log else None


def _outcome(state: State) -> str:
    return trend("loss", [step.loss for step in state.log_history if step.loss is not None], state)
