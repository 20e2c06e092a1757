"""The whole chain: crawl, cut tasks, export, fine-tune, and evaluate on apps that were held out.

    PYTHONPATH=tests .venv-training/bin/python benchmarks/training_chain.py OUT

It needs adb and the grounding extra, and no device, GPU or download: the phones are simulated, and the model is a small
Qwen2.5-VL with random weights. Every command is printed as it runs. Run again, it goes on where it stopped.
"""

import argparse
import asyncio
import contextlib
import io
import json
import os
import shlex
import sys
from pathlib import Path
from typing import Any

import tokenizers
import transformers
from tokenizers import pre_tokenizers

from grounding import tiny
from mobileviews.android.adb import AdbServer
from mobileviews.cli import main as command_line
from mobileviews.simulator import Endpoint, Phone, package_of

APPS = range(3, 19)  # The first three are the demo's, and one of those is behind a login.
PHONES = 3
TILES = 28
SHOWN = "--family=qwen2.5-vl", f"--max-pixels={TILES * 28**2}"
HELD_OUT = "--test-share=0.25"


def announced(*arguments: object) -> list[str]:
    words = list(map(str, arguments))
    print(f"$ mobileviews {shlex.join(words)}", file=sys.stderr)
    return words


def mobileviews(*arguments: object) -> str:
    """Returns what it prints."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            command_line(announced(*arguments))
        except SystemExit as ending:
            if ending.code:
                raise
    return printed.getvalue()


async def crawl(data: str) -> None:
    async with AdbServer.private() as adb, contextlib.AsyncExitStack() as stack:
        phones = [await stack.enter_async_context(await Endpoint.open(Phone(APPS, latency=0))) for _ in range(PHONES)]
        options = [*(f"--device={each.serial}" for each in phones), "--profile=360x640", "--max-actions=60", data]
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "mobileviews", *announced("crawl", *map(package_of, APPS), *options)),
            env=os.environ | {"ANDROID_ADB_SERVER_PORT": str(adb.port)},
            stdout=sys.stderr,
        )
        if status := await process.wait():
            sys.exit(status)


def build_model(folder: Path, chat: Path) -> None:
    """Its tokenizer is fitted to the training apps' conversations, which makes their fixed parts short."""
    lines = map(json.loads, (chat / "train.jsonl").read_bytes().splitlines())
    texts = [each["content"].replace("<image>", "") for line in lines for each in line["messages"]]
    words = tokenizers.ByteLevelBPETokenizer()
    words.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(tokenizers.Regex(r"\d+|[“”]"), "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    words.train_from_iterator([*texts, *["system", "user", "assistant"] * 9], min_frequency=3, show_progress=False)
    transformers.set_seed(0)
    transformers.logging.disable_progress_bar()
    processor = tiny.processor_for(words, TILES)
    text = {"hidden_size": 96, "intermediate_size": 256, "num_hidden_layers": 3, "initializer_range": 0.05}
    text |= {"num_attention_heads": 3, "num_key_value_heads": 3, "rope_parameters": tiny.rope(32)}
    vision = {"hidden_size": 32, "intermediate_size": 64, "out_hidden_size": 96}
    processor.save_pretrained(folder)
    tiny.model_for(processor.tokenizer, vision=vision, **text).save_pretrained(folder)


def evaluate(model: Path, data: str) -> dict[str, Any]:
    options = *SHOWN, HELD_OUT, "--requests=16", "--json", "--out", model.with_suffix(".jsonl")
    return json.loads(mobileviews("tasks", "eval", "--model", model, *options, data))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path, help="a new folder")
    parser.add_argument("--epochs", type=int, nargs="+", default=[1, 10], help="a model is trained for each number")
    args = parser.parse_args()
    out, data = args.out, f"--data={args.out / 'data'}"
    for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY", "MOBILEVIEWS_MODEL", "MOBILEVIEWS_LEDGER", "MOBILEVIEWS_BUCKET"):
        os.environ.pop(name, None)  # Everything stays in OUT, and no server is asked.
    if not (out / "chat").exists():
        asyncio.run(crawl(data))
        mobileviews("tasks", "make", data)
        mobileviews("export", out / "chat", "--format=chat", "--task=steps", *SHOWN, HELD_OUT, "--no-ocr", data)
    if not ((base := out / "untrained") / "model.safetensors").exists():
        build_model(base, out / "chat")
    models = {"Untrained": base} | {f"`sft --epochs {each}`": out / f"epochs-{each}" for each in args.epochs}
    for epochs in args.epochs:
        options = f"--epochs={epochs}", "--learning-rate=3e-3", "--micro-batch=32", "--set=logging_steps=20"
        mobileviews("grounding", "sft", out / "chat", out / f"epochs-{epochs}", "--model", base, *SHOWN, *options)
    scores = {name: evaluate(model, data) for name, model in models.items()}
    first = scores["Untrained"]
    print(f"| Model | Success on {first['tasks']} tasks | Right of {first['steps']} steps |\n| --- | ---: | ---: |")
    for name, each in scores.items():
        print(f"| {name} | {each['success_rate']:.0%} | {each['step_accuracy']:.0%} |")


if __name__ == "__main__":
    main()
