"""Follows the links of the live apps, and writes the routes that they lead to in each app's routes.txt."""

import argparse
import asyncio
import re
from collections import Counter, deque
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from live import catalog
from live.browser import Browser
from live.install import install
from live.instance import Instance, run_app
from live.options import add_apps
from live.webview import route_of

# Menus often take their links out of the page until they are opened, so links are noted as they arrive.
_NOTE_LINKS = """
window.__links = new Set();
new MutationObserver((records) => {
  const added = records.flatMap((record) => [...record.addedNodes]);
  for (const node of added) if (node.matches?.('a[href]')) __links.add(node);
}).observe(document, {childList: true, subtree: true});
"""
_ADDRESSES = """
[...__links, ...document.querySelectorAll('a[href]')]
  .filter((link) => !link.download && !link.dataset.method && !link.dataset.remote && link.target !== '_blank')
  .map((link) => link.href)
  .concat([...document.querySelectorAll('form[method=get i]:not(:has(input[type=text], input[type=search], select))')]
    .map((form) => `${new URL(form.getAttribute('action') ?? '', location).href.split(/[?#]/)[0]}?${
      new URLSearchParams(new FormData(form))}`))
"""
_IS_PAGE = "document.contentType === 'text/html'"
_SAMPLES_OF_A_ROUTE, _SAMPLES_OF_A_SHAPE = 6, 3
_PATIENCE = 60


async def follow_links(instance: Instance) -> set[str]:
    """Links count whether or not they show, and so do the buttons of GET forms that ask for nothing."""
    app, tab = instance.app.definition, instance.tab
    await tab.open()
    await tab.call("Page.addScriptToEvaluateOnNewDocument", source=_NOTE_LINKS)
    waiting, seen, routes = deque([app.entry]), {app.entry}, set[str]()
    samples: Counter[object] = Counter()
    while waiting:
        if not (await tab.load(waiting.popleft(), _PATIENCE) and await tab.evaluate(_IS_PAGE)):
            continue
        if not (route := await route_of(tab, app)):
            continue
        if route not in routes:
            routes.add(route)
            await asyncio.sleep(0.15)  # Its scripts may add links.
        for address in await tab.evaluate(_ADDRESSES) or ():
            link = address.removeprefix(tab.origin).partition("#")[0]
            if not link.startswith("/") or link in seen or re.search(app.no_follow, unquote(link)):
                continue
            parts = urlsplit(link)
            expected = app.route.apply(unquote(link if "search" in app.route.read else parts.path))
            shape = expected, link.count("/"), *parse_qs(parts.query)
            if samples[expected] < _SAMPLES_OF_A_ROUTE and samples[shape] < _SAMPLES_OF_A_SHAPE:
                samples.update([expected, shape])
                seen.add(link)
                waiting.append(link)
    return routes


async def count(app: catalog.App, home: Path) -> None:
    async with Browser.launch() as browser, run_app(app, home, browser) as instance:
        routes = await follow_links(instance)
        app.routes_file.write_text("".join(f"{route}\n" for route in sorted(routes)), "utf-8")
        print(f"{app.name}: {len(routes)} routes; following links wrote {', '.join(instance.writes()) or 'nothing'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_apps(parser, ["tuned", "unseen"])
    args = parser.parse_args()
    for app in catalog.select(args.apps):
        asyncio.run(count(app, install(app, args.cache)))


if __name__ == "__main__":
    main()
