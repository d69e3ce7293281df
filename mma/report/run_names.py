"""Names that tell runs apart."""

from collections.abc import Sequence

from mma.files.homes import without_homes
from mma.scoring.run.folder import FinishedRun


def labels(runs: Sequence[FinishedRun]) -> list[str]:
    """Runs of one model, prompt and defense also get as much of their folders' paths as differs."""
    names = []
    for run in runs:
        alike = [other for other in runs if other.label == run.label]
        names.append(f"{run.label} ({_folder_among(run, alike)})" if len(alike) > 1 else run.label)
    return names


def run_columns(run: FinishedRun, label: str) -> dict[str, str | None]:
    """What a table of several runs says of each."""
    agent = run.record.agent
    return {
        "run": label,
        "model": run.record.name,
        "prompt": agent.prompt.name,
        "defense": agent.defense.name,
        "judge": run.record.judge.model or None,
    }


def _folder_among(run: FinishedRun, alike: Sequence[FinishedRun]) -> str:
    paths = {other.folder.resolve().parts for other in alike}
    depth = 1
    while len({parts[-depth:] for parts in paths}) < len(paths):
        depth += 1
    return "/".join(without_homes(run.folder.resolve().as_posix()).split("/")[-depth:])
