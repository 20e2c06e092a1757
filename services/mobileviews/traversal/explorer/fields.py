"""What to type into a text field, if anything."""

import re

from mobileviews.model.views import View

_SEARCH = re.compile(r"(?i)search|query|find|搜索|搜一搜|查找")
_PLACEHOLDER = re.compile(r"(?i)(?:search|搜索)\W*")
_PRIVATE = re.compile(r"(?i)account|mail|phone|mobile|code|card|message|comment|账号|邮箱|手机|验证码|卡号|消息|评论")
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


def is_search(field: View) -> bool:
    """A stock dump has no hint, and gives an empty field's placeholder as its text."""
    return not field.password and bool(_SEARCH.search(_purpose(field)) or _PLACEHOLDER.fullmatch(field.text))


def is_private(field: View) -> bool:
    """Whether what is typed there could reach a person, or stand for one."""
    return bool(_PRIVATE.search(_purpose(field)))


def sample_text(field: View, *, unicode: bool, login: bool) -> str | None:
    """Harmless text that fits a field. Nothing is typed over content, or where it could reach a person.

    On a `login` form any other field takes a word, since with its password left empty the form cannot succeed.
    """
    purpose = _purpose(field)
    chinese = unicode and bool(_CHINESE.search(purpose))
    if is_search(field):
        return "中国" if chinese else "the"
    if field.filled or field.password or is_private(field) or (not login and _USER.search(purpose)):
        return None
    fitting = (zh if chinese else en for pattern, en, zh in _SAMPLES if pattern.search(purpose))
    return next(fitting, "sample" if login else None)


def _purpose(field: View) -> str:
    return f"{field.hint if field.filled else field.hint or field.text} {field.description} {field.name}"
