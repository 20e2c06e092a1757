"""What depends on the GPUs, with stand-ins for them, and on the model's chat template."""

from types import SimpleNamespace
from unittest import mock

import pytest
import torch
import transformers

from grounding import tiny
from mobileviews.grounding.capacity import Weights
from mobileviews.grounding.chat import Chat
from mobileviews.grounding.layouts import read_export
from mobileviews.grounding.objective import reward
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.runs import Spread, configure
from mobileviews.grounding.settings import Tuning
from mobileviews.grounding.weights import load_processor, weights_of

pytestmark = pytest.mark.training

FAMILY = ("--family", tiny.FAMILY.name)


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return tiny.untrained(tmp_path_factory.mktemp("base"))


@pytest.fixture(scope="module")
def seven_b(tmp_path_factory):
    """The shape of Qwen2.5-VL-7B, with no weights to load."""
    folder = tiny.untrained(tmp_path_factory.mktemp("7b"))
    (folder / "model.safetensors").unlink()
    text = {"vocab_size": 152064, "hidden_size": 3584, "intermediate_size": 18944, "num_hidden_layers": 28}
    text |= {"num_attention_heads": 28, "num_key_value_heads": 4}
    vision = {"depth": 32, "hidden_size": 1280, "intermediate_size": 3420, "out_hidden_size": 3584}
    transformers.Qwen2_5_VLConfig(text_config=text, vision_config=vision).save_pretrained(folder)
    return folder


def test_the_reference_model_is_not_spread_over_the_gpus(grounding, base, export, tmp_path):
    """TRL chooses its device map by whether the process has a GPU."""
    loading = transformers.Qwen2_5_VLForConditionalGeneration
    on_gpu = SimpleNamespace(device=torch.device("cuda"))
    with (
        mock.patch("trl.trainer.utils.PartialState", return_value=on_gpu),
        mock.patch.object(loading, "from_pretrained", wraps=loading.from_pretrained) as loaded,
    ):
        options = ("--max-tokens", 1, "--set", "max_steps=1", "--set", 'model_init_kwargs={"dtype": "float32"}')
        grounding("train", export, tmp_path / "out", "--model", base, *FAMILY, *options)
    assert [call.kwargs["device_map"] for call in loaded.call_args_list] == [None, None]


def test_weights_are_counted_from_the_config(seven_b):
    assert weights_of(str(seven_b)) == Weights(total=8_292_166_656, language=7_615_616_512, adapter=2_523_136)


@pytest.mark.parametrize(("command", "option"), [("train", "--lora 16"), ("filter", "OPENAI_BASE_URL")])
def test_a_model_that_cannot_fit_is_refused_before_it_loads(grounding, seven_b, export, tmp_path, command, option):
    with (
        mock.patch("torch.cuda.device_count", return_value=1),
        mock.patch("torch.cuda.get_device_properties", return_value=SimpleNamespace(total_memory=24 * 2**30)),
    ):
        on_gpu = ("--set", "use_cpu=false") * (command == "train")
        result = grounding(command, export, tmp_path / "out", "--model", seven_b, *FAMILY, *on_gpu, status=2)
    assert option in result.stderr


@pytest.mark.parametrize(
    ("variables", "spread"),
    [
        ({}, Spread(1)),
        ({"ACCELERATE_USE_FSDP": "true", "FSDP_VERSION": "1"}, Spread(1, "FSDP 1")),
        ({"ACCELERATE_USE_FSDP": "true", "FSDP_VERSION": "2", "FSDP_OFFLOAD_PARAMS": "true"}, Spread(None)),
        ({"ACCELERATE_USE_PARALLELISM_CONFIG": "true"}, Spread(None, "a parallelism_config")),
    ],
)
def test_the_launchers_way_of_spreading_is_known(monkeypatch, tmp_path, variables, spread):
    config = configure(transformers.TrainingArguments, {}, Tuning(), (1, 1), tmp_path)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert Spread.of(config) == spread


@pytest.mark.parametrize(
    ("template", "rewards"), [(tiny.TEMPLATE, [1, 1, 0]), (tiny.THINKING_TEMPLATE, [0, 1, 0])], ids=["plain", "opens"]
)
def test_unfinished_thinking_earns_no_reward(export, tmp_path, template, rewards):
    processor, family = load_processor(Policy(str(tiny.untrained(tmp_path, template=template)), tiny.FAMILY))
    texts = ["Perhaps [28, 28], or", "Not [28, 200].</think>[28, 28]", "Not [28, 28].</think>[28, 200]"]
    tokens = [processor.tokenizer.encode(text) for text in texts]
    assert reward(read_export(export), family, Chat(processor))(completion_ids=tokens, case=[0] * 3) == rewards
