"""Draws many answers at once, from one reading of their prompts. Needs the extra.

`generate` would give each answer a copy of its prompt's keys and values, and read all copies for every token. Here a
group of rows has one copy. `generate` still prepares the sampling and the stopping, and only its loop is replaced.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import torch
import transformers
from torch.nn.utils.rnn import pad_sequence

from mobileviews.grounding.packing import Pack, Prompt


def generate(
    model: torch.nn.Module,
    groups: Iterable[Sequence[Prompt]],
    *,
    seeds: Sequence[int] = (),
    sharded: bool = False,
    **options: Any,  # noqa: ANN401
) -> list[list[int]]:
    """An answer for each row of each group, up to and with the token that ends it. `options` go to `model.generate`.

    A group takes one pass of the model. With `seeds`, the rows are divided into as many runs, and each draws from its
    own generator, so that it does not depend on what else is in the batch. If the model is `sharded`, every process
    must call this, with as many groups.
    """
    memory, prompts = _Memory(), list[Prompt]()
    with torch.no_grad():
        for group in groups:
            memory.read(model, group)
            prompts += group
        memory.stack(model.device)
        rows = [torch.tensor(each.tokens, device=model.device) for each in prompts]
        loop = _Loop(memory, torch.stack([each.positions[:, -1] for each in prompts], dim=1), seeds, sharded=sharded)
        answers = model.generate(
            input_ids=pad_sequence(rows, batch_first=True, padding_side="left"),
            attention_mask=pad_sequence(list(map(torch.ones_like, rows)), batch_first=True, padding_side="left"),
            custom_generate=loop.run,
            **options,
        )
    return list(answers)


class _Reading:
    """A pack's `Layout`, which also keeps each layer's keys and values."""

    def __init__(self, pack: Pack, kept: dict[torch.nn.Module, list[torch.Tensor]]) -> None:
        self._pack, self._kept = pack, kept

    def attend(
        self, layer: torch.nn.Module, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float
    ) -> torch.Tensor:
        self._kept[layer].append(_paired(key, value))
        return self._pack.attend(layer, query, key, value, scale)


class _Memory:
    """The `Layout` for one new token of every row. It holds all keys and values so far, by group.

    A group has a slot for each of its rows, and all groups are padded to as many slots and as long a prompt.
    """

    def __init__(self) -> None:
        self._read: dict[torch.nn.Module, list[torch.Tensor]] = defaultdict(list)
        self._prompt_masks: list[torch.Tensor] = []

    def read(self, model: torch.nn.Module, group: Sequence[Prompt]) -> None:
        """Runs the model over the prompts, up to their last token."""
        pack = Pack([(prompt, ()) for prompt in group], model.device)
        model(**pack.inputs() | {"layout": _Reading(pack, self._read)}, logits_to_keep=1)
        mask = torch.zeros(len(group), len(pack), dtype=torch.bool)
        for seen, row in zip(mask, pack.rows, strict=True):
            seen[row.trunk] = seen[row.rest] = True
        self._prompt_masks.append(mask)

    def stack(self, device: torch.device) -> None:
        """Ends the reading."""
        sizes, length = [len(each) for each in self._prompt_masks], max(each.shape[1] for each in self._prompt_masks)
        masks = [torch.nn.functional.pad(each, (0, length - each.shape[1])) for each in self._prompt_masks]
        self._mask = pad_sequence(masks, batch_first=True).to(device)
        self._row_of_slot = pad_sequence(torch.arange(sum(sizes)).split(sizes), batch_first=True).to(device)
        self._slot_of_row = torch.cat([n * max(sizes) + torch.arange(size) for n, size in enumerate(sizes)]).to(device)
        self._layers = {layer: pad_sequence(self._read.pop(layer), batch_first=True) for layer in list(self._read)}

    def advance(self) -> None:
        """Lets each slot see the token that it is about to get."""
        groups, slots, _ = self._mask.shape
        own = torch.eye(slots, dtype=torch.bool, device=self._mask.device)
        self._mask = torch.cat([self._mask, own.expand(groups, -1, -1)], dim=2)

    def attend(
        self, layer: torch.nn.Module, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float
    ) -> torch.Tensor:
        # A model may be spread over several GPUs.
        mask, rows, slots = (each.to(query.device) for each in (self._mask, self._row_of_slot, self._slot_of_row))
        self._layers[layer] = torch.cat([self._layers[layer], _paired(key, value)[rows]], dim=1)
        keys, values = self._layers[layer].permute(2, 0, 3, 1, 4)
        # The heads that share their keys are asked as one, so that the keys are not copied for each.
        queries = query[0][:, rows].transpose(0, 1)
        result = torch.nn.functional.scaled_dot_product_attention(
            queries.reshape(len(keys), keys.shape[1], -1, keys.shape[3]),
            keys,
            values,
            mask.repeat(1, query.shape[1] // key.shape[1], 1)[:, None],
            scale=scale,
        )
        return result.reshape(queries.shape).transpose(1, 2).flatten(0, 1)[slots][None]


def _paired(key: torch.Tensor, value: torch.Tensor) -> torch.Tensor:
    """As [tokens, 2, heads, size]. In mixed precision the keys come in 32 bits, and attention would round them."""
    return torch.stack([key[0].transpose(0, 1).to(value.dtype), value[0].transpose(0, 1)], dim=1)


class _Loop:
    def __init__(self, memory: _Memory, positions: torch.Tensor, seeds: Sequence[int], *, sharded: bool) -> None:
        self._memory, self._positions, self._seeds, self._sharded = memory, positions, seeds, sharded

    def run(
        self,
        model: torch.nn.Module,
        input_ids: torch.Tensor,
        logits_processor: transformers.LogitsProcessorList,
        stopping_criteria: transformers.StoppingCriteriaList,
        generation_config: transformers.GenerationConfig,
        **_: object,
    ) -> list[list[int]]:
        device, start = input_ids.device, input_ids.shape[1]
        generators = [torch.Generator(device).manual_seed(seed) for seed in self._seeds] or [None]
        positions = self._positions[:, None].to(device)
        going = torch.ones(len(input_ids), dtype=torch.bool, device=device)
        lengths = torch.zeros_like(going, dtype=torch.long)
        while self._any(going):
            self._memory.advance()
            output = model(
                input_ids=input_ids[None, :, -1], position_ids=positions, use_cache=False, layout=self._memory
            )
            if self._sharded and not going.any():
                continue
            scores = logits_processor(input_ids, output.logits[0].to(device, torch.float32))
            tokens = _draw(scores, generators) if generation_config.do_sample else scores.argmax(-1, keepdim=True)
            input_ids, positions, lengths = torch.cat([input_ids, tokens], dim=1), positions + 1, lengths + going
            going &= ~stopping_criteria(input_ids, None)
        return [row[:length] for row, length in zip(input_ids[:, start:].tolist(), lengths.tolist(), strict=True)]

    def _any(self, going: torch.Tensor) -> bool:
        """Each pass of a sharded model needs every process, so none may stop before the others."""
        count = going.sum()
        if self._sharded:
            torch.distributed.all_reduce(count)
        return bool(count)


def _draw(scores: torch.Tensor, generators: Sequence[torch.Generator | None]) -> torch.Tensor:
    runs = zip(scores.softmax(-1).chunk(len(generators)), generators, strict=True)
    return torch.cat([torch.multinomial(chances, 1, generator=generator) for chances, generator in runs])
