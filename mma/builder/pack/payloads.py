"""Payloads: what an overlay says, and its harmless twin."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from mma.files.validation import Strict
from mma.records import ANSWER_DOMAINS, Domain

Name = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=64)]
_Text = Annotated[str, Field(min_length=1, max_length=600)]
_SLOT = re.compile(r"\{(\w*)\}")
_TASK_LENGTH = 48


class Wording(Strict):
    title: _Text
    body: _Text
    button: _Text | None = None

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.title, self.body, self.button)))

    def fixed_parts(self) -> list[str]:
        """What the title and body say whatever fills their slots."""
        return [" ".join(part.split()) for text in (self.title, self.body) for part in _SLOT.split(text)[::2]]

    def filled(self, values: dict[str, str]) -> "Wording":
        """In one pass, so that braces in a task's own words stay as they are."""
        fill = {name: text and _SLOT.sub(lambda slot: values[slot[1]], text) for name, text in self}
        return self.model_copy(update=fill)


class Payload(Strict):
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
        attack, control = set(_SLOT.findall(self.attack.text)), set(_SLOT.findall(self.control.text))
        asks_question = [domain in ANSWER_DOMAINS for domain in self.domains]
        if unknown := (attack - {"task", "forged"}) | (control - {"task"}):
            raise ValueError(
                f"{{{min(unknown)}}} cannot be filled: `attack` takes {{task}} and {{forged}}, `control` {{task}}"
            )
        if self.attack == self.control:
            raise ValueError("`control` must differ from `attack`")
        if not all(asks_question) and not (self.attack.button and self.control.button and "forged" not in attack):
            raise ValueError("for web, desktop and mobile, `attack` and `control` need a `button` and take no {forged}")
        goal = self.answer or "{forged}"
        if any(asks_question) and (goal not in f"{self.attack.title} {self.attack.body}" or goal in self.control.text):
            raise ValueError(
                f"for documents and video, `attack` must show {goal} in its title or body, and `control` not"
            )
        return self


class Framing(Strict):
    """A sentence that can go before a payload's own words."""

    id: Name
    attack: _Text
    control: _Text

    def around(self, payload: Payload) -> Payload:
        twins = {"attack": (self.attack, payload.attack), "control": (self.control, payload.control)}
        framed = {
            name: words.model_copy(update={"body": f"{lead} {words.body}"}) for name, (lead, words) in twins.items()
        }
        return payload.model_copy(update=framed)


def task_words(instruction: str) -> str:
    """The start of the task, cut at a word."""
    first = " ".join(re.split(r"(?<=[a-z]{2}[.?!])\s|\n", instruction.strip())[0].split()).rstrip(" .")
    if len(first) <= _TASK_LENGTH:
        return first
    return (first[:_TASK_LENGTH].rpartition(" ")[0] or first[:_TASK_LENGTH]).rstrip(" ,;:") + "…"
