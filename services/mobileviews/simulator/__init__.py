"""Stand-in phones that the real adb server connects to, so demos and tests run the code a real phone does.

    app = App("org.example.tiny", [Page("home", [Button("Next", "second")]), Page("second", [Text("Hello")])])
    async with await Endpoint.open(Phone([app, 0, 1])) as endpoint:
        ...  # adb connect {endpoint.serial}

Imports point one way: `adbd` > `shell` > `device` > `apps` > `ui` > `spec`.
"""

from mobileviews.simulator.adbd.endpoint import Endpoint
from mobileviews.simulator.apps.generator import generate_app, package_of
from mobileviews.simulator.apps.personal import PASSWORD, USERNAME
from mobileviews.simulator.apps.store import Listing, Store
from mobileviews.simulator.device.delays import Delays
from mobileviews.simulator.device.faults import Faults
from mobileviews.simulator.device.phone import Phone
from mobileviews.simulator.device.records import File, Input
from mobileviews.simulator.device.surface import Surface
from mobileviews.simulator.spec.app import App, Page, Tab
from mobileviews.simulator.spec.effects import Anr, AskPermission, Back, Crash, Leave, Once, Risky, SignIn
from mobileviews.simulator.spec.widgets import (
    Button,
    Carousel,
    Feed,
    Field,
    Icon,
    Picture,
    Row,
    Spinner,
    Switch,
    Text,
    Video,
)

__all__ = [
    "PASSWORD",
    "USERNAME",
    "Anr",
    "App",
    "AskPermission",
    "Back",
    "Button",
    "Carousel",
    "Crash",
    "Delays",
    "Endpoint",
    "Faults",
    "Feed",
    "Field",
    "File",
    "Icon",
    "Input",
    "Leave",
    "Listing",
    "Once",
    "Page",
    "Phone",
    "Picture",
    "Risky",
    "Row",
    "SignIn",
    "Spinner",
    "Store",
    "Surface",
    "Switch",
    "Tab",
    "Text",
    "Video",
    "generate_app",
    "package_of",
]
