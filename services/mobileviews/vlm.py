"""A vision-language model behind any OpenAI-compatible server, found by OPENAI_BASE_URL and OPENAI_API_KEY."""

import asyncio
import base64
import io
import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

import msgspec
import openai
from PIL import Image

from mobileviews.errors import AccessError, InputError, MobileViewsError, UnavailableError

T = TypeVar("T")

Message = dict[str, Any]

_OPTIONAL = ("response_format", "max_tokens", "temperature", "top_p", "seed")  # Some servers or models refuse these.


@dataclass(frozen=True)
class Reply:
    text: str
    prompt_tokens: int
    completion_tokens: int

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens


@dataclass(frozen=True)
class Answer(Reply, Generic[T]):
    value: T | None
    problem: str = ""
    """Why there is no value. The tokens are spent all the same."""


class Model:
    """An async context manager. A server that is down, slow or rate-limited gives `UnavailableError`."""

    def __init__(self, name: str, *, base_url: str | None = None, seconds: float = 120, retries: int = 2) -> None:
        """`seconds` covers a request with all its retries."""
        base_url, key = base_url or os.environ.get("OPENAI_BASE_URL") or None, os.environ.get("OPENAI_API_KEY")
        if not base_url and not key:
            raise InputError(f"the model {name} needs a server: set OPENAI_BASE_URL, OPENAI_API_KEY or both")
        if base_url and not base_url.startswith(("http://", "https://")):
            raise InputError("OPENAI_BASE_URL must begin with http:// or https://")
        self.name = name
        self._seconds = seconds
        self._refused: set[str] = set()
        self._client = openai.AsyncOpenAI(base_url=base_url, api_key=key or "none", max_retries=retries)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    async def complete(self, messages: Sequence[Message], **options: Any) -> Reply:  # noqa: ANN401
        """`options` are those of Chat Completions."""
        try:
            async with asyncio.timeout(self._seconds):
                completion = await self._request(messages, options)
            usage, text = completion.usage, str(completion.choices[0].message.content or "")
            spent = (int(getattr(usage, name, None) or 0) for name in ("prompt_tokens", "completion_tokens"))
            return Reply(text, *spent)
        except TimeoutError:
            raise UnavailableError(f"the model {self.name} gave no answer in {self._seconds:g} s") from None
        except openai.APIError as error:
            raise self._translate(error) from error
        except (AttributeError, IndexError, TypeError, ValueError) as error:  # The library does not validate replies.
            raise UnavailableError(f"the server of the model {self.name} gave no chat completion") from error

    async def ask(self, messages: Sequence[Message], kind: type[T], max_tokens: int) -> Answer[T]:
        """A reply in the schema of a struct. Some servers ignore the schema."""
        shape = {"type": "json_schema", "json_schema": {"name": kind.__name__, "schema": _schema(kind), "strict": True}}
        reply = await self.complete(messages, response_format=shape, max_tokens=max_tokens, temperature=0)
        text, spent = reply.text.rpartition("</think>")[2], (reply.text, reply.prompt_tokens, reply.completion_tokens)
        try:
            return Answer(*spent, msgspec.json.decode(text[text.find("{") : text.rfind("}") + 1], type=kind))
        except msgspec.ValidationError as error:
            return Answer(*spent, None, f"the reply does not fit the schema: {error}")
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            return Answer(*spent, None, "the reply is not JSON")

    async def _request(self, messages: Sequence[Message], options: dict[str, Any]) -> Any:  # noqa: ANN401
        while True:
            sent = {name: value for name, value in options.items() if name not in self._refused}
            if "max_tokens" in options.keys() & self._refused:
                sent["max_completion_tokens"] = options["max_tokens"]
            try:
                return await self._client.chat.completions.create(**sent, model=self.name, messages=messages)  # type: ignore[arg-type]
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if not (blamed := {name for name in _OPTIONAL if name in sent and name in str(error)}):
                    raise
                self._refused |= blamed

    def _translate(self, error: openai.APIError) -> MobileViewsError:
        if not isinstance(error, openai.APIStatusError):
            return UnavailableError(f"the server of the model {self.name} cannot be reached: check OPENAI_BASE_URL")
        if error.status_code in {401, 403}:  # Its message may quote the key.
            return AccessError(f"the server of the model {self.name} refused OPENAI_API_KEY")
        if error.status_code == 429:
            return UnavailableError(f"the model {self.name} is rate-limited")
        kind = UnavailableError if error.status_code >= 500 or error.status_code == 408 else InputError
        return kind(f"the server of the model {self.name} answered {error.status_code}: {error.message[:200]}")


def text_part(text: str) -> Message:
    return {"type": "text", "text": text}


def picture_part(picture: Image.Image | bytes) -> Message:
    """Bytes, a JPEG or a PNG, go as they are."""
    if isinstance(picture, Image.Image):
        picture.convert("RGB").save(buffer := io.BytesIO(), "JPEG", quality=85)
        picture = buffer.getvalue()
    form = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    return {"type": "image_url", "image_url": {"url": f"data:image/{form};base64,{base64.b64encode(picture).decode()}"}}


def _schema(kind: type) -> dict[str, Any]:
    """Strict mode wants an object at the root, and in each object all its properties and no others."""
    definitions = msgspec.json.schema(kind)["$defs"]
    for definition in definitions.values():
        if definition.get("type") == "object":
            definition |= {"additionalProperties": False, "required": list(definition["properties"])}
            for each in definition["properties"].values():
                each.pop("default", None)
    root: dict[str, Any] = definitions.pop(kind.__name__)
    return root | ({"$defs": definitions} if definitions else {})
