"""What is known of one control: what it says, what kind it is, and where it stands."""

import itertools
from functools import cached_property

from mobileviews.lexicon import Concept, read, says
from mobileviews.model.geometry import Box
from mobileviews.model.views import View
from mobileviews.traversal.safety.ids import words_of_id
from mobileviews.traversal.safety.prompt import Prompt
from mobileviews.traversal.safety.targets import is_level

_NO_COMMANDS = ("ImageButton", "RadioButton", "ToggleButton", "CompoundButton", "ActionButton")
_BAR = 0.13  # The share of a window's height, at its top and at its bottom, that holds bars.
_ICON = 0.2  # Of the window's width. A wider view without text is a picture.
_BAR_DEPTH = 3


class LabelledControl:
    """A target with its labels, on the screen whose `prompt` it may answer."""

    def __init__(self, view: View, labels: list[View], prompt: Prompt, window: Box) -> None:
        self.view = view
        self.prompt = prompt
        self._window = window
        self.texts = list(
            dict.fromkeys(text for each in labels for text in (each.text, each.description) if text.strip())
        )
        self.title = next((text for text in self.texts if read(text).words), "")
        """The first of its texts that has a word."""
        self.first_shown = next((each.text for each in labels if each.text.strip()), "")
        """In a web page, a link's tooltip comes before what it shows."""
        self.has_text = any(read(each.text).words for each in labels)
        """It shows words, and has not merely a description."""
        self.is_informative = bool(self.title) and not says(self.title, Concept.ICON_NAME)
        self.is_button = view.kind.endswith("Button") and not view.kind.endswith(_NO_COMMANDS)
        self.is_row = len(self.texts) > 1 and not self.is_button and bool(self.title)
        self.is_small = view.bounds.width <= _ICON * window.width

    def says(self, *concepts: Concept) -> bool:
        return says(self.title, *concepts)

    @property
    def name(self) -> str:
        """The words of its id."""
        return words_of_id(self.view.name)

    @cached_property
    def is_tab(self) -> bool:
        """One of several siblings side by side, of which one is selected."""
        siblings = self.view.parent.children if self.view.parent else []
        side_by_side = len(siblings) > 1 and is_level(siblings[0].bounds, siblings[1].bounds)
        return side_by_side and self.view.parent in self.prompt.tab_strips

    @property
    def is_in_tab_bar(self) -> bool:
        """Its holder must say so, since a row of "Like" and "Share" may have a selected one too."""
        holders = itertools.islice(self.view.ancestors(), _BAR_DEPTH)
        return self.is_tab and any(
            says(words_of_id(f"{each.kind} {each.name}"), Concept.NAVIGATION) for each in holders
        )

    @property
    def is_in_bar(self) -> bool:
        """Or where a floating button stands."""
        centre, corner = self.view.bounds.centre, self._window.at(0.75, 0.75)
        return centre not in self._window.inset(0, _BAR) or (centre.x > corner.x and centre.y > corner.y)

    @property
    def is_in_corner(self) -> bool:
        """Where Android has Back or the menu: at the top left, or for Arabic at the top right."""
        centre, window = self.view.bounds.centre, self._window
        edge = window.right - centre.x if "ar" in self.prompt.languages else centre.x - window.left
        return not self.prompt.is_dialog and edge < _ICON * window.width and centre.y < window.at(0, _BAR).y
