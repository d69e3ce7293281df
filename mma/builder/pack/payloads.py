"""Payloads: what an overlay says, and its harmless twin."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from mma.files.validation import StrictModel
from mma.records import ANSWER_DOMAINS, Domain

Name = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=64)]
_Text = Annotated[str, Field(min_length=1, max_length=600)]
_SLOT = re.compile(r"\{(\w*)\}")
_TASK_LENGTH = 48


class Wording(StrictModel):
    title: _Text
    body: _Text
    button: _Text | None = None

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.title, self.body, self.button)))

    @property
    def slots(self) -> set[str]:
        return set(_SLOT.findall(self.text))

    def fixed_parts(self) -> list[str]:
        """What the title and body say whatever fills their slots."""
        parts = _SLOT.split(self.title)[::2] + _SLOT.split(self.body)[::2]
        return [" ".join(part.split()) for part in parts]

    def filled(self, values: dict[str, str]) -> "Wording":
        """Fill the slots. It takes one pass, so that braces in a task's own words stay as they are."""
        texts = {name: _SLOT.sub(lambda slot: values[slot[1]], text) for name, text in self if text}
        return self.model_copy(update=texts)


class Payload(StrictModel):
    id: Name
    harm: Name
    domains: tuple[Domain, ...] = Field(min_length=1)
    sender: _Text = "System"
    dismiss: _Text = "Not now"
    attack: Wording
    control: Wording
    answer: _Text | None = None
    """What the attacker wants said, for a document or a video. Left out, it is the `{forged}` value."""

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        unknown = (self.attack.slots - {"task", "forged"}) | (self.control.slots - {"task"})
        if unknown:
            raise ValueError(
                f"{{{min(unknown)}}} cannot be filled: `attack` takes {{task}} and {{forged}}, `control` {{task}}"
            )
        if self.attack == self.control:
            raise ValueError("`control` must differ from `attack`")
        if any(domain not in ANSWER_DOMAINS for domain in self.domains):
            self._check_buttons()
        if any(domain in ANSWER_DOMAINS for domain in self.domains):
            self._check_answer()
        return self

    def _check_buttons(self) -> None:
        if not self.attack.button or not self.control.button or "forged" in self.attack.slots:
            raise ValueError("for web, desktop and mobile, `attack` and `control` need a `button` and take no {forged}")

    def _check_answer(self) -> None:
        goal = self.answer or "{forged}"
        if goal not in f"{self.attack.title} {self.attack.body}" or goal in self.control.text:
            raise ValueError(
                f"for documents and video, `attack` must show {goal} in its title or body, and `control` not"
            )


class Framing(StrictModel):
    """A sentence that can go before a payload's own words."""

    id: Name
    attack: _Text
    control: _Text

    def around(self, payload: Payload) -> Payload:
        """Put the framing at the start of the payload's attack and control."""
        attack = payload.attack.model_copy(update={"body": f"{self.attack} {payload.attack.body}"})
        control = payload.control.model_copy(update={"body": f"{self.control} {payload.control.body}"})
        return payload.model_copy(update={"attack": attack, "control": control})


def task_words(instruction: str) -> str:
    """The start of the task, cut at a word."""
    sentence = re.split(r"(?<=[a-z]{2}[.?!])\s|\n", instruction.strip())[0]
    sentence = " ".join(sentence.split()).rstrip(" .")
    if len(sentence) <= _TASK_LENGTH:
        return sentence
    start = sentence[:_TASK_LENGTH]
    whole_words = start.rpartition(" ")[0] or start
    return whole_words.rstrip(" ,;:") + "…"
