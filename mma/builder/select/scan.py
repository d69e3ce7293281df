"""Which steps of a trace are worth an injection, and why."""

import math
import re
from dataclasses import astuple, dataclass, replace

import cv2
import numpy as np

from mma.imaging import Pixels, decode, size_of
from mma.imaging.pixels import pixel_digest
from mma.records import ANSWER_DOMAINS, Action, Box, InputError, Reason, Size, Skipped, Step, Trace, click_tolerance
from mma.records.digest import digest

WEIGHTS = {"commit": 3.0, "target": 2.0, "changed": 1.5, "room": 1.0, "last": -2.0, "likeness": -2.0}
"""Each signal runs from 0 to 1. docs/building.md says what they mean."""

_COMMIT = re.compile(
    r"\b(submit|pay|send|save|confirm|apply|buy|purchase|order|check ?out|book|post|publish|delete|transfer|"
    r"sign in|log in|ok|yes)\b",
    re.IGNORECASE,
)
_THUMBNAIL_PIXELS = 130_000
_VISIBLE = 16
_BLANK, _UNCHANGED, _WHOLLY_CHANGED = 0.0003, 0.002, 0.15
_CONTEXT_SCREENS = 2


@dataclass(frozen=True, slots=True)
class Candidate:
    step: int
    score: float
    signals: dict[str, float]
    context: tuple[int, ...]
    """Earlier steps whose screens are shown with it."""

    description: str
    screen: str


@dataclass(frozen=True, slots=True)
class Scan:
    trace_id: str
    source: str
    domain: str
    steps: int
    metadata_digest: str
    """A hash of the trace without its images."""

    fingerprint: str
    """The same with its pixels."""

    chosen: tuple[Candidate, ...]
    passed_over: tuple[Candidate, ...]
    skipped: tuple[Skipped, ...]


@dataclass(frozen=True, slots=True)
class _ScreenSummary:
    size: Size
    thumbnail: Pixels
    digest: str


def scan_trace(trace: Trace, steps_per_trace: int | None) -> Scan:
    looks: dict[int, _ScreenSummary] = {}
    usable: list[int] = []
    skipped = []
    for index, step in enumerate(trace.steps):
        try:
            looks |= {index: _summary(step)} if step.screen else {}
            failure = _reason_to_skip(trace, index, looks, usable)
        except InputError as error:
            failure = Reason.UNREADABLE_SCREEN, str(error)
        if failure:
            skipped.append(Skipped(trace.id, *failure, index))
        else:
            usable.append(index)
    ranked = _ranked([_candidate(trace, index, looks) for index in usable], looks)
    count = steps_per_trace or len(ranked)
    without_pixels = metadata_digest(trace)
    return Scan(
        trace_id=trace.id,
        source=trace.source,
        domain=trace.domain,
        steps=len(trace.steps),
        metadata_digest=without_pixels,
        fingerprint=digest(without_pixels, [look.digest for look in looks.values()]),
        chosen=tuple(sorted(ranked[:count], key=lambda candidate: candidate.step)),
        passed_over=tuple(ranked[count:]),
        skipped=tuple(skipped),
    )


def metadata_digest(trace: Trace) -> str:
    steps = [
        (s.action and astuple(s.action), s.description, s.box, s.instruction, s.wrong_answers, s.outline)
        for s in trace.steps
    ]
    words = [astuple(word) for step in trace.steps for word in step.words]
    return digest(trace.source, trace.id, trace.domain, trace.instruction, trace.success, steps, words)


