import contextlib
import json
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from mobileviews.errors import InputError
from mobileviews.grounding.layouts import read_benchmark
from support.samples import DATA, needs_samples

V2 = {"img_filename": "a.png", "bbox": [50, 60, 20, 10], "instruction": "go", "data_type": "icon"}
PRO = {
    "img_filename": "app/a.png",
    "bbox": [50, -1, 70, 70],
    "instruction": "go",
    "ui_type": "text",
    "group": "CAD",
    "img_size": [200, 100],
}


def lay_out(folder, rows_file, row, picture_file):
    for file in (folder / rows_file, folder / picture_file):
        file.parent.mkdir(parents=True, exist_ok=True)
    (folder / rows_file).write_text(json.dumps([row]))
    Image.new("RGB", (200, 100)).save(folder / picture_file)
    return folder


def v2(folder, pictures="screenspotv2_image", **changes):
    return lay_out(folder, "screenspot_web_v2.json", V2 | changes, f"{pictures}/a.png")


def pro(folder, **changes):
    return lay_out(folder, "annotations/app_macos.json", PRO | changes, "images/app/a.png")


@pytest.mark.parametrize("pictures", ["screenspotv2_image", "images", "."])
def test_a_v2_box_is_a_corner_and_a_size(tmp_path, pictures):
    (case,) = read_benchmark(v2(tmp_path, pictures)).cases
    assert (case.box, case.splits) == ((50, 60, 70, 70), ("web/icon", "icon"))


def test_v2_is_read_from_its_archive(tmp_path):
    pictures = v2(tmp_path) / "screenspotv2_image"
    shutil.make_archive(pictures, "zip", tmp_path, pictures.name)
    shutil.rmtree(pictures)
    (case,) = read_benchmark(tmp_path).cases
    assert case.picture((20, 10)).size == (20, 10)


def test_a_pro_box_is_two_corners_and_its_border_counts(tmp_path):
    (tmp_path / "annotations").mkdir()
    (tmp_path / "annotations" / "._app_macos.json").write_bytes(b"\0\5")
    (case,) = read_benchmark(pro(tmp_path)).cases
    assert (case.box, case.splits) == ((50, -1, 70, 70), ("CAD/text", "text"))
    assert [case.holds(point) for point in [(50, 0), (70, 70), (70.1, 70), None]] == [True, True, False, False]


def test_a_box_follows_a_picture_that_was_scaled(tmp_path):
    (case,) = read_benchmark(pro(tmp_path, img_size=[400, 200], img_filename="app\\a.png")).cases
    assert case.box == (25, -0.5, 35, 35)


@pytest.mark.parametrize(
    ("layout", "changes", "message"),
    [
        (v2, {"bbox": [0.1, 0.2, 0.3, 0.4]}, "fractions"),
        (v2, {"bbox": [120, 60, 140, 70]}, "look like corners"),
        (v2, {"bbox": [1, 2, 3]}, r"screenspot_web_v2.json: .*\$\[0\].bbox"),
        (v2, {"img_filename": "b.png"}, "b.png is missing"),
        (v2, {"img_filename": "../screenspotv2_image/a.png"}, "row 1: .* not inside"),
        (v2, {"img_filename": "/a.png"}, "not inside"),
        (v2, {"pictures": ".", "img_filename": "screenspot_web_v2.json"}, "cannot be read as a JPEG"),
        (v2, {"instruction": " "}, "web-1 has no instruction"),
        (pro, {"bbox": [50, 60, "nan", 70]}, "outside"),
        (pro, {"img_size": [10**400, 1]}, "the picture is 200x100"),
        (pro, {"bbox": [50, 60, 20, 10]}, "inverted"),
        (pro, {"bbox": [250, 60, 270, 70]}, "outside"),
        (pro, {"img_size": [100, 200]}, "the picture is 200x100"),
    ],
)
def test_bad_rows_are_refused(tmp_path, layout, changes, message):
    with pytest.raises(InputError, match=message):
        read_benchmark(layout(tmp_path, **changes))


def test_other_folders_are_refused(tmp_path):
    with pytest.raises(InputError, match="is no benchmark"):
        read_benchmark(tmp_path)
    (tmp_path / "test.jsonl").touch()
    with pytest.raises(InputError, match="has no samples"):
        read_benchmark(tmp_path)


def test_an_export_may_be_saved_by_any_editor(export):
    file, before = export / "test.jsonl", read_benchmark(export).cases
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n\r\n").replace(b":360", b":360.0"))
    assert read_benchmark(export).cases == before
    file.write_bytes(file.read_bytes() + b"{}")
    with pytest.raises(InputError, match="line 9: Object missing"):
        read_benchmark(export)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(list(PRO)),
    st.none() | st.text() | st.lists(st.integers() | st.just(10**400) | st.floats(), min_size=2, max_size=4),
)
def test_any_row_is_read_or_refused(tmp_path, key, value):
    with contextlib.suppress(InputError):
        (case,) = read_benchmark(pro(tmp_path, **{key: value})).cases
        assert case.box[0] <= case.box[2]
        assert case.box[1] <= case.box[3]


@needs_samples
def test_real_v2_rows_give_the_corners_of_a_published_evaluation(tmp_path):
    folder = DATA / "formats" / "screenspot-v2"
    rows, published = (
        json.loads((folder / name).read_bytes())[:4]
        for name in ("annotations_rebuilt_xywh.json", "results_excerpt_xyxy.json")
    )
    (tmp_path / "screenspot_web_v2.json").write_text(json.dumps(rows))
    (tmp_path / "screenspotv2_image").symlink_to(folder / "images")
    assert [list(case.box) for case in read_benchmark(tmp_path).cases] == [row["bbox"] for row in published]
