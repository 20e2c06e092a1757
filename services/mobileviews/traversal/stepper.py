"""Takes one step in an app, whoever chose it: act, wait for rest, hide private text, and record."""

import asyncio
import dataclasses
import time
from typing import Protocol

from msgspec.structs import replace

from mobileviews.android.captures import Capture
from mobileviews.android.session import AppSession
from mobileviews.model.actions import Action, Gesture
from mobileviews.model.geometry import Box
from mobileviews.model.steps import Chooser
from mobileviews.traversal.budget import Budget
from mobileviews.traversal.explorer import Move, Observation
from mobileviews.traversal.privacy.private_text import PrivateText
from mobileviews.traversal.privacy.redaction import Redactor, may_suggest_private_text, withheld
from mobileviews.traversal.privacy.reviewer_input import ReviewerInput
from mobileviews.traversal.recording.uploader import display_of

_PRIVATE_TYPING = Action(Gesture.TYPE, secret="private")  # noqa: S106 - the name of a secret


class StepSink(Protocol):
    """Where steps are recorded."""

    holds_checkpoints: bool

    async def add(self, source: Capture | None, action: Action, chooser: Chooser, target: Capture) -> None: ...


class Stepper:
    def __init__(self, session: AppSession, recorder: StepSink, budget: Budget, private: PrivateText) -> None:
        self.live: Capture | None = None
        """What the device showed last, with private text hidden."""
        self.capture: Capture | None = None
        """The same, for the dataset and the model. It has no picture if that may still give something away."""
        self.budget = budget
        self.private = private
        self._redactor = Redactor(private)
        self._input = ReviewerInput(private)
        self._session = session
        self._phone = session.phone
        self._recorder = recorder
        self._changed_at = time.monotonic()

    @property
    def display(self) -> Box:
        return display_of(self.capture, self._phone.facts)

    async def take(self, move: Move, chooser: Chooser = Chooser.RULE) -> Observation:
        """An action with a `secret` types its own text if it has one, or else the account's value of that name.

        A run of keys that a reviewer presses is recorded as one step, which tells neither the keys nor their number.
        """
        self.budget.check()
        action, source, was_typing = move.action, self.capture, self._input.is_typing
        self._input.expect(action, chooser, self.display)
        await self.private.remember()
        text = action.text or (self.private.account[action.secret] if action.secret else "")
        capture = await self._session.act(
            replace(action, text=text), expect_change=move.expect_change, routine=move.routine, patient=move.patient
        )
        self._recorder.holds_checkpoints = self._session.diagnosis.has_doubts
        live, target = await self._accept(capture)
        if not (was_typing and self._input.is_typing):
            recorded = replace(action, text="" if action.secret else self.private.hide(action.text))
            self.budget.count_action()
            await self._recorder.add(source, _PRIVATE_TYPING if self._input.is_typing else recorded, chooser, target)
        return self._observe(live)

    async def take_if_current(self, move: Move) -> Observation:
        """Like `take`, but first checks the device if that is due, and skips a move whose screen may have gone."""
        self.budget.check()
        if not (instead := await self._session.find_other_screen(move.action)):
            return await self.take(move)
        live, _ = await self._accept(instead)
        return dataclasses.replace(self._observe(live), skipped=True)

    async def look(self, *, expect_change: bool = False) -> Observation:
        """The screen again, with no action and so no step."""
        live, _ = await self._accept(await self._session.look(expect_change=expect_change))
        return self._observe(live)

    async def _accept(self, capture: Capture) -> tuple[Capture, Capture]:
        """Returns the new `live` and `capture`."""
        self._input.see(capture)
        await self.private.remember()
        live = await asyncio.to_thread(self._redactor.capture, capture, display_of(capture, self._phone.facts))
        if not self.live or not live.frame.same(self.live.frame):
            self._changed_at = time.monotonic()
        self.live = live
        self.capture = withheld(live) if self._input.is_typing or may_suggest_private_text(live) else live
        return live, self.capture

    def _observe(self, capture: Capture) -> Observation:
        return Observation(
            scene=capture.scene,
            tree=capture.frame.dump.tree if capture.frame.dump else None,
            activity=capture.focus.activity,
            foreground=capture.focus.package,
            restless=capture.restless,
            keyboard=capture.keyboard,
            ascii_only=not self._phone.driver.current.types_unicode,
            problem=capture.problem,
            idle=time.monotonic() - self._changed_at,
        )
