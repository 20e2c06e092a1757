"""Loads a model with transformers. Needs the extra."""

import contextlib
import gc
import re
from collections.abc import Iterator
from dataclasses import replace

import torch
import transformers

from mobileviews.errors import InputError
from mobileviews.grounding.capacity import Weights
from mobileviews.grounding.families import Family, Grid
from mobileviews.grounding.policy import Policy


def has_bfloat16() -> bool:
    return bool(torch.cuda.is_available() and torch.cuda.is_bf16_supported())


def gpu_memory() -> list[int]:
    """The bytes of each visible GPU."""
    return [torch.cuda.get_device_properties(number).total_memory for number in range(torch.cuda.device_count())]


def load_config(name: str) -> transformers.PreTrainedConfig:
    with _loading(name):
        return transformers.AutoConfig.from_pretrained(name)


def weights_of(name: str) -> Weights | None:
    """Counted from the config alone. None for a quantised model, whose size does not follow from that."""
    if getattr(config := load_config(name), "quantization_config", None):
        return None
    with _loading(name), torch.device("meta"):
        model = transformers.AutoModelForImageTextToText.from_config(config)
    language = {*model.get_decoder().parameters(), *model.get_output_embeddings().parameters()}
    linear = (each for each in model.get_decoder().modules() if isinstance(each, torch.nn.Linear))
    return Weights(
        total=model.num_parameters(),
        language=sum(each.numel() for each in language),
        adapter=sum(each.in_features + each.out_features for each in linear),
    )


def load_model(name: str, *, half: bool, device_map: str | None = None) -> transformers.PreTrainedModel:
    dtype = torch.bfloat16 if half else torch.float32
    with _loading(name):
        return transformers.AutoModelForImageTextToText.from_pretrained(name, dtype=dtype, device_map=device_map)


def load_processor(policy: Policy) -> tuple[transformers.ProcessorMixin, Family]:
    """The processor, and the family narrowed to sizes that this processor will not resize again."""
    with _loading(policy.name):
        processor = transformers.AutoProcessor.from_pretrained(policy.name)
    if not (pictures := getattr(processor, "image_processor", None)):
        raise InputError(f"the model {policy.name} takes no pictures")
    family = policy.family
    if family.grid and hasattr(pictures, "merge_size"):
        least = max(family.grid.min_pixels, pictures.size["shortest_edge"])  # Despite the names, these are areas.
        most = min(family.grid.max_pixels, pictures.size["longest_edge"])
        family = replace(family, grid=Grid(pictures.patch_size * pictures.merge_size, least, most))
    controls = [
        re.escape(token.content) for token in processor.tokenizer.added_tokens_decoder.values() if token.special
    ]
    return processor, replace(family, reserved="|".join([family.reserved, *controls]))


def train_only_language(model: transformers.PreTrainedModel) -> list[str]:
    """Freezes the vision encoder and its projector. Returns the names of the language model's linear layers."""
    language = set(model.get_decoder().modules())
    if model.get_encoder(modality="image") in language or model in language:
        raise InputError(f"the language model of {type(model).__name__} cannot be told from its vision encoder")
    model.requires_grad_(requires_grad=False)
    for part in (model.get_decoder(), model.get_output_embeddings()):
        part.requires_grad_(requires_grad=True)
    return [name for name, layer in model.named_modules() if layer in language and isinstance(layer, torch.nn.Linear)]


def release() -> None:
    """Gives back the memory of models that are no longer in use."""
    gc.collect()
    torch.cuda.empty_cache()


@contextlib.contextmanager
def _loading(name: str) -> Iterator[None]:
    transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        reason = str(error).strip().partition("\n")[0]
        raise InputError(f"the model {name} cannot be loaded: {reason}") from error
