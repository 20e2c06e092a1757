"""What GRPO and fine-tuning have in common: the processes, the folder, the weights and resuming. Needs the extra."""

import contextlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import peft
import torch
import transformers
from accelerate.utils import parse_flag_from_env
from torch.distributed.fsdp import FSDPModule

from mobileviews.errors import InputError
from mobileviews.grounding import capacity
from mobileviews.grounding.checkpoints import State, last_checkpoint, state_of
from mobileviews.grounding.folders import claimed
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.settings import Run
from mobileviews.grounding.weights import (
    gpu_memory,
    has_bfloat16,
    load_model,
    release,
    train_only_language,
    weights_of,
)

Config = TypeVar("Config", bound=transformers.TrainingArguments)
Say = Callable[[str], None]


def processes() -> int:
    return int(os.environ.get("WORLD_SIZE", "1"))


def configure(
    kind: type[Config], objective: Mapping[str, object], run: Run, passes: tuple[int, int], out: Path
) -> Config:
    """This also joins the other processes."""
    running = {
        "num_train_epochs": run.epochs,
        "learning_rate": run.rate,
        "output_dir": str(out),
        "per_device_train_batch_size": passes[0],
        "gradient_accumulation_steps": passes[1],
        # Otherwise FSDP holds the whole model's gradient on every device between the passes of a step.
        "accelerator_config": {"gradient_accumulation_kwargs": {"sync_each_batch": True}},
        "use_cpu": not torch.accelerator.is_available(),
        "bf16": has_bfloat16(),
        "activation_checkpointing": torch.cuda.is_available(),
        "save_steps": run.save_steps,
        "save_total_limit": 2,
        "logging_steps": 1,
        "disable_tqdm": True,
        "report_to": "none",
    }
    try:
        config: Config = kind(**{**objective, **running, **run.overrides})
    except (TypeError, ValueError) as error:
        raise InputError(f"TRL refuses the settings: {error}") from error
    return config


@dataclass(frozen=True)
class Spread:
    """How the model is spread over the processes. accelerate only says so once there is a trainer, and a model."""

    shards: int | None
    """None where that cannot be told, or the weights may be in the host's memory."""
    unusual: str | None = None
    """The way's name, unless it is one process, DDP or FSDP 2."""

    @classmethod
    def of(cls, config: transformers.TrainingArguments) -> Self:
        if config.deepspeed_plugin:
            return cls(None, "DeepSpeed")
        if config.parallelism_config or parse_flag_from_env("ACCELERATE_USE_PARALLELISM_CONFIG"):
            return cls(None, "a parallelism_config")
        if not config.fsdp and not parse_flag_from_env("ACCELERATE_USE_FSDP"):
            return cls(1)
        given = config.fsdp_plugin_args or {}
        offloads = given.get("cpu_offload") or parse_flag_from_env("FSDP_OFFLOAD_PARAMS")
        version = int(given.get("fsdp_version") or os.environ.get("FSDP_VERSION", "1"))
        return cls(None if offloads else config.world_size, None if version == 2 else f"FSDP {version}")


class Resuming:
    """Goes before a trainer among a class's bases."""

    model: torch.nn.Module
    is_fsdp_enabled: bool

    def _load_from_checkpoint(self, checkpoint: str, model: object = None) -> None:
        """Qwen2.5-VL's weights are saved under their old names. The trainer would skip them all, and only warn."""
        if self.is_fsdp_enabled or isinstance(self.model, peft.PeftModel):  # These have files of their own.
            super()._load_from_checkpoint(checkpoint, model)  # type: ignore[misc]
        else:
            self.model.load_state_dict(load_model(checkpoint, half=False).state_dict())


@dataclass(frozen=True)
class Method:
    """One way of training."""

    settings: dict[str, object]
    """What a resumed run may not change, besides what every run has."""
    trainer: Callable[[transformers.PreTrainedModel, peft.LoraConfig | None], transformers.Trainer]
    step: Callable[[dict[str, float]], str | None]
    """What to say of a step's log."""
    outcome: Callable[[State], str]


