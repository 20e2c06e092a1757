"""Small trees, pictures and records for tests."""

import io
from datetime import UTC, datetime

from PIL import Image, ImageDraw

from mobileviews.model.actions import BACK
from mobileviews.model.geometry import Box
from mobileviews.model.screens import Screen
from mobileviews.model.steps import Chooser, Scene, Step
from mobileviews.model.views import Tree, View
from support.crawling import PACKAGE

NOW = datetime(2026, 5, 4, 3, 2, 1, tzinfo=UTC)


def view(kind, bounds, *children, **fields):
    made = View(f"android.widget.{kind}", Box(*bounds), **{"package": PACKAGE, **fields}, children=list(children))
    for child in children:
        child.parent = made
    return made


def button(text, top=500, **fields):
    return view("Button", (100, top, 900, top + 100), text=text, clickable=True, **fields)


def text(words, top=300):
    return view("TextView", (100, top, 900, top + 80), text=words)


def tree(*children, bounds=(0, 0, 1000, 2000)):
    return Tree((view("FrameLayout", bounds, *children),))


def picture(*boxes, background="white", form="JPEG"):
    image, out = Image.new("RGB", (720, 1280), background), io.BytesIO()
    for box in boxes:
        ImageDraw.Draw(image).rectangle(box, fill="navy")
    image.save(out, form)
    return out.getvalue()


def screen(tree_hash=1, picture_hash=0, phash=0, **fields):
    defaults = {
        "package": PACKAGE,
        "app_version": "1.0",
        "activity": f"{PACKAGE}.Main",
        "width": 720,
        "height": 1280,
        "display_width": 720,
        "display_height": 1280,
        "density": 320,
        "language": "en-US",
        "device": "a",
        "model": "Phone",
        "api_level": 34,
        "captured_at": NOW,
        "restless": False,
        "truncated": False,
        "picture_key": f"pictures/00/{0:064}.jpg",
        "tree_key": f"trees/00/{0:064}.xml",
    }
    hashes = {"tree_hash": f"{tree_hash:032x}", "picture_hash": f"{picture_hash:064x}", "phash": f"{phash:016x}"}
    return Screen(**defaults | hashes | fields)


def step(number, **fields):
    return Step(
        **{"action": BACK, "chooser": Chooser.RULE, "scene": Scene.OUTSIDE, "taken_at": NOW, **fields}, number=number
    )
