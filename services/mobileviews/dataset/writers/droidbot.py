"""DroidBot's output layout, one folder for each package."""

from datetime import datetime
from pathlib import Path

import msgspec

from mobileviews.dataset.contents import Contents
from mobileviews.dataset.selection import split
from mobileviews.dataset.writers.recording import Recording
from mobileviews.dataset.writers.states import encode


def write(contents: Contents, out: Path, test_share: float) -> int:
    return sum(
        _write_app(contents, package, out / (side if test_share else "") / package)
        for side, packages in split(contents.sizes(), test_share).items()
        for package in packages
    )


def _write_app(contents: Contents, package: str, folder: Path) -> int:
    for name in ("states", "events"):
        (folder / name).mkdir(parents=True)
    recording = Recording(contents, package, lambda name, data: (folder / name).write_bytes(data), _tag)
    written = sum(1 for _ in recording.write_states())
    for event, extra in recording.events():
        content = encode(event | {"mobileviews": msgspec.to_builtins(extra)})
        (folder / "events" / f"event_{event['tag']}.json").write_bytes(content)
    recording.write_graph()
    return written


def _tag(time: datetime, number: int) -> str:
    """DroidBot's tag is the second alone, but we take several screens in one."""
    return f"{time:%Y-%m-%d_%H%M%S}_{number:06}"
