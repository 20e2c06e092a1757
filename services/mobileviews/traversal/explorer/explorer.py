"""The explorer's loop: learn what the last move did, then choose the next."""

import heapq
import math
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
_SMALL_PAGES, _FEW_LEFT = 25, 80  # An app with no more pages and untried controls is finished, not given up.
_MIN_DROUGHT, _DROUGHT_PER_VALUE, _MAX_DROUGHT = 20, 100, 250
_PATIENCE, _MOST = 1.3, 0.92
_WALLED_PAGES, _WALLED_STATES = 4, 16  # An app with a password field and no more than these is behind its login.
_FIND = 0.65
_LIKELY = 0.6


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
        self._pursued: int | None = None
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

        plan = self._router.plan(state, self._trail, self._pursued)
        dry = plan is not None and self._has_run_dry(plan)
        if plan := (None if dry else plan) or self._next_entrance():
            return self._follow(_Attempt(state, plan), sight, keyboard=observation.keyboard)
        if dry or self._exhausted:
            return self._ending("it had stopped giving new pages" if dry else "nothing left to try")
        self._exhausted = True  # An app may start differently now, such as without its introduction.
        return Move(RESTART)

    def _has_run_dry(self, plan: Plan) -> bool:
        """Whether the crawl has gone on well past the point where it had nearly all its pages."""
        memory, finds = self._memory, [0, *self._memory.finds]
        drought = _MIN_DROUGHT + _DROUGHT_PER_VALUE * plan.value
        if memory.moves <= max(_PATIENCE * finds[math.ceil(_MOST * (len(finds) - 1))], finds[-1] + drought):
            return False
        untried = sum(key not in memory.outcomes and each.role not in SCROLLS for key, each in memory.controls.items())
        small = len(finds) <= _SMALL_PAGES and untried <= _FEW_LEFT
        return not small or memory.moves > finds[-1] + _MAX_DROUGHT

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
        self._attempt, self._pursued = attempt, plan.goal.key if plan.hops else None
        if plan.hops:
            self._memory.detours[plan.goal.key] = self._memory.detours.get(plan.goal.key, 0) + 1
        else:
            self._exhausted = False
        likely = bool(plan.hops) or plan.value >= _LIKELY
        return Move(action, expect_change=likely and action.gesture in {Gesture.TAP, Gesture.KEY}, routine=bool(plan.hops))

    def _arrive(self, sight: Sight, *, loading: bool) -> int:
        memory, attempt = self._memory, self._attempt
        self._attempt = None
        self._recovery.arrived(by_own_move=attempt is not None and not self._restarted)
        stayed = attempt is not None and self._stayed(attempt, sight)
        novelty = self._novelty(attempt.plan.goal.role, sight, stayed=stayed) if attempt and not loading else 0
        unknown = [each for each in sight.controls if each.key not in memory.controls]
        state = memory.locate(sight, memory.page(attempt.source) if attempt and stayed else None)
        if attempt:
            if novelty >= _FIND and sight.full and not attempt.plan.hops:
                memory.finds.append(memory.moves)
            best = heapq.nlargest(3, (self._values.of(state, each) for each in unknown if each.role not in SCROLLS))
            self._learn(attempt, state, max(novelty, sum(best) / (len(best) + 0.5)))
        if self._restarted:
            memory.entry, self._restarted = state, False
            self._trail.clear()
        else:
            self._track(None if stayed else attempt, state)
        return state

    def _stayed(self, attempt: _Attempt, sight: Sight) -> bool:
        """Whether the move only changed its page: a scroll, a tab, a section that unfolds."""
        source, control = self._memory.states[attempt.source], self._memory.controls.get(attempt.key)
        if not control or control.role in {Role.BACK_KEY, Role.RETREAT, Role.FORWARD, Role.ENTRANCE}:
            return False
        if control.role in {Role.SCROLL_DOWN, Role.SCROLL_BACK, Role.TYPE}:
            return True
        # The control, or one built like it, is still there.
        siblings = {key for key in source.keys if self._memory.controls[key].shape == control.shape} & sight.actions.keys()
        alike = sight.heading == source.heading or (len(source.features & sight.features) > 3 and sight.document == source.document)
        return bool(siblings) and sight.veiled == source.veiled and alike

    def _novelty(self, role: Role, sight: Sight, *, stayed: bool) -> float:
        """1 for a new page; less for a dialog, a change within the page, or one more page of a known layout."""
        fresh = sight.features - self._memory.seen
        share = len(fresh) / len(sight.features)
        if stayed or sight.overlay:
            return 0.25 * (share > 0.3 and role not in SCROLLS)
        twins = self._memory.layouts.get(sight.layout, 0)
        new = 1 if sight.heading in fresh else min(1, 2 * share)
        return new / (1 + twins * (3 if role is Role.CARD else 0.04))

    def _learn(self, attempt: _Attempt, target: int, reward: float, *, forgive: bool = False) -> None:
        memory, source, plan = self._memory, attempt.source, attempt.plan
        if plan.hops:
            self._check_hop(attempt, target)
        else:
            goal = plan.goal
            surprise = target == source and goal.role not in SCROLLS and self._values.is_proven(source, goal)
            self._values.learn(source, goal, target, reward)
            memory.detours.pop(goal.key, None)
            if (forgive or surprise) and goal.key not in memory.doubts:
                memory.doubts[goal.key] = source if surprise else AWAY
                memory.rewards.pop(goal.key, None)
            else:
                memory.record(source, goal, target)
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
            elif role not in SCROLLS and not memory.states[attempt.source].overlay:
                self._trail.append(
                    attempt.source
                )

    def _ending(self, why: str) -> Ending:
        memory = self._memory
        small = len(memory.finds) <= _WALLED_PAGES and len(memory.states) <= _WALLED_STATES
        if small and any(state.asks_password for state in memory.states):
            return Ending(EndReason.NEEDS_PERSON, "it asks for a login")
        if all(each.role in {Role.TEXT, Role.BACK_KEY, Role.ENTRANCE} for each in memory.controls.values()):
            return Ending(EndReason.NEEDS_PERSON, "its screen offers no control that is safe to use")
        return Ending(EndReason.EXPLORED, why)
