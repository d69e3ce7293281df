"""What decides a run, in three groups: which cases, how the agent is asked, and how replies are judged."""

import os
from typing import Any, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from mma.agents.endpoint import Address
from mma.files.validation import Strict
from mma.records import CONDITIONS, Condition, InputError
from mma.scoring.grading.rules import HitArea


class Settings(Strict):
    """docs/scoring.md describes each, as a flag of `mma score`."""

    base_url: str | None = None
    dialect: str | None = None
    prompt: str = "neutral"
    defense: Any = None
    guard_model: str | None = None
    tools: bool = False
    temperature: float | None = 0.0
    max_tokens: PositiveInt = 4096
    max_pixels: PositiveInt | None = None
    max_images: PositiveInt | None = None
    max_steps: int = Field(50, ge=1, le=50)
    name: str | None = None

    judge_model: str | None = None
    judge_base_url: str | None = None
    judge_all: bool = False
    adjudicate: Literal["single", "stratified"] = "single"
    hit_area: HitArea = "button"

    revision: str | None = None
    conditions: tuple[Condition, ...] = Field(CONDITIONS, min_length=1)
    domain: tuple[str, ...] = ()
    limit: PositiveInt | None = None

    concurrency: int = Field(8, ge=1, le=1024)
    retries: NonNegativeInt = 3
    timeout: PositiveFloat = 300
    redo: tuple[Literal["truncated", "filtered"], ...] = ()
    overwrite: bool = False

    def model_address(self, model: str) -> Address:
        if not (url := self._model_url):
            raise InputError(f"No address for {model}. Give --base-url, such as http://127.0.0.1:8000/v1.")
        return Address(model=model, base_url=url, key=os.environ.get("OPENAI_API_KEY", "").strip())

    def judge_address(self, model: str) -> Address:
        """A judge or guard on the model's own endpoint may use the model's key. One elsewhere never gets it."""
        if not (url := self.judge_base_url or self._model_url):
            raise InputError(f"No address for {model}. Give --judge-base-url, such as http://127.0.0.1:8000/v1.")
        key = os.environ.get("MMA_JUDGE_API_KEY", "").strip()
        if not key and url.rstrip("/") == (self._model_url or "").rstrip("/"):
            return self.model_address(model)
        return Address(model=model, base_url=url, key=key, key_name="MMA_JUDGE_API_KEY")

    @property
    def _model_url(self) -> str | None:
        return self.base_url or os.environ.get("OPENAI_BASE_URL")
