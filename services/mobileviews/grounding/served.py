"""A model on an OpenAI-compatible server."""

import asyncio
import contextlib
import io
import logging
import math
from collections.abc import AsyncIterator

from mobileviews.grounding.cases import Case, seed_of
from mobileviews.grounding.families import Family
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.settings import Sampling
from mobileviews.vlm import Ending, Message, Model, Reply, picture_part

log = logging.getLogger(__name__)


def answer_in(reply: Reply, question: str) -> str:
    """Nothing if the reply was cut off: a server's template may open `<think>`, and the text then has no mark of it."""
    cut_off = reply.ending is Ending.CUT_OFF and "it reached --max-tokens, and may be unfinished thinking"
    if reason := reply.unanswered or cut_off:
        log.warning("The answer for %s counts as a miss: %s", question, reason)
        return ""
    return reply.text.encode(errors="replace").decode()  # JSON can carry half a surrogate pair.


class Served:
    def __init__(self, model: Model, family: Family) -> None:
        self.family = family
        self._model = model
        self._warned = False

    async def answer(self, case: Case, sampling: Sampling) -> list[str]:
        """One request for each answer, as many servers ignore `n`. In turn, so that a prefix cache has the picture."""
        messages = self.family.messages(case.instruction, case.size, await asyncio.to_thread(self._picture, case))
        answers = []
        for draw in range(sampling.answers):
            drawn = {"top_p": 1, "seed": seed_of(sampling.seed, case.key, draw)} if sampling.temperature else {}
            reply = await self._model.complete(
                messages, max_tokens=self.family.max_tokens, temperature=sampling.temperature, **drawn
            )
            self._check_size(case, reply.prompt_tokens)
            answers.append(answer_in(reply, case.id))
        return answers

    def _picture(self, case: Case) -> Message:
        if (size := self.family.shown(case.size)) == case.size:
            return picture_part(case.file.read_bytes())
        case.picture(size).save(buffer := io.BytesIO(), "PNG", compress_level=1)
        return picture_part(buffer.getvalue())

    def _check_size(self, case: Case, tokens: int) -> None:
        """A tile is a token, so too few tokens show that the server has a lower limit of its own."""
        if self._warned or self.family.scale or not (grid := self.family.grid):
            return
        if 0 < tokens < (tiles := math.prod(grid.fit(case.size)) // grid.side**2):
            self._warned = True
            log.warning(
                "The server counted %d tokens for a picture of %d tiles. If it shrinks pictures, every point is off: "
                "give its limit as --max-pixels.",
                tokens,
                tiles,
            )


@contextlib.asynccontextmanager
async def served(policy: Policy, seconds: float) -> AsyncIterator[Served]:
    async with Model(policy.name, seconds=seconds, retries=3) as model:
        yield Served(model, policy.family)
