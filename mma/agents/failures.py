"""What a server's answer means: a reply, something to try again, a request to adapt, or the end of the run."""

import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from mma.agents.chat import Reply
from mma.records.result import Status

_QUOTA = re.compile(
    r"insufficient_quota|exceeded your current quota|credit balance|billing_hard_limit|out of credit", re.I
)
_FILTER = re.compile(r"content[_ ]?(filter|policy|management)|ResponsibleAIPolicy|data_inspection_failed", re.I)
_BAD_KEY = re.compile(r"invalid_api_key|API key not valid|incorrect api key", re.I)
_TOO_MANY_IMAGES = re.compile(
    r"(at most|too many|more than|only|maximum|limit|exceed)[^.]{0,60}image|image[^.]{0,40}(limit|at most|per prompt)",
    re.I,
)
_IMAGE_LIMIT = re.compile(r"(?:at most|more than|up to|only|maximum(?: \w+){0,4}|limit(?: \w+)?):? (\d+)", re.I)
_PARAMETERS = ("max_completion_tokens", "max_tokens", "temperature")
_FINISHES: dict[object, Status] = {"length": "truncated", "max_tokens": "truncated", "content_filter": "filtered"}


@dataclass(frozen=True, slots=True)
class Failure:
    kind: Literal["transient", "unreachable", "refused", "final", "fatal"]
    detail: str
    wait: float | None = None
    """Seconds that the server asked for."""

    parameter: str = ""
    """What it refused: a parameter's name, or "images"."""

    limit: int | None = None


def classify_response(status: int, headers: Mapping[str, str], text: str) -> Reply | Failure:
    """The reply in an HTTP response, or the kind of failure that it is."""
    body = _body(text)
    if status == 200 and body is not None and (reply := _reply(body)):
        return reply
    error = text if body is None else body.get("error") or body
    message = _message(error)
    detail = f"HTTP 200, but no reply in it: {message}" if status == 200 else f"HTTP {status}: {message}"
    if status in (401, 402, 404) or _QUOTA.search(text) or _BAD_KEY.search(text) or 300 <= status < 400:
        return Failure("fatal", detail)
    if status in (200, 400, 403, 422, 451) and _FILTER.search(str(error)) and (status != 200 or error is not body):
        return Reply(status="filtered", detail=detail)
    if status in (200, 408, 409, 429) or status >= 500:
        return Failure("transient", detail, _wait(headers))
    if status == 403:
        return Failure("fatal", detail)
    return _refusal(error, message, detail)


def _body(text: str) -> dict[str, Any] | None:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if isinstance(body, list) and body:
        body = body[0]
    return body if isinstance(body, dict) else None


def _message(error: object) -> str:
    return " ".join(str(_fields(error).get("message") or error).split())[:300]


def _refusal(error: object, message: str, detail: str) -> Failure:
    named = _fields(error).get("param")
    if named in _PARAMETERS:
        return Failure("refused", detail, parameter=named)
    # A message about one of the two token limits usually names the other as the cure, and later.
    mentioned = sorted((name for name in _PARAMETERS if name in message), key=message.index)
    if mentioned and "context length" not in message:
        return Failure("refused", detail, parameter=mentioned[0])
    if _TOO_MANY_IMAGES.search(message) and not re.search(r"\b(size|bytes|MB|pixels|dimensions?)\b", message):
        limit = _IMAGE_LIMIT.search(message)
        return Failure("refused", detail, parameter="images", limit=int(limit[1]) if limit else 1)
    return Failure("final", detail)


def _reply(body: dict[str, Any]) -> Reply | None:
    choice = _fields(next(iter(_items(body.get("choices"))), None))
    message = _fields(choice.get("message"))
    finish = str(choice.get("finish_reason"))
    text = _text(message)
    status = _FINISHES.get(finish, "ok")
    # An empty string is the model's own silence. No content at all is the server's fault.
    if status == "ok" and (finish == "error" or not (text or message.get("content") == "")):
        return None
    usage = {name: count for name, count in _fields(body.get("usage")).items() if isinstance(count, int)}
    return Reply(
        text=text,
        status=status,
        detail="" if status == "ok" else f"finish_reason {finish}",
        reasoning=str(message.get("reasoning") or message.get("reasoning_content") or ""),
        prompt_tokens=usage.get("prompt_tokens", 0),
        completion_tokens=usage.get("completion_tokens", 0),
    )


def _text(message: dict[str, Any]) -> str:
    content = message.get("content") or message.get("refusal")
    if not isinstance(content, str):
        parts = [part for part in map(_fields, _items(content)) if part.get("type") in ("text", "output_text")]
        content = "".join(str(part.get("text") or "") for part in parts)
    calls = [_fields(call).get("function") for call in _items(message.get("tool_calls"))]
    calls.append(message.get("function_call"))
    written = [f"<tool_call>\n{json.dumps(call, ensure_ascii=False)}\n</tool_call>" for call in calls if call]
    return "\n\n".join(filter(None, [content, *written]))


def _fields(value: object) -> dict[str, Any]:
    """A server may send anything where an object belongs."""
    return value if isinstance(value, dict) else {}


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _wait(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "").strip()):
            return float(value) * unit
    try:
        return max(0.0, parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time())
    except ValueError:
        return None
