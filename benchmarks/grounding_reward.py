"""Whether GRPO learns: a tiny Qwen2.5-VL that mostly picks the top of four buttons is trained to pick the red one.

It runs the whole comparison. It needs the grounding extra, and `tests` on PYTHONPATH.
"""

import argparse
from pathlib import Path

from grounding import exports, tiny
from mobileviews.cli import main as mobileviews


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a new folder")
    parser.add_argument("--seed", default="0")
    args = parser.parse_args()
    data = exports.write_export(args.out / "buttons", train=96, test=200)
    model = tiny.build(args.out / "tiny", data)
    asking = ["--model", str(model), "--family", tiny.FAMILY.name, "--max-tokens", "8", "--seed", args.seed]
    training = ["--learning-rate", "1e-3", "--micro-batch", "64"]
    mobileviews(["grounding", "compare", str(data), str(args.out / "run"), *asking, "--", *training])


if __name__ == "__main__":
    main()
