"""What a store or a list says of an app."""

from msgspec import Struct

from mobileviews.model.names import Package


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
