"""Windows as XML, in the dialects of the stock `uiautomator dump` and of u2.jar."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.sax.saxutils import escape

from mobileviews.simulator.ui.display import PANEL, Display
from mobileviews.simulator.ui.view import Box, View, Window

_HEADER = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>"
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_SURROGATE = re.compile("[\ud800-\udfff\U00010000-\U0010ffff]")


@dataclass(frozen=True)
class Dialect:
    resident: bool
    sdk: int
    max_depth: int = 1000

    def quote(self, text: str) -> str:
        text = escape(_CONTROL.sub(".", text), {'"': "&quot;", "\n": "&#10;"})
        if self.resident:
            # u2.jar turns each UTF-16 surrogate into a dot, so an emoji becomes two.
            return _SURROGATE.sub(lambda found: ".." if found[0] > "\uffff" else ".", text)
        # The stock serialiser writes references, even for a lone surrogate, which XML forbids.
        return _SURROGATE.sub(lambda found: f"&#{ord(found[0])};", text)


def _attributes(view: View, package: str, index: int, bounds: Box, dialect: Dialect) -> str:
    texts = {
        "text": view.text,
        "resource-id": f"{package}:id/{view.id}" if view.id and ":" not in view.id else view.id,
        "class": view.kind if "." in view.kind else f"android.widget.{view.kind}",
        "package": package,
        "content-desc": view.description,
    }
    flags = {
        "checkable": view.checked is not None,
        "checked": view.checked,
        "clickable": view.clickable and view.flagged,
        "enabled": True,
        "focusable": (view.clickable and view.flagged) or view.scroller,
        "focused": view.focused,
        "scrollable": view.scroller,
        "long-clickable": view.long_press or view.kind == "EditText",
        "password": view.password,
        "selected": view.selected,
    }
    words = [f'index="{index}"']
    words += [f'{name}="{text and dialect.quote(text)}"' for name, text in texts.items()]
    words += [f'{name}="{"true" if flag else "false"}"' for name, flag in flags.items()]
    if dialect.resident:
        words.append('visible-to-user="true"')
    words.append(f'bounds="[{bounds.left},{bounds.top}][{bounds.right},{bounds.bottom}]"')
    if dialect.resident:
        words.append(f'drawing-order="{index + 1}" hint="{dialect.quote(view.hint)}"')
        if dialect.sdk >= 30:
            words.append('display-id="0"')
    return " ".join(words)


def _window_tags(window: Window, dialect: Dialect, display: Display) -> Iterator[str]:
    def tags(view: View, index: int, within: Box, depth: int) -> Iterator[str]:
        bounds = view.box.clip(within)
        if bounds is None or depth > dialect.max_depth:
            return
        indent = "  " * depth if dialect.resident else ""
        head = f"{indent}<node {_attributes(view, window.package, index, display.to_pixels(bounds), dialect)}"
        inside = [tag for i, child in enumerate(view.children) for tag in tags(child, i, bounds, depth + 1)]
        yield from (f"{head}>", *inside, f"{indent}</node>") if inside else (f"{head} />",)

    return tags(window.root, 0, display.canvas, 1)


def to_xml(windows: Sequence[Window], dialect: Dialect, display: Display = PANEL) -> str:
    return document([tag for window in windows for tag in _window_tags(window, dialect, display)], dialect, display)


def document(tags: Sequence[str], dialect: Dialect, display: Display = PANEL) -> str:
    """The whole dump, given the tags of its nodes."""
    root = f'<hierarchy rotation="{display.rotation}"'
    body = [f"{root}>", *tags, "</hierarchy>"] if tags else [f"{root} />"]
    return ("\r\n" if dialect.resident else "").join([_HEADER, *body])
