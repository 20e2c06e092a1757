"""The package manager and the activity manager."""

import asyncio

from mobileviews.simulator.apps import store, system
from mobileviews.simulator.device import shopping
from mobileviews.simulator.device.phone import pid_of
from mobileviews.simulator.shell import installer
from mobileviews.simulator.shell.call import Call, Result, UnknownUsageError
from mobileviews.simulator.spec.app import App, Page

_MARKET = "market://details?id="
_SYSTEM = ("com.android.", "com.miui.")
_MATCH = "priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=false"


def spell_out(component: str) -> str:
    """`package/.Class` with the class's full name."""
    package, _, name = component.partition("/")
    return f"{package}/{package}{name}" if name.startswith(".") else component


def _launcher_pages(app: App) -> list[Page]:
    return [*map(app.page, app.launchers), app.pages[0]]


async def pm(call: Call) -> Result:
    packages = call.phone.packages
    match call.args:
        case ["list", "packages", *_]:
            wanted = "".join(call.operands[2:])
            prompt = call.phone.faults.install_prompt
            every = dict.fromkeys([*packages, *([system.install_prompt(prompt).package] if prompt else [])])
            names = (name for name in every if ("-3" if name.startswith(_SYSTEM) else "-s") not in call.args)
            return Result.lines(*(f"package:{name}" for name in names if wanted in name))
        case ["path", package]:
            return Result.lines(f"package:/data/app/{package}-1/base.apk") if package in packages else Result(code=1)
        case ["resolve-activity", *_, "android.intent.category.HOME"]:
            return _resolve(system.LAUNCHER, every=False)
        case ["resolve-activity" | "query-activities" as verb, *_, package]:
            return _resolve(packages.get(package), every=verb == "query-activities")
        case [verb, *_] if verb.startswith(("install", "uninstall")):
            return await installer.run(call)
    raise UnknownUsageError


def _resolve(app: App | None, *, every: bool) -> Result:
    if not app:
        return Result.lines("No activities found" if every else "No activity found")
    components = [app.component(page) for page in _launcher_pages(app)]
    if not every:
        return Result.lines(
            _MATCH, "android/com.android.internal.app.ResolverActivity" if app.launchers else components[0]
        )
    entries = (f"  Activity #{number}:\n    {_MATCH}\n    {name}" for number, name in enumerate(components))
    return Result.lines(f"{len(components)} activities found:", *entries)


async def am(call: Call) -> Result:
    match call.args:
        case ["force-stop", package]:
            call.phone.begin_change()
            call.phone.windows.stop(package)
            return Result()
        case ["start", *_] if component := call.option("-n"):
            return await _start(call, component)
        case ["start", *_] if (link := call.option("-d") or "").startswith(_MARKET):
            return await _open_store(call, link.removeprefix(_MARKET))
    raise UnknownUsageError


async def _open_store(call: Call, package: str) -> Result:
    phone, intent = (
        call.phone,
        f"Intent {{ act=android.intent.action.VIEW dat=market://details/... pkg={store.PACKAGE} }}",
    )
    if not phone.store:
        return Result.lines(f"Starting: {intent}", f"Error: Activity not started, unable to resolve {intent}")
    await phone.take(phone.delays.cold_start)
    phone.begin_change()
    shopping.open_page(phone, phone.store, package)
    return Result.lines(f"Starting: {intent}", *(["Status: ok", "Complete"] if "-W" in call.args else []))


def _find_page(app: App, component: str, link: str | None) -> Page | None:
    pages = [
        page for page in app.pages if (page.link == link if link else page.exported or page in _launcher_pages(app))
    ]
    return next((page for page in pages if spell_out(app.component(page)) == spell_out(component)), None)


async def _start(call: Call, component: str) -> Result:
    phone, package = call.phone, component.partition("/")[0]
    windows, app = phone.windows, phone.packages.get(package)
    lines = [
        f"Starting: Intent {{ act=android.intent.action.MAIN cat=[android.intent.category.LAUNCHER] cmp={component} }}"
    ]
    target = _find_page(app, component, call.option("-d")) if app else None
    if app is None or target is None:
        error = f"Error type 3\nError: Activity class {{{spell_out(component)}}} does not exist.\n"
        # The exit code says nothing about this failure on many phones.
        return Result(Result.lines(*lines).out, error.encode())
    if "-S" in call.args:
        lines.insert(0, f"Stopping: {package}")
        windows.stop(package)

    cold = package not in windows.tasks
    if windows.package == package:
        lines.append("Warning: Activity not started, intent has been delivered to currently running top-most instance.")
    elif not cold:
        lines.append("Warning: Activity not started, its current task has been brought to the front")
    if cold:
        phone.write_log("I", "ActivityManager", f"Start proc {pid_of(package)}:{package}/u0a142 for activity")
    seconds = phone.delays.cold_start if cold else phone.delays.hot_start
    phone.launches += 1
    surface = phone.surfaces.get(package)
    await asyncio.gather(phone.take(seconds), *([surface.start()] if surface and cold else []))
    phone.begin_change()
    windows.launch(app)
    if target is not app.pages[0]:
        if cold and target.name in app.launchers:
            windows.stack.clear()
        windows.push(app, target)
    phone.write_log("I", "ActivityTaskManager", f"START u0 {{cmp={component}}} from uid 2000")

    if "-W" in call.args:
        millis = round(seconds * phone.latency * 1000)
        state = [f"LaunchState: {'COLD' if cold else 'HOT'}"] if phone.android >= 10 else []
        lines += ["Status: ok", *state, f"Activity: {windows.activity(package)}"]
        lines += [f"TotalTime: {millis}", f"WaitTime: {millis + 2}", "Complete"]
    return Result.lines(*lines)
