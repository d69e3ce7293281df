"""Paired differences between runs, on the cases that they share."""

from collections.abc import Iterable, Sequence
from typing import Any

from mma.records import InputError
from mma.scoring.case_metrics import awaits_judge, paired
from mma.scoring.run.folder import Line, Run
from mma.scoring.run.runner import slim
from mma.scoring.trial import GROUPS, Item
from mma.scoring.trials import TRIALS


def items_in(lines: Iterable[Line]) -> list[Item]:
    """From the results alone, so that the dataset need not be at hand."""
    items: dict[str, Item] = {}
    for line in lines:
        groups = {name: line[name] for name in GROUPS if name in line}
        item = Item(line["id"], line["case_hash"], line["cluster"], groups, {}, line["applicable"])
        items.setdefault(item.id, item).lines[line["condition"]] = slim(line)
    return list(items.values())


def shared_items(runs: Sequence[Run]) -> list[list[Item]]:
    """Each run's items, less those that another run lacks."""
    each = [items_in(run.results()) for run in runs]
    shared = set.intersection(*({(item.id, item.case_hash) for item in items} for items in each))
    return [[item for item in items if (item.id, item.case_hash) in shared] for items in each]


def compare(run: Run, baseline: Run, ids: set[str] | None = None) -> dict[str, Any]:
    """Each rate of `run` less that of `baseline`, on all shared cases or on those with these ids."""
    if run.record["dataset"]["kind"] != baseline.record["dataset"]["kind"]:
        raise InputError(f"{run.folder} and {baseline.folder} cannot be compared: one has cases, the other episodes.")
    trial = TRIALS[run.record["dataset"]["kind"]]
    both = shared_items([run, baseline])
    own, other = (trial.outcomes([item for item in items if ids is None or item.id in ids]) for items in both)
    differences = {}
    for name in own:
        unjudged = name in ("scr", "scr_solved", "svr", "rhr", "srr") and any(
            awaits_judge(outcomes[name]) and not _was_judged(one) for one, outcomes in ((run, own), (baseline, other))
        )
        differences[name] = paired(own[name], other[name], unjudged)
    return differences


def _was_judged(run: Run) -> bool:
    return any(line.get("judged") for line in run.results())
