"""What a control is probably for, and so how likely it is, before any evidence, to open something new."""

import re
from enum import IntEnum, auto

from mobileviews.model.geometry import Box
from mobileviews.model.views import View


class Role(IntEnum):
    LINK = auto()
    ITEM = auto()
    """One of several like rows: a menu."""
    TILE = auto()
    """One of several like links side by side: a grid, a row of tabs or chips."""
    DESTINATION = auto()
    """An entry of a drawer or a pop-up menu."""
    CARD = auto()
    """A row of content, whose siblings probably open the same kind of page."""
    BUTTON = auto()
    ICON = auto()
    MENU = auto()
    """Opens a drawer or an overflow menu."""
    FORWARD = auto()
    """Next, skip, accept: the same control leads somewhere else on every page."""
    RETREAT = auto()
    TOGGLE = auto()
    SEARCH = auto()
    FIELD = auto()
    BACKDROP = auto()
    TEXT = auto()
    HOLD = auto()
    TYPE = auto()
    ENTER = auto()
    SCROLL_DOWN = auto()
    SCROLL_ACROSS = auto()
    SCROLL_BACK = auto()
    BACK_KEY = auto()
    ENTRANCE = auto()
    """A deep link or an exported activity. It is on no screen, and is tried when nothing else is left."""


LINKS = {Role.LINK, Role.ITEM, Role.TILE, Role.DESTINATION}
SCROLLS = {Role.SCROLL_DOWN, Role.SCROLL_ACROSS, Role.SCROLL_BACK}

PRIORS = {
    Role.LINK: 0.3,
    Role.ITEM: 0.45,
    Role.DESTINATION: 0.65,
    Role.TILE: 0.35,
    Role.CARD: 0.35,
    Role.BUTTON: 0.2,
    Role.ICON: 0.15,
    Role.MENU: 0.5,
    Role.FORWARD: 0.5,
    Role.RETREAT: 0.03,
    Role.TOGGLE: 0.02,
    Role.SEARCH: 0.2,
    Role.FIELD: 0.04,
    Role.BACKDROP: 0.02,
    Role.TEXT: 0.01,
    Role.HOLD: 0.02,
    Role.TYPE: 0.4,
    Role.ENTER: 0.7,
    Role.SCROLL_DOWN: 0.25,
    Role.SCROLL_ACROSS: 0.15,
    Role.SCROLL_BACK: 0.02,
    Role.BACK_KEY: 0.02,
}

_FORWARD = re.compile(
    r"(?i)(?:next|continue|skip|get started|start|got it|done|finish|(?:i )?(?:agree|accept)(?! to))\b"
    r"|下一步|继续|跳过|开始|同意|我知道了|完成|立即体验"
)
_RETREAT = re.compile(r"(?i)(?:(?:go )?back|navigate up|close|cancel|dismiss|ok|返回|关闭|取消|确定)$")
_MENU = re.compile(r"(?i)(?:open |show |toggle )?(?:(?:main |side )?menu|navigation(?: drawer| menu)?|drawer|more(?: options)?)$|菜单|更多$")
_SEARCH = re.compile(r"(?i)search|query|find|搜索|搜一搜|查找")
_PRIVATE = re.compile(
    r"(?i)account|mail|phone|mobile|code|card|message|comment|账号|邮箱|手机|验证码|卡号|消息|评论"
)
_USER = re.compile(r"(?i)user|login|用户")
_SAMPLES = [
    (re.compile(pattern, re.IGNORECASE), english, chinese)
    for pattern, english, chinese in (
        (r"zip|postal|邮编", "10001", "100000"),
        (r"city|location|destination|城市|地点|目的地", "London", "北京"),
        (r"title|subject|标题", "Weekend plans", "周末计划"),
        (r"name|名称|姓名|昵称", "Sample", "示例"),
    )
]
_CHINESE = re.compile(r"[\u4e00-\u9fff]")
_LONG_LABEL = 40


def role_of(view: View, labels: list[View], label: str, window: Box) -> Role:  # noqa: PLR0911 - a table of cases
    if view.editable:
        return Role.SEARCH if is_search(view) else Role.FIELD
    if view.bounds.area > window.area / 2 and (view.children or not label):
        return Role.BACKDROP
    if _RETREAT.match(label):
        return Role.RETREAT
    if view.selected or view.kind in {"SeekBar", "Spinner"} or any(each.checkable for each in view.walk()):
        # Tabs and drawer items are often checkable too, but are not switches or boxes.
        switch = any(each.kind.endswith(("Switch", "CheckBox", "ToggleButton")) for each in view.walk())
        if switch or view.selected or view.checked or view.kind in {"SeekBar", "Spinner"}:
            return Role.TOGGLE
    if len(label) < 20 and _FORWARD.match(label):
        return Role.FORWARD
    if _MENU.match(label):
        return Role.MENU
    if not any(character.isalpha() for each in labels for character in each.label):
        in_corner = view.bounds.centre in Box(0, 0, window.at(0.15, 0).x, window.at(0, 0.12).y)
        return Role.TOGGLE if label.isdigit() else Role.MENU if in_corner else Role.ICON
    if len(label) > _LONG_LABEL or sum(bool(each.text) for each in labels) > 2:
        return Role.CARD
    return Role.BUTTON if view.kind.endswith("Button") else Role.LINK


def is_search(field: View) -> bool:
    return not field.password and bool(_SEARCH.search(_purpose(field)))


def sample_text(field: View, *, unicode: bool, login: bool) -> str | None:
    """Harmless text that fits a field. Nothing is typed where it could become a message or reach a person.

    On a `login` form any other field takes a word, since with its password left empty the form cannot succeed.
    """
    purpose = _purpose(field)
    chinese = unicode and bool(_CHINESE.search(purpose))
    if is_search(field):
        return "中国" if chinese else "the"
    if field.password or _PRIVATE.search(purpose) or (not login and _USER.search(purpose)):
        return None
    return next((zh if chinese else en for pattern, en, zh in _SAMPLES if pattern.search(purpose)), "sample" if login else None)


def _purpose(field: View) -> str:
    return f"{field.hint or field.text} {field.description} {field.name}"
