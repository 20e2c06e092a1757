"""One app on one device, for tasks: it starts the app afresh, takes allowed steps, and puts choices back."""

import asyncio
import contextlib
import functools
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

from msgspec.structs import replace

from mobileviews.android.apps import App
from mobileviews.android.captures import Capture
from mobileviews.android.phone import Phone
from mobileviews.android.session import AppSession
from mobileviews.android.timeouts import Timeouts
from mobileviews.errors import DeviceError, InputError
from mobileviews.model.actions import BACK, RESTART, Action, Direction, Gesture
from mobileviews.model.episodes import Episode
from mobileviews.model.geometry import Point
from mobileviews.model.policy import Policy, Risk
from mobileviews.model.steps import Chooser, Scene
from mobileviews.tasks.outline import Control, Outline, outline
from mobileviews.tasks.success import did_required_steps
from mobileviews.traversal.budget import Budget
from mobileviews.traversal.explorer import Move, Observation
from mobileviews.traversal.explorer.dialogs import Dialogs, is_interruption
from mobileviews.traversal.privacy.private_text import PrivateText
from mobileviews.traversal.replay import guard
from mobileviews.traversal.replay.guard import StepError
from mobileviews.traversal.safety.surface import Surface
from mobileviews.traversal.stepper import Stepper

_IN_APP = {Scene.APP, Scene.SECURE, Scene.LOADING}
_VERTICAL = {Direction.UP, Direction.DOWN}
_CANCELLED_SECONDS = 2
_LOOKS = 2  # More, at a screen that may still be loading.


@dataclass(frozen=True)
class Taken:
    capture: Capture
    outline: Outline
    action: Action


class _Unrecorded:
    """A replay is no part of the app's trajectory."""

    holds_checkpoints = False

    async def add(self, source: Capture | None, action: Action, chooser: Chooser, target: Capture) -> None:
        pass


