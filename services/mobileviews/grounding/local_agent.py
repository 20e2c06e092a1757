"""A model in this process as an agent. Questions that arrive while it runs form its next batch. Needs the extra."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from mobileviews.grounding.agent import step_tokens
from mobileviews.grounding.answers import Size
from mobileviews.grounding.batches import batches
from mobileviews.grounding.cases import shown_as
from mobileviews.grounding.chat import Messages
from mobileviews.grounding.local import PICTURE, Local, Screen
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.settings import GREEDY
from mobileviews.model.agent_actions import AgentAction
from mobileviews.model.pictures import open_picture


@dataclass
class _Question:
    picture: bytes
    image: Image.Image
    messages: Messages
    answer: str | None = None


class LocalAgent:
    def __init__(self, policy: Policy) -> None:
        self._model = Local(policy)
        self._family = self._model.family
        self._waiting: list[_Question] = []
        self._running = asyncio.Lock()

    async def __call__(self, goal: str, history: Sequence[AgentAction], picture: bytes) -> list[AgentAction]:
        size, image = await asyncio.to_thread(self._open, picture)
        question = _Question(picture, image, self._family.step_messages(goal, history, size, PICTURE))
        self._waiting.append(question)
        async with self._running:
            if question.answer is None:
                await asyncio.to_thread(self._answer, taken := list(self._waiting))
                del self._waiting[: len(taken)]
        return self._family.read_step(question.answer or "", size)

    def _open(self, picture: bytes) -> tuple[Size, Image.Image]:
        with open_picture(picture) as image:
            return image.size, shown_as(image, self._family.shown(image.size))

    def _answer(self, questions: Sequence[_Question]) -> None:
        planned = batches(questions, lambda each: each.picture, len(questions))
        screens = [
            [Screen(group[0].picture, group[0].image.copy, [(each.messages, 0) for each in group]) for group in batch]
            for batch in planned
        ]
        asked = (each for batch in planned for group in batch for each in group)
        for each, (answer,) in zip(asked, self._model.answer(screens, GREEDY, step_tokens(self._family)), strict=True):
            each.answer = answer
