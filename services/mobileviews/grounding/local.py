"""A model in this process. Needs the extra."""

import contextlib
import itertools
import logging
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

import torch
from PIL import Image

from mobileviews.grounding import capacity
from mobileviews.grounding.batches import batches
from mobileviews.grounding.cases import Case, seed_of
from mobileviews.grounding.chat import Chat, Messages
from mobileviews.grounding.decoding import generate
from mobileviews.grounding.packing import Encoder, Picture, Prompt, accept_layouts, obstacle
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.settings import Sampling
from mobileviews.grounding.weights import gpu_memory, has_bfloat16, load_model, load_processor, release, weights_of

T = TypeVar("T")

log = logging.getLogger(__name__)

PICTURE = {"type": "image"}
_AHEAD = 2  # Pictures that are prepared while the model runs. One of 1080x2400 takes 60 MB.


@dataclass(frozen=True)
class Screen:
    """A picture, and what is asked about it."""

    key: object
    load: Callable[[], Image.Image]
    questions: list[tuple[Messages, int]]
    """Each with its seed."""


class Local:
    def __init__(self, policy: Policy, *, stock: bool = False) -> None:
        """With `stock`, or if the model cannot be run on packs, each question gets a `generate` of its own."""
        processor, self.family = load_processor(policy)
        if (gpus := gpu_memory()) and (weights := weights_of(policy.name)):
            capacity.require_room_to_answer(policy.name, weights, gpus, half=has_bfloat16())
        self._model = load_model(policy.name, half=has_bfloat16(), device_map="auto")
        self._chat = Chat(processor)
        self._encoder: Encoder | None = None
        self._last: tuple[object, Picture] | None = None
        if reason := not stock and obstacle(self._model.config):
            log.warning("With %s, samples go one at a time, and each answer reads its prompt anew.", reason)
        elif not stock:
            accept_layouts(self._model)
            self._encoder = Encoder(self._model, self._chat)

    def close(self) -> None:
        del self._model, self._encoder, self._last
        release()

    def answer_cases(self, cases: Sequence[Case], sampling: Sampling, most: int) -> Iterator[tuple[Case, list[str]]]:
        """In batches of up to `most` cases, so not in their order."""
        planned = batches(cases, lambda case: str(case.file), most if self._encoder else 1)
        screens = ([self._screen(group, sampling) for group in batch] for batch in planned)
        asked = (case for batch in planned for group in batch for case in group)
        return zip(asked, self.answer(screens, sampling, self.family.max_tokens), strict=True)

    def answer(self, work: Iterable[Sequence[Screen]], sampling: Sampling, tokens: int) -> Iterator[list[str]]:
        """The answers to each question, batch after batch."""
        # Sampled as in training. A checkpoint's own settings, such as a `top_k` of 1, can make all answers alike.
        drawn = {"temperature": sampling.temperature, "top_k": 0, "top_p": 1.0} if sampling.temperature else {}
        options: dict[str, Any] = drawn | {
            "do_sample": bool(drawn),
            "repetition_penalty": 1.0,
            "max_new_tokens": tokens,
        }
        count, (work, coming) = sampling.answers, itertools.tee(work)
        with contextlib.closing(_ahead(self._prepare, itertools.chain.from_iterable(coming))) as prepared:
            for batch in work:
                screens = zip(batch, prepared, strict=False)
                if self._encoder:
                    groups = (self._rows(self._encoder, screen, pixels, count) for screen, pixels in screens)
                    seeds = [seed for screen in batch for _, seed in screen.questions]
                    rows = generate(self._model, groups, seeds=seeds, **options)
                else:
                    rows = [row for screen, image in screens for row in self._stock(screen, image, count, options)]
                yield from (list(map(self._chat.answer, rows[at : at + count])) for at in range(0, len(rows), count))

    def _screen(self, cases: Sequence[Case], sampling: Sampling) -> Screen:
        first = cases[0]
        return Screen(
            str(first.file),
            lambda: first.picture(self.family.shown(first.size)),
            [
                (self.family.messages(each.instruction, each.size, PICTURE), seed_of(sampling.seed, each.key))
                for each in cases
            ],
        )

    def _prepare(self, screen: Screen) -> Any:  # noqa: ANN401
        return self._encoder.pixels([screen.load()]) if self._encoder else screen.load()

    def _rows(self, encoder: Encoder, screen: Screen, pixels: object, count: int) -> list[Prompt]:
        if not self._last or self._last[0] != screen.key:  # A screen with many samples goes on in the next batch.
            self._last = screen.key, encoder.pictures(self._model, pixels)[0]
        return [row for messages, _ in screen.questions for row in [encoder.prompt(messages, self._last[1])] * count]

    def _stock(self, screen: Screen, image: Image.Image, count: int, options: dict[str, Any]) -> Iterator[list[int]]:
        for messages, seed in screen.questions:
            shown = [
                each | {"content": [part | {"image": image} if part == PICTURE else part for part in each["content"]]}
                for each in messages
            ]
            inputs = self._chat.processor.apply_chat_template(
                shown, add_generation_prompt=True, tokenize=True, return_dict=True, return_tensors="pt"
            ).to(self._model.device)
            torch.manual_seed(seed)
            tokens = self._model.generate(**inputs, **options, num_return_sequences=count, use_cache=True)
            yield from tokens[:, inputs["input_ids"].shape[1] :].tolist()


def _ahead(prepare: Callable[[Screen], T], screens: Iterable[Screen]) -> Generator[T, None, None]:
    with ThreadPoolExecutor(1) as thread:
        pending = deque[Future[T]]()
        for screen in screens:
            pending.append(thread.submit(prepare, screen))
            if len(pending) > _AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
