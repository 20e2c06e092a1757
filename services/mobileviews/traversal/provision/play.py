"""Installs an app by working Google Play's page for it. It never buys. Only the package manager confirms an install."""

import asyncio
import time
from collections import Counter
from typing import NoReturn

from msgspec.structs import replace

from mobileviews.android import apps, packages
from mobileviews.android.captures import Capture
from mobileviews.android.packages import NoSpaceError, UnfitError
from mobileviews.android.phone import Phone
from mobileviews.errors import NotInstalledError
from mobileviews.model.actions import Action, Direction, Gesture, Key
from mobileviews.model.jobs import Lease
from mobileviews.model.views import Tree
from mobileviews.model.walls import Trigger
from mobileviews.traversal.context import Context
from mobileviews.traversal.escalation.model_agent import ModelAgent
from mobileviews.traversal.provision.owned_apps import OwnedApps
from mobileviews.traversal.provision.pages import (
    STORE,
    State,
    StorePage,
    find_cancel,
    own_views,
    quote,
    read_page,
    tree_of,
)
from mobileviews.traversal.provision.store_environment import StoreEnvironment

MAX_SECONDS = 1800
_STALL = 30  # How long a download may stand still, in launch timeouts.
_TRIES = {
    State.OFFERED: 2,
    State.PROMPT: 4,
    State.SETUP: 2,
    State.PAYMENT_OPTIONS: 6,
    State.OFFLINE: 6,
    State.UNKNOWN: 6,
}
_HOME = Action(Gesture.KEY, key=Key.HOME)


class SignedOutError(UnfitError):
    """The device's store is of no use for any app."""


class PlayInstall:
    def __init__(self, context: Context, lease: Lease, phone: Phone, owned: OwnedApps) -> None:
        self._arbiter = context.arbiter
        self._timeouts = context.pace.timeouts
        self._lease = lease
        self._package = lease.run.package
        self._phone = phone
        self._owned = owned
        self._watcher = phone.watch(STORE, self._timeouts)
        self._tries: Counter[State] = Counter()
        self._store = f"Google Play on {phone.link.serial}"

    async def run(self) -> None:
        try:
            await self._work()
        except NotInstalledError:
            await self._phone.perform(_HOME)  # So that the next app's turn cannot begin on this page.
            raise
        await self._owned.confirm(self._package)
        await self._phone.perform(_HOME)

    async def _work(self) -> None:
        capture = await self._open()
        began = since = time.monotonic()
        last: tuple[State, str] | None = None
        while not await packages.is_installed(self._phone.link, self._package):
            tree = tree_of(capture)
            page, now = read_page(tree), time.monotonic()
            seen = (page.state, tree.digest if page.state is State.DOWNLOADING else "")
            last, since = seen, since if seen == last else now
            if now - began > MAX_SECONDS or now - since > _STALL * self._timeouts.launch:
                await self._cancel(tree)
            if await self._answer(page, capture, stuck=now - since > self._timeouts.launch):
                since = time.monotonic()
            await asyncio.sleep(max(2 * self._timeouts.lag, 0.05))
            capture = await self._watcher.settle()

    async def _answer(self, page: StorePage, capture: Capture, *, stuck: bool) -> bool:
        """Returns whether it did anything. Cancel takes the place of Install, so a second tap has to wait."""
        if failure := self._refusal(page):
            await self._owned.disown(self._package)
            raise failure
        first = page.state in {State.OFFERED, State.SETUP} and not self._tries[page.state]
        prompt = first or page.state in {State.PROMPT, State.PAYMENT_OPTIONS}
        if page.state not in _TRIES or not (stuck or prompt):
            return False
        self._tries[page.state] += 1
        if self._tries[page.state] > _TRIES[page.state]:
            raise self._given_up(page, capture)
        if page.state is State.OFFLINE:
            await self._open()
        elif page.view and page.state is State.PAYMENT_OPTIONS:
            box = page.view.bounds
            await self._act(Action(Gesture.SCROLL, box.at(0.5, 0.85), box.at(0.5, 0.15), Direction.DOWN))
        elif page.view:
            await self._act(Action(Gesture.TAP, page.view.bounds.centre))
        else:
            await self._ask_model(page, capture)
        return True

    async def _ask_model(self, page: StorePage, capture: Capture) -> None:
        environment, policy = StoreEnvironment(self._phone, self._watcher, self._act), self._lease.policy
        if Trigger.STORE in policy.walls.ignore:
            raise self._given_up(page, capture)
        strict = replace(
            self._lease, policy=replace(policy, permit=(), allow=())
        )  # The job's permits are for its app, not the store.
        agent = ModelAgent(self._arbiter, strict, environment, Trigger.STORE, STORE)
        await agent.run(await environment.look(), policy.arbiter.retries, lambda _: environment.known)
        if not environment.known:
            raise UnfitError(f"{self._given_up(page, capture)}; {agent.problem}")

    def _refusal(self, page: StorePage) -> NotInstalledError | None:
        label = page.view.label[:40] if page.view else ""
        return {
            State.PAID: NotInstalledError(f"is a paid app ({label}), and is never bought"),
            State.NOT_FOUND: NotInstalledError("was not found on Google Play"),
            State.NOT_HERE: UnfitError(f"is not available in the country of {self._store}"),
            State.INCOMPATIBLE: UnfitError(f"is not compatible with {self._phone.link.serial}, says Google Play"),
            State.SIGNED_OUT: SignedOutError(f"{self._store} is not signed in"),
            State.NO_SPACE: NoSpaceError(self._phone.link.serial),
        }.get(page.state)

    def _given_up(self, page: StorePage, capture: Capture) -> UnfitError:
        if page.state is State.OFFLINE:
            return UnfitError(f"{self._store} is offline")
        if page.state is State.OFFERED:
            return UnfitError(f"{self._store} did not start the download")
        if page.state in {State.SETUP, State.PAYMENT_OPTIONS}:
            return UnfitError(
                f'{self._store} wants its account set up: install any free app by hand, and choose "Skip"'
            )
        labels = quote(own_views(tree_of(capture)))
        return UnfitError(f"{self._store} shows a page that is not known: {labels or capture.focus.package}")

    async def _open(self) -> Capture:
        if refusal := await apps.open_link(self._phone.link, f"market://details?id={self._package}", STORE):
            raise SignedOutError(f"{self._store} does not open: {refusal}")
        return await self._watcher.settle(launching=True)

    async def _act(self, action: Action) -> None:
        await self._owned.expect(self._package, MAX_SECONDS)
        await self._phone.perform(action)

    async def _cancel(self, tree: Tree) -> NoReturn:
        if cancel := find_cancel(tree):
            await self._phone.perform(Action(Gesture.TAP, cancel.bounds.centre))
        raise UnfitError(f"{self._store} did not finish the download")
