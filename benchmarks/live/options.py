"""The options that the live benchmark's commands share."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "mobileviews-benchmark")


def _positive(word: str) -> int:
    if not word.isdecimal() or not int(word):
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number above 0")
    return int(word)


def add_apps(parser: argparse.ArgumentParser, default: Sequence[str]) -> None:
    parser.formatter_class = argparse.ArgumentDefaultsHelpFormatter
    parser.add_argument("--apps", nargs="+", default=default, help="apps, groups of apps, or app folders")
    parser.add_argument("--cache", type=Path, default=_CACHE, help="where the apps are installed")


def add_crawls(parser: argparse.ArgumentParser, *, seeds: Sequence[int], seconds: int, actions: int) -> None:
    parser.add_argument("out", type=Path, help="a folder for the scores; a run that was cut off goes on in it")
    parser.add_argument("--seeds", nargs="+", type=int, default=seeds, help="one crawl for each")
    parser.add_argument("--seconds", type=_positive, default=seconds, help="a crawl gets at least this long")
    parser.add_argument(
        "--actions", type=int, default=actions, help="on a large app, MobileViews also gets at least this many"
    )
    parser.add_argument("--parallel", type=_positive, default=3, help="phones at once")
    parser.add_argument("--heavy", action="store_true", help="slow trees and quick pictures, as on heavy pages")
    parser.add_argument("--keep", action="store_true", help="keep each crawl's dataset beside its score")
    parser.add_argument("--report", action="store_true", help="run nothing, and report the crawls that have ended")
