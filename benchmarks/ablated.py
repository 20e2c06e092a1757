"""The default explorer with one idea switched off, for `mobileviews crawl --explorer ablated:IDEA`."""

from dataclasses import fields

from mobileviews.traversal.explorer import DefaultExplorer, Heuristics

IDEAS = {"nothing": {}, **{each.name: {each.name: False} for each in fields(Heuristics)}}


def __getattr__(idea: str) -> type[DefaultExplorer]:
    if idea not in IDEAS:
        raise AttributeError(idea)
    return type(idea, (DefaultExplorer,), {"heuristics": Heuristics(**IDEAS[idea])})
