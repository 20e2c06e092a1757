"""What the explorer is told, and what it answers."""

from dataclasses import dataclass

from mobileviews.model.actions import Action
from mobileviews.model.steps import Scene
from mobileviews.model.views import Tree


@dataclass(frozen=True)
class Observation:
    scene: Scene
    tree: Tree | None = None
    """All windows, the system's included."""
    activity: str = ""
    foreground: str = ""
    """The package in front."""
    restless: bool = False
    keyboard: bool = False
    ascii_only: bool = False
    """The device cannot type other text."""
    problem: str = ""
    """Why there is no tree."""


@dataclass(frozen=True)
class Move:
    action: Action
    expect_change: bool = False
    """If nothing happens at first, the app is more likely slow than unmoved, and worth waiting for."""
    routine: bool = False
    """It retraces a known way, so the screen that it leads to needs no close look."""
