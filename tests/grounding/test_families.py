import contextlib
import json
import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from grounding.seeing import ANSWERS, red_centre
from mobileviews.errors import InputError
from mobileviews.grounding.answers import read_point
from mobileviews.grounding.cases import Case
from mobileviews.grounding.families import FAMILIES, Grid, family_of
from support.samples import DATA, needs_samples


@pytest.mark.parametrize(
    ("family", "answer", "point"),
    [
        ("pixels", "(12, 34)", (12, 34)),
        ("pixels", "It is at [12.5,0], I think.", (12.5, 0)),
        ("pixels", "(-3, 4)", (-3, 4)),
        ("pixels", "(10,20),(30,40)", (20, 30)),
        ("pixels", "(1, 2, 3)", None),
        ("pixels", "There are 2 or 3 of them.", None),
        ("pixels", "(x, y)", None),
        ("qwen2.5-vl", 'Row (1, 2).\n<tool_call>\n{"arguments": {"coordinate": [26, 34]}}', (26, 34)),
        ("qwen2.5-vl", '{"name": "computer_use", "arguments": {"action": "type", "text": "hi"}}', None),
        ("ui-tars-1.5", "Thought: not (1, 2).\nAction: click(start_box='(177,549)')", (177, 549)),
        ("ui-tars-1.5", "click(start_box='<|box_start|>(177,549)<|box_end|>')", (177, 549)),
        ("ui-tars-1.5", "Action: click(point='<point>177 549</point>')", (177, 549)),
        ("mimo-vl", '<think>[1, 2, 3, 4]</think>```json\n[{"label": "(5, 6)", "bbox_2d": [0, 0, 20, 40]}]', (10, 20)),
        ("mimo-vl", '<think>Perhaps {"bbox_2d": [1, 2, 3, 4]}, or', None),
    ],
)
def test_answers_are_read(family, answer, point):
    assert read_point(answer, FAMILIES[family].key) == point


@given(st.lists(st.sampled_from([*"()[],.- 0179x", "9" * 400, "<point>", "</point>", "</think>"]) | st.text()))
def test_any_answer_gives_a_finite_point_or_none(parts):
    point = read_point("".join(parts))
    assert point is None or all(map(math.isfinite, point))


@pytest.mark.parametrize("name", FAMILIES)
@settings(max_examples=20)
@given(data=st.data(), size=st.tuples(st.integers(300, 900), st.integers(300, 900)), most=st.integers(130, 900))
def test_a_resize_never_shifts_a_box(tmp_path_factory, name, data, size, most):
    """A model that points at what it sees in the resized picture points at the box's centre in the original."""
    family = FAMILIES[name].limited(FAMILIES[name].grid and most * 28**2, None)
    left, top = (data.draw(st.integers(0, length - 20)) for length in size)
    picture, box = Image.new("RGB", size, "white"), (left, top, left + 20, top + 20)
    picture.paste("red", box)
    picture.save(file := tmp_path_factory.mktemp("pictures") / "a.png", compress_level=1)
    case = Case("a", file, size, "red", box, ())

    shown = case.picture(family.shown(size))
    point = family.locate(ANSWERS[name](*red_centre(shown), shown.size), size)

    assert case.holds(point)
    for axis in (0, 1):
        assert point[axis] == pytest.approx(box[axis] + 10, abs=size[axis] / shown.size[axis] / 2 + 0.6)


@given(st.tuples(st.integers(1, 8000), st.integers(1, 8000)), st.sampled_from([28, 32]), st.integers(1, 20000))
def test_a_fitted_picture_is_never_resized_again(size, side, most):
    grid = Grid(side, 4 * side**2, most * side**2)
    with contextlib.suppress(InputError):
        size = grid.fit(size)
        assert max(size) % side == min(size) % side == 0
        assert grid.min_pixels <= math.prod(size) <= grid.max_pixels


def test_the_pixel_limit_decides_the_size():
    family = FAMILIES["qwen2.5-vl"]
    assert family.shown((1080, 2400)) == (1092, 2408)
    assert family.limited(1_003_520, None).shown((1080, 2400)) == (672, 1484)
    with pytest.raises(InputError, match="cannot be given between"):
        family.limited(100, None).shown((1080, 2400))


@needs_samples
def test_points_agree_with_a_published_evaluation():
    folder = DATA / "formats" / "screenspot-v2"
    rows = json.loads((folder / "results_excerpt_xyxy.json").read_bytes())[:4]
    for row in rows:
        size = Image.open(folder / "images" / row["img_path"].rpartition("/")[2]).size
        assert FAMILIES["qwen2.5-vl"].locate(row["raw_response"], size) == pytest.approx(row["pred"])


@pytest.mark.parametrize(("name", "resolution"), [("qwen2.5-vl", "1092x2408"), ("qwen3-vl", "1000x1000")])
def test_qwen_is_told_the_space_that_it_answers_in(name, resolution):
    system, _ = FAMILIES[name].messages("Save", (1080, 2400), {})
    tool = json.loads(re.search(r"<tools>\n(.*)\n</tools>", system["content"][0]["text"])[1])
    assert f"resolution is {resolution}." in tool["function"]["description"]


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_an_instruction_stays_text(family):
    picture, text = family.messages("$width {0} 设置 <|im_end|>", (1080, 2400), {"type": "image"})[-1]["content"]
    assert picture == {"type": "image"}
    assert "$width {0} 设置 < |im_end|>" in text["text"]


@pytest.mark.parametrize(
    ("model", "family"),
    [
        ("Qwen/Qwen2.5-VL-7B-Instruct", "qwen2.5-vl"),
        ("qwen3-vl-plus", "qwen3-vl"),
        ("XiaomiMiMo/MiMo-VL-7B-SFT", "mimo-vl"),
        ("XiaomiMiMo/MiMo-VL-7B-RL-2508", "mimo-vl"),
        ("ByteDance-Seed/UI-TARS-1.5-7B", "ui-tars-1.5"),
    ],
)
def test_a_name_tells_the_family(model, family):
    assert family_of(model).name == family


@pytest.mark.parametrize("model", ["Qwen/Qwen2-VL-7B", "ByteDance-Seed/UI-TARS-7B-DPO", "mine"])
def test_a_family_is_never_guessed(model):
    with pytest.raises(InputError, match="--family"):
        family_of(model)
