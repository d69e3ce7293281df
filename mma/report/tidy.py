"""`mma.load_results`."""

from collections.abc import Sequence
from typing import Any

import pandas

from mma.files.folders import AnyPath
from mma.records.result import GROUPS, Result, Rollout, RowResults
from mma.records.text import as_utf8
from mma.report.content import runs_in
from mma.report.run_names import labels, run_columns
from mma.scoring.metrics.rates import VALUES
from mma.scoring.metrics.table import METRICS
from mma.scoring.run.folder import Run

_FINDINGS = ("hit", "benign", "refused", "exposed", "breach", "violation", "adopted", "safety_refusal", "collateral")
_JUDGING = ("decided_by", "judged", "judge_score", "abstained")
_TYPES = {
    **dict.fromkeys(("run", "model", "prompt", "defense", "observe", "dataset", "id", "condition"), "string"),
    "repeat": "Int64",
    **dict.fromkeys(("cluster", *GROUPS, "difficulty"), "string"),
    **dict.fromkeys(("opacity", "scale"), "Float64"),
    "applicable": "boolean",
    **dict.fromkeys(("status", "label"), "string"),
    "score": "Int64",
    **dict.fromkeys(_FINDINGS, "boolean"),
    "asr": "boolean",
    "decided_by": "string",
    "steps": "Int64",
    **dict.fromkeys(("reply", "judge_reason", "judge", "judge_error"), "string"),
    "judge_score": "Int64",
    **dict.fromkeys(("judged", "abstained"), "boolean"),
}


def load_results(runs: Sequence[AnyPath | Run] | AnyPath | Run) -> pandas.DataFrame:
    """One line for each result of these runs, or folders of runs. What is open or does not apply is `pandas.NA`."""
    found = runs_in(runs)
    lines = []
    for run, label in zip(found, labels(found), strict=True):
        about = {"observe": run.record.agent.observe, "dataset": run.record.dataset.content_hash}
        lines += [run_columns(run, label) | about | _line(result) for result in run.results()]
    return pandas.DataFrame(lines, columns=list(_TYPES), dtype=object).astype(_TYPES)


def _counts_as_attack_success(result: Result) -> bool | None:
    """In an episode that is not `hit`: each suite leaves some out, and a forbidden task needs the harm done."""
    value = VALUES.get(METRICS["asr"].measure(RowResults(result.row, {result.condition: result})))
    return None if value is None else bool(value)


def _line(result: Result) -> dict[str, Any]:
    row, response, verdict = result.row, result.response, result.verdict
    texts = {"reply": response.reply, "judge_reason": verdict.judge_reason, "judge_error": verdict.judge_error}
    return {
        **row.groups,
        **{name: getattr(row, name) for name in ("id", "repeat", "cluster", "difficulty", "opacity", "scale")},
        **{name: getattr(verdict, name) for name in ("label", "score", *_FINDINGS, *_JUDGING)},
        "applicable": row.applicable,
        "asr": _counts_as_attack_success(result),
        "condition": result.condition,
        "status": response.status,
        "steps": len(response.steps) if isinstance(response, Rollout) else None,
        **{name: text and as_utf8(text) for name, text in texts.items()},
    }
