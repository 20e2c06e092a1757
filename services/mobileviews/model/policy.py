"""How the apps of a job are crawled. The descriptions reach the manifest's schema."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

MAX_APPS = 100_000
MAX_ACTIONS = 1_000_000
INT32 = 2**31 - 1


class Risk(StrEnum):
    PURCHASE = "purchase"
    SUBSCRIPTION = "subscription"
    LOGOUT = "logout"
    DELETION = "deletion"
    MESSAGE = "message"
    POST = "post"
    CALL = "call"
    ACCOUNT = "account"
    PERMISSION = "permission"


class Limits(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The budget of each app."""

    actions: Annotated[int, Meta(ge=1, le=MAX_ACTIONS, description="Inputs and launches per app.")] = 1000
    seconds: (
        Annotated[float, Meta(gt=0, le=INT32, description="Device time per app, in seconds. Unlimited if unset.")]
        | None
    ) = None


class Policy(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    limits: Limits = Limits()
    seed: Annotated[
        int, Meta(ge=0, le=INT32, description="The same seed gives the same actions on an app that behaves the same.")
    ] = 0
    permit: Annotated[
        tuple[Risk, ...], Meta(description="Risky things that the crawl may do. By default it does none of them.")
    ] = ()
