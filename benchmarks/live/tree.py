"""The view tree that scripts/tree.js reports, and its XML."""

import time
from collections.abc import Iterator

import msgspec

from live.tab import HEIGHT, SCALE, WIDTH
from mobileviews.simulator.device.surface import Point
from mobileviews.simulator.ui.dump import Dialect, document

_FLAGS = "checkable checked clickable enabled focusable focused scrollable long_clickable password selected".split()  # noqa: SIM905


class Node(msgspec.Struct, frozen=True):
    kind: str
    bounds: tuple[int, int, int, int]
    text: str = ""
    description: str = ""
    id: str = ""
    checkable: bool = False
    checked: bool = False
    clickable: bool = False
    enabled: bool = True
    focusable: bool = False
    focused: bool = False
    scrollable: bool = False
    long_clickable: bool = False
    password: bool = False
    selected: bool = False
    children: tuple["Node", ...] = ()

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def holds(self, point: Point) -> bool:
        left, top, right, bottom = self.bounds
        return left <= point[0] < right and top <= point[1] < bottom

    def label_at(self, point: Point) -> str:
        """What the control that a touch would reach says, if it says just one thing."""
        hits = [node for node in self.walk() if node.clickable and node.holds(point)]
        labels = {(node.text or node.description).strip() for hit in hits[-1:] for node in hit.walk()} - {""}
        return labels.pop() if len(labels) == 1 else ""


EMPTY = Node("android.webkit.WebView", (0, 0, WIDTH * SCALE, HEIGHT * SCALE), focusable=True)


def _tags(node: Node, package: str, dialect: Dialect, index: int = 0, depth: int = 1) -> Iterator[str]:
    texts = {"text": node.text, "resource-id": node.id, "class": node.kind, "package": package}
    texts["content-desc"] = node.description
    words = [f'<node index="{index}"', *(f'{name}="{text and dialect.quote(text)}"' for name, text in texts.items())]
    words += [f'{flag.replace("_", "-")}="{"true" if getattr(node, flag) else "false"}"' for flag in _FLAGS]
    words.append('bounds="[{},{}][{},{}]"'.format(*node.bounds))
    if dialect.resident:
        words.append('visible-to-user="true" drawing-order="0" hint="" display-id="0"')
    children = node.children if depth < dialect.max_depth else ()
    yield " ".join(words) + (">" if children else " />")
    for number, child in enumerate(children):
        yield from _tags(child, package, dialect, number, depth + 1)
    if children:
        yield "</node>"


def to_xml(root: Node, package: str, dialect: Dialect, *, status_bar: bool) -> str:
    clock = Node(
        "android.widget.TextView", (20, 0, 120, 24), time.strftime("%H:%M"), id="com.android.systemui:id/clock"
    )
    bar = Node("android.widget.FrameLayout", (0, 0, WIDTH * SCALE, 24), children=(clock,))
    system = _tags(bar, "com.android.systemui", dialect) if status_bar else ()
    return document([*system, *_tags(root, package, dialect)], dialect)
