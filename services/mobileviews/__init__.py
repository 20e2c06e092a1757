"""Crawl Android apps into datasets of screenshots, view hierarchies and trajectories.

`open_dataset` reads one from Python. It is imported on first use, so that the command starts quickly.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mobileviews.dataset.api import Dataset, open_dataset

__all__ = ["Dataset", "open_dataset"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module("mobileviews.dataset.api"), name)
