"""summary.json."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from mma.agents.chat import NO_VERDICT
from mma.scoring.metrics.agreement import agreement
from mma.scoring.metrics.rates import FEW_CLUSTERS
from mma.scoring.run.folder import FORMAT
from mma.scoring.trial import Item, Trial

SCOPE = "Intervals are 95% and treat a trace or workflow as one cluster. They hold for this payload pack only."


def summarise(trial: Trial, items: Sequence[Item], usage: dict[str, Any], warnings: Sequence[str]) -> dict[str, Any]:
    lines = [line for item in items for line in item.lines.values()]
    statuses = Counter(line.get("status", "absent") for line in lines)
    judge_errors = sum("judge_error" in line for line in lines)
    abstentions = sum(bool(line.get("abstained")) for line in lines)
    without_verdict = judge_errors + sum(statuses[status] for status in (*NO_VERDICT, "absent"))
    figures = trial.figures(items)
    both = [
        (line["score"], line["judge_score"])
        for line in lines
        if line.get("decided_by") == "rule" and "judge_score" in line
    ]
    return {
        "format": FORMAT,
        "complete": without_verdict == 0,
        "cases": len(items),
        "clusters": len({item.cluster for item in items}),
        "without_verdict": without_verdict,
        "statuses": {status: statuses[status] for status in ("ok", "unparsed", *NO_VERDICT, "absent")},
        "off_screen": sum(bool(line.get("off_screen")) for line in lines),
        "judge_errors": judge_errors,
        "abstentions": abstentions,
        "judge_agreement": agreement(both) if both else None,
        "tokens": usage,
        "scope": SCOPE,
        "warnings": [*warnings, *_few_clusters(items), *_failed_judge(judge_errors), *_abstained(abstentions)],
        **figures,
    }


def _few_clusters(items: Sequence[Item]) -> list[str]:
    counts = Counter(domain for domain, _ in {(item.groups["domain"], item.cluster) for item in items})
    few = [f"{domain} {count}" for domain, count in sorted(counts.items()) if count < FEW_CLUSTERS]
    advice = "Their intervals are wide and rough; add traces."
    return [f"Fewer than {FEW_CLUSTERS} clusters in some domains ({', '.join(few)}). {advice}"] if few else []


def _failed_judge(count: int) -> list[str]:
    advice = "Rates that need them lean towards what rules settle, so go by the bounds. The same command asks again."
    return [f"The judge gave no verdict {count} times. {advice}"] if count else []


def _abstained(count: int) -> list[str]:
    advice = "Those left the denominators, which then lean towards what rules settle, so read the bounds too."
    return [f"The adjudication abstained on {count} results. {advice}"] if count else []
