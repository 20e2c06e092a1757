"""An app for every number. The first three are complete and fixed; the rest vary."""

import functools
import random
from dataclasses import replace

from mobileviews.simulator.apps import browsing, personal
from mobileviews.simulator.apps.script import Script
from mobileviews.simulator.apps.topics import TOPICS
from mobileviews.simulator.spec.app import App, Language, Page
from mobileviews.simulator.spec.effects import destination
from mobileviews.simulator.spec.widgets import Row

_FIXED_LANGUAGES: tuple[Language, ...] = ("en", "zh", "en")
_BEHIND_LOGIN = 2
# Only rows lead to these pages and no page depends on them, so any may be left out.
_OPTIONAL = ("about", "account", "edit", "help", "nearby", "notifications", "reviews", "trending", "wallet")


def package_of(number: int) -> str:
    """The package of `generate_app(number)`, without building the app."""
    if number < 0:
        raise ValueError(f"apps are numbered from 0, so there is no app {number}")
    lap, index = divmod(number, len(TOPICS))
    return f"org.example.{TOPICS[index].slug}{lap + 1 if lap else ''}"


def _without(pages: list[Page], dropped: list[str]) -> list[Page]:
    return [
        replace(
            page, widgets=[w for w in page.widgets if not (isinstance(w, Row) and destination(w.effect) in dropped)]
        )
        for page in pages
        if page.name not in dropped
    ]


@functools.lru_cache(maxsize=512)
def generate_app(number: int, language: Language | None = None) -> App:
    """The same app for the same number. 0 is English, 1 is Chinese, and 2 lies behind a login.

    `language` gives it in translation.
    """
    package, topic, rng = package_of(number), TOPICS[number % len(TOPICS)], random.Random(number)
    varied = number >= len(_FIXED_LANGUAGES)
    if varied:
        script = Script(topic, "zh" if rng.random() < 0.35 else "en", tuple(rng.sample(topic.items, len(topic.items))))
    else:
        script = Script(topic, _FIXED_LANGUAGES[number], topic.items)
    script = replace(script, language=language or script.language)
    pages = [
        *([personal.login_page(script)] if number == _BEHIND_LOGIN else []),
        *browsing.home_pages(script),
        *browsing.explore_pages(script),
        *browsing.item_pages(script),
        *personal.profile_pages(script),
        *personal.settings_pages(script),
    ]
    return App(
        package,
        _without(pages, rng.sample(_OPTIONAL, rng.randint(0, len(_OPTIONAL)))) if varied else pages,
        tabs=browsing.tabs(script),
        language=script.language,
        hue=rng.randrange(0, 360, 5) if varied else topic.hue,
        dark=varied and rng.random() < 0.25,
        motif=topic.motif,
        version_name=f"{number % 7 + 1}.{number % 10}.0",
        version_code=(number % 7 + 1) * 100 + number % 10,
    )
