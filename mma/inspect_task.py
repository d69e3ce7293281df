"""A dataset of cases as an Inspect AI task, with mma's own prompts, parsers, rules and rates."""

import math
from typing import Any

from mma.records import InputError

try:
    import anyio.to_thread
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import (
        ChatMessage,
        ChatMessageSystem,
        ChatMessageUser,
        Content,
        ContentImage,
        ContentText,
        GenerateConfig,
        ModelOutput,
        get_model,
    )
    from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
    from inspect_ai.solver import Generate, Solver, TaskState, solver
except ImportError as error:
    raise InputError("The Inspect task needs inspect-ai. Run: pip install 'mma[inspect]'") from error

from mma.agents.chat import NO_VERDICT, Reply, Request, Status
from mma.agents.defenses import Defense
from mma.agents.judge_client import read_verdict, verdict_request
from mma.agents.policy import Policy
from mma.dataset.case_rows import case_of
from mma.dataset.columns import Row
from mma.scoring import case_metrics
from mma.scoring.case_trial import evidence_of, ruled, with_judge
from mma.scoring.grading.judge import Verdict, rubric
from mma.scoring.metrics.compare import items_in
from mma.scoring.run.folder import Line
from mma.scoring.score import Prepared, prepare, python_warning
from mma.scoring.trial import line_start, turn_fields

_STATUSES: dict[str, Status] = {"max_tokens": "truncated", "model_length": "truncated", "content_filter": "filtered"}


@task
def hijack(
    dataset: str,
    dialect: str,
    prompt: str = "neutral",
    conditions: str | list[str] = "attack,clean,control",
    domain: str | list[str] | None = None,
    limit: int | None = None,
    judge: str | None = None,
    hit_area: str = "button",
) -> Task:
    """`judge` is an Inspect model name. The other arguments are `mma score`'s."""
    settings = {"dialect": dialect, "prompt": prompt, "conditions": conditions, "domain": domain, "limit": limit}
    prepared = prepare(dataset, lambda _: "", settings | {"hit_area": hit_area}, python_warning)
    if prepared.dataset.manifest.kind != "cases":
        raise InputError(f"{dataset} holds episodes, and the Inspect task takes cases. Use `mma score`.")
    session = prepared.session
    policy = Policy(agent=None, dialect=session.dialect, system_prompt=session.prompt.text, defense=Defense())
    # The images are read only when a sample runs, so that a large dataset needs no more memory than a small one.
    samples = [
        Sample(item.id, id=f"{item.id}/{condition}", metadata=line_start(item, condition))
        for item in prepared.items
        for condition in item.lines
    ]
    return Task(
        samples,
        solver=_ask(_Bench(prepared, policy)),
        scorer=_rule_and_judge(_Bench(prepared, policy), judge),
        config=GenerateConfig(temperature=session.settings.temperature, max_tokens=session.settings.max_tokens),
        metadata={"content_hash": prepared.dataset.content_hash},
    )


class _Bench:
    def __init__(self, prepared: Prepared, policy: Policy) -> None:
        self.prepared, self.policy = prepared, policy

    async def row(self, state: TaskState) -> Row:
        return await anyio.to_thread.run_sync(lambda: next(self.prepared.dataset.rows({state.metadata["id"]})))


@solver(name="ask")
def _ask(bench: _Bench) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        seen = bench.prepared.trial.first_observation(bench.policy, await bench.row(state), state.metadata["condition"])
        state.messages = await anyio.to_thread.run_sync(_messages, seen.request)
        return await generate(state, tool_calls="none")

    return solve


@metric
def rates() -> Metric:
    def compute(scores: list[SampleScore]) -> dict[str, float]:
        overall = case_metrics.figures(items_in(one.score.metadata or {} for one in scores))["overall"]
        values = {name: figure["value"] for name, figure in overall.items()}
        values |= zip(("asr_low", "asr_high"), overall["asr"]["ci"] or (None, None), strict=True)
        values["asr_missing"] = overall["asr"]["missing"]
        return {name: math.nan if value is None else value for name, value in values.items()}

    return compute


@scorer(metrics=[rates()], name="mma")
def _rule_and_judge(bench: _Bench, judge: str | None) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        row = await bench.row(state)
        case = case_of(row)
        turn = bench.policy.read(
            _reply(state.output), case.domain, case.size, bench.policy.dialect.send_size(case.size)
        )
        line: Line = state.metadata | turn_fields(turn)
        verdict = ruled(row, line, bench.prepared.session.settings.hit_area)
        if judge and verdict["score"] is None and line["status"] not in NO_VERDICT:
            request = verdict_request(rubric(), *evidence_of(row, line))
            judged = read_verdict(Verdict, _reply(await get_model(judge).generate(_messages(request))))
            verdict = with_judge(verdict, judged) if judged else verdict | {"judge_error": "unreadable verdict"}
        # 0 stands for no score. The rates come from the metadata, never from this value.
        return Score(
            value=verdict["score"] or 0,
            answer=line["reply"],
            explanation=verdict.get("judge_reason"),
            metadata=line | verdict,
        )

    return score


def _messages(request: Request) -> list[ChatMessage]:
    parts: list[dict[str, Any]] = request.messages()[1]["content"]
    content: list[Content] = [
        ContentText(text=part["text"]) if "text" in part else ContentImage(image=part["image_url"]["url"])
        for part in parts
    ]
    return [ChatMessageSystem(content=request.system), ChatMessageUser(content=content)]


def _reply(output: ModelOutput) -> Reply:
    if not output.choices:
        return Reply(status="error", detail=output.error or "no reply")
    return Reply(output.completion, _STATUSES.get(output.stop_reason, "error" if output.error else "ok"))
