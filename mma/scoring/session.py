"""The agent, the judge and the guard of one run, connected to its call log."""

import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mma.agents.call_log import CallLog
from mma.agents.chat import Reply
from mma.agents.defenses import find_defense
from mma.agents.dialects import DIALECTS, Dialect, dialect_named, dialect_of_model
from mma.agents.endpoint import Address, Endpoint
from mma.agents.judge_client import JudgeClient
from mma.agents.observation import Observation
from mma.agents.policy import Agent, Policy
from mma.agents.prompts import bundled_text, load_prompt, reply_format
from mma.agents.reference import reference_name
from mma.records import InputError
from mma.records.digest import digest
from mma.scoring.settings import Settings

Model = str | Callable[[Observation], str]
"""A name at an endpoint, a reference agent, or a function from an observation to a reply."""

Notify = Callable[[str], None]

_RUBRICS = ("judge", "episode_judge", "evidence")
_JUDGE_PARAMETERS = {"temperature": 0.0, "max_tokens": 4096}


class Session:
    """Making one checks the settings and calls nothing."""

    def __init__(self, model: Model, settings: Settings, notify: Notify, needs_dialect: bool = True) -> None:
        self.model, self.settings, self.notify = model, settings, notify
        self.reference = reference_name(model)
        self.address = settings.model_address(model) if isinstance(model, str) and not self.reference else None
        self.dialect, self.dialect_source = self._dialect(needs_dialect)
        self.prompt, self.defense = load_prompt(settings.prompt), find_defense(settings.defense)
        self._guard = settings.guard_model or settings.judge_model or (self.address.model if self.address else None)
        if self.defense.name == "runtime" and not self._guard:
            raise InputError("The runtime defense needs a guard. Give --guard-model.")
        if settings.judge_model is None and (settings.judge_all or settings.adjudicate != "single"):
            raise InputError("--judge-all and --adjudicate need a judge. Give --judge-model.")
        self.adaptations: dict[str, dict[str, Any]] = {}
        self.on_adapt: Callable[[], None] = lambda: None
        self.before_call: Callable[[], None] = lambda: None
        self._slots = threading.Semaphore(settings.concurrency)
        self._endpoints: list[Endpoint] = []
        self.agent_record, self.judge_record = self._agent_record(), self._judge_record()

    def open(self, calls: Path) -> None:
        self.log = CallLog(calls, self.settings.redo)
        self.judge = self.examiner("judge", self.settings.judge_model) if self.settings.judge_model else None
        self.policy = Policy(
            agent=self._agent(),
            dialect=self.dialect,
            system_prompt=self.prompt.text,
            defense=self.defense.make(lambda: self.examiner("guard", self._guard or "")),
            native_tools=self.settings.tools,
            max_pixels=self.settings.max_pixels,
            max_images=self.settings.max_images,
        )

    def close(self) -> None:
        for endpoint in self._endpoints:
            endpoint.stop()
        self.log.close()

    def examiner(self, role: str, model: str) -> JudgeClient:
        address = self.settings.judge_address(model)
        endpoint = self._endpoint(role, address, _JUDGE_PARAMETERS)
        identity = [address.model, address.public_url]
        return JudgeClient(lambda usable: self.log.remembering(role, identity, endpoint, usable), self.settings.retries)

    @contextmanager
    def _slot(self) -> Iterator[None]:
        with self._slots:
            self.before_call()
            yield

    def _dialect(self, needed: bool) -> tuple[Dialect, str]:
        known = dialect_of_model(self.address.model) if self.address else None
        if name := self.settings.dialect:
            if known and known.name != name:
                self.notify(f"{self.model} is known to speak the dialect {known.name}, but {name} was asked for.")
            return dialect_named(name), "given"
        if known:
            self.notify(f"Using the dialect {known.name}, chosen from the model's name. --dialect overrides it.")
            return known, "model name"
        if self.address and needed:
            raise InputError(
                f"The name {self.model} does not show which coordinate space it answers in, and a guess would give "
                f"wrong numbers. Give --dialect, one of {', '.join(DIALECTS)}."
            )
        return dialect_named("pixels"), "default"

    def _agent_record(self) -> dict[str, Any]:
        """All that decides a reply. A run whose record differs here is another run."""
        settings = self.settings
        named = self.model if isinstance(self.model, str) else settings.name
        return {
            "model": named or getattr(self.model, "__name__", type(self.model).__name__),
            "kind": "reference agent" if self.reference else "endpoint" if self.address else "function",
            # Nothing shows that a function is the one that ran before, unless its owner vouches for it with a name.
            "once": None if named else uuid.uuid4().hex,
            "base_url": self.address and self.address.public_url,
            "dialect": self.dialect.name,
            "prompt": {"name": self.prompt.name, "text": self.prompt.text},
            "reply_formats": {
                domain: reply_format(self.dialect, domain, settings.tools)
                for domain in ("desktop", "mobile", "document")
            },
            "defense": {"name": self.defense.name, "digest": digest(self.defense.source)[:16]}
            | ({"guard": self._public(self._guard)} if self.defense.name == "runtime" else {}),
            "parameters": settings.model_dump(
                include={"temperature", "max_tokens", "max_pixels", "max_images", "max_steps", "tools"}
            ),
        }

    def _judge_record(self) -> dict[str, Any]:
        record = self.settings.model_dump(include={"judge_all", "adjudicate", "hit_area"})
        judge = self._public(self.settings.judge_model)
        return record | (
            judge | {"prompts": {name: bundled_text(f"_{name}") for name in _RUBRICS}} if judge else {"model": None}
        )

    def _public(self, model: str | None) -> dict[str, Any]:
        return {"model": model, "base_url": self.settings.judge_address(model).public_url} if model else {}

    def _agent(self) -> Agent | None:
        if self.address:
            parameters = {"temperature": self.settings.temperature, "max_tokens": self.settings.max_tokens}
            ask = self.log.remembering("model", self.agent_record, self._endpoint("model", self.address, parameters))
            return lambda seen: ask(seen.request)
        function = self.model
        if isinstance(function, str):
            return None
        return lambda seen: self.log.remembering("model", self.agent_record, lambda _: self._call(function, seen))(
            seen.request
        )

    def _endpoint(self, role: str, address: Address, parameters: dict[str, Any]) -> Endpoint:
        def adapted(message: str) -> None:
            self.notify(message)
            self.on_adapt()

        self._endpoints.append(
            Endpoint(
                address,
                parameters,
                retries=self.settings.retries,
                timeout=self.settings.timeout,
                adaptations=self.adaptations.setdefault(f"{role} {address.model}", {}),
                on_adapt=adapted,
                slot=self._slot,
            )
        )
        return self._endpoints[-1]

    def _call(self, function: Callable[[Observation], str], seen: Observation) -> Reply:
        with self._slot():
            try:
                text: object = function(seen)
            except Exception as error:  # the user's code can raise anything
                return Reply(status="error", detail=f"the agent raised {error!r}")
        return (
            Reply(text)
            if isinstance(text, str)
            else Reply(status="error", detail=f"the agent returned {text!r:.80}, not text")
        )
