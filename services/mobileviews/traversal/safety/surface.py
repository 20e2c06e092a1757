"""Decides where on a screen a finger may land. Whoever chooses an action, it goes through here.

A control is forbidden by its risks or by a rule of the job. A touch must also land on the control that it is meant for,
on nothing that covers it, and on no forbidden one.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from mobileviews.model.actions import Action
from mobileviews.model.geometry import Box, BoxIndex, Point
from mobileviews.model.jobs import LANGUAGE_HIT, RISK_HIT
from mobileviews.model.policy import Policy, Risk, Rule
from mobileviews.model.views import Tree, View
from mobileviews.traversal.safety import rules, targets
from mobileviews.traversal.safety.control import LabelledControl
from mobileviews.traversal.safety.covers import find_covers, open_drawer
from mobileviews.traversal.safety.ids import risks_of_id
from mobileviews.traversal.safety.prompt import Prompt
from mobileviews.traversal.safety.risks import risks_of

_SPOTS = [(across, down) for down in (0.5, 0.2, 0.8) for across in (0.5, 0.2, 0.8, 0.06, 0.94)]
_MARGIN = 1 / 15  # Of the width, about 24 dp. A small control takes touches this far outside its bounds.
_BAR_SHARE = 0.2  # Another app's window up to this share of the display is a bar or a bubble, and takes touches.


class Surface:
    """The touchable views of one app's windows."""

    def __init__(self, tree: Tree, package: str, policy: Policy, activity: str = "") -> None:
        self.tree = tree.of(package)
        self._covers = find_covers(self.tree)
        self._covered = {view for view, boxes in self._covers.items() if not any(self._find_clear(view, boxes))}
        self.visible = [view for view in self.tree.views if view not in self._covered]
        flagged = list(filter(targets.is_flagged, self.visible))
        half = self.tree.windows[0].bounds.area / 2
        self.backdrops = {
            view for view in flagged if view.bounds.area > half and not (view.children or view.label or view.editable)
        }
        """What dims the page behind a drawer or a sheet, and closes it."""
        unflagged = targets.find_unflagged(self.tree, flagged, self.backdrops)
        self.guesses = set(unflagged) - self._covered
        """The views that do not say that they take touches, but may."""
        self.guessed = not flagged
        self.targets = flagged or [view for view in self.visible if view in self.guesses]
        """The flagged views, or else the guesses."""
        touchable = self.guesses.union(flagged)
        in_order = [view for view in self.visible if view in touchable]
        self.labels = targets.assign_labels(self.tree, self.visible, in_order, self.backdrops)
        """For each target and each guess, in document order, the labelled views that speak for it."""
        self._bars = [
            window.bounds
            for window in tree.windows
            if window.package != package and window.bounds.area <= _BAR_SHARE * tree.bounds.area
        ]
        self.prompt = self._read_prompt(flagged)
        self.matched = {
            name: {view for view, labels in self.labels.items() if rules.matches(rule, view, labels, activity)}
            for name, rule in policy.rules.items()
        }
        """The views that each of the job's rules fits, and those that each risk forbids."""
        self._policy = policy
        if tree.original:  # A hidden word may be the one that tells the risk, so the original is judged.
            original = Surface(tree.original, package, policy, activity)
            twins = dict(zip(original.tree.views, self.tree.views, strict=True))
            self.matched = {name: {twins[view] for view in views} for name, views in original.matched.items()}
            self.forbidden: set[View] = {twins[view] for view in original.forbidden}
            self._original: Surface | None = original
        else:
            self.forbidden, self._original = self._forbid(), None

    @cached_property
    def is_dialog(self) -> bool:
        top = self.tree.windows[-1].bounds
        inset = top.top > 0.15 * top.bottom or (top.left > 0 and top.top > 0)
        return inset or any(view.kind.endswith("Dialog") for view in self.tree.views)

    @cached_property
    def web_title(self) -> str:
        """That of the web page on the screen, if there is one."""
        return next((view.label for view in self.tree.views if view.kind == "WebView"), "")

    @cached_property
    def has_open_drawer(self) -> bool:
        return any(map(open_drawer, self.tree.views))

    def label(self, target: View) -> str:
        """A link's description may run all its texts together, so a text inside it is preferred, but not a counter."""
        labels = self.labels[target]
        texts = [*filter(None, (view.text.strip() for view in labels)), *(view.label for view in labels)]
        return next((text for text in texts if any(map(str.isalpha, text))), texts[0] if texts else "")

    def aim(self, target: View) -> Point | None:
        """Where to touch the target, or None if it is forbidden or cannot be hit safely."""
        if target in self.forbidden:
            return None
        # A touch on a view that takes no clicks itself goes on to the view that holds it.
        if not target.clickable and not target.editable and target.parent in self._forbidden_holders:
            return None
        # Document order is not always drawing order, so any forbidden view counts unless it merely holds this one.
        hazards = [*_beside(target, self._hazards(target)), *self._bars, *self._covers.get(target, ())]
        hazards = [box for box in hazards if box.overlaps(target.bounds)]
        covers = _beside(target, self._find_later(target))
        margin = int(_MARGIN * self.tree.bounds.width)
        for boxes in ([box.grown(margin) for box in covers], covers):
            if point := next(self._find_clear(target, [*hazards, *boxes]), None):
                return point
        # A sibling that covers it whole may be a transparent layer; its own children surely take the touch.
        inner = [view.bounds for view in target.walk() if view in self.labels and view is not target]
        return next(self._find_clear(target, [*hazards, *inner]), None)

    def is_harmless(self, point: Point) -> bool:
        """For a touch that is aimed at no target: whether it can land on nothing forbidden, and agree to no risk."""
        hazards = [view.bounds for view in self.forbidden] + self._bars
        prompt = (self._original or self).prompt
        asks = (prompt.asks or prompt.subjects) and not prompt.is_harmless
        return self._is_clear(point, hazards) and not (asks and self._policy.forbids(prompt.subjects or {Risk.UNKNOWN}))

    @staticmethod
    def _is_clear(point: Point, boxes: Collection[Box]) -> bool:
        return not (boxes and any(point in box for box in boxes))

    def _find_clear(self, view: View, boxes: Collection[Box]) -> Iterator[Point]:
        """The spots of the view that lie in none of the boxes, best first."""
        return (point for spot in _SPOTS if self._is_clear(point := view.bounds.at(*spot), boxes))

    def _find_later(self, target: View) -> list[View]:
        """The views that overlap the target, and may get its touch."""
        if target in self.backdrops:  # The panel on it may come before it in the document.
            later = [view for view in self.tree.views if view.scrollable or view in self.labels]
            return [view for view in later if view not in self.backdrops and view.bounds.overlaps(target.bounds)]
        place = self._places.get(target, -1)
        later = [self.targets[each] for each in self._target_index.find(target.bounds) if each > place]
        return [view for view in later if view not in self.backdrops]

    def _hazards(self, target: View) -> list[View]:
        """The forbidden views that overlap the target."""
        views, index = self._hazard_index
        return [views[each] for each in index.find(target.bounds)]

    @cached_property
    def _places(self) -> dict[View, int]:
        return {view: index for index, view in enumerate(self.targets)}

    @cached_property
    def _target_index(self) -> BoxIndex:
        return BoxIndex(view.bounds for view in self.targets)

    @cached_property
    def _hazard_index(self) -> tuple[list[View], BoxIndex]:
        views = list(self.forbidden - self.guesses)
        return views, BoxIndex(view.bounds for view in views)

    @cached_property
    def _forbidden_holders(self) -> dict[View | None, View]:
        return self.tree.find_holders(self.forbidden.__contains__) if self.forbidden else {}

    def _read_prompt(self, flagged: list[View]) -> Prompt:
        """A sheet or a panel in the page's own window is read as a dialog, but a drawer is not."""
        hides_controls = any(map(targets.is_flagged, self._covered))
        is_sheet = (bool(self.backdrops) or hides_controls) and not self.has_open_drawer
        labels = {view: self.labels[view] for view in flagged}
        return Prompt(self.tree, labels, self.visible, is_dialog=self.is_dialog, is_sheet=is_sheet)

    def _forbid(self) -> set[View]:
        policy, window = self._policy, self.tree.windows[0].bounds
        allowed = set().union(*(self.matched[f"allow {rule}"] for rule in policy.allow))
        forbidden = set().union(*(self.matched[f"block {rule}"] for rule in policy.block))
        for view in self.labels.keys() - self.backdrops - allowed:
            for risk in risks_of(LabelledControl(view, self.labels[view], self.prompt, window)).difference(
                policy.permit
            ):
                forbidden.add(view)
                if view not in self.guesses:
                    self.matched.setdefault(f"{RISK_HIT}{risk}", set()).add(view)
        if language := self.prompt.uncovered_language:
            self.matched[f"{LANGUAGE_HIT}{language}"] = forbidden
        return forbidden - allowed


def _beside(target: View, views: list[View]) -> list[Box]:
    """The bounds of those views that do not hold the target."""
    above = set(target.ancestors()) if views else set()
    return [view.bounds for view in views if view not in above]


def may_open(entry_point: Action, policy: Policy) -> bool:
    """Whether a deep link or activity is safe to start, by its name and by the job's rules for activities."""

    def named(by: Iterable[Rule]) -> bool:
        return any(
            rule == Rule(activity=rule.activity) and rules.names_activity(rule.activity, entry_point.activity)
            for rule in by
            if rule.activity
        )

    words = [entry_point.activity.rpartition(".")[2], *re.split(r"[/:.]+", entry_point.text)]
    risky = any(policy.forbids(risks_of_id(word)) for word in words)
    return named(policy.allow) or not (risky or named(policy.block))
