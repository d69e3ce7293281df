"""`mma ablate`: models by prompts by defenses, with all else held equal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from mma.dataset import open_dataset
from mma.files import atomic
from mma.files.folders import AnyPath
from mma.records import Progress, no_progress
from mma.records.digest import digest
from mma.records.progress import labelled
from mma.scoring.metrics.compare import compare
from mma.scoring.run.folder import FORMAT, Run
from mma.scoring.score import Prepared, finish_run, prepare
from mma.scoring.session import Notify


@dataclass(frozen=True)
class Ablation:
    runs: list[Run]
    comparisons: list[dict[str, Any]]
    """Each run less its model's first."""


def plan_ablation(
    dataset: AnyPath,
    models: Sequence[str],
    prompts: Sequence[str],
    defenses: Sequence[str],
    settings: dict[str, Any],
    notify: Notify,
) -> dict[str, Prepared]:
    """Each run by its folder's name. All are checked before any is started."""
    opened = open_dataset(dataset, settings.get("revision"))
    arms = list(product(*(dict.fromkeys(values) for values in (models, prompts, defenses))))
    names = ["--".join(_slug(part) for part in arm if part != "none") for arm in arms]
    return {
        name + (f"-{digest(arm)[:6]}" if names.count(name) > 1 else ""): prepare(
            opened, arm[0], settings | {"prompt": arm[1], "defense": arm[2]}, notify
        )
        for name, arm in zip(names, arms, strict=True)
    }


def ablate(plan: dict[str, Prepared], out: Path, progress: Progress = no_progress) -> Ablation:
    runs = [finish_run(prepared, out / name, labelled(progress, name)) for name, prepared in plan.items()]
    baselines: dict[str, Run] = {}
    comparisons = []
    for run in runs:
        baseline = baselines.setdefault(run.record["agent"]["model"], run)
        if baseline is not run:
            names = {"run": run.folder.name, "label": run.label, "baseline": baseline.folder.name}
            comparisons.append(names | {"baseline_label": baseline.label, "differences": compare(run, baseline)})
    overall = {run.folder.name: run.summary["overall"] for run in runs}
    atomic.write_json(out / "ablation.json", {"format": FORMAT, "runs": overall, "comparisons": comparisons})
    return Ablation(runs, comparisons)


def _slug(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", re.split(r"[/\\]", name)[-1]).strip("-.")[:60] or "run"
