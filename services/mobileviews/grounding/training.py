"""GRPO with TRL, in one process or in each that `accelerate launch` starts. Needs the extra."""

import importlib.util
import logging
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import peft
import transformers
import trl

from mobileviews.errors import InputError
from mobileviews.grounding.cases import Case, digest
from mobileviews.grounding.chat import Chat
from mobileviews.grounding.checkpoints import State, trend
from mobileviews.grounding.objective import grpo_config, questions, reward
from mobileviews.grounding.packing import Encoder, obstacle
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.runs import Method, Say, carry_out, processes
from mobileviews.grounding.settings import Training
from mobileviews.grounding.sharing import SharingTrainer, StockTrainer, setup_obstacle
from mobileviews.grounding.weights import load_config, load_processor

# TRL warns that `model_init_kwargs` apply only to the reference model, which is what they are given for.
logging.getLogger(trl.GRPOTrainer.__module__).addFilter(lambda record: "`model_init_kwargs`" not in record.getMessage())


def train(policy: Policy, cases: Sequence[Case], training: Training, out: Path, say: Say) -> None:
    """Goes on from the last checkpoint in `out`, and leaves a whole model there. Only the first process prints."""
    if training.vllm and not importlib.util.find_spec("vllm"):
        raise InputError("--vllm needs vLLM: run pip install 'trl[vllm]'")

    def configured(*, sharing: bool) -> trl.GRPOConfig:
        return grpo_config(training, policy.family, training.passes(len(cases), processes(), sharing=sharing), out)

    config = configured(sharing=False)
    reason = not training.stock and (setup_obstacle(config) or obstacle(load_config(policy.name)))
    if sharing := not (training.stock or reason):
        config = configured(sharing=True)
    elif reason and config.process_index == 0:
        say(f"With {reason}, TRL's stock trainer is used. It reads a prompt anew for each answer.")
    processor, family = load_processor(policy)
    for size in {case.size for case in cases}:
        family.shown(size)  # A picture that cannot be shown is refused now, not hours from now.
    chat = Chat(processor, config.chat_template_kwargs)

    def trainer(model: transformers.PreTrainedModel, adapter: peft.LoraConfig | None) -> trl.GRPOTrainer:
        arguments = model, reward(cases, family, chat), config, questions(cases, family)
        if sharing:
            return SharingTrainer(
                *arguments, processing_class=processor, peft_config=adapter, encoder=Encoder(model, chat)
            )
        return StockTrainer(*arguments, processing_class=processor, peft_config=adapter)

    data = digest([(case.key, case.box) for case in cases])
    settings = {"command": "train", **asdict(training.sampling), "kl": training.kl, "data": data}
    carry_out(Method(settings, trainer, _step, _outcome), policy, training, config, say)


def _step(log: dict[str, float]) -> str | None:
    if "reward" not in log:
        return None
    return f"reward {log['reward']:.2f}  KL {log.get('kl', 0):.4f}  cut short {log['completions/clipped_ratio']:.0%}"


def _outcome(state: State) -> str:
    rewards = [step.reward for step in state.log_history if step.reward is not None]
    if rewards and all(step.frac_reward_zero_std == 1 for step in state.log_history):
        return "No sample got both a hit and a miss, so there was nothing to learn from: see `grounding filter`."
    return trend("reward", rewards, state)
