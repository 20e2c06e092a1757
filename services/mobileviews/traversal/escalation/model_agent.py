"""The model's try at one wall. It holds the device until it is done, fails, or meets its limit."""

import asyncio
import contextlib
from collections.abc import Callable, Collection
from typing import Protocol

import tenacity

from mobileviews.android.captures import Capture
from mobileviews.errors import InputError, UnavailableError
from mobileviews.model.actions import BACK, Action, Gesture
from mobileviews.model.advice import Advice, DecideRequest, Decision, Turn, Verb, WallReport
from mobileviews.model.geometry import Box
from mobileviews.model.jobs import Lease
from mobileviews.model.steps import Chooser, Scene
from mobileviews.model.walls import Trigger, Walls
from mobileviews.rpc.clients import ArbiterClient
from mobileviews.traversal.escalation import detection
from mobileviews.traversal.escalation.misuse import is_foreign, is_sign_up
from mobileviews.traversal.escalation.model_actions import Menu
from mobileviews.traversal.explorer import Move, Observation
from mobileviews.traversal.safety.surface import Surface

_RESTART_SECONDS = 8  # An Arbiter that is being replaced is waited for, so that this parks no app.
_FRUITLESS = 3  # Turns in a row that change nothing.


class Environment(Protocol):
    """The device as the agent sees it: a `Stepper` in a crawl, or a `StoreEnvironment` in an install."""

    capture: Capture | None

    @property
    def display(self) -> Box: ...
    async def take(self, move: Move, chooser: Chooser) -> Observation: ...
    async def look(self, *, expect_change: bool = False) -> Observation: ...


class ModelAgent:
    """Asks the Arbiter for advice, and follows what the safety rules allow of it."""

    def __init__(
        self, arbiter: ArbiterClient, lease: Lease, environment: Environment, trigger: Trigger, package: str = ""
    ) -> None:
        """`package` is the app to work in, if that is not the lease's."""
        self.turns: list[Turn] = []
        self.acted = False
        self.typed_password = False
        self.problem = ""
        """Why the wall still stands, if the model did not say that it is done."""
        self._arbiter = arbiter
        self._lease = lease
        self._environment = environment
        self._trigger = trigger
        self._package = package or lease.run.package

    async def run(
        self,
        observation: Observation,
        limit: int,
        is_past: Callable[[Observation], bool],
        secrets: Collection[str] = (),
    ) -> tuple[Observation, bool]:
        """Returns the last screen, and whether `is_past` holds for it. The model's own "done" does not count."""
        fruitless = 0
        self.problem = "the model did not pass it"
        while len(self.turns) < limit and fruitless < _FRUITLESS:
            before = self._environment.capture
            if not (surface := self._surface(observation)):
                self.problem = "the model left the app"
                break
            shown = detection.detect(surface, Walls())
            if shown is Trigger.CHALLENGE:
                self.problem = "it has a CAPTCHA or a one-time code"
                break
            # Account values go into a login and nowhere else, and the password once.
            fitting = shown is Trigger.LOGIN and not is_foreign(surface, self._package) and not is_sign_up(surface)
            usable = list(secrets) if fitting and not self.typed_password else []
            menu = Menu(surface, self._lease.policy, self._environment.display, usable)
            if not (outcome := await self._turn(menu, usable, observation)):
                break
            observation, after = outcome, self._environment.capture
            same = before and after and after.frame.same(before.frame)
            fruitless = fruitless + 1 if same else 0
        passed = self.acted and is_past(observation)
        if self.turns:
            with contextlib.suppress(UnavailableError):
                await self._arbiter.report(WallReport(token=self._lease.token, turns=tuple(self.turns), passed=passed))
        return observation, passed

    def _surface(self, observation: Observation) -> Surface | None:
        """Another app is touched only where it shows the login that this one has sent the user to."""
        tree, front = observation.tree, observation.foreground
        if not tree or not tree.of(front).windows or observation.scene in {Scene.PERMISSION, Scene.CRASH, Scene.ANR}:
            return None
        surface = Surface(tree, front, self._lease.policy, observation.activity)
        at_login = self._trigger is Trigger.LOGIN and detection.detect(surface, Walls()) is Trigger.LOGIN
        return surface if front == self._package or at_login else None

    async def _turn(self, menu: Menu, secrets: list[str], observation: Observation) -> Observation | None:
        """None if that was the last."""
        capture = self._environment.capture
        request = DecideRequest(
            token=self._lease.token,
            trigger=self._trigger,
            picture=await asyncio.to_thread(menu.picture, capture.frame.picture if capture else None),
            offers=menu.offers(),
            texts=menu.texts(),
            secrets=tuple(secrets),
            turns=tuple(self.turns),
        )
        try:
            decision = await self._decide(request)
        except UnavailableError:
            self.problem = "the Arbiter does not answer"
            return None
        if not (advice := decision.advice):
            self.problem = decision.problem
            self.turns += [Turn(outcome="Your reply was not one JSON object of the right form.")] * decision.retry
            return observation if decision.retry else None
        if advice.verb in {Verb.DONE, Verb.FAIL}:
            self.turns.append(Turn(advice=advice, outcome="", key=decision.key))
            done = advice.verb is Verb.DONE
            self.problem = "the model took it for passed" if done else f"the model gave up: {advice.text}".rstrip(": ")
            return None
        return await self._follow(menu, advice, decision.key, observation)

    @tenacity.retry(
        retry=tenacity.retry_if_exception_type(UnavailableError),
        wait=tenacity.wait_fixed(1),
        stop=tenacity.stop_after_delay(_RESTART_SECONDS),
        reraise=True,
    )
    async def _decide(self, request: DecideRequest) -> Decision:
        return await self._arbiter.decide(request)

    async def _follow(self, menu: Menu, advice: Advice, key: str, observation: Observation) -> Observation:
        before = self._environment.capture
        try:
            actions = [] if advice.verb is Verb.WAIT else menu.actions(advice)
            # The model takes seconds, in which a dialog may have opened under the finger.
            observation, now = await self._environment.look(expect_change=not actions), self._environment.capture
            if actions and not (before and now and _same_controls(before, now)):
                raise InputError("the screen changed meanwhile")  # noqa: TRY301
            for action in [*[BACK] * (observation.keyboard and any(each.point for each in actions)), *actions]:
                observation = await self._perform(action, observation)
        except InputError as refusal:
            self.turns.append(Turn(advice=advice, outcome=f"Refused: {refusal}."))
            return observation
        after = self._environment.capture
        changed = not (before and after and after.frame.same(before.frame))
        self.turns.append(
            Turn(advice=advice, outcome="The screen changed." if changed else "Nothing changed.", key=key)
        )
        return observation

    async def _perform(self, action: Action, observation: Observation) -> Observation:
        if action.gesture is Gesture.TYPE:
            focused = (
                [view for view in observation.tree.views if view.focused and view.editable] if observation.tree else []
            )
            if not any(view.password == (action.secret == "password") for view in focused):  # noqa: S105
                raise InputError("the field did not take the focus")
            self.typed_password |= action.secret == "password"  # noqa: S105
        self.acted = True
        return await self._environment.take(
            Move(action, expect_change=action.gesture is not Gesture.TYPE), Chooser.MODEL
        )


def _same_controls(one: Capture, other: Capture) -> bool:
    """Whether what takes touches is where it was, whatever a clock or a ticker says now."""

    def places(capture: Capture) -> list[Box]:
        return [view.bounds for view in capture.frame.dump.tree.views if view.clickable] if capture.frame.dump else []

    return one.focus.activity == other.focus.activity and places(one) == places(other)
