"""Lays out many prompts and answers as one sequence, in which what they have in common stands once. Needs the extra.

Rows that begin with the same picture form a tree:

    trunk: system prompt and picture ─┬─ the rest of a prompt ─┬─ an answer
                                      │                        └─ another answer
                                      └─ the rest of another prompt ── its answer

A token keeps the position that it has in its own row, and attends only to its way back to the root. So the model
computes for it what it would in a plain batch. It is one ordinary forward pass, with a function that is registered with
transformers' `AttentionInterface`, so activation checkpointing, LoRA and FSDP need to know nothing of it.
"""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import torch
import transformers
from torch.nn.attention import SDPBackend, sdpa_kernel

from mobileviews.grounding.chat import Chat, Messages

_ARCHITECTURES = ("qwen2_5_vl", "qwen3_vl")
"""Each is tested against its stock path. MiMo-VL and UI-TARS-1.5 are built on the first."""
_ATTENTION = "shared_prefix"
# Without cuDNN, which builds a graph for each new shape. Here nearly every call has one.
_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
_sdpa = transformers.AttentionInterface()["sdpa"]


def obstacle(config: transformers.PreTrainedConfig) -> str | None:
    """What keeps a model from being run on packs."""
    text = config.get_text_config()
    if config.model_type not in _ARCHITECTURES:
        return f"the architecture {config.model_type}"
    if set(getattr(text, "layer_types", None) or ()) - {"full_attention"}:
        return "attention in sliding windows"
    return "dropout in attention" if text.attention_dropout else None


@dataclass(frozen=True, eq=False)
class Picture:
    """What the vision encoder made of a picture."""

    grid: torch.Tensor
    features: torch.Tensor
    deepstack: list[torch.Tensor]
    """Qwen3-VL adds these to the output of its first layers."""


@dataclass(frozen=True, eq=False)
class Prompt:
    picture: Picture
    tokens: tuple[int, ...]
    positions: torch.Tensor
    """For each token: its time, row and column."""
    picture_end: int


class Encoder:
    """Turns pictures and messages into the parts of a pack."""

    def __init__(self, model: transformers.PreTrainedModel, chat: Chat) -> None:
        self._backbone, self._chat = model.base_model, chat

    def pixels(self, images: Sequence[object]) -> transformers.BatchFeature:
        """Does not use the model, so another thread may call it."""
        return self._chat.processor.image_processor(images, return_tensors="pt")

    @staticmethod
    def pictures(model: torch.nn.Module, pixels: transformers.BatchFeature) -> list[Picture]:
        grids = pixels["image_grid_thw"]
        with torch.no_grad():
            seen = model.get_image_features(
                pixels["pixel_values"].to(model.device), grids.to(model.device), return_dict=True
            )
        layers = seen.get("deepstack_features") or ()
        return [Picture(grid, seen.pooler_output[n], [each[n] for each in layers]) for n, grid in enumerate(grids)]

    def prompt(self, messages: Messages, picture: Picture) -> Prompt:
        tokens, mark = self._chat.tokens(messages), self._backbone.config.image_token_id
        start, length = tokens.index(mark), len(picture.features)
        tokens[start : start + 1] = [mark] * length
        row = torch.tensor([tokens])
        positions, _ = self._backbone.get_rope_index(
            row, mm_token_type_ids=(row == mark).int(), image_grid_thw=picture.grid[None]
        )
        return Prompt(picture, tuple(tokens), positions[:, 0], start + length)


class Layout(Protocol):
    """Says which tokens attend to which. It is no dataclass or dict, which FSDP and DDP would copy on its way in."""

    def attend(
        self, layer: torch.nn.Module, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float
    ) -> torch.Tensor:
        """Takes [1, heads, tokens, size], and gives [1, tokens, heads, size]."""


class _Encoded:
    """Pictures as the model takes them in place of pixels. On a GPU, DDP would turn a `ModelOutput` into a dict."""

    def __init__(self, pictures: Sequence[Picture]) -> None:
        self.pooler_output = [each.features for each in pictures]
        self.deepstack_features = list(zip(*(each.deepstack for each in pictures), strict=True))

    def to_tuple(self) -> tuple[object, ...]:
        return self.pooler_output, self.deepstack_features


@dataclass(frozen=True)
class Row:
    """Where the parts of one row are in a pack."""

    trunk: slice
    rest: slice
    """Of its prompt, without the last token."""
    own: slice
    """That token and the answer, without its last: the places at which the answer is predicted."""


