"""What a user can set. The command line shows these defaults, so this module imports nothing slow."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from mobileviews.errors import InputError


@dataclass(frozen=True)
class Sampling:
    """The defaults are the paper's, for filtering and for training."""

    answers: int = 8
    temperature: float = 0.9
    seed: int = 0


GREEDY = Sampling(answers=1, temperature=0)


@dataclass(frozen=True)
class Asking:
    """Whether a server is asked or the model is loaded, and how."""

    served: bool = False
    concurrency: int = 16
    """Requests to a server at once, or samples in a local model's batch."""
    timeout: float = 600
    progress: Callable[[int, int], None] = lambda _done, _total: None
    stock: bool = False
    """Gives each sample to transformers' own `generate`."""


@dataclass(frozen=True)
class Run(ABC):
    """What every way of training has."""

    epochs: float
    batch: int
    """Samples in one optimiser step, over all devices: a run means the same on any number of them."""
    learning_rate: float | None = None
    lora: int | None = None
    save_steps: int = 50
    overrides: dict[str, object] = field(default_factory=dict)
    """Fields of TRL's config."""

    @property
    @abstractmethod
    def rate(self) -> float:
        """The learning rate, given or not."""


@dataclass(frozen=True)
class Training(Run):
    """GRPO."""

    epochs: float = 4
    batch: int = 8
    sampling: Sampling = field(default_factory=Sampling)
    kl: float = 0.04
    micro_batch: int | None = None
    """The most answers in one backward pass on one device."""
    vllm: bool = False
    stock: bool = False
    """Uses TRL's trainer as it is."""

    @property
    def rate(self) -> float:
        return self.learning_rate or (1e-5 if self.lora else 1e-6)

    def passes(self, samples: int, devices: int, *, sharing: bool = False) -> tuple[int, int]:
        """The answers in each pass on a device, and the passes in a step.

        Answers that are `sharing` their prompt cost little each, so a pass then takes all that a sample has there.
        """
        batch = min(self.batch, samples)  # TRL drops a batch that is not full.
        share, left = divmod(batch * self.sampling.answers, devices)
        if left:
            raise InputError(
                f"{batch} samples a step with {self.sampling.answers} answers each cannot be shared evenly by "
                f"{devices} processes: change --batch or --answers"
            )
        return _divide(share, self.micro_batch or (math.gcd(share, self.sampling.answers) if sharing else 2))


@dataclass(frozen=True)
class Tuning(Run):
    """Supervised fine-tuning."""

    epochs: float = 2
    batch: int = 32
    micro_batch: int = 1
    """The most conversations in one pass on one device."""
    seed: int = 0

    @property
    def rate(self) -> float:
        return self.learning_rate or (1e-4 if self.lora else 1e-5)

    def passes(self, devices: int) -> tuple[int, int]:
        """The conversations in each pass on a device, and the passes in a step."""
        if self.batch % devices:
            raise InputError(
                f"{self.batch} conversations a step cannot be shared evenly by {devices} processes: change --batch"
            )
        return _divide(self.batch // devices, self.micro_batch)


def _divide(share: int, most: int) -> tuple[int, int]:
    size = max(size for size in range(1, min(most, share) + 1) if share % size == 0)
    return size, share // size
