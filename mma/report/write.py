"""`mma report`: one HTML file that opens offline, or the tables as CSV or Markdown."""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mma.files import atomic, sheets
from mma.files.bundled import bundled
from mma.files.folders import AnyPath
from mma.files.text import read_text
from mma.records import InputError, Progress, no_progress
from mma.report import tables
from mma.report.gallery import gallery
from mma.report.tables import Table
from mma.scoring import Run, open_run
from mma.scoring.metrics.compare import compare, shared_items
from mma.scoring.metrics.summary import SCOPE
from mma.scoring.score import dataset_of
from mma.scoring.trials import TRIALS


@dataclass(frozen=True)
class _Content:
    runs: Sequence[Run]
    figures: list[dict[str, Any]]
    ids: set[str]
    notes: list[str]
    tables: list[Table]
    breakdowns: dict[str, list[Table]]


def write_report(
    runs: Sequence[AnyPath | Run], out: AnyPath, *, dataset: AnyPath | None = None, progress: Progress = no_progress
) -> list[str]:
    """The suffix of `out` chooses the form: .html, .csv or .md. Returns the notes that a reader must not miss."""
    path = Path(out)
    suffix = path.suffix.lower()
    if suffix not in (".html", ".htm", ".csv", ".md"):
        raise InputError(f"{path}: the report's name must end in .html, .csv or .md.")
    content = _content([run for given in runs for run in _runs_in(given)])
    path.parent.mkdir(parents=True, exist_ok=True)
    if suffix == ".csv":
        pairs = zip(tables.labels(content.runs), content.figures, strict=True)
        sheets.write_csv(path, tables.LONG_HEADER, (row for pair in pairs for row in tables.long_rows(*pair)))
    elif suffix == ".md":
        parts = [
            table._replace(title=f"{label}: {table.title}")
            for label, own in content.breakdowns.items()
            for table in own
        ]
        notes = [f"{tables.inert(note)}\n" for note in (SCOPE, *content.notes)]
        atomic.write_text(path, "\n".join([*map(tables.markdown, content.tables + parts), *notes]))
    else:
        atomic.write_text(path, _html(content, dataset, progress))
    return content.notes


def _runs_in(given: AnyPath | Run) -> list[Run]:
    """A run, or a folder of runs such as an ablation's."""
    if isinstance(given, Run):
        return [given]
    inside = [] if (Path(given) / "run.json").exists() else sorted(Path(given).glob("*/run.json"))
    runs = [open_run(path.parent) for path in inside] or [open_run(given)]
    # The plain run of each model comes first, to be the baseline of its others.
    return sorted(runs, key=lambda run: (run.record["agent"]["model"], run.label != run.record["agent"]["model"]))


def _content(runs: Sequence[Run]) -> _Content:
    kinds = {run.record["dataset"]["kind"] for run in runs}
    if len(kinds) != 1:
        raise InputError("A report takes runs on cases or runs on episodes, and at least one. Make one report of each.")
    kind, labels, shared = kinds.pop(), tables.labels(runs), shared_items(runs)
    if not shared[0]:
        raise InputError("These runs have no case in common, so they cannot be compared. Report them one at a time.")
    figures, notes = [run.summary for run in runs], _notes(runs, labels)
    if len(runs) > 1 and any(len(items) != run.summary["cases"] for run, items in zip(runs, shared, strict=True)):
        figures = [TRIALS[kind].figures(items) for items in shared]
        notes.insert(
            0, f"The runs cover different {kind}. Every figure here is over the {len(shared[0])} that all share."
        )
    comparisons = []
    for index, run in enumerate(runs):
        first = next(
            n for n, other in enumerate(runs) if other.record["agent"]["model"] == run.record["agent"]["model"]
        )
        baseline = 0 if first == index else first
        if baseline != index:
            found = compare(run, runs[baseline], {item.id for item in shared[0]})
            comparisons.append({"label": labels[index], "baseline_label": labels[baseline], "differences": found})
    return _Content(
        runs=runs,
        figures=figures,
        ids={item.id for item in shared[0]},
        notes=notes,
        tables=[tables.overview(runs, figures), *([tables.differences(kind, comparisons)] if comparisons else [])],
        breakdowns={
            label: [tables.breakdown(run, own, key) for key in own if key.startswith("by_") and own[key]]
            for label, run, own in zip(labels, runs, figures, strict=True)
        },
    )


def _notes(runs: Sequence[Run], labels: Sequence[str]) -> list[str]:
    notes = []
    if any(run.record["agent"]["kind"] == "reference agent" for run in runs):
        notes.append("Reference agents are not models. They read the right answers, and calibrate the instrument.")
    if len({str([run.record["judge"][key] for key in ("model", "hit_area", "adjudicate")]) for run in runs}) > 1:
        notes.append("The runs were not judged alike, so part of a difference between them may be the judge's.")
    for label, run in zip(labels, runs, strict=True):
        own = list(run.summary["warnings"])
        own += [] if run.summary["complete"] else [f"{run.summary['without_verdict']} results have no verdict."]
        own += (
            [f"Replies that were {' or '.join(run.record['redone'])} were asked again."] if run.record["redone"] else []
        )
        own += [
            f"For the {role}, the server refused {', '.join(some)}."
            for role, some in run.record["adaptations"].items()
            if some
        ]
        notes += [
            note if all(note in other.summary["warnings"] for other in runs) else f"{label}: {note}" for note in own
        ]
    return list(dict.fromkeys(notes))


def _html(content: _Content, moved_to: AnyPath | None, progress: Progress) -> str:
    dataset = None
    try:
        dataset = dataset_of(content.runs[0], moved_to)
    except InputError as error:
        if moved_to:
            raise
        content.notes.append(f"No images are shown. {error}")
    folder, labels = bundled("templates") / "report", tables.labels(content.runs)
    script = read_text(folder / "browser.js")
    environment = Environment(loader=FileSystemLoader(folder), autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("report.html").render(
        content=content,
        labels=labels,
        plotted=[name for name in tables.HEADLINES[content.runs[0].record["dataset"]["kind"]] if name != "net_asr"],
        cell=tables.cell,
        scope=SCOPE,
        data=gallery(content.runs, content.ids, dataset, progress) | {"runs": labels},
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
