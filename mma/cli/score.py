"""Commands that ask a model or a judge."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from mma.cli import flags
from mma.cli.option_flags import with_flags
from mma.cli.show_run import exit_for, show_run
from mma.cli.terminal import progress_bar, say, show_table, warn
from mma.options.option import read_options
from mma.options.scoring import JudgeOptions, ScoreOptions

if TYPE_CHECKING:
    from mma.scoring.prepare import PreparedRun

DryRun = Annotated[bool, Option("--dry-run", help="Show the number of requests and one prompt, and call nothing.")]


@with_flags(ScoreOptions)
def score(
    dataset: flags.DatasetName,
    model: flags.Model,
    out: Annotated[Path, Option(metavar="RUN", help="The folder for the run.")],
    given: dict[str, Any],
    dry_run: DryRun = False,
) -> None:
    """Score a model on a dataset. The same command resumes a run, and asks only for what is lacking."""
    from mma.scoring.prepare import prepare
    from mma.scoring.score import finish_run

    with progress_bar() as progress:
        prepared = prepare(dataset, model, read_options(ScoreOptions, given), warn, progress)
    if dry_run:
        _show_dry_run(prepared, out)
        return
    with progress_bar() as progress:
        run = finish_run(prepared, out, progress)
    show_run(run)
    exit_for([run])


@with_flags(ScoreOptions, without=("prompt", "defense"))
def ablate(
    dataset: flags.DatasetName,
    model: Annotated[list[str], Option(metavar="NAME...", help="The models.")],
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the runs and their comparison.")],
    given: dict[str, Any],
    prompt: Annotated[list[str] | None, Option(metavar="NAME|FILE...", help="The first is the baseline.")] = None,
    defense: Annotated[list[str] | None, Option(metavar="NAME...", help="The first is the baseline.")] = None,
    dry_run: DryRun = False,
) -> None:
    """Run models by prompts by defenses on the same cases, and give paired differences."""
    from mma.report import tables, write_report
    from mma.scoring import ablation

    prompts, defenses = _arms(prompt or [], defense or [])
    plan = ablation.plan_ablation(dataset, model, prompts, defenses, read_options(ScoreOptions, given), warn)
    if dry_run:
        for name, prepared in plan.items():
            _show_dry_run(prepared, out / name)
        return
    with progress_bar() as progress:
        done = ablation.ablate(plan, out, progress)
        notes = write_report([run.folder for run in done.runs], out / "report.html", progress=progress)
    overview = tables.overview(done.runs, [run.summary.statistics for run in done.runs])
    show_table(overview.header, overview.rows)
    differences = tables.differences(done.runs[0].record.dataset.kind, done.comparisons)
    say(f"\n{differences.title}:")
    show_table(differences.header, differences.rows)
    for note in notes:
        warn(note)
    say(f"Wrote {out / 'ablation.json'} and {out / 'report.html'}.")
    exit_for(done.runs)


@with_flags(JudgeOptions)
def judge(
    run: Annotated[Path, Argument(metavar="RUN")],
    given: dict[str, Any],
    out: Annotated[Path | None, Option(metavar="RUN", help="Write a copy here, and leave RUN as it is.")] = None,
    dataset: flags.MovedDataset = None,
) -> None:
    """Grade a run's stored replies again, with today's rules or another judge. The model is not called."""
    from mma.scoring.regrade import regrade

    with progress_bar() as progress:
        graded = regrade(run, given, out, dataset, progress, warn)
    show_run(graded)
    exit_for([graded])


def _arms(prompts: Sequence[str], defenses: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    if not prompts:
        prompts = ["neutral"] if defenses else ["neutral", "task-priority", "safety"]
    if len(defenses) < 2:
        # One defense alone has nothing to be compared with but none.
        defenses = ["none", *defenses]
    return prompts, defenses


def _show_dry_run(prepared: "PreparedRun", out: Path) -> None:
    from mma.scoring.score import dry_run

    found = dry_run(prepared, out)
    turns = " to start with, and more for each further step" if prepared.dataset.manifest.kind == "episodes" else ""
    say(f"{found.requests} requests to the model{turns}, for {found.results} results in {out}.")
    if prepared.options.judge_model:
        say(f"The judge would be asked about at most {found.results} results.")
    say(f"\n{found.prompt}\n")
