"""How long a phone takes over what it is asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Delays:
    """Seconds, which the phone's latency scales. The defaults are those of a quick phone.

    Attributes:
        tree: A dump by u2.jar.
        picture: A screenshot by u2.jar.
        injection: Any input by u2.jar, before the time that the finger is down.
        server_start: Until u2.jar listens.
        cold_start: The start of an app that is not running.
        hot_start: Bringing a running app to the front.
        shell: Each line that the shell is given.
        program: Each command of that line.
        programs: What these commands take on top of that.
    """

    tree: float = 0.05
    picture: float = 0.05
    injection: float = 0
    server_start: float = 0.3
    cold_start: float = 0.5
    hot_start: float = 0.05
    shell: float = 0.02
    program: float = 0
    programs: Mapping[str, float] = field(default_factory=lambda: {"screencap": 0.05, "uiautomator": 1.2})
