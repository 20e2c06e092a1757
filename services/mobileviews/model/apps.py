"""What a store or a list says of an app, and where the app can be had."""

from collections.abc import Sequence

from msgspec import Struct

from mobileviews.model.names import Package

PLAY_CATEGORIES = (
    "ART_AND_DESIGN", "AUTO_AND_VEHICLES", "BEAUTY", "BOOKS_AND_REFERENCE", "BUSINESS", "COMICS", "COMMUNICATION",
    "DATING", "EDUCATION", "ENTERTAINMENT", "EVENTS", "FINANCE", "FOOD_AND_DRINK", "GAME", "HEALTH_AND_FITNESS",
    "HOUSE_AND_HOME", "LIBRARIES_AND_DEMO", "LIFESTYLE", "MAPS_AND_NAVIGATION", "MEDICAL", "MUSIC_AND_AUDIO",
    "NEWS_AND_MAGAZINES", "PARENTING", "PERSONALIZATION", "PHOTOGRAPHY", "PRODUCTIVITY", "SHOPPING", "SOCIAL",
    "SPORTS", "TOOLS", "TRAVEL_AND_LOCAL", "VIDEO_PLAYERS", "WEATHER",
)  # fmt: skip
BUCKET = "bucket:"
FDROID = "fdroid:"


class AppInfo(Struct, frozen=True, kw_only=True, omit_defaults=True):
    package: Package
    title: str = ""
    category: str = ""
    rating: float | None = None
    installs: int | None = None
    price: str = ""
    """As the store shows it, such as `$2.99`; `0` if the app is free, and empty if that is unknown."""
    version: str = ""
    extra: dict[str, str] = {}
    """A list's other columns."""


class Needs(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a build asks of a device."""

    min_sdk: int = 1
    abis: tuple[str, ...] = ()
    """Any one will do. Empty if there is no native code."""

    def unmet(self, api_level: int, abis: Sequence[str]) -> str | None:
        """Why such a device cannot run the build, or None if it can."""
        if api_level < self.min_sdk:
            return f"needs API level {self.min_sdk}, and the device has {api_level}"
        if self.abis and not set(self.abis).intersection(abis):
            return f"needs {' or '.join(self.abis)}, and the device runs {', '.join(abis)}"
        return None


class Source(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One build of an app."""

    location: str
    """An absolute path, a URL, `bucket:KEY`, or `fdroid:URL` for a repository that is yet to be asked."""
    sha256: str = ""
    needs: Needs = Needs()
    """As far as they are known before the file is fetched."""

    @property
    def is_url(self) -> bool:
        return self.location.startswith(("http://", "https://"))

    @property
    def is_local(self) -> bool:
        return not self.is_url and not self.location.startswith((BUCKET, FDROID))


class Entry(Struct, frozen=True, omit_defaults=True):
    """An app in a list."""

    info: AppInfo
    sources: tuple[Source, ...] = ()
    """Best first. With none, the app comes from the device or its store."""

    def source_for(self, api_level: int, abis: Sequence[str]) -> Source | None:
        return next((each for each in self.sources if not each.needs.unmet(api_level, abis)), None)
