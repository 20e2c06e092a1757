"""TRL's GRPO trainer, made to encode each picture once a step and to read each prompt once for all of its answers.

The advantages, the loss and the loop stay TRL's. It has no public hook for log-probabilities or for the order of rows,
so private methods are overridden, and a test holds the answers, loss and gradients to the stock trainer's. Under FSDP
each call of the model needs every process, so the number of calls never depends on the data. Needs the extra.
"""

import functools
import math
from typing import Any

import torch
import trl
from torch.distributed.fsdp import register_fsdp_forward_method
from trl.models import unwrap_model_for_generation
from trl.trainer.utils import split_tensor_dict

from mobileviews.grounding.chat import Messages
from mobileviews.grounding.decoding import generate
from mobileviews.grounding.packing import Encoder, Pack, Prompt, accept_layouts
from mobileviews.grounding.runs import Resuming, Spread

_IGNORED = -100  # The label of a place that is not scored.
_UNSUPPORTED = ("generation_kwargs", "cache_implementation", "use_liger_kernel", "torch_compile")

Images = list[list[object]]
"""For each row, its one picture. Rows of one screen hold the same object."""


def setup_obstacle(config: trl.GRPOConfig) -> str | None:
    """What in the way of training keeps this trainer from being used."""
    return Spread.of(config).unusual or next((name for name in _UNSUPPORTED if getattr(config, name)), None)


class StockTrainer(Resuming, trl.GRPOTrainer):  # type: ignore[misc]
    pass


class SharingTrainer(StockTrainer):
    def __init__(self, model: torch.nn.Module, *arguments: Any, encoder: Encoder, **options: Any) -> None:  # noqa: ANN401
        super().__init__(model, *arguments, **options)
        for each in filter(None, (model, self.ref_model)):
            accept_layouts(each)
        self._encoder = encoder
        self._prompts: dict[tuple[int, tuple[int, ...]], Prompt] = {}
        """This step's, by the picture's identity and the tokens."""
        self._in_order: list[dict[str, Any]] = []
        share = self.args.per_device_train_batch_size * self.args.steps_per_generation
        self._group = math.gcd(share, self.num_generations)
        """So many rows in a run have the same prompt, in every process."""

    @functools.cached_property
    def _seeing(self) -> torch.nn.Module:
        """The policy, once it is sharded. Its vision encoder is frozen, so the reference model's is the same."""
        register_fsdp_forward_method(self.model, "get_image_features")
        return self.model

    def _tokenize_prompts(self, prompts: list[Messages]) -> tuple[list[list[int]], Images]:
        self._prompts = {}
        images = [[part["image"] for part in each[-1]["content"] if part["type"] == "image"] for each in prompts]
        distinct = {id(image): image for (image,) in images}
        with self.accelerator.autocast():
            encoded = self._encoder.pictures(self._seeing, self._encoder.pixels(list(distinct.values())))
        pictures, tokens = dict(zip(distinct, encoded, strict=True)), []
        for messages, (image,) in zip(prompts[:: self._group], images[:: self._group], strict=True):
            prompt = self._encoder.prompt(messages, pictures[id(image)])
            self._prompts[id(image), prompt.tokens] = prompt
            tokens += [list(prompt.tokens) for _ in range(self._group)]
        return tokens, images

    def _generate_single_turn(self, prompt_ids: list[list[int]], images: Images, num_generations: int) -> object:
        if self.use_vllm:
            return super()._generate_single_turn(prompt_ids, images, num_generations)
        rows = self._find(prompt_ids, images)
        with unwrap_model_for_generation(
            self.model_wrapped,
            self.accelerator,
            generation_kwargs=self.generation_kwargs,
            gradient_checkpointing_kwargs=self.args.gradient_checkpointing_kwargs,
        ) as model:
            groups = (rows[start : start + self._group] for start in range(0, len(rows), self._group))
            answers = generate(model, groups, sharded=self.is_fsdp_enabled, generation_config=self.generation_config)
        return answers, None, None

    def _generate_and_score_completions(self, inputs: list[dict[str, Any]]) -> dict[str, Any]:
        batch: dict[str, Any] = super()._generate_and_score_completions(inputs)
        self._in_order = split_tensor_dict(batch, self.args.steps_per_generation)
        return batch

    def _prepare_inputs(self, generation_batch: object) -> dict[str, Any]:
        """TRL deals the rows to the passes at random, which would part the answers to a prompt."""
        super()._prepare_inputs(generation_batch)
        due: int = self._step % self.args.steps_per_generation
        return self._in_order[due]

    def _get_per_token_logps_and_entropies(
        self,
        model: torch.nn.Module,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        logits_to_keep: int,
        **options: Any,  # noqa: ANN401
    ) -> object:
        if options.get("sampling_mask") is not None:  # From vLLM, with top_p and the like.
            return super()._get_per_token_logps_and_entropies(
                model, input_ids, attention_mask, logits_to_keep, **options
            )
        ids, mask = input_ids.cpu(), attention_mask.bool().cpu()
        prompts, answers = (
            [row[kept].tolist() for row, kept in zip(ids[:, part], mask[:, part], strict=True)]
            for part in (slice(-logits_to_keep), slice(-logits_to_keep, None))
        )
        rows = list(zip(self._find(prompts, options["images"]), answers, strict=True))
        # Only passes without gradients are given a size, and those have room for all answers to a prompt.
        size = max(options.get("batch_size") or len(rows), self._group)
        scored = [self._score(model, rows[start : start + size]) for start in range(0, len(rows), size)]

        def padded(values: list[torch.Tensor]) -> torch.Tensor:
            joined, places = torch.cat(values), attention_mask[:, -logits_to_keep:].bool()
            return joined.new_zeros(places.shape).masked_scatter(places, joined)

        log_probs = padded([output.log_probs[0, places] for output, places in scored])
        if not options.get("compute_entropy"):
            return log_probs, None, None
        return log_probs, padded([output.entropy[0, places] for output, places in scored]), None

    def _score(self, model: torch.nn.Module, rows: list[tuple[Prompt, list[int]]]) -> tuple[Any, torch.Tensor]:
        """The model's output for a pack, and the places in it of the answers' tokens, row after row."""
        pack, device = Pack(rows, self.accelerator.device), self.accelerator.device
        places = torch.cat([torch.arange(row.own.start, row.own.stop) for row in pack.rows])
        labels = torch.full((1, len(pack)), _IGNORED)
        labels[0, places] = torch.tensor([token for _, answer in rows for token in answer], dtype=torch.long)
        with self.accelerator.autocast():
            return model(**pack.inputs(), shift_labels=labels.to(device), fused_lm_head=True), places.to(device)

    def _find(self, tokens: list[list[int]], images: Images) -> list[Prompt]:
        return [self._prompts[id(image), tuple(row)] for row, (image,) in zip(tokens, images, strict=True)]
