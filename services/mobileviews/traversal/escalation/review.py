"""An app that waits at its wall, while a reviewer works its screen."""

import asyncio
import contextlib

from mobileviews.android.captures import Capture
from mobileviews.errors import DeviceError, NotFoundError, UnavailableError
from mobileviews.model.actions import Action
from mobileviews.model.events import LiveView
from mobileviews.model.geometry import Box
from mobileviews.model.steps import Chooser
from mobileviews.model.walls import WallState
from mobileviews.rpc.clients.interventions import InterventionsClient
from mobileviews.traversal.explorer import Move
from mobileviews.traversal.stepper import Stepper

_POLL_SECONDS = 0.5


class Review:
    def __init__(self, run: int, stepper: Stepper) -> None:
        self.run = run
        self._stepper = stepper
        self._turn = asyncio.Lock()
        self._open = True

    async def wait_for_resolution(self, queue: InterventionsClient) -> bool:
        """Until the claim is resolved or runs out. Returns whether the crawl is to go on."""
        state = WallState.CLAIMED
        try:
            while state is WallState.CLAIMED:
                await asyncio.sleep(_POLL_SECONDS)
                with contextlib.suppress(UnavailableError):  # The lease's fence bounds an outage.
                    state = (await queue.get(self.run)).state
        except NotFoundError:  # Its job was cancelled.
            return False
        finally:
            async with self._turn:
                self._open = False
        return state is WallState.RESUMED

    async def use(self, action: Action | None) -> LiveView:
        """Performs the reviewer's action, if any. A person is not bound by the safety rules."""
        async with self._turn:
            if not self._open:
                raise DeviceError("the review is over")
            await (self._stepper.take(Move(action), Chooser.PERSON) if action else self._stepper.look())
            return live_view(self._stepper.live, self._stepper.display)


def live_view(capture: Capture | None, display: Box) -> LiveView:
    dump, picture = (capture.frame.dump, capture.frame.picture) if capture else (None, None)
    return LiveView(
        picture=picture.data if picture else b"",
        tree=dump.xml if dump else "",
        package=capture.focus.package if capture else "",
        activity=capture.focus.activity if capture else "",
        display_width=display.width,
        display_height=display.height,
    )
