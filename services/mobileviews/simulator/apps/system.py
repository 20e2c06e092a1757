"""What every phone has: a launcher, a browser, Settings, and the system's own dialogs and panels."""

import functools
from dataclasses import dataclass

from mobileviews.simulator.spec.app import App, Language, Page
from mobileviews.simulator.spec.effects import Action, AskPermission, Back
from mobileviews.simulator.spec.widgets import Button, Field, Icon, Picture, Row, Switch, Text
from mobileviews.simulator.ui.bars import SYSTEM_UI


@dataclass(frozen=True)
class Launch(Action):
    package: str


@dataclass(frozen=True)
class ForceStop(Action):
    package: str


@dataclass(frozen=True)
class Grant(Action):
    request: AskPermission


@dataclass(frozen=True)
class FlipSetting(Action):
    key: str


_SECTIONS = {
    "network": ("Network & internet", "wifi", ("Wi-Fi", "Mobile data", "Airplane mode")),
    "notifications": ("Notifications", "bell", ("Notification dots", "Do Not Disturb")),
    "battery": ("Battery", "battery", ("Battery Saver", "Battery percentage")),
    "display": ("Display", "sliders", ("Adaptive brightness", "Dark theme")),
    "security": ("Security", "lock", ("Show passwords", "App pinning")),
    "location": ("Location", "pin", ("Use location", "Wi-Fi scanning")),
    "accounts": ("Passwords & accounts", "person", ("Automatically sync app data",)),
    "system": ("System", "info", ("Set time automatically", "Use 24-hour format")),
}

SETTINGS = App(
    "com.android.settings",
    [
        Page(
            "settings",
            [
                Row("Search settings", "search", icon="search", id="search_action_bar"),
                *(
                    Row(title, name, detail=switches[0], icon=icon)
                    for name, (title, icon, switches) in _SECTIONS.items()
                ),
            ],
            activity=".Settings",
        ),
        Page("search", [Field("Search settings", id="android:id/search_src_text")]),
        *(
            Page(name, [Switch(text) for text in switches], title=title, activity=".SubSettings")
            for name, (title, _, switches) in _SECTIONS.items()
        ),
    ],
)

LAUNCHER = App(
    "com.android.launcher3",
    [
        Page(
            "home",
            [Picture(880), Row("Settings", Launch(SETTINGS.package), icon="sliders")],
            activity=".uioverrides.QuickstepLauncher",
            swallows_back=True,
        )
    ],
    dark=True,
    upright=True,
)

SYSTEM_PANELS = App(
    SYSTEM_UI,
    [
        Page(
            "shade",
            [
                Row("Wi-Fi", FlipSetting("global wifi_on"), icon="wifi", id="tile_wifi"),
                Row("Airplane mode", FlipSetting("global airplane_mode_on"), icon="compass", id="tile_airplane"),
                Text("No notifications", id="no_notifications"),
            ],
            title="Quick settings",
        ),
        Page("swipe", [Picture(880), Text("Swipe up to open", id="keyguard_indication_text")], title="Locked"),
        Page("pin", [Icon("lock", id="lock_icon"), Text("Enter your PIN", id="keyguard_message_area")], title="Locked"),
    ],
    dark=True,
)


@functools.lru_cache(maxsize=64)
def browser(url: str) -> App:
    content = (
        Text("Example Domain", style="headline"),
        Text("This domain is for use in illustrative examples."),
        Button("More information", style="flat"),
    )
    return App("com.android.browser", [Page("browser", content, title=url, activity=".BrowserActivity")])


@functools.lru_cache(maxsize=64)
def permission_dialog(request: AskPermission, android: int, language: Language) -> App:
    owner = "packageinstaller" if android < 10 else "permissioncontroller"
    prefix = f"com.android.{owner}:id/permission_"
    subject = request.permission.rpartition(".")[2].removeprefix("ACCESS_FINE_").replace("_", " ").lower()
    question = "要允许此应用获得这项权限吗？" if language == "zh" else f"Allow this app to access your {subject}?"

    def button(english: str, chinese: str, name: str) -> Button:
        effect = Back() if name == "deny" else Grant(request)
        return Button(chinese if language == "zh" else english, effect, style="tonal", id=f"{prefix}{name}_button")

    choices = [button("Allow", "允许", "allow")]
    if android >= 11 and subject in {"camera", "location", "record audio"}:
        choices = [
            button("While using the app", "仅在使用该应用时允许", "allow_foreground_only"),
            button("Only this time", "仅限这一次", "allow_one_time"),
        ]
    page = Page(
        "permission",
        (Text(question, style="headline", id=f"{prefix}message"), *choices, button("Don't allow", "不允许", "deny")),
        style="dialog",
        activity=f"com.android.{owner}.permission.ui.GrantPermissionsActivity",
    )
    return App(f"com.google.android.{owner}", [page], language=language)


@functools.lru_cache(maxsize=64)
def error_dialogs(package: str) -> App:
    """The dialogs about an app that crashed or hangs. Each page is named as Android titles its window."""
    close = Button("Close app", ForceStop(package), style="tonal", id="aerr_close")
    wait = Button("Wait", Back(), style="tonal", id="aerr_wait")
    name = package.rpartition(".")[2].capitalize()
    crash = Page(f"Application Error: {package}", [close], title=f"{name} keeps stopping", style="dialog")
    anr = Page(
        f"Application Not Responding: {package}",
        [close, wait],
        title=f"{name} isn't responding",
        style="dialog",
        swallows_back=True,
    )
    return App("android", [crash, anr])
