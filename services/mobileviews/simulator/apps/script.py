"""The choices that make one generated app differ from the next."""

from dataclasses import dataclass

from mobileviews.simulator.apps.topics import Topic
from mobileviews.simulator.spec.app import Language


@dataclass(frozen=True)
class Script:
    topic: Topic
    language: Language
    items: tuple[tuple[str, str], ...]

    def say(self, english: str, chinese: str) -> str:
        return chinese if self.language == "zh" else english

    @property
    def name(self) -> str:
        return self.say(*self.topic.name)

    @property
    def titles(self) -> list[str]:
        return [self.say(*item) for item in self.items]
