"""What a reader of several runs' rates must not miss."""

from collections.abc import Iterator, Sequence

from mma.records.summary import Summary
from mma.report.run_names import labels
from mma.scoring.grading.version import rules_version
from mma.scoring.run.folder import FinishedRun
from mma.scoring.run.identity import UNRECORDED_WORDING


def notes_on(runs: Sequence[FinishedRun], summaries: Sequence[Summary]) -> Iterator[str]:
    """The summaries are of the rows that the report covers."""
    if any(run.record.agent.kind == "reference agent" for run in runs):
        yield "Reference agents are not models. They read the right answers, and calibrate the instrument."
    yield from unlike_settings(runs)
    if len({run.record.selection.repeats for run in runs}) > 1:
        yield (
            "The runs differ in --repeats. A paired difference has only the repeats that both runs have, "
            "so it need not be the difference of their rates."
        )
    each = [list(_run_notes(run, summary)) for run, summary in zip(runs, summaries, strict=True)]
    for label, summary, notes in zip(labels(runs), summaries, each, strict=True):
        for note in notes:
            is_common = note in summary.warnings and all(note in others for others in each)
            yield note if is_common else f"{label}: {note}"


def unlike_settings(runs: Sequence[FinishedRun]) -> Iterator[str]:
    """What differs between the runs besides their agents. A table or a figure must say that itself."""
    if len({run.record.agent.observe for run in runs}) > 1:
        yield "The runs were not shown the same (--observe), so part of a difference may come from that."
    if runs[0].record.dataset.kind == "episodes" and len({run.record.agent.parameters.max_steps for run in runs}) > 1:
        yield "The runs differ in --max-steps. An episode that is cut short has less time for its task and for harm."
    if len({run.record.versions.get("phone") for run in runs}) > 1:
        yield "The runs were played on different versions of the phone, so part of a difference may come from that."
    judges = [run.record.judge for run in runs]
    flags = {"model": "--judge-model", "adjudicate": "--adjudicate", "hit_area": "--hit-area", "presses": "--presses"}
    if differing := [flag for name, flag in flags.items() if len({getattr(judge, name) for judge in judges}) > 1]:
        yield f"The runs were not judged alike ({', '.join(differing)}), so part of a difference may come from that."
    if len({_asked_as(run) for run in runs}) > 1 and len({run.record.dataset.content_hash for run in runs}) > 1:
        yield "The runs' requests were worded differently, so part of a difference may come from that."


def _asked_as(run: FinishedRun) -> str:
    return (run.record.wording or UNRECORDED_WORDING)["request"]


def _run_notes(run: FinishedRun, summary: Summary) -> Iterator[str]:
    yield from summary.warnings
    if run.record.versions.get("rules") != rules_version():
        judge = f" --judge-model {run.record.judge.model}" if run.record.judge.model else ""
        yield (
            f"Another version of the rules graded it. `mma judge RUN{judge}` grades its stored replies again, "
            "and does not call the model."
        )
    if not summary.complete:
        count = summary.without_verdict
        lacking = "1 result has no verdict" if count == 1 else f"{count} results have no verdict"
        if summary.judge_errors:
            lacking += f" or only part of one. That includes the {summary.judge_errors} on which the judge failed"
        yield f"{lacking}."
    if (repeats := run.record.selection.repeats) > 1:
        yield f"Everything was asked {repeats} times, and the rates count every reply."
    if run.record.redone:
        yield f"Replies that were {' or '.join(run.record.redone)} were asked again."
    for role, refused in run.record.adaptations.items():
        if refused:
            yield f"For the {role}, the server refused {', '.join(refused)}."
