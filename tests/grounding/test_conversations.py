import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grounding.exports import write_chat
from mobileviews.errors import InputError
from mobileviews.grounding.batches import batches
from mobileviews.grounding.conversations import read_conversations
from mobileviews.grounding.families import FAMILIES
from mobileviews.grounding.settings import Tuning

QWEN = FAMILIES["qwen2.5-vl"]
USER, ANSWER = {"role": "user", "content": "<image>Where?"}, {"role": "assistant", "content": "Here."}


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_a_conversation_asks_what_evaluation_asks(export, tmp_path, family):
    first, *_ = read_conversations(write_chat(tmp_path / "chat", export, family), family)
    assert first.messages(family) == family.messages("the red button", (90, 360), {"type": "image"})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"family": "qwen3-vl"}, "those of qwen3-vl.*Export again with --family qwen2.5-vl"),
        ({"messages": [USER]}, "then the assistant's"),
        ({"messages": [USER, ANSWER, USER, ANSWER]}, "then the assistant's"),
        ({"messages": [{**USER, "content": "Where?"}, ANSWER]}, "one <image>"),
        ({"images": []}, "one of `images`"),
        ({"images": ["../export/images/0.png"]}, "is not inside"),
        ({"messages": None}, "export --format chat"),
    ],
)
def test_a_bad_line_is_named(export, tmp_path, change, message):
    file = write_chat(tmp_path / "chat", export, QWEN) / "train.jsonl"
    good = file.read_text().splitlines()[0]
    file.write_text(f"{good}\n\n{json.dumps(json.loads(good) | change)}\n")
    with pytest.raises(InputError, match=f"line 3: .*{message}"):
        read_conversations(file, QWEN)


def test_a_step_of_conversations_is_shared_evenly_or_refused():
    assert Tuning(micro_batch=3).passes(8) == (2, 2)
    with pytest.raises(InputError, match="6 processes: change --batch"):
        Tuning().passes(6)


@given(st.lists(st.integers(0, 6)), st.integers(1, 9))
def test_a_batch_is_bounded_and_a_pictures_questions_follow_each_other(pictures, most):
    planned = batches(enumerate(pictures), lambda question: question[1], most)
    assert all(len(batch) * max(map(len, batch)) <= most for batch in planned)
    groups = [group for batch in planned for group in batch]
    assert sorted(each for group in groups for each in group) == list(enumerate(pictures))
    order = [picture for (picture,) in ({picture for _, picture in group} for group in groups)]
    assert order == sorted(order, key=order.index)
