"""What the model may see and do on a page of the store that no rule knows. Nothing here is recorded."""

import asyncio
from collections.abc import Awaitable, Callable

from mobileviews.android.captures import Capture
from mobileviews.android.phone import Phone
from mobileviews.android.watch import Watcher
from mobileviews.errors import InputError
from mobileviews.model.actions import Action, Gesture, Key
from mobileviews.model.geometry import Box
from mobileviews.model.steps import Chooser, Scene
from mobileviews.traversal.explorer import Move, Observation
from mobileviews.traversal.privacy.private_text import PrivateText
from mobileviews.traversal.privacy.redaction import Redactor
from mobileviews.traversal.provision.pages import EMAIL, State, own_bottom, read_page, tree_of
from mobileviews.traversal.recording.uploader import display_of


class StoreEnvironment:
    def __init__(self, phone: Phone, watcher: Watcher, act: Callable[[Action], Awaitable[None]]) -> None:
        self.capture: Capture | None = None
        """With the device's Google account hidden."""
        self.known = False
        """Whether the rules know the page now. The model is then shown nothing more, and so never a price."""
        self._phone = phone
        self._watcher = watcher
        self._act = act
        self._private = PrivateText()
        self._redactor = Redactor(self._private)

    @property
    def display(self) -> Box:
        return display_of(self.capture, self._phone.facts)

    async def take(self, move: Move, chooser: Chooser) -> Observation:  # noqa: ARG002 - as in `Environment`
        action, bottom = move.action, own_bottom(tree_of(self.capture))
        own_tap = action.gesture is Gesture.TAP and action.point and action.point.y < bottom
        if self.known or not (own_tap or action.key is Key.BACK):
            raise InputError("only go back, or tap above the page's first section")
        await self._act(action)
        return await self.look(expect_change=True)

    async def look(self, *, expect_change: bool = False) -> Observation:
        capture = await self._watcher.settle(expect_change=expect_change)
        tree = tree_of(capture)
        self.known = read_page(tree).state is not State.UNKNOWN
        for view in tree.views:
            for address in EMAIL.findall(f"{view.text}\n{view.description}"):
                self._private.add(address)
        self.capture = await asyncio.to_thread(self._redactor.capture, capture, display_of(capture, self._phone.facts))
        if self.known:
            return Observation(Scene.OUTSIDE)
        focus = capture.focus
        return Observation(capture.scene, tree_of(self.capture), focus.activity, focus.package)
