"""Whether a model fits the GPUs, by arithmetic on the number of its weights.

Only what is certain to be needed is counted, and activations are not. So a run that is refused could not have worked,
and one that is let through may still run out of memory.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mobileviews.errors import InputError

_GIB = 2**30
_SUGGESTED_SHARE = 0.8  # Of a GPU. An option is only suggested if it leaves the rest for activations.
_SUGGESTED_RANK = 16
_GPU_COUNTS = [2**power for power in range(1, 11)]


@dataclass(frozen=True)
class Weights:
    """How many a model has."""

    total: int
    language: int
    """Those that full training changes."""
    adapter: int
    """Those of a LoRA adapter of rank 1."""


@dataclass(frozen=True)
class Plan:
    """What decides the memory of a training run."""

    lora: int | None = None
    reference: bool = False
    """Whether there is a KL penalty. Without LoRA, that takes a second copy of the model."""
    half: bool = True
    """Whether the GPUs have bfloat16."""
    adam: bool = True
    """Another optimiser may keep less, so it is counted as keeping nothing."""
    shards: int = 1
    vllm_share: float = 0

    def needs(self, weights: Weights, gpu: int) -> float:
        """Bytes on each GPU."""
        learning = 4 + 8 * self.adam  # For a weight that is trained: its gradient, and Adam's two moments.
        if self.lora:
            held = weights.total * (2 if self.half else 4) + self.lora * weights.adapter * (4 + learning)
        else:
            held = weights.total * 4 * (1 + self.reference) + weights.language * learning
        return held / self.shards + self.vllm_share * gpu


def require_room_to_train(name: str, weights: Weights, plan: Plan, gpu: int) -> None:
    if (needed := plan.needs(weights, gpu)) > gpu:
        options = "; or ".join(_options(weights, plan, gpu)) or "take a smaller model"
        raise InputError(
            f"training {name} needs at least {needed / _GIB:.0f} GiB on each GPU, and one has {gpu / _GIB:.0f} GiB. "
            f"To make it fit, {options}"
        )


def require_room_to_answer(name: str, weights: Weights, gpus: Sequence[int], *, half: bool) -> None:
    if (needed := weights.total * (2 if half else 4)) > sum(gpus):
        raise InputError(
            f"the weights of {name} take {needed / _GIB:.0f} GiB, and the GPUs have {sum(gpus) / _GIB:.0f} GiB. "
            "Make more GPUs visible; or set OPENAI_BASE_URL to a server that has the model; or set "
            "CUDA_VISIBLE_DEVICES to nothing, to run slowly on the CPU"
        )


def _options(weights: Weights, plan: Plan, gpu: int) -> Iterator[str]:
    """Each change that is enough by itself, and LoRA with the fewest GPUs that it needs."""

    def fits(changed: Plan) -> bool:
        return changed.needs(weights, gpu) <= _SUGGESTED_SHARE * gpu

    def sharded(changed: Plan) -> str | None:
        count = next((count for count in _GPU_COUNTS if fits(replace(changed, shards=count))), None)
        return f"shard it over {count} such GPUs with FSDP, as examples/grounding/fsdp.yaml does" if count else None

    if (adapted := replace(plan, lora=min(plan.lora or _SUGGESTED_RANK, _SUGGESTED_RANK))) != plan:
        if fits(adapted):
            yield f"give --lora {adapted.lora}"
        elif way := sharded(adapted):
            yield f"give --lora {adapted.lora} and {way}"
    if fits(replace(plan, reference=False)):
        yield "give --kl 0, which needs no reference model"
    if fits(replace(plan, vllm_share=0)):
        yield "leave out --vllm"
    if way := sharded(plan):
        yield way