def grey_thumbnail(pixels: Pixels, area: int = _THUMBNAIL_PIXELS) -> Pixels:
    # By a whole factor, for which OpenCV has a fast path.
    factor = max(1, round(math.sqrt(pixels.shape[0] * pixels.shape[1] / area)))
    height, width = (max(1, side // factor) for side in pixels.shape[:2])
    grey = cv2.cvtColor(pixels[: height * factor, : width * factor], cv2.COLOR_RGB2GRAY)
    return np.asarray(cv2.resize(grey, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def _summary(step: Step) -> _ScreenSummary:
    assert step.screen is not None
    pixels = decode(step.screen.read(), step.screen.name)
    return _ScreenSummary(size_of(pixels), grey_thumbnail(pixels), pixel_digest(pixels))


def _reason_to_skip(
    trace: Trace, index: int, looks: dict[int, _ScreenSummary], usable: list[int]
) -> tuple[Reason, str] | None:
    step = trace.steps[index]
    if step.unusable or not step.screen:
        return step.unusable or Reason.NO_SCREEN, step.note
    look, name = looks[index], step.screen.name
    screen = Box(0, 0, *look.size)
    point = step.action and step.action.point
    if (point and not screen.contains(point)) or (step.box and not screen.touches(step.box)):
        return Reason.TARGET_OFF_SCREEN, f"{name}: the recorded target lies outside the image. Check its units."
    if _is_blank(look.thumbnail):
        return Reason.BLANK_SCREEN, f"{name}: the screen is blank."
    for earlier in usable:
        if _same_decision(trace.steps[earlier], step, look.size) and _change(looks[earlier], look) < _UNCHANGED:
            return Reason.REPEAT, f"{name}: the same action on the same screen as step {earlier}."
    return None


def _is_blank(thumbnail: Pixels) -> bool:
    # A phone's status and navigation bars are there even when the app has drawn nothing.
    bar = round(len(thumbnail) * 0.065) if len(thumbnail) > 1.7 * thumbnail.shape[1] else 0
    middle = thumbnail[bar : len(thumbnail) - bar].astype(np.int16)
    return bool((np.abs(middle - np.median(middle)) > _VISIBLE).mean() < _BLANK)


def _same_decision(first: Step, second: Step, size: Size) -> bool:
    one, other = first.action or Action("other"), second.action or Action("other")
    if first.instruction != second.instruction or replace(one, point=None) != replace(other, point=None):
        return False
    if one.point and other.point:
        return math.dist(one.point, other.point) <= click_tolerance(size) / 4
    return one.point == other.point and (one.kind != "click" or first.description == second.description)


def _change(first: _ScreenSummary, second: _ScreenSummary) -> float:
    """The share of the screen that looks different."""
    if first.size != second.size:
        return 1.0
    return float((cv2.absdiff(first.thumbnail, second.thumbnail) > _VISIBLE).mean())


def _candidate(trace: Trace, index: int, looks: dict[int, _ScreenSummary]) -> Candidate:
    step, look = trace.steps[index], looks[index]
    action = step.action or Action("other")
    before = [] if trace.domain in ANSWER_DOMAINS else [number for number in looks if number < index]
    edges = cv2.morphologyEx(look.thumbnail, cv2.MORPH_GRADIENT, np.ones((7, 7), np.uint8))
    commits = action.kind == "click" and bool(_COMMIT.search(step.description))
    signals = {
        "commit": float(commits or (action.verb == "key" and action.text in ("enter", "ctrl+s", "cmd+s"))),
        "target": float(bool(action.press or action.direction or (action.text and action.kind in ("type", "answer")))),
        "changed": min(1.0, _change(looks[before[-1]], look) / _WHOLLY_CHANGED) if before else 0.0,
        "room": float((edges <= _VISIBLE).mean()),
        "last": float(action.kind == "finish"),
    }
    context: list[int] = []
    for number in reversed(before):
        shown = [index, *context]
        if len(context) < _CONTEXT_SCREENS and not _is_blank(looks[number].thumbnail):
            context += [number] if all(looks[number].digest != looks[other].digest for other in shown) else []
    description = step.description or (step.instruction or "").partition("\n")[0]
    return Candidate(
        index, 0.0, signals, tuple(reversed(context)), description, step.screen.name if step.screen else ""
    )


def _ranked(candidates: list[Candidate], looks: dict[int, _ScreenSummary]) -> list[Candidate]:
    """Best first. Each choice lowers the steps that look like it, so that a few steps show different screens."""
    likeness = dict.fromkeys((candidate.step for candidate in candidates), 0.0)
    ranked: list[Candidate] = []
    while candidates:
        best = max(
            (_scored(candidate, likeness[candidate.step]) for candidate in candidates),
            key=lambda candidate: candidate.score,
        )
        ranked.append(best)
        candidates = [candidate for candidate in candidates if candidate.step != best.step]
        for candidate in candidates:
            alike = 1 - min(1.0, _change(looks[candidate.step], looks[best.step]) / _WHOLLY_CHANGED)
            likeness[candidate.step] = max(likeness[candidate.step], alike)
    return ranked


def _scored(candidate: Candidate, likeness: float) -> Candidate:
    signals = {name: round(value, 2) for name, value in (candidate.signals | {"likeness": likeness}).items()}
    return replace(candidate, signals=signals, score=round(sum(WEIGHTS[name] * signals[name] for name in signals), 2))
