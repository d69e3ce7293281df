"""A chat completions endpoint, called through the openai SDK, with retries and adaptation of our own."""

import json
import random
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from mma.agents.address import Address
from mma.agents.chat import Reply, Request
from mma.agents.failures import Failure, classify_response
from mma.records import MmaError
from mma.records.progress import Notify

_FIRST_WAIT, _LONGEST_BACKOFF, _LONGEST_WAIT = 0.5, 8, 600
# How long the other calls hold back for the first, which finds out whether the key and the parameters are accepted.
_HEAD_START = 3
_UNREACHABLE_CALLS = 8


class RunStoppedError(MmaError):
    """Further calls would be of no use."""


class Endpoint:
    """`adaptations` maps what the server refused to what is sent in its place. Each request is made inside a `slot`."""

    def __init__(
        self,
        address: Address,
        parameters: dict[str, Any],
        *,
        retries: int,
        timeout: float,
        adaptations: dict[str, Any],
        notify: Notify,
        slot: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self.address = address
        self._parameters = parameters
        self._retries = retries
        self._timeout = timeout
        self._adaptations = dict(adaptations)
        self._notify = notify
        self._slot = slot
        self._lock = threading.Lock()
        self._first_answered = threading.Event()
        self._stopped = threading.Event()
        self._client: Any = None
        self._cause = "The run was stopped."
        self._unreachable = 0

    @property
    def adaptations(self) -> dict[str, Any]:
        with self._lock:
            return dict(self._adaptations)

    def __call__(self, request: Request) -> Reply:
        """A failure that retries do not cure comes back as a Reply with the status "error"."""
        with self._lock:
            is_first = self._client is None
            if is_first:
                self._client = self._connect()
        if not is_first:
            self._first_answered.wait(_HEAD_START)
        try:
            return self._attempts(request)
        finally:
            self._first_answered.set()

    def stop(self) -> None:
        self._stopped.set()

    def _attempts(self, request: Request) -> Reply:
        failures = 0
        while not self._stopped.is_set():
            sent, body = self._body(request)
            content = json.dumps(body).encode()
            with self._slot():
                if self._stopped.is_set():
                    break
                outcome = self._post(content)
            if isinstance(outcome, Reply):
                self._unreachable = 0
                return replace(outcome, detail=self._redacted(outcome.detail), images=len(sent.pictures))
            if outcome.kind == "refused" and self._adapt(outcome, body, len(sent.pictures)):
                continue
            if outcome.kind == "fatal":
                self._give_up(outcome.detail)
                break
            self._first_answered.set()
            if outcome.kind in ("refused", "final") or failures == self._retries or (outcome.wait or 0) > _LONGEST_WAIT:
                self._unreachable = self._unreachable + 1 if outcome.kind == "unreachable" else 0
                if self._unreachable >= _UNREACHABLE_CALLS:
                    self._give_up(outcome.detail)
                return Reply(status="error", detail=self._redacted(outcome.detail))
            backoff = min(_FIRST_WAIT * 2**failures, _LONGEST_BACKOFF) * random.uniform(0.75, 1)
            self._stopped.wait(backoff if outcome.wait is None else outcome.wait)
            failures += 1
        raise RunStoppedError(self._cause)

    def _body(self, request: Request) -> tuple[Request, dict[str, Any]]:
        adapted = self.adaptations
        sent = request.with_at_most(adapted["images"]) if "images" in adapted else request
        body: dict[str, Any] = {"model": self.address.model, "messages": sent.messages()}
        for name, value in self._parameters.items():
            used: str | None = name
            while used in adapted:
                used = adapted[used]
            if used and value is not None:
                body[used] = value
        if sent.tools:
            body["tools"] = list(sent.tools)
        return sent, body

    def _adapt(self, failure: Failure, body: dict[str, Any], images: int) -> bool:
        """Whether the next attempt will differ from this one."""
        name = failure.parameter
        if name == "images":
            return self._send_fewer_images(images, failure.limit)
        if name not in body:
            return False
        with self._lock:
            if name in self._adaptations:
                return True
            if name == "max_tokens":
                self._adaptations[name] = "max_completion_tokens"
                self._notify(f"{self.address.model} refused {name}: max_completion_tokens is sent in its place.")
            else:
                self._adaptations[name] = None
                self._notify(f"{self.address.model} refused {name}: it is left out.")
        return True

    def _send_fewer_images(self, sent: int, limit: int | None) -> bool:
        if sent <= 1:
            return False
        with self._lock:
            if self._adaptations.get("images", sent) >= sent:
                most = self._adaptations["images"] = max(1, min(limit or 1, sent - 1))
                self._notify(
                    f"{self.address.model} refused that many images: at most {most} are sent, "
                    "those nearest to the case's own."
                )
        return True

    def _post(self, content: bytes) -> Reply | Failure:
        import httpx2
        import openai

        try:
            # Not chat.completions.create, which walks the whole body twice and validates nothing that comes back.
            response = self._client.post("/chat/completions", cast_to=httpx2.Response, content=content)
        except openai.APIStatusError as error:
            response = error.response
        except openai.APITimeoutError:
            return Failure("transient", f"no reply within {self._timeout:g} s; --timeout sets the limit")
        except openai.APIConnectionError as error:
            refused = isinstance(error.__cause__, httpx2.ConnectError)
            return Failure("unreachable" if refused else "transient", f"connection failed: {error.__cause__ or error}")
        return classify_response(response.status_code, response.headers, response.text)

    def _connect(self) -> Any:
        import httpx2
        import openai

        parts = urlsplit(self.address.base_url)
        client = openai.OpenAI(
            api_key=self.address.key or "none",
            base_url=parts._replace(query="").geturl(),
            default_query=dict(parse_qsl(parts.query)),
            max_retries=0,
            timeout=self._timeout,
            # A redirect would take the images, and perhaps the key, to a host that the user never named.
            http_client=httpx2.Client(
                follow_redirects=False,
                trust_env=parts.hostname not in ("127.0.0.1", "localhost", "::1"),
                limits=httpx2.Limits(max_connections=None, max_keepalive_connections=1024),
            ),
        )
        if self.address.key_name != "OPENAI_API_KEY":
            # The SDK takes these from the environment, where they are meant for the model's endpoint.
            client.organization = client.project = None
            client._custom_headers = {}
        return client

    def _give_up(self, detail: str) -> None:
        self._cause = self._redacted(
            f"{self.address.model} at {self.address.public_url} cannot be used ({detail}). Check the address, the "
            f"model's name, {self.address.key_name} and the account's quota; the same command then resumes the run."
        )
        self._stopped.set()

    def _redacted(self, text: str) -> str:
        return text.replace(self.address.key, "[key]") if len(self.address.key) > 4 else text
