"""The device settings that a crawl needs, and their way back.

The old values are written to the device before anything changes, and removed only once they are restored. So after
a kill, the next start finds them there, whichever machine it runs on.
"""

import shlex

import msgspec

from mobileviews.android.link import WORKSPACE, Link

RECORD = f"{WORKSPACE}-settings.json"
WANTED = {
    "global window_animation_scale": "0",
    "global transition_animation_scale": "0",
    "global animator_duration_scale": "0",
    "global stay_on_while_plugged_in": "7",
    "global heads_up_notifications_enabled": "0",  # They would put the owner's messages into screenshots.
    "system screen_off_timeout": "1800000",
    "system accelerometer_rotation": "0",
    "system user_rotation": "0",
}
_UNSET = "null"


async def prepare(link: Link) -> None:
    if await _read_record(link) is None:
        await link.push(RECORD, msgspec.json.encode(await read_current(link)))
    await _write(link, WANTED)


async def restore(link: Link) -> None:
    if (original := await _read_record(link)) is not None:
        await _write(link, original)
        if await read_current(link) == original:
            await link.shell(f"rm -f {RECORD}")


async def read_current(link: Link) -> dict[str, str]:
    """A setting that cannot be read is left out."""
    output, _ = await link.run("; ".join(f"echo -n '{name}='; settings get {name}; echo" for name in WANTED))
    pairs = (line.strip().partition("=") for line in output.decode(errors="replace").splitlines())
    return {name: value for name, _, value in pairs if name in WANTED and value}


async def _read_record(link: Link) -> dict[str, str] | None:
    try:
        record = msgspec.json.decode(await link.shell(f"cat {RECORD}"), type=dict[str, str])
    except msgspec.DecodeError:
        return None
    return {name: value for name, value in record.items() if name in WANTED}


async def _write(link: Link, values: dict[str, str]) -> None:
    await link.shell(
        "; ".join(
            f"settings delete {name}" if value == _UNSET else f"settings put {name} {shlex.quote(value)}"
            for name, value in values.items()
        )
    )
