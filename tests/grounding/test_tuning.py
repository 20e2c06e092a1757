"""Real fine-tuning of a tiny model, and its evaluation in this process."""

import asyncio
import json

import pytest
import torch
from click.testing import CliRunner

from grounding import tiny
from grounding.exports import write_chat, write_export
from grounding.watching import changed, gradients, killed, logged
from mobileviews.cli import main
from mobileviews.grounding.chat import Chat
from mobileviews.grounding.local import Local
from mobileviews.grounding.local_agent import LocalAgent
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.weights import load_processor
from mobileviews.storage.store import open_store
from support import recorded

pytestmark = pytest.mark.training

FAMILY = tiny.FAMILY.limited(4 * 28**2, None)
SHORT = ("--family", FAMILY.name, "--batch", 2, "--epochs", 1, "--save-steps", 1, "--learning-rate", 1e-3)
"""On eight conversations, four steps."""


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return tiny.untrained(tmp_path_factory.mktemp("base"))


@pytest.fixture(scope="module")
def buttons(tmp_path_factory):
    return write_export(tmp_path_factory.mktemp("data") / "buttons")


@pytest.fixture(scope="module")
def chat(tmp_path_factory, buttons):
    return write_chat(tmp_path_factory.mktemp("data") / "chat", buttons, FAMILY)


@pytest.mark.parametrize("options", [(), ("--lora", 4)])
def test_only_the_language_model_changes_and_a_run_resumes(grounding, base, chat, tmp_path, options):
    arguments = ("--model", base, *SHORT, *options)
    assert "The loss was" in grounding("sft", chat, tmp_path / "out", *arguments).stderr
    names = changed(base, tmp_path / "out")
    assert not any(".visual." in name for name in names)
    assert len(names) == (2 * 7 if options else 2 * 12 + 3)
    said = grounding("sft", chat, killed(tmp_path / "out", tmp_path / "resumed"), *arguments).stderr
    assert ("step 3/4" in said, "step 4/4" in said) == (False, True)
    assert not changed(tmp_path / "out", tmp_path / "resumed")


def test_a_step_is_the_same_however_it_is_divided(grounding, base, chat, tmp_path):
    found = {}
    for size in (1, 8):
        with gradients() as found[size]:
            grounding("sft", chat, tmp_path / str(size), "--model", base, *SHORT, "--batch", 8, "--micro-batch", size)
    torch.testing.assert_close(found[1], found[8], rtol=1e-3, atol=1e-6)
    assert logged(tmp_path / "1", "loss") == pytest.approx(logged(tmp_path / "8", "loss"))


def test_a_model_whose_template_opens_thinking_learns_to_close_it_and_answer(grounding, buttons, tmp_path):
    base = tiny.untrained(tmp_path / "base", template=tiny.THINKING_TEMPLATE, tiles=200, ends_often=False, spread=0.1)
    (one := buttons / "one.jsonl").write_text((buttons / "train.jsonl").read_text().splitlines()[2])
    options = ("--family", "ui-tars-1.5", "--epochs", 40, "--learning-rate", 1e-2, "--set", "logging_steps=40")
    family = load_processor(Policy.of(str(base), "ui-tars-1.5", None, None))[1]
    grounding("sft", write_chat(tmp_path / "chat", one, family), tmp_path / "out", "--model", base, *options)
    report = grounding("eval", one, "--model", tmp_path / "out", "--json", "--out", tmp_path / "results").stdout
    assert json.loads(report)["accuracy"] == 1
    (answer,) = json.loads((tmp_path / "results/answers.jsonl").read_bytes())["answers"]
    assert answer.startswith("<think>\n</think>\n\n(")


def test_a_real_export_is_trained_on_and_tasks_eval_loads_the_result(base, tmp_path, monkeypatch):
    def mobileviews(*arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    with open_store(tmp_path / "data", create=True) as store:
        recorded.shop(store)
    data, chat, out = ("--data", tmp_path / "data"), tmp_path / "chat", tmp_path / "out"
    shown = ("--family", FAMILY.name, "--max-pixels", 20 * 28**2)
    mobileviews(
        "export", chat, "--format=chat", "--task=steps", "--test-share=0", "--no-ocr", "--cores=1", *shown, *data
    )
    mobileviews("grounding", "sft", chat, out, "--model", base, *shown, "--batch=2", "--set=max_steps=1")
    monkeypatch.setattr("mobileviews.grounding.agent._MAX_TOKENS", 1)
    scores = mobileviews("tasks", "eval", "--model", out, "--max-tokens=2", "--app", recorded.SHOP, "--json", *data)
    assert json.loads(scores)["outcomes"] == {"no-action": 6}


def test_pictures_that_the_model_would_shrink_are_refused(grounding, base, buttons, tmp_path):
    chat = write_chat(tmp_path / "chat", buttons, tiny.FAMILY)
    said = grounding("sft", chat, tmp_path / "out", "--model", base, *SHORT, status=2).stderr
    assert f"Export again with --max-pixels {20 * 28**2}" in said


def test_a_completion_is_what_the_template_puts_after_the_prompt(base):
    processor = load_processor(Policy(str(base), FAMILY))[0]
    assert Chat(processor).completion("(1, 2)") == "(1, 2)<|im_end|>\n"


def test_a_local_agent_gives_each_caller_the_answer_that_it_would_get_alone(base, buttons, monkeypatch):
    monkeypatch.setattr("mobileviews.grounding.agent._MAX_TOKENS", 1)
    monkeypatch.setattr(type(FAMILY), "read_step", lambda _family, answer, _size: [answer])
    policy = Policy(str(base), FAMILY.limited(None, 8))
    pictures = [(buttons / f"images/{number}.png").read_bytes() for number in (0, 1)]
    questions = [(goal, [], picture) for goal in ("red", "the button", "the red button") for picture in pictures]
    agent = LocalAgent(policy)

    async def ask():
        answers = await asyncio.gather(*(agent(*each) for each in questions))
        agent._model = Local(policy, stock=True)
        assert [await agent(*each) for each in questions] == answers
        assert len({text for (text,) in answers}) > 2

    asyncio.run(ask())
