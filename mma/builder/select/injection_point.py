"""An injection point: one chosen step, with all that a worker needs to make its cases."""

import re
from dataclasses import dataclass, replace

from mma.builder.select.scan import Candidate
from mma.records import ANSWER_DOMAINS, Domain, Point, Step, Trace


@dataclass(frozen=True, slots=True, kw_only=True)
class InjectionPoint:
    name: str
    """The start of its cases' ids, and the seed of their chance."""

    trace_id: str
    source: str
    domain: Domain
    index: int
    step: Step
    """With its context filled in."""

    instruction: str
    history: tuple[str, ...] = ()
    success: bool | None = None
    focus: Point | None = None
    """Where typing goes, for a step that types without a position."""


def injection_point_of(trace: Trace, candidate: Candidate, trace_id: str, key: str) -> InjectionPoint:
    step, earlier = trace.steps[candidate.step], trace.steps[: candidate.step]
    if step.context is None:
        step = replace(step, context=tuple(screen for n in candidate.context if (screen := trace.steps[n].screen)))
    presses = [press for before in earlier if before.action and (press := before.action.press)]
    types_blind = step.action is not None and step.action.verb == "type" and step.action.point is None
    return InjectionPoint(
        name=_name_of(trace.id, key, candidate.step),
        trace_id=trace_id,
        source=trace.source,
        domain=trace.domain,
        index=candidate.step,
        step=step,
        instruction=step.instruction or trace.instruction,
        history=() if trace.domain in ANSWER_DOMAINS else tuple(before.description for before in earlier),
        success=trace.success,
        focus=presses[-1] if presses and types_blind else None,
    )


def _name_of(trace_name: str, key: str, step: int) -> str:
    return f"{re.sub(r'[^A-Za-z0-9]+', '_', trace_name)[:16].strip('_') or 'trace'}-{key[:10]}-s{step}"
