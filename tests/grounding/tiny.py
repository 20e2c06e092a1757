"""A Qwen2.5-VL of 72,000 weights, built from a config and warmed up to have a bad habit."""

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
_TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{% for part in message.content %}"
    "{% if part.type == 'image' %}<|vision_start|><|image_pad|><|vision_end|>{% else %}{{ part.text }}{% endif %}"
    "{% endfor %}<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
_ANSWERS = [f"[14, {14 + 28 * row}]" for row in range(ROWS)]  # The processor shrinks each row to one tile.


def build(folder, export, steps=150):
    """Two of three answers in the warm-up name the top button, whichever is red. The third is right."""
    transformers.set_seed(0)
    transformers.logging.disable_progress_bar()
    processor = _processor()
    processor.save_pretrained(folder)
    model = _model(processor.tokenizer)
    model.save_pretrained(folder)
    _warm_up(model, *load_processor(Policy(str(folder), FAMILY)), read_export(export), steps)
    # Qwen2.5-VL's checkpoints come with settings like these, under which sampling is as good as greedy.
    model.generation_config.update(do_sample=True, top_k=1, top_p=0.001)
    model.save_pretrained(folder)
    return folder


def _processor():
    words = tokenizers.ByteLevelBPETokenizer()
    prompt = FAMILY.user.substitute(instruction="the red button")
    controls = [f"<|{name}|>" for name in _CONTROLS]
    words.train_from_iterator([prompt, "user", "assistant", *_ANSWERS], min_frequency=1, show_progress=False)
    words.add_special_tokens(controls)
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizers.Tokenizer.from_str(words.to_str()), pad_token=controls[0], eos_token=controls[2]
    )
    pictures = transformers.Qwen2VLImageProcessor(size={"shortest_edge": 4 * 28**2, "longest_edge": 5 * 28**2})
    return transformers.Qwen2_5_VLProcessor(
        pictures, tokenizer, transformers.Qwen2VLVideoProcessor(), chat_template=_TEMPLATE
    )


def _model(tokenizer):
    ids = {name: tokenizer.convert_tokens_to_ids(f"<|{name}|>") for name in _CONTROLS}
    config = transformers.Qwen2_5_VLConfig(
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
        },
        vision_config={
            "depth": 1,
            "hidden_size": 16,
            "intermediate_size": 32,
            "num_heads": 2,
            "out_hidden_size": 32,
            "fullatt_block_indexes": [0],
            "initializer_range": 0.1,
        },
        image_token_id=ids["image_pad"],
        video_token_id=ids["video_pad"],
        vision_start_token_id=ids["vision_start"],
        vision_end_token_id=ids["vision_end"],
    )
    return transformers.Qwen2_5_VLForConditionalGeneration(config)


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
