"""A contact sheet of misses: one page that needs no other file. A browser has the fonts for any app's language."""

from collections.abc import Sequence
from importlib import resources

import jinja2

from mobileviews.grounding.cases import Case
from mobileviews.grounding.journal import Attempt
from mobileviews.vlm import picture_part

_MOST = 120
_SIDE = 720


def contact_sheet(model: str, misses: Sequence[tuple[Case, Attempt]], samples: int) -> str:
    """Of many misses it shows an even spread, so that every split has its share."""
    count = min(len(misses), _MOST)
    tiles = [_tile(*misses[index * len(misses) // count]) for index in range(count)]
    template = jinja2.Template(resources.files(__package__).joinpath("sheet.html").read_text("utf-8"), autoescape=True)
    return str(template.render(model=model, tiles=tiles, misses=len(misses), samples=samples))


def _tile(case: Case, attempt: Attempt) -> dict[str, object]:
    width, height = (max(1, length * _SIDE // max(*case.size, _SIDE)) for length in case.size)
    url = picture_part(case.picture((width, height)))["image_url"]["url"]
    return {"case": case, "url": url, "point": attempt.points[0], "answer": attempt.answers[0][-200:]}