class Pack:
    """A `Layout` of prompts, each with an answer that may be empty. A prompt may stand in several rows."""

    def __init__(self, rows: Sequence[tuple[Prompt, Sequence[int]]], device: torch.device) -> None:
        self._device = device
        self._tokens: list[int] = []
        self._positions: list[torch.Tensor] = []
        self._pictures: list[Picture] = []
        self._trees: list[tuple[slice, torch.Tensor]] = []
        trees: dict[object, dict[Prompt, dict[int, Sequence[int]]]] = defaultdict(lambda: defaultdict(dict))
        for number, (prompt, answer) in enumerate(rows):
            trees[prompt.picture, prompt.tokens[: prompt.picture_end]][prompt][number] = answer
        placed = {number: row for tree in trees.values() for number, row in self._add_tree(tree).items()}
        self.rows = [placed[number] for number in range(len(rows))]

    def __len__(self) -> int:
        return len(self._tokens)

    def inputs(self) -> dict[str, Any]:
        """For the model's `forward`."""
        return {
            "input_ids": torch.tensor([self._tokens], device=self._device),
            "position_ids": torch.cat(self._positions, dim=1)[:, None].to(self._device),
            "mm_encoder_outputs": {"image": _Encoded(self._pictures)},
            "use_cache": False,
            "layout": self,
        }

    def attend(
        self, layer: torch.nn.Module, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float
    ) -> torch.Tensor:
        """The trunk is plain causal attention, which has the fastest kernels. Only the branches need a mask."""
        parts = []
        for trunk, mask in self._trees:
            parts.append(_sdpa(layer, *(each[:, :, trunk] for each in (query, key, value)), None, scaling=scale)[0])
            if mask.numel():
                end = trunk.start + mask.shape[-1]
                seen = (each[:, :, trunk.start : end] for each in (key, value))
                parts.append(_sdpa(layer, query[:, :, trunk.stop : end], *seen, mask.to(key.device), scaling=scale)[0])
        return torch.cat(parts, dim=1)

    def _add_tree(self, tree: dict[Prompt, dict[int, Sequence[int]]]) -> dict[int, Row]:
        first, rows = next(iter(tree)), {}
        columns = zip(*(prompt.tokens[:-1] for prompt in tree), strict=False)
        shared = len(list(itertools.takewhile(lambda column: len(set(column)) == 1, columns)))
        trunk = self._add(first.tokens[:shared], first.positions[:, :shared])
        for prompt, answers in tree.items():
            rest = self._add(prompt.tokens[shared:-1], prompt.positions[:, shared:-1])
            for number, answer in answers.items():
                own = [prompt.tokens[-1], *answer][:-1]
                rows[number] = Row(trunk, rest, self._add(own, prompt.positions[:, -1:] + torch.arange(len(own))))
        self._pictures.append(first.picture)
        self._trees.append((trunk, self._mask(trunk, list(rows.values()))))
        return rows

    def _add(self, tokens: Sequence[int], positions: torch.Tensor) -> slice:
        self._tokens += tokens
        self._positions.append(positions)
        return slice(len(self) - len(tokens), len(self))

    def _mask(self, trunk: slice, rows: Sequence[Row]) -> torch.Tensor:
        """For each token after the trunk of the last tree, the tokens of that tree that it attends to."""

        def within(part: slice, origin: int) -> slice:
            return slice(part.start - origin, part.stop - origin)

        mask = torch.zeros(len(self) - trunk.stop, len(self) - trunk.start, dtype=torch.bool, device=self._device)
        mask[:, within(trunk, trunk.start)] = True
        for row in rows:
            for part, seen in ((row.rest, row.rest), (row.own, row.rest), (row.own, row.own)):
                mask[within(part, trunk.stop), within(seen, trunk.start)] = True
        return mask.tril(trunk.stop - trunk.start)[None, None]


def accept_layouts(model: transformers.PreTrainedModel) -> None:
    """Lets `forward` take a `layout`. Without one, the model works as before."""
    transformers.AttentionInterface.register(_ATTENTION, _attention)
    transformers.AttentionMaskInterface.register(_ATTENTION, transformers.AttentionMaskInterface()["sdpa"])
    model.set_attn_implementation({"text_config": _ATTENTION})


def _attention(
    layer: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    *,
    layout: Layout | None = None,
    **options: Any,  # noqa: ANN401
) -> tuple[torch.Tensor, None]:
    if layout is None:
        return _sdpa(layer, query, key, value, attention_mask, **options)[0], None
    with sdpa_kernel(_KERNELS):
        return layout.attend(layer, query, key, value, options["scaling"]), None
