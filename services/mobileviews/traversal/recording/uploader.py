"""Turns one app's captures into dataset screens: hashed, uploaded if new, and registered."""

import asyncio
from collections.abc import Sequence

import msgspec

from mobileviews.android.apps import App
from mobileviews.android.captures import Capture
from mobileviews.android.facts import Facts
from mobileviews.android.phone import Phone
from mobileviews.model.fingerprints import fingerprint
from mobileviews.model.geometry import Box
from mobileviews.model.jobs import Lease
from mobileviews.model.language import language_of, text_of
from mobileviews.model.screens import Fingerprint, Screen
from mobileviews.model.steps import Scene
from mobileviews.model.system_windows import without_foreign_text
from mobileviews.storage.bucket import Bucket
from mobileviews.traversal.context import Context


class Uploader:
    def __init__(self, context: Context, lease: Lease, phone: Phone, app: App) -> None:
        self.size = lease.run.screens
        """How many screens the run has added to the dataset."""
        self._context = context
        self._lease = lease
        self._phone = phone
        self._app = app
        self._ids: dict[int, str] = {}

    async def keep(self, captures: Sequence[Capture]) -> list[str | None]:
        """Each capture's screen id, or None if it is no dataset screen. Safe to repeat after a failure."""
        pages = {each.key: each for each in reversed(captures) if each.scene is Scene.APP}
        if unknown := [each for key, each in reversed(pages.items()) if key not in self._ids]:
            prints = await asyncio.to_thread(lambda: [_fingerprint(each, self._app) for each in unknown])
            found = await self._context.dedup.find(prints)
            self._ids.update({capture.key: known for capture, known in zip(unknown, found, strict=True) if known})
            if new := {each: hashes for each, hashes in zip(unknown, prints, strict=True) if each.key not in self._ids}:
                origin = self._phone, self._app, self._context.bucket
                uploads = await asyncio.to_thread(lambda: [upload(each, *origin, new[each]) for each in new])
                screens, texts = zip(*uploads, strict=True)
                ids, self.size = await self._context.dedup.register(self._lease, screens, texts)
                self._ids.update(zip((each.key for each in new), ids, strict=True))
        return [self._ids.get(capture.key) if capture.scene is Scene.APP else None for capture in captures]


def upload(
    capture: Capture, phone: Phone, app: App, bucket: Bucket, hashes: Fingerprint | None = None
) -> tuple[Screen, str]:
    """Stores a capture's picture and tree. Returns the screen that names them, and its text for the index."""
    (dump, picture), facts = capture.frame.whole(), phone.facts
    display = display_of(capture, facts)
    text = text_of(dump.tree.of(app.package))
    screen = Screen(
        package=app.package,
        app_version=app.version,
        activity=capture.focus.activity,
        width=picture.width,
        height=picture.height,
        display_width=display.width,
        display_height=display.height,
        density=facts.density,
        language=facts.locale,
        device=phone.link.serial,
        model=facts.model,
        api_level=facts.api_level,
        captured_at=capture.time,
        restless=capture.restless,
        truncated=dump.tree.truncated,
        picture_key=bucket.put("pictures", picture.data, picture.suffix),
        tree_key=bucket.put("trees", without_foreign_text(dump.xml, app.package).encode(), "xml"),
        text_language=language_of(text, facts.locale),
        redacted=capture.redacted,
        **msgspec.structs.asdict(hashes or _fingerprint(capture, app)),
    )
    return screen, text


def _fingerprint(capture: Capture, app: App) -> Fingerprint:
    dump, picture = capture.frame.whole()
    return fingerprint(picture.data, dump.tree.of(app.package))


def display_of(capture: Capture | None, facts: Facts) -> Box:
    """The display as it was turned then, in the pixels that trees and taps use."""
    if capture and capture.display:
        return capture.display
    turned = capture and capture.frame.dump and capture.frame.dump.tree.rotation % 2
    return Box(0, 0, *(facts.size[::-1] if turned else facts.size))
