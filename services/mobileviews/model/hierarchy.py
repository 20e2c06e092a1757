"""Reads the XML that uiautomator writes."""

import re

from lxml import etree

from mobileviews.errors import CaptureError
from mobileviews.model.geometry import Box
from mobileviews.model.views import Tree, View

MAX_BYTES = 16 << 20
MAX_VIEWS = 20_000
MAX_DEPTH = 200
TEXT_ATTRIBUTES = ("text", "content-desc", "hint")

_BOUNDS = re.compile(r"\[(-?\d{1,10}),(-?\d{1,10})\]\[(-?\d{1,10}),(-?\d{1,10})\]")
_FAR = 999_999_999  # Android puts a view that is not laid out at the limits of a 32-bit number. Sums must fit one too.
# Android writes what XML forbids: control characters, and an emoji as references to its two surrogates.
# The pattern starts with one set of characters, which the regex engine finds several times as fast as alternatives.
_CODE = r"#(?:\d{1,7}|x[0-9a-fA-F]{1,6});"
_SUSPECT = re.compile(rf"[&\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff](?:(?<!&)|{_CODE}(?:&{_CODE})*)")
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def extract_xml(output: str) -> str:
    """The well-formed document in a dump's output, which may have a stack trace before it and a report after it."""
    start, end = output.find("<hierarchy"), output.rfind("</hierarchy>")
    if start < 0:
        raise CaptureError(f"the device gave no view tree: {output.strip()[:100]!r}")
    if end < 0:
        raise CaptureError("the view tree is empty" if "<node" not in output else "the view tree is cut short")
    if end - start > MAX_BYTES:
        raise CaptureError(f"the view tree is larger than {MAX_BYTES >> 20} MiB")
    return f'<?xml version="1.0" encoding="UTF-8"?>{_SUSPECT.sub(_repair, output[start:end])}</hierarchy>'


def parse_document(xml: str) -> etree._Element:
    """The `hierarchy` element of a document from `extract_xml`."""
    return _parse(xml, etree.XMLParser(resolve_entities=False, collect_ids=False, huge_tree=True))


def parse_tree(xml: str) -> Tree:
    """The visible views of a document from `extract_xml`, down to `MAX_DEPTH`."""
    builder = _TreeBuilder()
    # Without "internal", a target would be given `&amp;` as `&#38;`. The document has no entities of its own.
    parser = etree.XMLParser(target=builder, resolve_entities="internal", huge_tree=True)  # type: ignore[call-overload]
    _parse(xml, parser)
    if not (windows := builder.windows):
        raise CaptureError("the view tree is empty")
    windows.sort(key=lambda window: (-window.bounds.area, window.bounds.top, window.bounds.left, window.package))
    return Tree(tuple(windows), builder.rotation, builder.truncated)


def _parse(xml: str, parser: etree.XMLParser) -> etree._Element:
    if xml.count("<node") > MAX_VIEWS:
        raise CaptureError(f"the view tree has more than {MAX_VIEWS:,} views")
    try:
        root = etree.fromstring(xml.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise CaptureError(f"the view tree is malformed: {error.msg}") from error
    for entry in parser.error_log.filter_from_errors():  # A parser with a target only logs some.
        raise CaptureError(f"the view tree is malformed: {entry.message}")
    return root


class _TreeBuilder:
    """Makes views as the parser meets their tags. A large document takes longer to build and free than its views."""

    def __init__(self) -> None:
        self.windows: list[View] = []
        self.rotation, self.truncated = 0, False
        self._path: list[View | None] = []  # None stands for the `hierarchy` element.
        self._skipped = 0  # Open elements that are left out.

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._path:
            self.rotation = int(turns) if (turns := attributes.get("rotation", "")) in {"1", "2", "3"} else 0
            self._path.append(None)
            return
        parent = self._path[-1]
        hidden = parent is not None and attributes.get("visible-to-user") == "false"
        if self._skipped or tag != "node" or hidden or len(self._path) > MAX_DEPTH:
            self._skipped += 1
            return
        self._path.append(view := read_view(attributes, parent))
        (parent.children if parent else self.windows).append(view)
        self.truncated |= len(self._path) > MAX_DEPTH

    def end(self, _tag: str) -> None:
        if self._skipped:
            self._skipped -= 1
        else:
            self._path.pop()

    def close(self) -> None:
        pass


def read_view(attributes: dict[str, str], parent: View | None) -> View:
    get = attributes.get
    if not (bounds := _BOUNDS.fullmatch(get("bounds", ""))):
        raise CaptureError(f"the view tree is malformed: a view has the bounds {get('bounds', '')[:50]!r}")
    return View(
        class_name=get("class", ""),
        bounds=Box(*(max(-_FAR, min(int(each), _FAR)) if len(each) > 9 else int(each) for each in bounds.groups())),
        package=get("package") or (parent.package if parent else ""),
        resource_id=get("resource-id", ""),
        text=get("text", ""),
        description=get("content-desc", ""),
        hint=get("hint", ""),
        checkable=get("checkable") == "true",
        checked=get("checked") == "true",
        clickable=get("clickable") == "true",
        enabled=get("enabled") != "false",
        focusable=get("focusable") == "true",
        focused=get("focused") == "true",
        scrollable=get("scrollable") == "true",
        long_clickable=get("long-clickable") == "true",
        password=get("password") == "true",
        selected=get("selected") == "true",
        drawing_order=int(order) if (order := get("drawing-order", "")[:6]).isdecimal() else 0,
        parent=parent,
    )


def _repair(match: re.Match[str]) -> str:
    """Joins surrogate pairs, and replaces what is still not allowed with U+FFFD."""
    if not match[0].startswith("&"):
        return "\ufffd"
    codes = (int(code[1:], 16) if code[0] == "x" else int(code) for code in match[0][2:-1].split(";&#"))
    units = "".join(chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes)
    text = _FORBIDDEN.sub("\ufffd", units.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
    return "".join(f"&#{ord(character)};" for character in text)
