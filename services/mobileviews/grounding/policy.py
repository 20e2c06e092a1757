"""The model that a command is about."""

import importlib.util
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from mobileviews.errors import InputError
from mobileviews.grounding.families import FAMILIES, Family, family_of
from mobileviews.grounding.folders import settings_of

_EXTRA = ("torch", "torchvision", "transformers", "accelerate", "datasets", "peft", "trl")


@dataclass(frozen=True)
class Policy:
    """The model that is asked or trained, with its family."""

    name: str
    """A name on a server or on the Hugging Face Hub, or a folder."""
    family: Family

    @classmethod
    def of(cls, name: str, family: str | None, max_pixels: int | None, max_tokens: int | None) -> Self:
        """A folder that `train` wrote knows its family, and so do its checkpoints."""
        folder = Path(name).parent if Path(name).match("checkpoint-*") else Path(name)
        family = family or settings_of(folder).get("family")
        return cls(name, (FAMILIES.get(family or "") or family_of(name)).limited(max_pixels, max_tokens))

    def settings(self) -> dict[str, object]:
        """What its answers depend on. The time shows a model that was trained anew into the same folder."""
        times = [int(file.stat().st_mtime) for file in Path(self.name).glob("*.safetensors")]
        return {
            "model": str(Path(self.name).resolve()) if times else self.name,
            "weights_time": max(times, default=None),
            "family": self.family.name,
            "max_pixels": self.family.grid.max_pixels if self.family.grid else None,
            "max_tokens": self.family.max_tokens,
        }


def require_local() -> None:
    require_extra("a local model", ", or set OPENAI_BASE_URL to a server that has the model")


def require_extra(purpose: str, otherwise: str = "") -> None:
    if not all(map(importlib.util.find_spec, _EXTRA)):
        raise InputError(f"{purpose} needs the grounding extra: run pip install '.[grounding]' in a clone{otherwise}")
