"""The view hierarchy of a screen."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from mobileviews.lexicon import Concept, says
from mobileviews.model.geometry import Box

SYSTEM_UI = "com.android.systemui"
FIELD_CLASSES = ("EditText", "AutoCompleteTextView")


@dataclass(slots=True, eq=False)
class View:
    """One node. Views compare by identity, so that they can key the tables built over a tree."""

    class_name: str
    bounds: Box
    package: str = ""
    resource_id: str = ""
    text: str = ""
    description: str = ""
    hint: str = ""
    checkable: bool = False
    checked: bool = False
    clickable: bool = False
    enabled: bool = True
    focusable: bool = False
    focused: bool = False
    scrollable: bool = False
    long_clickable: bool = False
    password: bool = False
    selected: bool = False
    drawing_order: int = 0
    """Among its siblings, from 1. Only some dumps tell it."""
    parent: "View | None" = field(default=None, repr=False)
    children: list["View"] = field(default_factory=list, repr=False)

    @property
    def label(self) -> str:
        """In a tree from the capture server, each emoji has become two dots."""
        return self.text.strip() or self.description.strip()

    @property
    def kind(self) -> str:
        """The class without its package, such as `Button`."""
        return self.class_name.rpartition(".")[2]

    @property
    def name(self) -> str:
        """The resource id without its package, such as `search_button`."""
        return self.resource_id.rpartition("/")[2]

    @property
    def editable(self) -> bool:
        """A dump has no such flag, so the class has to tell."""
        return self.class_name.endswith(FIELD_CLASSES)

    @property
    def filled(self) -> bool:
        """Whether it is a field that may hold something. An empty one gives its hint as its text."""
        if not self.editable or self.text in {"", self.hint}:
            return False
        prompts = [Concept.FIELD_PROMPT, *[Concept.PASSWORD_FIELD] * self.password]
        return bool(self.hint or not says(self.text, *prompts))  # A stock dump has no hints.

    def walk(self) -> Iterator["View"]:
        """This view and all inside it, in document order."""
        pending = [self]
        while pending:
            view = pending.pop()
            yield view
            if view.children:
                pending += view.children[::-1]

    def lineage(self) -> Iterator["View"]:
        """This view, and then its ancestors."""
        view: View | None = self
        while view:
            yield view
            view = view.parent

    def ancestors(self) -> Iterator["View"]:
        return self.parent.lineage() if self.parent else iter(())


@dataclass(frozen=True)
class Tree:
    """The windows on a display, largest first: a dump has no stacking order, and pop-ups are the small ones."""

    windows: tuple[View, ...]
    rotation: int = 0
    truncated: bool = False
    original: "Tree | None" = field(default=None, repr=False)
    """If private text is hidden in this tree: the same views as captured. Only the safety rules may read it."""

    @cached_property
    def views(self) -> list[View]:
        return [view for window in self.windows for view in window.walk()]

    @cached_property
    def bounds(self) -> Box:
        """From the display's origin to the far corner of the windows."""
        right = max((window.bounds.right for window in self.windows), default=0)
        return Box(0, 0, right, max((window.bounds.bottom for window in self.windows), default=0))

    @cached_property
    def digest(self) -> str:
        """Covers all that the views say, except the system bars, whose clock and icons are no part of a screen."""
        facts = [
            (
                (view.package, view.class_name, view.resource_id, view.text, view.description, len(view.children)),
                (view.bounds.left, view.bounds.top, view.bounds.right, view.bounds.bottom),
                (view.checked, view.clickable, view.enabled, view.focused, view.selected),
            )
            for view in self.views
            if view.package != SYSTEM_UI
        ]
        return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]

    def of(self, package: str) -> "Tree":
        """Only that app's windows."""
        if package not in self._parts:
            windows = tuple(window for window in self.windows if window.package == package)
            original = self.original and self.original.of(package)
            self._parts[package] = Tree(windows, self.rotation, self.truncated, original)
        return self._parts[package]

    def find_holders(self, is_holder: Callable[[View], bool]) -> dict[View | None, View]:
        """For each view, the nearest holder among itself and its ancestors, if there is one."""
        holders: dict[View | None, View] = {}
        for view in self.views:
            if holder := view if is_holder(view) else holders.get(view.parent):
                holders[view] = holder
        return holders

    @cached_property
    def _parts(self) -> dict[str, "Tree"]:
        return {}
