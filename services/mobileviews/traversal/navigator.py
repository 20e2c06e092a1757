"""Decides each move of a crawl. It does no I/O, so a test can drive it with made-up screens.

Three parts have a say, in this order. `Recovery` brings the app back when something else shows. The `WallTracker`
halts at a wall that is to be tried now. Otherwise the explorer chooses among the actions that the safety rules allow.
"""

from collections.abc import Iterable

from mobileviews.errors import InputError
from mobileviews.model.actions import BACK, RESTART, Action, Gesture
from mobileviews.model.jobs import Ending, RuleHits
from mobileviews.model.policy import Policy, Risk
from mobileviews.model.steps import Scene
from mobileviews.traversal.checkpoint import Checkpoint
from mobileviews.traversal.escalation.tracker import Halt, WallTracker
from mobileviews.traversal.explorer import DefaultExplorer, Explorer, Move, Observation, Situation, Stop
from mobileviews.traversal.explorer.app_model import AppModel
from mobileviews.traversal.explorer.controls import BACK_KEY, ControlKey
from mobileviews.traversal.explorer.dialogs import is_interruption
from mobileviews.traversal.explorer.features import ScreenFeatures, extract_features
from mobileviews.traversal.explorer.graph import StateId
from mobileviews.traversal.explorer.learning import Attempt
from mobileviews.traversal.explorer.planner import Plan
from mobileviews.traversal.explorer.recovery import Recovery
from mobileviews.traversal.explorer.roles import Role
from mobileviews.traversal.explorer.routing import RESTART_KEY
from mobileviews.traversal.put_back import PutBack
from mobileviews.traversal.safety.surface import Surface, may_open

_IN_APP = {Scene.APP, Scene.SECURE, Scene.LOADING, Scene.MISMATCHED}
_LIKELY = 0.5  # From this value on, a control is expected to change the screen.


