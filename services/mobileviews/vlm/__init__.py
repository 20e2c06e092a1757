"""A vision-language model behind any OpenAI-compatible server, found by OPENAI_BASE_URL and OPENAI_API_KEY."""

from mobileviews.vlm.client import Model
from mobileviews.vlm.messages import Message, picture_part, text_part
from mobileviews.vlm.replies import Answer, Ending, Reply

__all__ = ["Answer", "Ending", "Message", "Model", "Reply", "picture_part", "text_part"]
