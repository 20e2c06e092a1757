"""A model's own chat template: the text of a prompt, and what stands around an answer. Needs the extra."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import transformers

from mobileviews.grounding.answers import THINK, THINK_END

Messages = list[dict[str, Any]]

_QUESTION: Messages = [{"role": "user", "content": [{"type": "text", "text": "?"}]}]


class Chat:
    def __init__(self, processor: transformers.ProcessorMixin, options: Mapping[str, object] | None = None) -> None:
        """`options` are variables of the template."""
        self.processor = processor
        self._options = options or {}
        self._opens_thinking = bool(re.search(rf"{THINK}\s*$", self.prompt(_QUESTION)))
        added = processor.tokenizer.added_tokens_decoder.items()
        self._unread = {key for key, token in added if token.special and token.content not in {THINK, THINK_END}}

    def prompt(self, messages: Messages) -> str:
        return self._render(messages, add_generation_prompt=True)

    def tokens(self, messages: Messages) -> list[int]:
        """The prompt, with one token in the place of its picture."""
        text, tokenizer = self.prompt(messages), self.processor.tokenizer
        has_start = tokenizer.bos_token and text.startswith(tokenizer.bos_token)
        return list(tokenizer.encode(text, add_special_tokens=not has_start))

    def answer(self, tokens: Iterable[int]) -> str:
        """The text, with the marks of its thinking. If the template wrote the first of them, it is put in front."""
        text = str(self.processor.tokenizer.decode([token for token in tokens if token not in self._unread]))
        return THINK * self._opens_thinking + text

    def completion(self, answer: str) -> str:
        """What the model must write after a prompt to give this answer and end its turn."""
        mark = "\N{OBJECT REPLACEMENT CHARACTER}"
        turn = {"role": "assistant", "content": [{"type": "text", "text": mark}]}
        before, _, after = self._render([*_QUESTION, turn], add_generation_prompt=False).partition(mark)
        if before.startswith(prompt := self.prompt(_QUESTION)):
            return before.removeprefix(prompt) + answer + after
        return f"\n{THINK_END}\n\n" * self._opens_thinking + answer + after

    def _render(self, messages: Messages, *, add_generation_prompt: bool) -> str:
        return str(
            self.processor.apply_chat_template(
                messages, tokenize=False, add_generation_prompt=add_generation_prompt, **self._options
            )
        )
