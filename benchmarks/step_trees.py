"""Made-up view trees of any size, as the capture server writes them."""

import itertools
from collections.abc import Callable, Iterator

PACKAGE = "org.example.large"
WIDTH, ROW = 1080, 60
_LABELS = ("Orders", "Green tea", "Shipping address", "Monthly report", "Settings", "Customer notes", "Help")
_FLAGS = ("checkable", "checked", "clickable", "focusable", "focused", "scrollable", "long-clickable", "password")
_DEPTH = 190


def node(kind: str, box: tuple[int, int, int, int], *inside: str, text: str = "", flags: str = "") -> str:
    states = " ".join(f'{flag}="{str(flag in flags.split()).lower()}"' for flag in _FLAGS)
    return (
        f'<node index="0" text="{text}" resource-id="" class="android.widget.{kind}" package="{PACKAGE}" '
        f'content-desc="" {states} selected="false" enabled="true" visible-to-user="true" '
        f'bounds="[{box[0]},{box[1]}][{box[2]},{box[3]}]" drawing-order="0" hint="">{"".join(inside)}</node>'
    )


def cell(row: int, left: int = 0, right: int = WIDTH) -> tuple[int, int, int, int]:
    return left, ROW * row, right, ROW * (row + 1)


def label(number: int) -> str:
    return f"{_LABELS[number % len(_LABELS)]} {number % 50}"


def rows_of_list(_views: int) -> Iterator[str]:
    """Each has a button that the safety rules forbid."""
    for row in itertools.count():
        title = node("TextView", cell(row, 0, 500), text=label(row))
        note = node("TextView", cell(row, 500, 900), text="Yesterday")
        delete = node("Button", cell(row, 900), text="Delete", flags="clickable")
        yield node("LinearLayout", cell(row), title, note, delete, flags="clickable")


def rows_of_table(_views: int) -> Iterator[str]:
    for row in itertools.count():
        boxes = [cell(row, left, left + 270) for left in range(0, WIDTH, 270)]
        cells = (node("View", box, node("View", box, text=label(row), flags="clickable")) for box in boxes)
        yield node("View", cell(row), *cells)


def rows_of_form(_views: int) -> Iterator[str]:
    """Captions, fields, boxes and buttons, all with one parent."""
    for row in itertools.count():
        yield node("TextView", cell(row, 0, 300), text=label(row))
        yield node("EditText", cell(row, 300, 700), flags="clickable")
        yield node("CheckBox", cell(row, 700, 800), flags="clickable checkable")
        yield node("ImageButton", cell(row, 800, 900), flags="clickable")
        yield node("Button", cell(row, 900), text="Save", flags="clickable")


def nested_rows(views: int) -> Iterator[str]:
    """Like a thread of replies. It gets deeper with its size, up to the limit of a tree."""
    depth = min(views // 6, _DEPTH)
    for first in itertools.count(0, depth):
        inner = ""
        for row in reversed(range(first, first + depth)):
            link = node("TextView", cell(row, 0, 500), text=label(row), flags="clickable")
            note = node("TextView", cell(row, 500), text="Yesterday")
            inner = node("View", (0, ROW * row, WIDTH, ROW * (first + depth)), link, note, inner)
        yield inner


def layers(views: int) -> Iterator[str]:
    """Loose buttons, and over them a panel with as many more."""
    rows = range(views // 2 - 2)
    buttons = [node("Button", cell(row), text=label(row), flags="clickable") for row in rows]
    yield from buttons
    yield node("FrameLayout", (0, 0, WIDTH, ROW * len(rows)), *buttons)


SHAPES: dict[str, tuple[Callable[[int], Iterator[str]], str]] = {
    "list": (rows_of_list, "RecyclerView"),
    "table": (rows_of_table, "GridView"),
    "form": (rows_of_form, "ScrollView"),
    "nested": (nested_rows, "View"),
    "layers": (layers, "FrameLayout"),
}


def make_xml(shape: str, views: int) -> str:
    """The window is as tall as its content, so that every view can be touched."""
    (make_rows, holder), rows, count = SHAPES[shape], [], 3
    for row in make_rows(views):
        rows.append(row)
        if (count := count + row.count("<node")) >= views:
            break
    bottom = int(rows[-1].partition("][")[2].partition("]")[0].partition(",")[2])
    window = (0, 0, WIDTH, bottom)
    page = node("WebView" if shape in {"table", "nested"} else "View", window, node(holder, window, *rows))
    return f'<hierarchy rotation="0">{node("FrameLayout", window, page)}</hierarchy>'
