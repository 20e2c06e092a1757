"""The crawl's main loop: take the navigator's moves, and at a wall try the account, the model or a reviewer."""

from collections.abc import Callable

from msgspec.structs import replace

from mobileviews.android.captures import Capture
from mobileviews.errors import InputError
from mobileviews.model.jobs import Ending, EndReason, Lease
from mobileviews.model.steps import Chooser
from mobileviews.model.walls import Trigger
from mobileviews.traversal.budget import OutOfActionsError
from mobileviews.traversal.context import Context
from mobileviews.traversal.escalation.login import Login, Outcome
from mobileviews.traversal.escalation.model_agent import ModelAgent
from mobileviews.traversal.escalation.review import Review
from mobileviews.traversal.escalation.tracker import Halt
from mobileviews.traversal.explorer import Move, Observation
from mobileviews.traversal.navigator import Navigator
from mobileviews.traversal.recording.recorder import Recorder
from mobileviews.traversal.stepper import Stepper

# These triggers also fire where there is no wall, so an app gets only a few model calls for them in all.
_WEAK_TRIGGERS, _WEAK_CALLS = {Trigger.IDLE, Trigger.NO_PROGRESS}, 3


class CrawlLoop:
    """Drives one app on one device, from its launch to its ending."""

    def __init__(
        self,
        context: Context,
        lease: Lease,
        navigator: Navigator,
        stepper: Stepper,
        recorder: Recorder,
        notify: Callable[[str], None],
    ) -> None:
        self.open_review: Review | None = None
        """Set while a reviewer may work the screen."""
        self.wall: Capture | None = None
        """The last wall that was not passed."""
        self._context = context
        self._lease = lease
        self._navigator = navigator
        self._walls = navigator.walls
        self._stepper = stepper
        self._recorder = recorder
        self._notify = notify
        self._after_review: Observation | None = None
        self._weak_calls_left = _WEAK_CALLS - lease.run.model_calls
        self._problem = ""

    async def explore(self) -> Ending:
        if self._walls.is_parked:  # Someone may have passed the wall on the device itself.
            self._walls.passed(None)
        try:
            observation = self._after_review or await self._take(self._navigator.restart())
            while not isinstance(decision := self._navigator.step(observation), Ending):
                if isinstance(decision, Move):
                    observation = await self._take(decision)
                elif decision.for_account:
                    observation = await self._log_in(observation)
                else:
                    observation = await self._ask_model(decision.trigger, observation)
        except OutOfActionsError:
            return Ending(EndReason.ACTION_LIMIT)
        if decision.trigger and self._problem:
            return replace(decision, detail=f"{decision.detail}; {self._problem}")
        return decision

    async def review(self) -> bool:
        """Goes to the wall, and waits there for the reviewer. Returns whether the crawl is to go on."""
        with self._stepper.budget.paused():
            self._walls.return_to_parked()
            decision: Move | Halt | Ending = self._navigator.restart()
            while isinstance(decision, Move):
                decision = self._navigator.step(await self._take(decision))
            self.open_review = Review(self._lease.run.id, self._stepper)
            try:
                if not await self.open_review.wait_for_resolution(self._context.coordinator.interventions):
                    return False
            finally:
                self.open_review = None
            self._after_review = await self._stepper.look()
        self._walls.passed(Chooser.PERSON)
        return True

    async def put_back(self) -> None:
        """Call it however the crawl has ended. The action that it takes does not count towards the limits."""
        with self._stepper.budget.paused():
            observation = await self._stepper.look() if self._navigator.must_put_back else None
            while observation and (move := self._navigator.put_back(observation)):
                observation = await self._take(move)

    async def _take(self, move: Move) -> Observation:
        """Every move of the navigator, and so of any explorer, reaches the device through here."""
        return await self._stepper.take_if_current(move)

    async def _log_in(self, observation: Observation) -> Observation:
        stepper, package = self._stepper, self._lease.run.package
        login, acted = Login(package, self._lease.policy, self._walls.password_sent), False
        try:
            while isinstance(step := login.step(observation), Move) or step is Outcome.WAIT:
                acted |= isinstance(step, Move)
                observation = await (stepper.take(step) if isinstance(step, Move) else stepper.look(expect_change=True))
        except InputError as error:  # The device cannot type it.
            self._notify(f"{package} cannot log in: {error}")
            step = Outcome.STUCK
        if step is Outcome.REJECTED:
            self._walls.password_rejected()
            self._notify(f"{package} rejected its account, which is not tried again in this crawl")
        return await self._leave_wall(observation, Chooser.RULE if step is Outcome.PASSED else None, acted=acted)

    async def _ask_model(self, trigger: Trigger, observation: Observation) -> Observation:
        walls, stepper = self._walls, self._stepper
        self.wall = stepper.capture
        retries = self._lease.policy.arbiter.retries
        limit = min(retries, self._weak_calls_left) if trigger in _WEAK_TRIGGERS else retries
        if trigger is Trigger.CHALLENGE or limit <= 0:
            return observation
        agent = ModelAgent(self._context.arbiter, self._lease, stepper, trigger)
        secrets = list(stepper.private.account) if walls.may_log_in else []
        observation, passed = await agent.run(observation, limit, walls.is_passed, secrets)
        if agent.typed_password:
            walls.password_sent()
            if not passed:
                walls.password_rejected()
        self._weak_calls_left -= len(agent.turns)
        if not passed:
            if agent.problem != self._problem and trigger not in _WEAK_TRIGGERS:
                self._notify(
                    f"{self._lease.run.package} is at a wall ({trigger}), and goes on by rules: {agent.problem}"
                )
            self._problem = agent.problem
        return await self._leave_wall(observation, Chooser.MODEL if passed else None, acted=agent.acted)

    async def _leave_wall(self, observation: Observation, passed_by: Chooser | None, *, acted: bool) -> Observation:
        if passed_by:
            self._walls.passed(passed_by)
            self._recorder.credit(passed_by)
            self.wall, self._problem = None, ""
        elif acted:  # A failed try may have left a password in the form.
            return await self._take(self._navigator.restart())
        return observation