def carry_out(method: Method, policy: Policy, run: Run, config: transformers.TrainingArguments, say: Say) -> None:
    """Goes on from the last checkpoint in the config's folder, and leaves a whole model there."""
    if config.n_gpu > 1:
        raise InputError(
            f"{config.n_gpu} GPUs are visible: use `accelerate launch`, or set CUDA_VISIBLE_DEVICES to one"
        )
    out, first = Path(config.output_dir), config.process_index == 0
    # How the work is spread over devices is not among the settings.
    settings = {name: getattr(run, name) for name in ("epochs", "lora", "batch", "overrides")}
    settings = method.settings | policy.settings() | settings | {"learning_rate": run.rate}
    with claimed(out, settings) if first else contextlib.nullcontext():
        config.distributed_state.wait_for_everyone()
        if not state_of(out):
            _require_room(policy, run, config)
            _train(method, policy, run, out, say if first else lambda _: None)
            release()
        if first and (state := state_of(out)):
            say(f"{method.outcome(state)} The model is in {out}.")
    config.distributed_state.destroy_process_group()


def _require_room(policy: Policy, run: Run, config: transformers.TrainingArguments) -> None:
    if config.use_cpu or not (gpus := gpu_memory()) or not (shards := Spread.of(config).shards):
        return
    beside = getattr(config, "use_vllm", False) and config.vllm_mode == "colocate" and not config.vllm_enable_sleep_mode
    plan = capacity.Plan(
        lora=run.lora,
        reference=bool(getattr(config, "beta", 0)),
        half=has_bfloat16(),
        adam=config.optim in {"adamw_torch", "adamw_torch_fused"},
        shards=shards,
        vllm_share=config.vllm_gpu_memory_utilization if beside else 0,
    )
    if weights := weights_of(policy.name):
        capacity.require_room_to_train(policy.name, weights, plan, min(gpus[: config.world_size]))


def _train(method: Method, policy: Policy, run: Run, out: Path, say: Say) -> None:
    # Weights that are trained stay in 32 bits: 16 would round away steps as small as these.
    model = load_model(policy.name, half=bool(run.lora) and has_bfloat16())
    layers = train_only_language(model)
    _gather_head_for_trl(model)
    adapter = peft.LoraConfig(r=run.lora, lora_alpha=2 * run.lora, target_modules=layers) if run.lora else None
    trainer = method.trainer(model, adapter)
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.add_callback(_Steps(method, say))
    if checkpoint := last_checkpoint(out):
        say(f"Resuming from {checkpoint}.")
    trainer.train(resume_from_checkpoint=checkpoint and str(checkpoint))
    trainer.save_model(str(out / "adapter" if adapter else out))  # Every process helps to gather sharded weights.
    if adapter and trainer.is_world_process_zero():
        merged = peft.PeftModel.from_pretrained(
            load_model(policy.name, half=False), out / "adapter", torch_device="cpu"
        ).merge_and_unload()
        merged.generation_config = model.generation_config  # TRL has added the token that ends a turn.
        merged.save_pretrained(out)
        trainer.processing_class.save_pretrained(out)
    trainer.save_state()


def _gather_head_for_trl(model: transformers.PreTrainedModel) -> None:
    """TRL multiplies by the output layer's weights without calling the layer, so FSDP does not gather them.

    TRL then gathers them itself, and each process keeps only its own part of its own gradient. Once FSDP has gathered
    them, it also sums their gradient over the processes.
    """
    head = model.get_output_embeddings()

    def gather(*_: object) -> None:
        if isinstance(head, FSDPModule) and head.weight.requires_grad:
            head.unshard()

    model.base_model.register_forward_hook(gather)


class _Steps(transformers.TrainerCallback):  # type: ignore[misc]
    def __init__(self, method: Method, say: Say) -> None:
        self._method, self._say = method, say

    def on_log(self, _args: object, state: transformers.TrainerState, _control: object, **given: Any) -> None:  # noqa: ANN401
        if news := self._method.step(given["logs"]):
            self._say(f"step {state.global_step}/{state.max_steps}  {news}")
