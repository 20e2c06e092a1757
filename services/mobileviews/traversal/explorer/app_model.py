"""All that is known of an app, and where in it the crawl is. It is kept up to date whichever explorer chooses."""

from collections.abc import Collection, Iterable

from msgspec import Struct, field

from mobileviews.model.actions import Action
from mobileviews.traversal.explorer.back_stack import BackStack
from mobileviews.traversal.explorer.controls import Control, ControlKey, key_of
from mobileviews.traversal.explorer.features import ScreenFeatures
from mobileviews.traversal.explorer.graph import NO_PAGE, Graph, PageId, StateId
from mobileviews.traversal.explorer.heuristics import Heuristics
from mobileviews.traversal.explorer.learning import Attempt, Learner
from mobileviews.traversal.explorer.planner import Planner
from mobileviews.traversal.explorer.roles import Role
from mobileviews.traversal.explorer.routing import Routes
from mobileviews.traversal.explorer.stopping import Discoveries
from mobileviews.traversal.explorer.values import Estimates, Values

_TINY_STATES, _MAX_RESHUFFLES = 3, 2
_SPLASH_CONTROLS = 6


class Memory(Struct):
    """What an `AppModel` keeps in a checkpoint. Each part is changed only by the module that defines it."""

    graph: Graph = field(default_factory=Graph)
    discoveries: Discoveries = field(default_factory=Discoveries)
    estimates: Estimates = field(default_factory=Estimates)
    routes: Routes = field(default_factory=Routes)

    def for_another_run(self) -> "Memory":
        """What the controls were worth carries over to another profile or job. Where they lead does not."""
        return Memory(
            estimates=Estimates(rewards=self.estimates.rewards), routes=Routes(needs_rest=self.routes.needs_rest)
        )


class AppModel:
    """An explorer reads its attributes. Its methods are for the navigator and the wall tracker."""

    def __init__(self, memory: Memory, heuristics: Heuristics, seed: int, entry_points: Iterable[Action] = ()) -> None:
        self.seed = seed
        """The job's."""
        self.entry_points = {key_of(each.activity, each.text): each for each in entry_points}
        """The deep links and exported activities that are safe to open."""
        self.graph = memory.graph
        self.graph.add_controls(Control(key, 0, Role.ENTRY_POINT) for key in self.entry_points)
        self.discoveries = memory.discoveries
        self.values = Values(memory.estimates, self.graph, self.discoveries, heuristics, seed)
        self.planner = Planner(memory.routes, self.graph, self.values, heuristics, self.entry_points)
        self.back_stack = BackStack(self.graph)
        self.attempt: Attempt | None = None
        """The move whose outcome is still to be seen."""
        self.goal: ControlKey | None = None
        """The control that the last move was on its way to."""
        self.starting = True
        """The next screen of the app is the one at which it starts."""
        self._learner = Learner(self.graph, self.discoveries, self.values, self.planner)
        self._on_last_round = False

    def begin(self, attempt: Attempt) -> None:
        self.attempt, self.goal = attempt, attempt.plan.goal.key if attempt.plan.hops else None
        self._on_last_round &= bool(attempt.plan.hops)

    def arrive(self, screen: ScreenFeatures, *, loading: bool) -> StateId:
        """Takes the app's next screen, and returns its state."""
        attempt, self.attempt = self.attempt, None
        state = self._learner.arrived(attempt, screen, loading=loading) if attempt else self.graph.locate(screen)
        if self.starting:
            self.starting = False
            self.graph.note_start(state)
            self.back_stack.clear()
        else:
            self.back_stack.follow(attempt, state)
        return state

    def leave(self, *, died: bool) -> None:
        """The last move did not end in the app."""
        if self.attempt:
            self._learner.left(self.attempt, died=died)
            self.attempt = None

    def note_restart(self) -> None:
        self.starting = True

    def needs_restart(self) -> bool:
        return self._learner.needs_restart()

    def begin_last_round(self, *, may_reshuffle: bool) -> bool:
        """Call it when nothing is left to try. False if nothing has been tried since the last call either."""
        if self._on_last_round:
            return False
        self._on_last_round = True
        # On a form, what a button does depends on what was chosen before. So a tiny app is tried in a few orders.
        graph, rounds = self.graph, self.values.estimates.rounds
        has_form = any(control.role is Role.FIELD for control in graph.controls.values())
        if may_reshuffle and has_form and len(graph.states) <= _TINY_STATES and rounds < _MAX_RESHUFFLES:
            graph.forget(list(graph.outcomes))
            self.values.reshuffle()
        return True

    def retry(self, keys: Collection[ControlKey]) -> None:
        """Makes these controls untried again."""
        self.graph.forget(keys)
        for key in keys:
            self.values.retry(key)
        self.planner.reconsider(keys)

    def may_start_at_splash(self) -> bool:
        """Whether the start page has few controls, of which none has led to another page."""
        graph, start = self.graph, self.graph.states[self.graph.entry]
        reached = {graph.page(to) for key in start.keys for to in graph.outcomes.get(key, {}).values()}
        has_form = any(graph.controls[key].role is Role.FIELD for key in start.keys)
        return len(start.keys) <= _SPLASH_CONTROLS and not has_form and reached <= {start.page, NO_PAGE}

    def reopen(self, pages: set[PageId]) -> None:
        """These pages no longer block. So the controls that led to them, and all menus, count as untried again."""
        graph = self.graph
        keys = graph.leading_to(pages) | {key for key, control in graph.controls.items() if control.role is Role.MENU}
        graph.forget(keys)
        self.values.forget(keys)
        self.planner.reconsider(keys)
        self.discoveries.note_progress()
        self.back_stack.clear()
        self.starting |= not graph.states or graph.page(graph.entry) in pages
        self._on_last_round = False
