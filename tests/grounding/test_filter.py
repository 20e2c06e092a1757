import collections
import json
import shutil

import filelock
import pytest

from grounding.exports import write_export
from grounding.seeing import aim, picture_bytes
from mobileviews.grounding.layouts import read_export

PIXELS = ("--model", "m", "--family", "pixels")


def ids(folder):
    return [case.id for case in read_export(folder)]


def hitting(export):
    """A model that hits sample `n` with its first `n` answers."""
    left = collections.Counter({file.read_bytes(): int(file.stem) for file in export.glob("images/*")})

    def script(request):
        left[picture_bytes(request)] -= 1
        return aim(request) if left[picture_bytes(request)] >= 0 else "(0, 0)"

    return script


def test_samples_with_one_to_seven_hits_are_kept(grounding, serve, tmp_path):
    export = write_export(tmp_path / "export", train=10)
    server = serve(hitting(export))
    result = json.loads(grounding("filter", export, tmp_path / "kept", *PIXELS, "--json").stdout)
    shutil.rmtree(export)
    assert result["histogram"] == [1, 1, 1, 1, 1, 1, 1, 1, 2]
    assert ids(tmp_path / "kept") == list("1234567")
    assert {request["temperature"] for request in server.requests} == {0.9}
    assert len({request["seed"] for request in server.requests}) == 80


def test_a_filter_resumes_after_a_kill(grounding, serve, export, tmp_path):
    arguments = ("filter", export, out := tmp_path / "kept", *PIXELS, "--answers", 3, "--concurrency", 1)
    first = serve(hitting(export))
    whole = grounding(*arguments).stdout
    lines = (out / "answers.jsonl").read_bytes().splitlines(keepends=True)
    (out / "answers.jsonl").write_bytes(b"".join(lines[:2]) + lines[2][:20])
    (out / "train.jsonl").unlink()

    second = serve(hitting(export))
    assert grounding(*arguments).stdout == whole
    assert second.requests == first.requests[6:]
    assert ids(out) == ["1", "2"]
    assert "   3        5        ####" in whole


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (lambda request: "A phone.", "most answers hold no point"),
        (aim, "never differ"),
        (lambda request: f"(0, {request['seed'] % 999})", "always misses 8 samples and always hits 0"),
    ],
)
def test_a_filter_that_keeps_nothing_says_why(grounding, serve, export, tmp_path, script, cause):
    serve(script)
    result = grounding("filter", export, tmp_path / "kept", *PIXELS, "--answers", 2, status=1)
    assert "Samples kept: 0 of 8." in result.stdout
    assert cause in result.stderr
    assert not (tmp_path / "kept" / "train.jsonl").exists()


def test_a_folder_is_bound_to_its_run_once_it_holds_a_result(grounding, serve, export, tmp_path):
    arguments = ("filter", export, tmp_path / "kept", "--family", "pixels", "--answers", 2, "--model")
    serve(lambda request: (404, {}))
    grounding(*arguments, "mistyped", status=2)
    serve(hitting(export))
    grounding(*arguments, "m")
    assert "made with model m, not other" in grounding(*arguments, "other", status=2).stderr
    with filelock.FileLock(tmp_path / "kept" / ".lock"):
        assert "another command" in grounding(*arguments, "m", status=2).stderr


def test_the_export_is_never_written_over(grounding, serve, export):
    serve(aim)
    before = sorted(export.iterdir())
    assert "holds other files" in grounding("filter", export, export, *PIXELS, status=2).stderr
    assert sorted(export.iterdir()) == before


def test_random_subsets_are_seeded_and_nested(grounding, export, tmp_path):
    grounding("subset", export, tmp_path / "a", "--size", 3, "--size", 6)
    file = export / "train.jsonl"
    file.write_text("\n".join(reversed(file.read_text().splitlines())))
    grounding("subset", export, tmp_path / "b", "--size", 6)
    grounding("subset", export, tmp_path / "c", "--size", 6, "--seed", 1)
    small, large = ids(tmp_path / "a/random-3"), ids(tmp_path / "a/random-6")
    assert (len(set(large)), large[:3]) == (6, small)
    assert ids(tmp_path / "b/random-6") == large != ids(tmp_path / "c/random-6")
    assert "from 8 samples" in grounding("subset", export, tmp_path / "a", "--size", 9, status=2).stderr
