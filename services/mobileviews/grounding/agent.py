"""A served model as an agent: it is shown a goal, its actions so far and the screen, and answers with the next."""

import asyncio
from collections.abc import Sequence

from mobileviews.grounding.families import Family
from mobileviews.grounding.served import answer_in
from mobileviews.model.agent_actions import AgentAction
from mobileviews.model.pictures import open_picture, resized
from mobileviews.vlm import Model, picture_part

_MAX_TOKENS = 1024  # At least. An agent explains itself before it acts.


def step_tokens(family: Family) -> int:
    return max(family.max_tokens, _MAX_TOKENS)


class ServedAgent:
    def __init__(self, model: Model, family: Family) -> None:
        self._model = model
        self._family = family

    async def __call__(self, goal: str, history: Sequence[AgentAction], picture: bytes) -> list[AgentAction]:
        with open_picture(picture) as image:
            size = image.size
        shown = await asyncio.to_thread(resized, picture, self._family.shown(size))
        messages = self._family.step_messages(goal, history, size, picture_part(shown))
        reply = await self._model.complete(messages, max_tokens=step_tokens(self._family), temperature=0)
        return self._family.read_step(answer_in(reply, f"the goal {goal!r}"), size)