class Navigator:
    """Turns what the last move led to into the next move, a halt at a wall, or the app's ending."""

    def __init__(
        self,
        package: str,
        policy: Policy,
        checkpoint: bytes = b"",
        experience: bytes = b"",
        entry_points: Iterable[Action] = (),
        *,
        has_account: bool = False,
        explorer: type[Explorer] | None = None,
    ) -> None:
        """`experience` is the checkpoint of another run of the app. `entry_points` are deep links and activities."""
        self._package = package
        self._policy = policy
        if checkpoint:
            self._saved = saved = Checkpoint.decode(checkpoint)
        else:
            self._saved = saved = Checkpoint(Checkpoint.decode(experience).memory.for_another_run())
        explorer = explorer or DefaultExplorer
        safe_entry_points = (each for each in entry_points if may_open(each, policy))
        self._model = AppModel(saved.memory, explorer.heuristics, policy.seed, safe_entry_points)
        self._explorer = explorer(self._model, saved.explorers.get(explorer.__name__, b""))
        self._recovery = Recovery(policy.permit)
        self.walls = WallTracker(saved.walls, self._model, package, policy, has_account=has_account)
        self._put_back = PutBack(saved.flipped)
        self._last = Move(RESTART)
        self._last_scene = Scene.OUTSIDE
        self._closing_keyboard = False
        self._retried: set[ControlKey] = set()
        if Risk.PERMISSION in policy.permit:  # An earlier crawl may not have granted them.
            self._model.retry(set(saved.omissions.denied.values()))
            saved.omissions.denied.clear()

    @property
    def hits(self) -> tuple[RuleHits, ...]:
        return tuple(RuleHits(rule, len(states)) for rule, states in self._saved.hits.items())

    @property
    def notices(self) -> list[str]:
        """They are saved with the checkpoint, and so outlive a worker."""
        return self._saved.notices

    def checkpoint(self) -> bytes:
        self._saved.explorers[type(self._explorer).__name__] = self._explorer.save()
        return self._saved.encode()

    def restart(self) -> Move:
        """The first move, also after a resume."""
        return self._note(Move(RESTART))

    def add_omissions(self, ending: Ending) -> Ending:
        """Adds what was missed to an ending of any kind. If that may hide pages, the app is not explored."""
        return self._saved.omissions.add_to(self._model.discoveries.add_to(ending))

    def step(self, observation: Observation) -> Move | Halt | Ending:
        self._model.discoveries.count_move()
        if observation.skipped:
            self._model.attempt = None
        if observation.tree and observation.scene in _IN_APP:
            surface = Surface(observation.tree, self._package, self._policy, observation.activity)
            decision = self._undo(surface, observation) or self._explore(surface, observation)
        else:
            decision = self._recover(observation)
        self._last_scene = observation.scene
        return self._note(decision) if isinstance(decision, Move) else decision

    @property
    def must_put_back(self) -> bool:
        """Whether the last move may have left a switch flipped."""
        return self._put_back.is_due

    def put_back(self, observation: Observation) -> Move | None:
        """Use it in place of `step` once the crawl has ended."""
        if not observation.tree or observation.scene not in _IN_APP:
            return None
        return self._undo(Surface(observation.tree, self._package, self._policy, observation.activity), observation)

    def _undo(self, surface: Surface, observation: Observation) -> Move | None:
        action = self._put_back.step(surface, observation.activity)
        return Move(action, expect_change=True) if action else None

    def _note(self, move: Move) -> Move:
        self._last = move
        if move.action == RESTART:
            self._model.note_restart()
        return move

    def _recover(self, observation: Observation) -> Move | Halt | Ending:
        scene, last = observation.scene, self._last.action
        attempt, self._closing_keyboard = self._model.attempt, False
        if scene is not Scene.PERMISSION:
            self._note_outcome(scene)
        if not is_interruption(observation):
            self._model.leave(died=scene is Scene.CLOSED and last != BACK)
        if scene in {Scene.OUTSIDE, Scene.UNREADABLE} and (halt := self.walls.check_outside(last)):
            return halt
        decision = self._recovery.step(observation, last)
        if denied := self._recovery.dialogs.denied:
            self._saved.omissions.denied.setdefault(denied, attempt.key if attempt else RESTART_KEY)
        if isinstance(decision, Ending) and decision.trigger:
            self.walls.park(self._model.graph.entry)
        return Move(decision, expect_change=True) if isinstance(decision, Action) else decision

    def _explore(self, surface: Surface, observation: Observation) -> Move | Halt | Ending:
        model, screen, at_start = self._model, extract_features(surface, observation), self._model.starting
        closing_keyboard, self._closing_keyboard = self._closing_keyboard, False
        if closing_keyboard and model.attempt and screen.heading == model.graph.states[model.attempt.source].heading:
            return Move(BACK, expect_change=True)  # The first Back has only closed the keyboard.
        self._note_outcome(observation.scene, screen.heading)
        self._recovery.arrived(by_own_move=model.attempt is not None and not at_start)
        state = model.arrive(screen, loading=observation.scene is Scene.LOADING)
        for rule in (name for name, views in surface.matched.items() if views):
            self._saved.hits.setdefault(rule, set()).add(state)

        for_wall: Plan | Halt | Ending | None
        for_wall = self.walls.check(state, surface, screen, observation.idle, at_start=at_start)
        if not for_wall:
            if model.needs_restart():
                return Move(RESTART)
            choice = self._ask_explorer(state, screen, observation)
            if isinstance(choice, Plan):
                move = self._follow(Attempt(state, screen, choice, hasty=self._last.routine), observation)
                if Risk.CHANGE not in self._policy.permit:
                    self._put_back.expect(surface, observation.activity, move.action)
                return move
            if not choice and (restart := self._start_again()):
                return restart
            for_wall = self.walls.finish(state, choice.detail if choice else "nothing left to try")
        if isinstance(for_wall, Plan):
            return self._follow(Attempt(state, screen, for_wall, hasty=False), observation)
        return for_wall

    def _start_again(self) -> Move | None:
        """With nothing left to try: each control that failed gets a second try, and the app may start differently."""
        model = self._model
        if failed := self._saved.omissions.failed - self._retried:
            self._retried |= failed
            model.retry(failed)
        elif not model.begin_last_round(may_reshuffle=not self.walls.has_walls):
            return None
        return Move(RESTART, patient=model.may_start_at_splash())

    def _note_outcome(self, scene: Scene, heading: int | None = None) -> None:
        """Only the try of a control can miss a page. Going back, or staying on a page, meets none that is new."""
        graph, attempt, omissions = self._model.graph, self._model.attempt, self._saved.omissions
        if not attempt:
            if self._model.starting and (scene is Scene.APP or not graph.states):
                omissions.note(RESTART_KEY, scene, heading)
        elif scene is Scene.APP:
            omissions.note(attempt.key, scene)
        else:
            stayed = heading == graph.states[attempt.source].heading and self._last_scene is not Scene.APP
            after_dialog = scene is Scene.CLOSED and self._last_scene in {Scene.PERMISSION, Scene.ANR}
            back = attempt.plan.goal.role in {Role.BACK_KEY, Role.RETREAT}
            if not (attempt.plan.hops or back or stayed or after_dialog):
                omissions.note(attempt.key, scene, heading)

    def _ask_explorer(self, state: StateId, screen: ScreenFeatures, observation: Observation) -> Plan | Stop | None:
        """An explorer can only name an action that was offered, so the safety rules hold for any explorer."""
        model = self._model
        choice = self._explorer.choose(Situation(observation, state, dict(screen.actions)))
        if choice is None or isinstance(choice, Stop):
            return choice
        key = choice.key if isinstance(choice, Plan) else choice
        is_route = isinstance(choice, Plan) and choice.hops and key == RESTART_KEY
        if not (is_route or (isinstance(key, int) and (key in screen.actions or key in model.entry_points))):
            raise InputError(f"{type(self._explorer).__name__} chose {key!r}, which is no key of situation.actions")
        if isinstance(choice, Plan):
            return choice
        control = model.graph.controls[choice]
        return Plan(control, model.values.of(state, control))

    def _follow(self, attempt: Attempt, observation: Observation) -> Move:
        model, plan = self._model, attempt.plan
        action = (attempt.screen.actions | model.entry_points | {RESTART_KEY: RESTART})[attempt.key]
        self._closing_keyboard = observation.keyboard and attempt.key == BACK_KEY.key
        model.begin(attempt)
        likely = (bool(plan.hops) or plan.value >= _LIKELY) and action.gesture in {Gesture.TAP, Gesture.KEY}
        routine = bool(plan.hops) and self._explorer.heuristics.routine_moves and not model.planner.routes.needs_rest
        return Move(action, expect_change=likely, routine=routine)
