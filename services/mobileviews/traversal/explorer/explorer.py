"""The explorer's loop: learn what the last move did, then choose the next."""

from collections.abc import Iterable

from mobileviews.model.actions import BACK, RESTART, Action, Gesture
from mobileviews.model.jobs import Ending, RuleHits
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.traversal.explorer import stopping
from mobileviews.traversal.explorer.controls import Control, digest
from mobileviews.traversal.explorer.learning import Attempt, Learner
from mobileviews.traversal.explorer.memory import Memory
from mobileviews.traversal.explorer.moves import Move, Observation
from mobileviews.traversal.explorer.recovery import Recovery
from mobileviews.traversal.explorer.roles import Role
from mobileviews.traversal.explorer.routes import RESTART_KEY, Plan, Router
from mobileviews.traversal.explorer.sights import Sight, look
from mobileviews.traversal.explorer.trail import Trail
from mobileviews.traversal.explorer.values import Values
from mobileviews.traversal.safety import Surface, may_open

_IN_APP = {Scene.APP, Scene.SECURE, Scene.LOADING}
_LIKELY = 0.5


class Explorer:
    def __init__(
        self,
        package: str,
        policy: Policy,
        checkpoint: bytes = b"",
        experience: bytes = b"",
        entrances: Iterable[Action] = (),
    ) -> None:
        """`experience` is the checkpoint of another run of the app. `entrances` are its deep links and activities."""
        self._package = package
        self._policy = policy
        self._memory = memory = Memory.decode(checkpoint) if checkpoint else Memory.decode(experience).lessons()
        self._entrances = {digest(each.activity, each.text): each for each in entrances if may_open(each, policy)}
        memory.controls |= {key: Control(key, 0, Role.ENTRANCE) for key in self._entrances}
        values = Values(memory, policy.seed)
        self._router = Router(memory, values, self._entrances)
        self._learner = Learner(memory, values)
        self._trail = Trail(memory)
        self._recovery = Recovery(policy.permit)
        self._last = self.opening
        self._attempt: Attempt | None = None
        self._pursued: int | None = None
        self._restarted = True
        self._exhausted = False
        self._hid_keyboard = False

    @property
    def opening(self) -> Move:
        """The first move, also after a resume."""
        return Move(RESTART)

    @property
    def hits(self) -> tuple[RuleHits, ...]:
        return tuple(RuleHits(rule, len(states)) for rule, states in self._memory.hits.items())

    def checkpoint(self) -> bytes:
        return self._memory.encode()

    def step(self, observation: Observation) -> Move | Ending:
        """Takes what the last move led to."""
        self._memory.moves += 1
        if observation.tree and observation.scene in _IN_APP:
            surface = Surface(observation.tree, self._package, self._policy, observation.activity)
            decision = self._explore(surface, observation)
        else:
            decision = self._recover(observation)
        if isinstance(decision, Move):
            self._last = decision
            self._restarted |= decision.action == RESTART
        return decision

    def _recover(self, observation: Observation) -> Move | Ending:
        # A permission request or a pause only stands between a move and its outcome.
        if self._attempt and observation.scene not in {Scene.PERMISSION, Scene.ANR}:
            self._learner.left(self._attempt, died=observation.scene is Scene.CLOSED and self._last.action != BACK)
            self._attempt = None
        decision = self._recovery.step(observation, self._last.action)
        return Move(decision, expect_change=True) if isinstance(decision, Action) else decision

    def _explore(self, surface: Surface, observation: Observation) -> Move | Ending:
        memory, sight = self._memory, look(surface, observation)
        state = self._arrive(sight, loading=observation.scene is Scene.LOADING)
        for rule in (name for name, views in surface.matched.items() if views):
            memory.hits.setdefault(rule, set()).add(state)
        if self._learner.loses_faith():
            return Move(RESTART)

        plan = self._router.plan(state, self._trail.states, self._pursued)
        dry = plan is not None and stopping.has_run_dry(memory, plan.value)
        if plan := (None if dry else plan) or self._next_entrance():
            return self._follow(Attempt(state, plan, hasty=self._last.routine), sight, keyboard=observation.keyboard)
        if dry or self._exhausted:
            return stopping.ending(memory, dry=dry)
        self._exhausted = True  # An app may start differently now, such as without its introduction.
        return Move(RESTART)

    def _arrive(self, sight: Sight, *, loading: bool) -> int:
        attempt, self._attempt = self._attempt, None
        self._recovery.arrived(by_own_move=attempt is not None and not self._restarted)
        state = self._learner.arrived(attempt, sight, loading=loading) if attempt else self._memory.locate(sight)
        if self._restarted:
            self._memory.entry, self._restarted = state, False
            self._trail.states.clear()
        else:
            self._trail.follow(attempt, state)
        return state

    def _next_entrance(self) -> Plan | None:
        untried = (key for key in self._entrances if key not in self._memory.outcomes)
        return next((Plan(self._memory.controls[key], 0, ()) for key in untried), None)

    def _follow(self, attempt: Attempt, sight: Sight, *, keyboard: bool) -> Move:
        memory, plan = self._memory, attempt.plan
        action = (sight.actions | self._entrances | {RESTART_KEY: RESTART})[attempt.key]
        covered = keyboard and (action.point is not None or action == BACK)
        self._hid_keyboard = covered and not self._hid_keyboard
        if self._hid_keyboard:
            return Move(BACK)
        self._attempt, self._pursued = attempt, plan.goal.key if plan.hops else None
        if plan.hops:
            memory.detours[plan.goal.key] = memory.detours.get(plan.goal.key, 0) + 1
        else:
            self._exhausted = False
        likely = (bool(plan.hops) or plan.value >= _LIKELY) and action.gesture in {Gesture.TAP, Gesture.KEY}
        return Move(action, expect_change=likely, routine=bool(plan.hops) and not memory.needs_rest)
