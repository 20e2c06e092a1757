"""The explorer's loop: learn what the last move did, then choose the next."""

from collections.abc import Iterable
from dataclasses import dataclass

from mobileviews.model.actions import BACK, RESTART, Action, Gesture
from mobileviews.model.jobs import Ending, EndReason, RuleHits
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.traversal.explorer.controls import BACK_KEY, Control, digest
from mobileviews.traversal.explorer.memory import AWAY, Memory
from mobileviews.traversal.explorer.moves import Move, Observation
from mobileviews.traversal.explorer.recovery import Recovery
from mobileviews.traversal.explorer.roles import SCROLLS, Role
from mobileviews.traversal.explorer.routes import RESTART_KEY, Plan, Router
from mobileviews.traversal.explorer.sights import Sight, look
from mobileviews.traversal.explorer.values import Values
from mobileviews.traversal.safety import Surface, may_open

_IN_APP = {Scene.APP, Scene.SECURE, Scene.LOADING}
_MIN_DROUGHT, _DROUGHT_SHARE = 120, 0.4
_WALLED_PAGES = 8  # An app with a password field and no more pages than this is behind its login.
_FIND = 0.3


@dataclass(frozen=True)
class _Attempt:
    source: int
    plan: Plan

    @property
    def key(self) -> int:
        return self.plan.hops[0].key if self.plan.hops else self.plan.goal.key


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
        self._memory = Memory.decode(checkpoint) if checkpoint else Memory.decode(experience).lessons()
        self._entrances = {digest(each.activity, each.text): each for each in entrances if may_open(each, policy)}
        self._memory.controls |= {key: Control(key, 0, Role.ENTRANCE) for key in self._entrances}
        self._values = Values(self._memory, policy.seed)
        self._router = Router(self._memory, self._values, self._entrances)
        self._recovery = Recovery(policy.permit)
        self._last = RESTART
        self._attempt: _Attempt | None = None
        self._trail: list[int] = []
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
        in_app = observation.tree and observation.scene in _IN_APP
        decision = self._explore(observation) if in_app else self._recover(observation)
        if isinstance(decision, Move):
            self._last = decision.action
            self._restarted |= decision.action == RESTART
        return decision

    def _recover(self, observation: Observation) -> Move | Ending:
        # A permission request or a pause only stands between a move and its outcome.
        if self._attempt and observation.scene not in {Scene.PERMISSION, Scene.ANR}:
            self._learn(self._attempt, AWAY, 0, forgive=observation.scene is Scene.CLOSED and self._last != BACK)
            self._attempt = None
        decision = self._recovery.step(observation, self._last)
        return Move(decision, expect_change=True) if isinstance(decision, Action) else decision

    def _explore(self, observation: Observation) -> Move | Ending:
        assert observation.tree  # noqa: S101
        surface = Surface(observation.tree, self._package, self._policy, observation.activity)
        sight = look(surface, observation)
        state = self._arrive(sight, loading=observation.scene is Scene.LOADING)
        memory = self._memory
        for rule in (name for name, views in surface.matched.items() if views):
            memory.hits.setdefault(rule, set()).add(state)

        dry_for = memory.moves - memory.last_find
        dry = dry_for > max(_MIN_DROUGHT, _DROUGHT_SHARE * memory.last_find)
        if plan := (None if dry else self._router.plan(state, self._trail)) or self._next_entrance():
            return self._follow(_Attempt(state, plan), sight, keyboard=observation.keyboard)
        if dry or self._exhausted:
            return self._ending(f"nothing new in the last {dry_for} actions" if dry else "nothing left to try")
        self._exhausted = True  # An app may start differently now, such as without its introduction.
        return Move(RESTART)

    def _next_entrance(self) -> Plan | None:
        untried = (key for key in self._entrances if key not in self._memory.outcomes)
        return next((Plan(self._memory.controls[key], 0, ()) for key in untried), None)

    def _follow(self, attempt: _Attempt, sight: Sight, *, keyboard: bool) -> Move:
        plan = attempt.plan
        action = (sight.actions | self._entrances | {RESTART_KEY: RESTART})[attempt.key]
        covered = keyboard and (action.point is not None or action == BACK)
        self._hid_keyboard = covered and not self._hid_keyboard
        if self._hid_keyboard:
            return Move(BACK)
        self._attempt = attempt
        if plan.hops:
            self._memory.detours[plan.goal.key] = self._memory.detours.get(plan.goal.key, 0) + 1
        else:
            self._exhausted = False
        likely = bool(plan.hops) or plan.value >= 0.5
        return Move(action, expect_change=likely and action.gesture in {Gesture.TAP, Gesture.KEY})

    def _arrive(self, sight: Sight, *, loading: bool) -> int:
        memory, attempt = self._memory, self._attempt
        self._attempt = None
        self._recovery.arrived(by_own_move=attempt is not None and not self._restarted)
        control = memory.controls.get(attempt.key) if attempt else None
        scrolled = attempt and control and control.role in {Role.SCROLL_DOWN, Role.SCROLL_BACK}
        pages, fresh = memory.pages, sight.features - memory.seen
        unknown = [each for each in sight.controls if each.key not in memory.controls]
        state = memory.locate(sight, memory.page(attempt.source) if attempt and scrolled else None)
        if attempt:
            new_page = memory.pages > pages and not loading
            reward = self._reward(state, sight, control, unknown, fresh if new_page else frozenset())
            self._learn(attempt, state, reward)
        if self._restarted:
            memory.entry, self._restarted = state, False
            self._trail.clear()
        else:
            self._track(attempt, state)
        return state

    def _reward(
        self, state: int, sight: Sight, control: Control | None, unknown: list[Control], fresh: frozenset[int]
    ) -> float:
        """1 for a new page, less for a dialog or one more page of a known layout, or else what came into view."""
        revealed = min(0.8, sum(self._values.of(state, each) for each in unknown if each.role not in SCROLLS) / 2)
        if not (sight.heading in fresh or len(fresh) >= 0.3 * len(sight.features)):
            return revealed
        if sight.overlay:
            return max(0.3, revealed)
        twins = self._memory.layouts[sight.layout] - 1
        return 1 / (1 + twins * (3 if control and control.role is Role.CARD else 0.05))

    def _learn(self, attempt: _Attempt, target: int, reward: float, *, forgive: bool = False) -> None:
        memory, source, plan = self._memory, attempt.source, attempt.plan
        if reward >= _FIND:
            memory.last_find = memory.moves
        if plan.hops:
            self._check_hop(attempt, target)
        elif forgive and plan.goal.key not in memory.crashed:  # The crash may have had nothing to do with it.
            memory.crashed.add(plan.goal.key)
        else:
            self._values.learn(source, plan.goal, target, reward)
            memory.record(source, plan.goal, target)
            memory.detours.pop(plan.goal.key, None)
        if attempt.key in memory.controls and target not in {AWAY, source}:
            self._note_way_back(source, memory.controls[attempt.key], target)

    def _check_hop(self, attempt: _Attempt, target: int) -> None:
        memory, source, (hop, *rest) = self._memory, attempt.source, attempt.plan.hops
        wanted = rest[0].key if rest else attempt.plan.goal.key
        stayed = target in {AWAY, source}
        on_course = not stayed and (
            memory.page(target) == memory.page(hop.target)
            or (wanted != BACK_KEY.key and wanted in memory.states[target].keys)
        )
        for way in hop.ways:
            memory.misses[way] = 0 if on_course else memory.misses.get(way, 0) + 1
        # One lost tap must not erase a way that has worked.
        known = source in memory.outcomes.get(hop.key, {})
        if hop.key not in {RESTART_KEY, BACK_KEY.key} and not (stayed and known):
            memory.record(source, memory.controls[hop.key], target)

    def _note_way_back(self, source: int, control: Control, target: int) -> None:
        """What was scrolled into can be scrolled out of, with no need to try."""
        memory = self._memory
        if control.role in {Role.SCROLL_DOWN, Role.SCROLL_ACROSS}:
            for each in map(memory.controls.__getitem__, memory.states[target].keys):
                if each.role is Role.SCROLL_BACK and target not in memory.outcomes.get(each.key, {}):
                    memory.record(target, each, source)

    def _track(self, attempt: _Attempt | None, state: int) -> None:
        """Keeps a model of the app's back stack."""
        memory, page = self._memory, self._memory.page(state)
        below = [memory.page(each) for each in self._trail]
        if page in below:
            del self._trail[below.index(page) :]
        elif attempt and page != memory.page(attempt.source):
            role = memory.controls[attempt.key].role
            if role in {Role.BACK_KEY, Role.RETREAT}:
                del self._trail[-1:]
            elif role not in SCROLLS and (attempt.key not in memory.states[state].keys or role is Role.FORWARD):
                self._trail.append(
                    attempt.source
                )  # Tabs and sections that unfold stay on the screen, and push nothing.

    def _ending(self, why: str) -> Ending:
        memory = self._memory
        if memory.pages <= _WALLED_PAGES and any(state.asks_password for state in memory.states):
            return Ending(EndReason.NEEDS_PERSON, "it asks for a login")
        if all(state.keys == (BACK_KEY.key,) for state in memory.states):
            return Ending(EndReason.NEEDS_PERSON, "its screen offers no control that is safe to use")
        return Ending(EndReason.EXPLORED, why)
