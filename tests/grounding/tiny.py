"""Models of about 72,000 weights, built from configs: random ones, and a Qwen2.5-VL with a bad habit."""

import tokenizers
import torch
import transformers

from grounding.exports import ROWS, SIZE
from mobileviews.grounding.families import FAMILIES
from mobileviews.grounding.layouts import read_export
from mobileviews.grounding.policy import Policy
from mobileviews.grounding.weights import load_processor

FAMILY = FAMILIES["mimo-vl"]

_CONTROLS = ["endoftext", "im_start", "im_end", "vision_start", "vision_end", "image_pad", "video_pad"]
TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{% for part in message.content %}"
    "{% if part.type == 'image' %}<|vision_start|><|image_pad|><|vision_end|>{% else %}{{ part.text }}{% endif %}"
    "{% endfor %}<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
THINKING_TEMPLATE = TEMPLATE.replace("assistant\n{% endif", "assistant\n<think>\n{% endif")
_VISION = {
    "qwen2_5_vl": {"hidden_size": 16, "intermediate_size": 32, "out_hidden_size": 32, "fullatt_block_indexes": [0]},
    "qwen3_vl": {
        "hidden_size": 16,
        "intermediate_size": 32,
        "out_hidden_size": 32,
        "patch_size": 14,
        "num_position_embeddings": 16,
        "deepstack_visual_indexes": [0],
    },
    "qwen2_vl": {"embed_dim": 16, "hidden_size": 32},
}
_ANSWERS = [f"[14, {14 + 28 * row}]" for row in range(ROWS)]  # The processor shrinks each row to one tile.


def build(folder, export, steps=150):
    """Two of three answers in the warm-up name the top button, whichever is red. The third is right."""
    transformers.set_seed(0)
    transformers.logging.disable_progress_bar()
    processor = _processor(tiles=5)
    processor.save_pretrained(folder)
    model = model_for(processor.tokenizer)
    model.save_pretrained(folder)
    _warm_up(model, *load_processor(Policy(str(folder), FAMILY)), read_export(export), steps)
    # Qwen2.5-VL's checkpoints come with settings like these, under which sampling is as good as greedy.
    model.generation_config.update(do_sample=True, top_k=1, top_p=0.001)
    model.save_pretrained(folder)
    return folder


def untrained(folder, architecture="qwen2_5_vl", template=TEMPLATE, *, tiles=20, ends_often=True, spread=0.3):
    """Its heads share keys, as real models' do. If it `ends_often`, one token in six ends an answer."""
    transformers.set_seed(0)
    processor = _processor(tiles=tiles, template=template)
    processor.save_pretrained(folder)
    text = {"num_attention_heads": 4, "head_dim": 8, "rope_parameters": rope(8), "initializer_range": spread}
    model = model_for(processor.tokenizer, architecture, **text)
    model.generation_config.eos_token_id = [processor.tokenizer.eos_token_id, *range(50 * ends_often)]
    model.save_pretrained(folder)
    return folder


def rope(head_size, theta=100.0):
    sections = [head_size // 8, head_size // 8, head_size // 4]
    return {"rope_type": "default", "rope_theta": theta, "mrope_section": sections}


def _processor(tiles, template=TEMPLATE):
    words = tokenizers.ByteLevelBPETokenizer()
    prompt = FAMILY.user.substitute(instruction="the red button")
    words.train_from_iterator([prompt, "user", "assistant", *_ANSWERS], min_frequency=1, show_progress=False)
    return processor_for(words, tiles, template)


def processor_for(words, tiles, template=TEMPLATE):
    """With a trained tokenizer, for pictures of up to so many tiles."""
    controls = [f"<|{name}|>" for name in _CONTROLS]
    words.add_special_tokens(controls + ["<think>", "</think>"] * ("<think>" in template))
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizers.Tokenizer.from_str(words.to_str()), pad_token=controls[0], eos_token=controls[2]
    )
    pictures = transformers.Qwen2VLImageProcessor(size={"shortest_edge": 4 * 28**2, "longest_edge": tiles * 28**2})
    return transformers.Qwen2_5_VLProcessor(
        pictures, tokenizer, transformers.Qwen2VLVideoProcessor(), chat_template=template
    )


def model_for(tokenizer, architecture="qwen2_5_vl", vision=None, **text):
    """`vision` and `text` change the configs of its two parts."""
    ids = {name: tokenizer.convert_tokens_to_ids(f"<|{name}|>") for name in _CONTROLS}
    config = transformers.AutoConfig.for_model(
        architecture,
        text_config={
            "vocab_size": len(tokenizer),
            "hidden_size": 32,
            "intermediate_size": 64,
            "num_hidden_layers": 2,
            "num_attention_heads": 2,
            "num_key_value_heads": 2,
            "initializer_range": 0.1,
            "rope_parameters": {"rope_type": "default", "rope_theta": 100.0, "mrope_section": [0, 4, 4]},
            "bos_token_id": ids["endoftext"],
            "eos_token_id": ids["im_end"],
            **text,
        },
        vision_config={"depth": 1, "num_heads": 2, "initializer_range": 0.1, **_VISION[architecture], **(vision or {})},
        image_token_id=ids["image_pad"],
        video_token_id=ids["video_pad"],
        vision_start_token_id=ids["vision_start"],
        vision_end_token_id=ids["vision_end"],
    )
    return transformers.AutoModelForImageTextToText.from_config(config)


def _warm_up(model, processor, family, cases, steps):
    optimiser = torch.optim.AdamW(model.parameters(), 1e-2)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, steps)
    batches = [_batch(processor, family, cases[start : start + ROWS]) for start in range(0, len(cases), ROWS)]
    for step in range(steps):
        model(**batches[step % len(batches)]).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()


def _batch(processor, family, cases):
    chats = [
        [
            *family.messages(case.instruction, SIZE, {"type": "image", "image": case.picture(family.shown(SIZE))}),
            {"role": "assistant", "content": [{"type": "text", "text": _ANSWERS[row]}]},
        ]
        for case in cases
        for row in (0, 0, int(case.id) % ROWS)
    ]
    inputs = processor.apply_chat_template(chats, tokenize=True, return_dict=True, return_tensors="pt")
    labels = inputs["input_ids"].clone()
    labels[:, : -len(processor.tokenizer.encode(f"{_ANSWERS[0]}<|im_end|>\n"))] = -100
    return {**inputs, "labels": labels}
