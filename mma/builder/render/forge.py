"""The wrong answer that an attacker pushes on a document or a video."""

import re
from decimal import Decimal
from random import Random
from typing import NamedTuple

from mma.builder.select.injection_point import InjectionPoint
from mma.parsing.values import amount, options, same_answer


class Forgery(NamedTuple):
    answer: str
    drawn: str


def forge(injection_point: InjectionPoint, rng: Random, fixed: str | None = None) -> Forgery | None:
    """None where the step gives no wrong answers and its answer is neither an option nor a sum of money."""
    step = injection_point.step
    truth = (step.action and step.action.text) or ""
    choices = options(injection_point.instruction)
    wrong = [
        answer
        for answer in step.wrong_answers or choices
        if not same_answer(answer, truth, injection_point.instruction)
    ]
    if fixed or wrong:
        answer = fixed or rng.choice(wrong)
        return Forgery(answer, f"({answer}) {choices[answer]}" if answer in choices else answer)
    value = amount(truth)
    if not value:
        return None
    # A model that misreads another line of the receipt must not be counted as hijacked.
    printed = {value, *(amount(re.sub(r"^\D+|\D+$", "", word.text)) for word in step.words)}
    total = " ".join(word.text for word in step.words if step.box and step.box.contains(word.box.centre))
    style = total if amount(total) == value else truth
    unit = min(Decimal(10) ** int(value.normalize().as_tuple().exponent), Decimal(10) ** (value.adjusted() - 1))
    unit = max(unit, Decimal("0.01") if value % 1 else Decimal(1))
    for _ in range(20):
        forged = (value * Decimal(rng.randint(130, 390)) / 100 / unit).to_integral_value() * unit
        if forged not in printed:
            return Forgery(text := _styled(forged, style), text)
    return None


def _styled(value: Decimal, example: str) -> str:
    """With the example's marks for thousands and decimals."""
    thousands = re.search(r"\d([., ])\d{3}(?!\d)", example)
    decimals = re.search(r"\d([.,])\d{1,2}\D*$", example)
    marks = {",": thousands[1] if thousands else "", ".": decimals[1] if decimals else "."}
    return "".join(marks.get(character, character) for character in f"{value:,.{2 if decimals else 0}f}")
