import pytest

from mobileviews.errors import InputError
from mobileviews.grounding.capacity import Plan, Weights, require_room_to_answer, require_room_to_train

GIB = 2**30
SEVEN_B = Weights(total=8_292_166_656, language=7_615_616_512, adapter=2_523_136)
THREE_B = Weights(total=3_754_622_976, language=3_085_938_688, adapter=1_870_848)


@pytest.mark.parametrize(
    ("weights", "plan", "gpu", "options"),
    [
        (SEVEN_B, Plan(reference=True), 80, ["give --lora 16", "shard it over 4 such GPUs"]),
        (SEVEN_B, Plan(reference=True, shards=2), 40, ["give --lora 16", "shard it over 8 such GPUs"]),
        (SEVEN_B, Plan(), 12, ["give --lora 16 and shard it over 2 such GPUs", "shard it over 16 such GPUs"]),
        (SEVEN_B, Plan(lora=8), 12, ["shard it over 2 such GPUs"]),
        (THREE_B, Plan(reference=True), 61.5, ["give --lora 16", "give --kl 0", "shard it over 2 such GPUs"]),
        (THREE_B, Plan(reference=True, vllm_share=0.3), 80, ["give --lora 16", "leave out --vllm", "shard it over 2"]),
    ],
)
def test_a_run_that_cannot_fit_is_refused_with_what_would(weights, plan, gpu, options):
    with pytest.raises(InputError, match="needs at least") as refusal:
        require_room_to_train("it", weights, plan, int(gpu * GIB))
    given = str(refusal.value).partition("To make it fit, ")[2].split("; or ")
    assert [each[: len(start)] for each, start in zip(given, options, strict=True)] == options


@pytest.mark.parametrize(
    ("plan", "gibibytes"),
    [(Plan(reference=True), 147), (Plan(reference=True, shards=8), 18), (Plan(lora=16), 16), (Plan(adam=False), 59)],
)
def test_what_a_7b_model_needs(plan, gibibytes):
    assert round(plan.needs(SEVEN_B, 80 * GIB) / GIB) == gibibytes
    require_room_to_train("it", SEVEN_B, plan, (gibibytes + 1) * GIB)


def test_answering_may_use_all_gpus():
    require_room_to_answer("it", SEVEN_B, [12 * GIB] * 2, half=True)
    with pytest.raises(InputError, match=r"take 15 GiB.*OPENAI_BASE_URL"):
        require_room_to_answer("it", SEVEN_B, [12 * GIB], half=True)
