"""Lets the navigator crawl a simulated phone with no adb and no delays, and notes the route of each screen."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path

from live.browser import Browser
from live.catalog import App
from live.instance import run_app
from live.webview import WebView, route_of

from fitting.traces import Screen, Step, Trace
from mobileviews import simulator
from mobileviews.model.actions import BACK, Action, Gesture
from mobileviews.model.hierarchy import extract_xml, parse_tree
from mobileviews.model.policy import Policy
from mobileviews.model.steps import Scene
from mobileviews.simulator.device import foreground
from mobileviews.simulator.device.touch import KEYS
from mobileviews.simulator.ui.dump import Dialect
from mobileviews.traversal.escalation.tracker import Halt
from mobileviews.traversal.explorer import DefaultExplorer, Move, Observation, Situation
from mobileviews.traversal.explorer.planner import Plan
from mobileviews.traversal.navigator import Navigator

_TOUCH_SECONDS = {Gesture.TAP: 0.05, Gesture.LONG_PRESS: 1.0, Gesture.SCROLL: 0.3}
_REST_SECONDS, _MAX_LOOKS = 0.25, 20


async def record_generated(number: int, seed: int, actions: int) -> Trace:
    app = simulator.generate_app(number)
    phone = simulator.Phone([app], latency=0)

    async def route() -> str:
        return phone.foreground[1]

    return Trace(app.package, "generated", app.package, await _crawl(phone, app, route, seed, actions))


async def record_live(app: App, home: Path, browser: Browser, seed: int, actions: int) -> Trace:
    shell = simulator.App(app.definition.package, [simulator.Page("web")])
    phone = simulator.Phone([shell], latency=0)
    async with run_app(app, home, browser) as instance:
        phone.surfaces[shell.package] = WebView(instance.tab, app.definition, lambda _: None)
        steps = await _crawl(phone, shell, lambda: route_of(instance.tab, app.definition), seed, actions)
    return Trace(app.name, app.name, shell.package, steps)


async def _crawl(
    phone: simulator.Phone, app: simulator.App, route: Callable[[], Awaitable[str]], seed: int, actions: int
) -> list[Step]:
    plans: list[Plan | None] = []

    class Tireless(DefaultExplorer):
        """It never gives up, so that poor controls are tried too."""

        def choose(self, situation: Situation) -> Plan | None:
            plans.append(self.model.planner.plan(situation.state, self.model.back_stack.states, self.model.goal))
            return plans[-1]

    navigator, steps = Navigator(app.package, Policy(seed=seed), explorer=Tireless), list[Step]()
    decision: object = navigator.restart()
    while isinstance(decision, Move) and len(steps) < actions:
        await perform(phone, app, decision.action)
        screen = await _look(phone, app.package)
        is_try = bool(plans and plans[-1] and not plans[-1].hops)
        steps.append(Step(decision.action, is_try, screen, await route() if screen else ""))
        plans.clear()
        seen = Observation(Scene.APP, parse_tree(screen.xml), screen.activity) if screen else Observation(Scene.OUTSIDE)
        while isinstance(decision := navigator.step(seen), Halt):  # There is no one to help at a wall.
            pass
    return steps


async def perform(phone: simulator.Phone, app: simulator.App, action: Action) -> None:
    if action.point:
        start, end = action.point, action.end or action.point
        await foreground.gesture(phone, (start.x, start.y), (end.x, end.y), _TOUCH_SECONDS[action.gesture])
    elif action.gesture is Gesture.KEY:
        await foreground.press_key(phone, KEYS["BACK" if action == BACK else "ENTER"])
    elif action.gesture is Gesture.TYPE:
        await foreground.type_text(phone, action.text, replace=True)
    else:
        phone.windows.stop(app.package)
        phone.windows.launch(app)
        if surface := phone.surfaces.get(app.package):
            await surface.start()


async def _look(phone: simulator.Phone, package: str) -> Screen | None:
    """Once the tree has stopped changing."""
    dialect, last = Dialect(resident=True, sdk=phone.sdk), None
    for _ in range(_MAX_LOOKS):
        xml = await foreground.read_tree(phone, dialect, 0, every_window=False)
        if not phone.windows.scene().top.loading and (xml == last or not phone.surfaces):
            break
        last = xml
        await asyncio.sleep(_REST_SECONDS)
    is_in_app = phone.foreground[0] == package
    return Screen(extract_xml(xml), phone.windows.activity(package)) if xml and is_in_app else None
