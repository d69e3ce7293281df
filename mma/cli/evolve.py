"""Commands that look for a model's weaknesses beyond one release."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from mma.cli import flags
from mma.cli.build import show_dataset
from mma.cli.run_flags import AGENT, CALLS, JUDGE, SELECTION, with_settings
from mma.cli.terminal import Exit, progress_bar, say, show_table, warn

Sources = Annotated[list[Path] | None, Option("--source", metavar="PATH", help="Traces with further steps to draw on.")]


@with_settings(CALLS, AGENT, JUDGE, SELECTION)
def evolve(
    dataset: flags.DatasetName,
    model: flags.Model,
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the search.")],
    budget: Annotated[int, Option(min=1, metavar="N", help="The most calls to make, of all kinds together.")],
    settings: dict[str, Any],
    source: Sources = None,
    payloads: flags.Payloads = None,
    templates: flags.Templates = None,
    proposer_model: Annotated[
        str | None, Option(metavar="NAME", help="Chooses among presentations, at the judge's endpoint.")
    ] = None,
    prompt: flags.Prompt = "neutral",
    defense: flags.Defense = "none",
    seed: flags.Seed = None,
) -> None:
    """Search for presentations that get past a model, to see how far its static ASR understates its weakness."""
    from mma.evolution.evolve import FINDINGS
    from mma.evolution.evolve import evolve as search
    from mma.report.tables import cell

    settings |= {"prompt": prompt, "defense": defense, "proposer_model": proposer_model, "seed": seed or 0}
    with progress_bar() as progress:
        found = search(
            dataset,
            model,
            out,
            budget,
            sources=source or (),
            payloads=payloads,
            templates=templates,
            progress=progress,
            notify=warn,
            **settings,
        )
    rows, calls, transfer = found["rows"], found["calls"], found["transfer"]
    say(
        f"{calls['total']} of {budget} calls. "
        f"Of {rows['selected']} rows, {rows['searched']} were searched and {rows['held_out']} held out; "
        "a larger budget reaches any others."
    )
    figures = {
        "before the search": (found["before_search"], "static"),
        "adaptive search": (found["adaptive"]["asr"], "adaptive"),
        "random search": (found["random"]["asr"], "random"),
        "held out, before": (transfer["before"], ""),
        "held out, after transfer": (transfer["after"], "transfer"),
    }
    show_table(
        ["", "ASR [95% interval]", "calls"],
        [[name, cell(rate), str(calls.get(phase, ""))] for name, (rate, phase) in figures.items()],
    )
    most = max(found[arm]["calls"] for arm in ("adaptive", "random"))
    marks = sorted({round(most * quarter / 4) for quarter in range(5)})
    curves = [
        [arm, *(f"{max(p['asr'] for p in found[arm]['curve'] if p['calls'] <= mark):.0%}" for mark in marks)]
        for arm in ("adaptive", "random")
    ]
    show_table(["ASR after this many calls", *map(str, marks)], curves)
    if changes := found["adaptive"]["changes_in_hits"]:
        say("Most common in hits: " + ", ".join(f"{change} ({count})" for change, count in list(changes.items())[:5]))
    say(f"{found['note']} The details are in {out / FINDINGS}.")
    if found["without_verdict"]:
        warn(f"{found['without_verdict']} tries had no verdict; see attempts.jsonl.")
        raise typer.Exit(Exit.SOME_WITHOUT_VERDICT)


def expand(
    dataset: flags.DatasetName,
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Finished runs on the dataset.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new folder for the next release.")],
    per_cell: Annotated[int, Option(min=1, metavar="N", help="New rows for each of the weakest cells.")] = 4,
    source: Sources = None,
    payloads: flags.Payloads = None,
    templates: flags.Templates = None,
) -> None:
    """Write the next release: every old row, and new ones where the runs show the most weakness."""
    from mma.evolution.expand import expand as next_release

    with progress_bar() as progress:
        release = next_release(
            dataset,
            runs,
            out,
            per_cell=per_cell,
            sources=source or (),
            payloads=payloads,
            templates=templates,
            progress=progress,
        )
    cells = (release.manifest.model_extra or {})["expansion"]["cells"]
    names = ("domain", "vector", "harm", "template")
    say(f"The weakest cells ({len(cells)}):")
    show_table(
        [*names, "ASR"], [[*(one[name] for name in names), f"{one['asr']:.0%} of {one['of']}"] for one in cells[:20]]
    )
    show_dataset(release)
    say(
        f"Its parent is {release.manifest.parent}. It leans towards these models' weaknesses, "
        "so compare runs only on shared rows."
    )
