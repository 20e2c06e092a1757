import json
import threading

import pytest

from grounding.seeing import ANSWERS, aim, picture_bytes, picture_of, red_centre
from mobileviews.grounding.scores import gain, score
from support.model_server import completion, text_of
from support.providers import AZURE_FILTER

PIXELS = ("--model", "m", "--family", "pixels")


@pytest.mark.parametrize("family", ANSWERS)
def test_a_model_that_sees_hits_everything(grounding, serve, export, family):
    serve(lambda request: ANSWERS[family](*red_centre(shown := picture_of(request)), shown.size))
    report = json.loads(grounding("eval", export, "--model", "m", "--family", family, "--json").stdout)
    assert (report["accuracy"], report["samples"], report["family"]) == (1, 4, family)


def test_a_point_in_a_reply_that_was_cut_off_is_a_miss(grounding, serve, export, caplog):
    """The server's template may have opened the thinking, which leaves no mark in the reply."""
    serve(lambda request: (200, completion(f"It may be at {aim(request)}, or", "length")))
    assert json.loads(grounding("eval", export, *PIXELS, "--json").stdout)["unparsable"] == 4
    assert "--max-tokens" in caplog.text


def test_requests_are_concurrent_greedy_and_carry_the_very_picture(grounding, serve, export):
    together = threading.Barrier(4, timeout=30)
    server = serve(lambda request: (together.wait(), aim(request))[1])
    grounding("eval", export, *PIXELS)
    pictures = {(export / "images" / f"{number}.png").read_bytes() for number in range(8, 12)}
    assert set(map(picture_bytes, server.requests)) == pictures
    assert [request["temperature"] for request in server.requests] == [0] * 4


def test_v2_is_split_as_in_the_paper_and_averaged_over_samples(grounding, serve, export):
    (export / "test.jsonl").unlink()
    answers = {"hit": "(15, 15)", "miss": "(80, 80)", "mute": "I cannot see it \ud800"}
    for platform, rows in {
        "web": [("icon", "miss")],
        "mobile": [("icon", "mute"), ("text", "hit"), ("text", "hit"), ("text", "hit")],
    }.items():
        rows_json = [
            {"img_filename": "0.png", "bbox": [10, 10, 8, 8], "instruction": f"<{text}>", "data_type": kind}
            for kind, text in rows
        ]
        (export / f"screenspot_{platform}_v2.json").write_text(json.dumps(rows_json))
    serve(lambda request: next(answer for text, answer in answers.items() if f"<{text}>" in text_of(request)))

    report = json.loads(grounding("eval", export, *PIXELS, "--json", "--out", export / "out").stdout)

    assert (report["accuracy"], report["samples"], report["unparsable"]) == (0.6, 5, 1)
    assert [(name, split["accuracy"]) for name, split in report["splits"].items()] == [
        ("mobile/text", 1),
        ("mobile/icon", 0),
        ("web/icon", 0),
        ("text", 1),
        ("icon", 0),
    ]
    assert json.loads((export / "out" / "report.json").read_bytes()) == report
    sheet = (export / "out" / "misses.html").read_text()
    assert (sheet.count("<figure>"), sheet.count("<circle")) == (2, 1)
    assert "&lt;miss&gt;" in sheet


@pytest.mark.parametrize("failure", [(500, {}), (429, {}), (401, {}), (400, {}), (200, "<html>"), (200, {})])
def test_a_failed_request_is_an_error_and_never_a_miss(grounding, serve, export, failure):
    unlucky = (export / "images" / "10.png").read_bytes()
    serve(lambda request: failure if picture_bytes(request) == unlucky else aim(request))
    arguments = ("eval", export, *PIXELS, "--json", "--concurrency", 1, "--out", export / "out")
    result = grounding(*arguments, status=2 if failure[0] == 400 else 1)
    assert not result.stdout
    assert result.stderr.startswith("Error: ")

    server = serve(aim)
    assert json.loads(grounding(*arguments).stdout)["accuracy"] == 1
    assert len(server.requests) == 2


def test_a_picture_that_a_content_filter_refuses_is_a_miss_that_is_named(grounding, serve, export, caplog):
    unlucky = (export / "images" / "10.png").read_bytes()
    serve(lambda request: AZURE_FILTER if picture_bytes(request) == unlucky else aim(request))
    assert 0.5 < json.loads(grounding("eval", export, *PIXELS, "--json").stdout)["accuracy"] < 1
    assert caplog.text.count("counts as a miss: the model declined") == 1


def test_a_server_that_shrinks_pictures_is_noticed(grounding, serve, export, caplog):
    usage = {"prompt_tokens": 60, "completion_tokens": 5}
    serve(lambda request: (200, {"choices": [{"message": {"content": "(1, 1)"}}], "usage": usage}))
    grounding("eval", export, "--model", "MiMo-VL")  # 39 tiles.
    assert "--max-pixels" not in caplog.text
    grounding("eval", export, "--model", "UI-TARS-1.5")  # 100 tiles.
    assert caplog.text.count("--max-pixels") == 1


@pytest.mark.parametrize("command", ["eval", "filter", "train", "compare"])
def test_a_command_that_needs_the_extra_says_so(grounding, export, tmp_path, monkeypatch, command):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    out = [] if command == "eval" else [tmp_path / "out"]
    assert "pip install '.[grounding]'" in grounding(command, export, *out, *PIXELS, status=2).stderr


def test_intervals():
    assert score([True] * 81 + [False] * 182).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert score([False] * 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    change = gain([False] * 20 + [True] * 80, [True] * 12 + [False] * 10 + [True] * 78)  # 12 won, 2 lost.
    assert (change.difference, *change.interval) == pytest.approx((0.1, 0.0261, 0.17), abs=1e-4)
