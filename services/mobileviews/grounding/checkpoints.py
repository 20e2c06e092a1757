"""What a training run has left in its folder. The trainer writes its state last, so that marks a whole save."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import msgspec

STATE = "trainer_state.json"


class Step(msgspec.Struct):
    loss: float | None = None
    reward: float | None = None
    frac_reward_zero_std: float = 1
    """The share of samples whose answers all got the same reward."""


class State(msgspec.Struct):
    global_step: int
    log_history: list[Step]


def state_of(folder: Path) -> State | None:
    try:
        return msgspec.json.decode((folder / STATE).read_bytes(), type=State)
    except (OSError, msgspec.DecodeError):
        return None


def trend(name: str, values: Sequence[float], state: State) -> str:
    """A sentence on how a logged figure has changed."""
    if not values:
        return f"Trained to step {state.global_step}."
    tenth = max(1, len(values) // 10)
    first, last = fmean(values[:tenth]), fmean(values[-tenth:])
    return f"The {name} was {first:.2f} in the first tenth of {state.global_step} steps, and {last:.2f} in the last."


def last_checkpoint(out: Path) -> Path | None:
    """Passes over one that a kill cut short, which the trainer would choose and fail on."""
    steps = {folder: state.global_step for folder in out.glob("checkpoint-*") if (state := state_of(folder))}
    return max(steps, key=steps.__getitem__, default=None)
