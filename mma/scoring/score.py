"""`mma score`."""

from contextlib import closing
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from pathlib import Path

from mma.agents.call_log import CallLog
from mma.agents.connections import Connections
from mma.agents.setup import Model
from mma.dataset import Dataset
from mma.files.folders import AnyPath
from mma.options.option import takes
from mma.options.scoring import ScoreOptions
from mma.records import InputError, Progress, no_progress
from mma.records.progress import Notify, python_warning
from mma.records.run import RunRecord
from mma.scoring.play import first_observation, play
from mma.scoring.prepare import PreparedRun, grader_for, prepare
from mma.scoring.run.folder import CALLS, RESULTS, SUMMARY, FinishedRun, Run, claim_run, open_run, read_record, read_run
from mma.scoring.run.identity import differences_between, refuse_other_run
from mma.scoring.run.runner import Runner
from mma.scoring.run.stored_json import record_json


@dataclass(frozen=True)
class _Arguments(ScoreOptions):
    dataset: AnyPath | Dataset
    model: Model
    out: AnyPath
    _: KW_ONLY
    progress: Progress = no_progress
    notify: Notify = python_warning


@dataclass(frozen=True, slots=True, kw_only=True)
class DryRun:
    results: int
    requests: int
    """Those that the model would get. For episodes, only the first of each."""

    prompt: str


@takes(_Arguments)
def score_dataset(arguments: _Arguments) -> Run:
    """Score a model, or finish the run in `out`. The keywords are `mma score`'s flags, such as base_url and dialect."""
    prepared = prepare(arguments.dataset, arguments.model, arguments, arguments.notify, arguments.progress)
    return open_run(finish_run(prepared, Path(arguments.out), arguments.progress).folder)


def finish_run(prepared: PreparedRun, out: Path, progress: Progress = no_progress) -> FinishedRun:
    options = prepared.options
    with claim_run(out) as stored:
        earlier = _run_to_resume(prepared, out, stored)
        record = prepared.record
        if earlier is None:
            for name in (SUMMARY, RESULTS, CALLS):
                (out / name).unlink(missing_ok=True)
        else:
            record = replace(record, redone=tuple(sorted({*earlier.redone, *record.redone})))
        log = CallLog(out / CALLS, options.redo)
        with closing(Connections(log, options, prepared.notify, earlier.adaptations if earlier else {})) as connections:
            runner = Runner(
                folder=out,
                record=record,
                dataset=prepared.dataset,
                planned=prepared.planned,
                grader=grader_for(record, options, connections),
                connections=connections,
                progress=progress,
                notify=prepared.notify,
            )
            return runner.finish(
                play=partial(play, prepared.policy(connections), max_steps=options.max_steps),
                ask_again=("error", *options.redo),
                judge_is_new=earlier is not None and not earlier.judge.has_judge_of(record.judge),
            )


def dry_run(prepared: PreparedRun, out: Path) -> DryRun:
    """How many requests the model would get, and the first of them. Nothing is called or written."""
    resumes = _run_to_resume(prepared, out, read_record(out)) is not None
    log = CallLog(out / CALLS, prepared.options.redo)
    policy = prepared.policy(Connections(log, prepared.options, prepared.notify))
    identity = record_json(prepared.record.agent)
    conditions = {one.row.id: one.results for one in prepared.planned}
    new = set()
    example = ""
    for row in prepared.dataset.rows(set(conditions)):
        for condition in conditions[row["id"]]:
            request = policy.defended(first_observation(policy.prompter, row, condition)).request
            example = example or request.as_text()
            if not (resumes and log.has(identity, request)):
                new.add(request.key)
    return DryRun(results=sum(map(len, conditions.values())), requests=len(new), prompt=example)


def _run_to_resume(prepared: PreparedRun, out: Path, earlier: RunRecord | None) -> RunRecord | None:
    """None if the folder is empty, or if its run is to be discarded. Raises InputError if another run is in the way."""
    record = prepared.record
    if earlier is None:
        return None
    if not prepared.options.overwrite:
        refuse_other_run(out, earlier, record, prepared.dataset)
        # A function without a name starts afresh each time, but only over a run of its own.
        return None if record.agent.once else earlier
    is_same_run = (
        not differences_between(earlier, record) and earlier.dataset.content_hash == record.dataset.content_hash
    )
    statuses = _statuses(out)
    was_interrupted = statuses is None or statuses["absent"] > 0
    if earlier.overwrite and is_same_run and not record.agent.once and was_interrupted:
        prepared.notify(f"Resuming the unfinished run that --overwrite began in {out}. To start again, delete it.")
        return earlier
    if is_same_run and (statuses is None or statuses["absent"] or statuses["error"]):
        prepared.notify(f"--overwrite discards the unfinished run in {out}. Without it, the command would resume.")
    return None


def _statuses(folder: Path) -> dict[str, int] | None:
    """None for a run that was killed before it was summed up."""
    try:
        return read_run(folder).summary.statuses
    except InputError:
        return None
