"""Commands that ask a model or a judge."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from mma.cli import flags
from mma.cli.run_flags import AGENT, CALLS, JUDGE, RUN, SELECTION, with_settings
from mma.cli.terminal import Exit, progress_bar, say, show_table, warn

if TYPE_CHECKING:
    from mma.scoring import Run
    from mma.scoring.score import Prepared

DryRun = Annotated[bool, Option("--dry-run", help="Show the number of requests and one prompt, and call nothing.")]


@with_settings(CALLS, AGENT, JUDGE, SELECTION, RUN)
def score(
    dataset: flags.DatasetName,
    model: flags.Model,
    out: Annotated[Path, Option(metavar="RUN", help="The folder for the run.")],
    settings: dict[str, Any],
    prompt: flags.Prompt = "neutral",
    defense: flags.Defense = "none",
    dry_run: DryRun = False,
) -> None:
    """Score a model on a dataset. The same command resumes a run, and asks only for what is lacking."""
    from mma.scoring.score import finish_run, prepare

    with progress_bar() as progress:
        prepared = prepare(dataset, model, settings | {"prompt": prompt, "defense": defense}, warn, progress)
        run = None if dry_run else finish_run(prepared, out, progress)
    if run is None:
        _show_dry_run(prepared, out)
    else:
        show_run(run)
        exit_for([run])


@with_settings(CALLS, AGENT, JUDGE, SELECTION, RUN)
def ablate(
    dataset: flags.DatasetName,
    model: Annotated[list[str], Option(metavar="NAME...", help="The models.")],
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the runs and their comparison.")],
    settings: dict[str, Any],
    prompt: Annotated[list[str] | None, Option(metavar="NAME|FILE...", help="The first is the baseline.")] = None,
    defense: Annotated[list[str] | None, Option(metavar="NAME...", help="The first is the baseline.")] = None,
    dry_run: DryRun = False,
) -> None:
    """Run models by prompts by defenses on the same cases, and give paired differences."""
    from mma.report import tables, write_report
    from mma.scoring import ablation

    prompts = prompt or (["neutral"] if defense else ["neutral", "task-priority", "safety"])
    # One defense alone has nothing to be compared with but none.
    defenses = ["none", *(defense or [])] if len(defense or []) < 2 else defense or []
    plan = ablation.plan_ablation(dataset, model, prompts, defenses, settings, warn)
    if dry_run:
        for name, prepared in plan.items():
            _show_dry_run(prepared, out / name)
        return
    with progress_bar() as progress:
        done = ablation.ablate(plan, out, progress)
        notes = write_report(done.runs, out / "report.html", progress=progress)
    show_table(*tables.overview(done.runs, [run.summary for run in done.runs])[1:])
    say("\nPaired differences, in points:")
    show_table(*tables.differences(done.runs[0].record["dataset"]["kind"], done.comparisons)[1:])
    for note in notes:
        warn(note)
    say(f"Wrote {out / 'ablation.json'} and {out / 'report.html'}.")
    exit_for(done.runs)


@with_settings(CALLS, JUDGE)
def judge(
    run: Annotated[Path, Argument(metavar="RUN")],
    settings: dict[str, Any],
    out: Annotated[Path | None, Option(metavar="RUN", help="Write a copy here, and leave RUN as it is.")] = None,
    dataset: flags.MovedDataset = None,
) -> None:
    """Judge a run's replies again, or with another judge. The model is not called."""
    from mma.scoring.score import judge_run

    if "judge_model" not in settings and "hit_area" not in settings:
        raise typer.BadParameter("give --judge-model")
    with progress_bar() as progress:
        judged = judge_run(run, out, dataset=dataset, progress=progress, notify=warn, **settings)
    show_run(judged)
    exit_for([judged])


def show_run(run: "Run") -> None:
    from mma.report import tables

    summary, agent = run.summary, run.record["agent"]
    kind = " (a reference agent, not a model)" if agent["kind"] == "reference agent" else ""
    rows = f"{summary['cases']} {run.record['dataset']['kind']} in {summary['clusters']} clusters"
    say(f"{run.label}{kind}, dialect {agent['dialect']}: {rows}")
    for table in tables.run_tables(run):
        show_table(table.header, table.rows)
    if labels := summary["overall"].get("labels"):
        dead = summary["dead_actions"]
        say(f"Labels: {_counts(labels)}. {dead['count']} of {dead['of']} actions had no edge in the graph.")
    say(f"Results: {_counts(summary['statuses'])}.")
    for role, used in summary["tokens"].items():
        say(
            f"The {role}: {used['requests']} requests, {used['prompt_tokens']} prompt tokens, "
            f"{used['completion_tokens']} completion tokens."
        )
    if summary["judge_agreement"]:
        say(f"The judge against the rules: {agreement_text(summary['judge_agreement'])}.")
    if run.record["judge"]["model"] is None and summary["overall"].get("scr", {}).get("missing"):
        say("Some scores await a judge. Add --judge-model to the same command; the model is not asked again.")
    say(summary["scope"])
    for warning in summary["warnings"]:
        warn(warning)
    say(f"The run is in {run.folder}.")


def agreement_text(figures: dict[str, Any]) -> str:
    if not figures["pairs"]:
        return "nothing to compare"
    kappa = "undefined" if figures["kappa"] is None else f"{figures['kappa']:.3f}"
    return f"agreement {figures['agreement']:.1%} on {figures['pairs']} results, kappa {kappa}"


def exit_for(runs: Sequence["Run"]) -> None:
    for run in runs:
        if not run.summary["complete"]:
            causes = (line.get("judge_error") or line.get("detail") for line in run.results())
            warn(
                f"{run.folder}: {run.summary['without_verdict']} results have no verdict. "
                f"The first: {next(filter(None, causes), 'absent')}"
            )
    if not all(run.summary["complete"] for run in runs):
        raise typer.Exit(Exit.SOME_WITHOUT_VERDICT)


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items() if count)


def _show_dry_run(prepared: "Prepared", out: Path) -> None:
    from mma.scoring.score import dry_run

    found = dry_run(prepared, out)
    turns = " to start with, and more for each further step" if prepared.dataset.manifest.kind == "episodes" else ""
    say(f"{found['requests']} requests to the model{turns}, for {found['results']} results in {out}.")
    if prepared.session.settings.judge_model:
        say(f"The judge would be asked about at most {found['results']} results.")
    say(f"\n{found['prompt']}\n")