class Session:
    def __init__(self, phone: Phone, app: App, policy: Policy, private: PrivateText, timeouts: Timeouts) -> None:
        self.phone, self.app = phone, app
        self.taken: list[Taken] = []
        """Since the last launch."""
        self.stepper = Stepper(AppSession(phone, app, timeouts), _Unrecorded(), Budget.unlimited(), private)
        self._policy = policy
        self._seen = Observation(Scene.CLOSED)

    @property
    def in_app(self) -> bool:
        return bool(self._seen.tree and self._seen.scene in _IN_APP and self._seen.tree.of(self.app.package).windows)

    @property
    def surface(self) -> Surface:
        if not (self._seen.tree and self.in_app):
            raise StepError(f"the app is not showing ({self._seen.scene})")
        return Surface(self._seen.tree, self.app.package, self._policy, self._seen.activity)

    @property
    def asks_for_password(self) -> bool:
        return self.in_app and any(view.password for view in self.surface.tree.views)

    @property
    def outline(self) -> Outline:
        return outline(self.surface.tree, self._seen.activity, self.stepper.display, restless=self._seen.restless)

    async def launch(self) -> None:
        self.taken = []
        await self._take(RESTART)

    async def look(self, *, expect_change: bool = False) -> None:
        self._seen = await self.stepper.look(expect_change=expect_change)

    async def hide_keyboard(self) -> None:
        """The keyboard is another app's window, and would take a touch."""
        if self._seen.keyboard:
            await self._take(BACK)

    async def act(self, choose: Callable[[Surface], Action]) -> None:
        """Takes the step that `choose` makes of the screen, with the help of `guard`."""
        action, capture = choose(self.surface), self.stepper.capture
        earlier = self.taken
        self.taken = [*earlier, Taken(capture, self.outline, action)] if capture else earlier
        try:
            await self._take(action)
        except InputError as error:  # The device cannot type it.
            self.taken = earlier
            raise StepError(str(error)) from error
        if self._seen.skipped:
            self.taken = earlier
            raise StepError("the screen changed before it")

    async def repeat(self, action: Action) -> None:
        """Takes a recorded step, and waits or scrolls a little for its control."""
        if action.gesture is Gesture.TYPE and action.point:  # Another crawler's typing touches the field first.
            await self.repeat(Action(Gesture.TAP, action.point, element=action.element))
        elif action.point or action == BACK:
            await self.hide_keyboard()
        remedies: list[Callable[[], Awaitable[None]]] = [functools.partial(self.look, expect_change=True)] * _LOOKS
        if action.gesture is not Gesture.SCROLL and self.taken and self.taken[-1].action.direction in _VERTICAL:
            # The same drag does not always scroll equally far.
            remedies[1:] = [
                functools.partial(self._nudge, *each) for each in ((Direction.UP, 0.5), (Direction.DOWN, 1))
            ]
        while True:
            try:
                return await self.act(lambda surface: _again(surface, action))
            except StepError as error:
                if not remedies or isinstance(error, guard.ForbiddenError):
                    raise
                await remedies.pop(0)()

    async def has_reached(self, episode: Episode, *, wait: bool = False) -> bool:
        for looks_left in range(_LOOKS * wait, -1, -1):
            if self.in_app and self.taken and self.outline.passes(episode.goal_check):
                return did_required_steps(episode, [each.action for each in self.taken])
            if looks_left:
                await self.look(expect_change=True)
        return False

    @contextlib.asynccontextmanager
    async def putting_back(self, notify: Callable[[str], None]) -> AsyncIterator[None]:
        """On leaving, undoes the choices that were made since the launch. A cancellation waits only briefly."""
        seconds = None
        try:
            yield
        except asyncio.CancelledError:
            seconds = _CANCELLED_SECONDS
            raise
        finally:
            changed = list(dict.fromkeys(before.name for each in self.taken if (before := _replaced_by(each))))
            with contextlib.suppress(DeviceError, TimeoutError):
                changed = await asyncio.wait_for(self._put_back(), seconds)
            self.taken = []
            for name in changed:
                notify(f"{self.app.package}: could not put {name!r} back as it was")

    async def _nudge(self, direction: Direction, share: float) -> None:
        """Scrolls by that share of a usual drag, if anything scrolls that way."""

        def shorter(surface: Surface) -> Action:
            drag = guard.scroll(surface, direction)
            start, end = drag.point, drag.end
            return (
                replace(drag, end=Point(end.x, round(start.y + share * (end.y - start.y)))) if start and end else drag
            )

        with contextlib.suppress(StepError):
            await self.act(shorter)

    async def _put_back(self) -> list[str]:
        """Last first. Returns the names of those that stay."""
        steps, left = self.taken, []
        for number in reversed(range(len(steps))):
            if before := _replaced_by(steps[number]):
                try:
                    if not (self.in_app and _now(self.outline, before)):
                        await self.launch()
                        for each in (each for each in steps[:number] if not _replaced_by(each)):
                            await self.repeat(each.action)
                    await self._set(before)
                except StepError:
                    left.append(before.name)
        return left

    async def _set(self, wanted: Control) -> None:
        if not (now := _now(self.outline, wanted)):
            raise StepError("its control is not on the screen")
        if now.checked != wanted.checked:
            await self.repeat(Action(Gesture.TAP, now.bounds.centre))

    async def _take(self, action: Action) -> None:
        """The system's dialogs are answered as a crawl answers them."""
        self._seen = await self.stepper.take_if_current(Move(action, expect_change=action.gesture is not Gesture.TYPE))
        dialogs = Dialogs(grant=Risk.PERMISSION in self._policy.permit)
        while not self._seen.skipped and is_interruption(self._seen) and (answer := dialogs.answer(self._seen)):
            self._seen = await self.stepper.take(Move(answer, expect_change=True))


def _again(surface: Surface, action: Action) -> Action:
    if action.direction:
        return guard.scroll(surface, action.direction, action)
    if action.gesture is Gesture.TYPE:
        return guard.typing(surface, action.text)
    return guard.key(surface, action.key) if action.key else guard.for_element(surface, action)


def _replaced_by(step: Taken) -> Control | None:
    """If the step set a switch, that switch as it was. If it chose an option, the one that was chosen before."""
    if step.action.gesture is not Gesture.TAP or not (option := step.outline.option_of(step.action)):
        return None
    if not option.is_exclusive:
        return option
    chosen = (each for each in step.outline.controls if each.is_exclusive and each.checked)
    return min(chosen, key=lambda each: abs(each.bounds.top - option.bounds.top), default=None)


def _now(screen: Outline, control: Control) -> Control | None:
    same = (each for each in screen.controls if each.checked is not None and each.name == control.name)
    return min(same, key=lambda each: abs(each.bounds.top - control.bounds.top), default=None)
