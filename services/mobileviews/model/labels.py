"""The annotation of a screen. `protos/mobileviews/v1/annotation.proto` describes each field."""

from msgspec import Struct

from mobileviews.model.actions import Element


class Question(Struct, frozen=True):
    question: str
    answer: str


class Caption(Struct, frozen=True):
    element: Element
    text: str


class ScreenLabels(Struct, frozen=True, kw_only=True):
    screen: str
    dropped_by: str = ""
    verified: tuple[Element, ...] = ()
    model: str = ""
    summary: str = ""
    questions: tuple[Question, ...] = ()
    captions: tuple[Caption, ...] = ()
