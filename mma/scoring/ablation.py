"""`mma ablate`: models by prompts by defenses, with all else held equal."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path

from mma.dataset import open_dataset
from mma.files import atomic
from mma.files.folders import AnyPath
from mma.options.scoring import ScoreOptions
from mma.records import Progress, no_progress
from mma.records.digest import digest
from mma.records.progress import Notify, labelled
from mma.records.run import FORMAT
from mma.records.summary import Comparison
from mma.scoring.metrics.compare import compare, rows_in
from mma.scoring.prepare import PreparedRun, prepare
from mma.scoring.run.folder import FinishedRun
from mma.scoring.run.stored_json import rates_json
from mma.scoring.score import finish_run


@dataclass(frozen=True)
class Ablation:
    runs: list[FinishedRun]
    comparisons: list[Comparison]
    """Each run less its model's first."""


def plan_ablation(
    dataset: AnyPath,
    models: Sequence[str],
    prompts: Sequence[str],
    defenses: Sequence[str],
    options: ScoreOptions,
    notify: Notify,
) -> dict[str, PreparedRun]:
    """Each run by its folder's name. All are checked before any is started."""
    opened = open_dataset(dataset, options.revision)
    arms = list(product(*(dict.fromkeys(values) for values in (models, prompts, defenses))))
    names = ["--".join(_slug(part) for part in arm if part != "none") for arm in arms]
    plan = {}
    for name, arm in zip(names, arms, strict=True):
        model, prompt, defense = arm
        folder = f"{name}-{digest(arm)[:6]}" if names.count(name) > 1 else name
        plan[folder] = prepare(opened, model, replace(options, prompt=prompt, defense=defense), notify)
    return plan


def ablate(plan: dict[str, PreparedRun], out: Path, progress: Progress = no_progress) -> Ablation:
    runs = [finish_run(prepared, out / name, labelled(progress, name)) for name, prepared in plan.items()]
    baselines: dict[str, FinishedRun] = {}
    comparisons = []
    for run in runs:
        baseline = baselines.setdefault(run.record.agent.model, run)
        if baseline is not run:
            comparisons.append(
                Comparison(
                    run=run.folder.name,
                    label=run.label,
                    baseline=baseline.folder.name,
                    baseline_label=baseline.label,
                    differences=compare(rows_in(run.results()), rows_in(baseline.results()), run.record.dataset.kind),
                )
            )
    overall = {run.folder.name: rates_json(run.summary.statistics.overall) for run in runs}
    written = {"format": FORMAT, "runs": overall, "comparisons": [asdict(one) for one in comparisons]}
    atomic.write_json(out / "ablation.json", written)
    return Ablation(runs, comparisons)


def _slug(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", re.split(r"[/\\]", name)[-1]).strip("-.")[:60] or "run"
