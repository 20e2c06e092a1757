"""What a scripted server needs to answer as a model that sees would."""

import base64
import io

from PIL import Image, ImageChops


def picture_bytes(request):
    return base64.b64decode(request["messages"][-1]["content"][0]["image_url"]["url"].partition(",")[2])


def picture_of(request):
    return Image.open(io.BytesIO(picture_bytes(request)))


def red_box(picture):
    red, green, _ = picture.convert("RGB").split()
    return ImageChops.subtract(red, green).point(lambda level: 255 * (level > 127)).getbbox()


def red_centre(picture):
    left, top, right, bottom = red_box(picture)
    return (left + right) / 2, (top + bottom) / 2


def aim(request):
    """The right answer, in the `pixels` family."""
    return str(red_centre(picture_of(request)))


ANSWERS = {
    "pixels": lambda x, y, size: f"({x}, {y})",
    "qwen2.5-vl": lambda x, y, size: _tool_call(x, y),
    "qwen3-vl": lambda x, y, size: _tool_call(round(1000 * x / size[0]), round(1000 * y / size[1])),
    "ui-tars-1.5": lambda x, y, size: f"({x},{y})",
    "mimo-vl": lambda x, y, size: f'<think>Not [0, 0].</think>[{{"bbox_2d": [{x - 9}, {y - 9}, {x + 9}, {y + 9}]}}]',
}
"""How each family words a point of the picture that it was shown."""


def _tool_call(x, y):
    call = f'{{"name": "computer_use", "arguments": {{"action": "left_click", "coordinate": [{x}, {y}]}}}}'
    return f"<tool_call>\n{call}\n</tool_call>"
