"""The time and memory of `filter` and of a GRPO step, beside the stock path, on pictures of 1080x2400.

    PYTHONPATH=tests .venv-training/bin/python benchmarks/training_speed.py OUT [--shape 7b --batch 8]

The model is a Qwen2.5-VL with random weights, and an answer has 20 tokens. Each command runs in a process of its own.
With no GPU, time is processor time and memory is that process's largest resident size, less its size at the start.
"""

import argparse
import contextlib
import multiprocessing
import random
import resource
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec
import psutil
import tokenizers
import torch
import transformers
from PIL import Image

from grounding import tiny
from grounding.watching import counting
from mobileviews.cli import main as mobileviews
from mobileviews.errors import NotFoundError
from mobileviews.grounding import local, training  # noqa: F401 - so that no command is charged for the imports
from mobileviews.grounding.families import FAMILIES
from mobileviews.model.grounding import Sample

FAMILY = FAMILIES["qwen2.5-vl"]
SIZE = 1080, 2400
ANSWER_TOKENS = 20
WIDTH, HEIGHT = FAMILY.shown(SIZE)
PATCHES = WIDTH * HEIGHT // 14**2

_VISION = {"hidden_size": 1280, "intermediate_size": 3420, "depth": 32, "num_heads": 16}
_VISION |= {"fullatt_block_indexes": [7, 15, 23, 31]}
_TEXT = ("hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads", "num_key_value_heads")
SHAPES = {
    # An eighth of the 7B's width. Its vocabulary is small: on a CPU, TRL also scores the prompt's tokens, which would
    # count against the stock path.
    "mid": (
        dict(zip(_TEXT, (448, 2368, 4, 7, 1), strict=True)),
        {"hidden_size": 80, "intermediate_size": 216, "depth": 8, "num_heads": 1, "fullatt_block_indexes": [7]},
    ),
    "3b": (dict(zip(_TEXT, (2048, 11008, 36, 16, 2), strict=True), vocab_size=151936), _VISION),
    "7b": (dict(zip(_TEXT, (3584, 18944, 28, 28, 4), strict=True), vocab_size=152064), _VISION),
}


def build_model(folder: Path, shape: str) -> None:
    transformers.set_seed(0)
    transformers.logging.disable_progress_bar()
    words = tokenizers.ByteLevelBPETokenizer()
    words.train_from_iterator([FAMILY.system.template], min_frequency=1, show_progress=False)
    processor = tiny.processor_for(words, tiles=16384)
    text, vision = SHAPES[shape]
    rope = tiny.rope(text["hidden_size"] // text["num_attention_heads"], theta=1e6)
    vision = vision | {"out_hidden_size": text["hidden_size"], "initializer_range": 0.02}
    model = tiny.model_for(processor.tokenizer, vision=vision, rope_parameters=rope, initializer_range=0.02, **text)
    model.save_pretrained(folder)
    processor.save_pretrained(folder)


def write_samples(folder: Path, screens: int, samples_of_each: int = 1) -> Path:
    chance, samples = random.Random(0), []
    (folder / "images").mkdir(parents=True)
    for screen in range(screens):
        picture = Image.frombytes("RGB", (27, 60), chance.randbytes(27 * 60 * 3)).resize(SIZE, Image.Resampling.NEAREST)
        picture.save(folder / (name := f"images/{screen}.jpg"))
        facts = {"image": name, "width": SIZE[0], "height": SIZE[1], "bbox": (0, 0, 99, 99)}
        samples += [Sample(id=f"{screen}-{n}", instruction=f"Click item {n}", **facts) for n in range(samples_of_each)]
    (folder / "train.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(samples))
    return folder


def measure(arguments: list[str]) -> tuple[float, float, Counter[str]]:
    """Seconds, MiB, and what the model read."""
    on_gpu = torch.cuda.is_available()
    clock = time.perf_counter if on_gpu else time.process_time
    resident, start = psutil.Process().memory_info().rss, clock()
    # A random model hits nothing, so the filter ends by saying that it kept nothing.
    with counting() as counts, contextlib.redirect_stdout(None), contextlib.suppress(NotFoundError):
        mobileviews.commands["grounding"].main(arguments, standalone_mode=False)
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - resident
    return clock() - start, (torch.cuda.max_memory_allocated() if on_gpu else grown) / 2**20, counts


def apart(function: object, *arguments: object) -> object:
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
        return process.submit(function, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path, help="a new folder")
    parser.add_argument("--shape", choices=SHAPES, default="mid")
    parser.add_argument("--batch", type=int, default=2, help="samples in the step, and for the stock filter")
    parser.add_argument("--lora", help="a rank, for a shape that one GPU cannot train in full")
    args = parser.parse_args()
    apart(build_model, model := args.out / "model", args.shape)
    few, many = write_samples(args.out / "few", args.batch), write_samples(args.out / "many", 16)
    shared = write_samples(args.out / "shared", 4, 4)
    step = [f"--batch={args.batch}", "--epochs=1", "--set=save_strategy=no", "--set=activation_checkpointing=true"]
    step += [f"--lora={args.lora}"] * bool(args.lora)
    runs = {  # The stock filter takes one sample at a time, so a few are enough. Ours gets a full batch.
        "One answer": ("eval", args.batch, [few / "train.jsonl", "--stock"]),
        "`filter --stock`": ("filter", args.batch, [few, args.out / "1", "--stock"]),
        "`filter`": ("filter", 16, [many, args.out / "2"]),
        "`filter`, 4 samples a screen": ("filter", 16, [shared, args.out / "3"]),
        "`train --stock`": ("train", args.batch, [few, args.out / "4", *step, "--stock"]),
        "`train`": ("train", args.batch, [few, args.out / "5", *step]),
    }
    asking, stock, one = [f"--model={model}", f"--family={FAMILY.name}", f"--max-tokens={ANSWER_TOKENS}"], {}, 0.0
    print("| For one sample | Seconds | Speed | Vision passes | Passes over the prompt | Peak MiB |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for name, (command, samples, options) in runs.items():
        seconds, memory, counts = apart(measure, [command, *map(str, options), *asking])
        each, tokens = seconds / samples, counts["tokens"] / samples
        one, speed = one or tokens, stock.setdefault(command, each) / each
        print(
            f"| {name} | {each:.1f} | {speed:.1f}x | {counts['patches'] / PATCHES / samples:.3g} "
            f"| {tokens / one:.1f} | {memory:,.0f} |"
        )


if __name__ == "__main__":
    main()
