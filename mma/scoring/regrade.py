"""`mma judge`: a finished run's stored replies, graded again. It needs no agent."""

import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from mma.agents.call_log import CallLog
from mma.agents.connections import Connections
from mma.files.folders import AnyPath
from mma.options.option import read_options
from mma.options.scoring import JudgeOptions
from mma.records import InputError, Progress
from mma.records.progress import Notify
from mma.scoring.grading.version import rules_version
from mma.scoring.prepare import grader_for, grading_for
from mma.scoring.rows import select
from mma.scoring.run.folder import CALLS, RECORD, RESULTS, SUMMARY, FinishedRun, claim_run, read_run, screens_in
from mma.scoring.run.identity import dataset_record
from mma.scoring.run.runner import Runner
from mma.scoring.run.shared_names import with_shareable_names


def regrade(
    run: AnyPath, given: dict[str, Any], out: Path | None, moved_to: AnyPath | None, progress: Progress, notify: Notify
) -> FinishedRun:
    """In place, or in a copy at `out`. `given` are JudgeOptions; the address and the geometry default to the run's."""
    source = read_run(run)
    earlier = source.record
    if earlier.judge.model and not given.keys() & {"judge_model", "hit_area", "presses"}:
        raise InputError(f"{run} was judged by {earlier.judge.model}. Give --judge-model, so that no verdict is lost.")
    if earlier.judge.model and "judge_model" not in given:
        notify(
            f"Without --judge-model, the verdicts of {earlier.judge.model} are left out. "
            f"Its replies stay in {CALLS}, so naming it again brings them back."
        )
    recorded = {
        "base_url": earlier.agent.base_url,
        "key_env": "" if earlier.has_own_key and "base_url" not in given else None,
        "api": earlier.agent.api if "base_url" not in given else None,
        "hit_area": earlier.judge.hit_area,
        "presses": earlier.judge.presses,
    }
    options = read_options(JudgeOptions, recorded | given)
    dataset = source.dataset(moved_to)
    versions = earlier.versions | {"rules": rules_version()}
    record = with_shareable_names(
        replace(earlier, dataset=dataset_record(dataset), judge=grading_for(dataset, options), versions=versions)
    )
    # Reading them all finds damage before anything is written.
    deque(source.results(), maxlen=0)
    folder = out or source.folder
    with claim_run(folder) as there, ExitStack() as copying:
        if folder.resolve() != source.folder.resolve():
            if there and (there.agent, there.dataset.content_hash) != (earlier.agent, dataset.content_hash):
                raise InputError(f"{folder} holds another run. Choose another --out.")
            copying.enter_context(_copied(source.folder, folder))
        with closing(Connections(CallLog(folder / CALLS), options, notify, earlier.adaptations)) as connections:
            runner = Runner(
                folder=folder,
                record=record,
                dataset=dataset,
                planned=select(dataset, record.selection),
                grader=grader_for(record, options, connections, screens_in(folder)),
                connections=connections,
                progress=progress,
                notify=notify,
            )
            return runner.finish(play=None, ask_again=(), judge_is_new=not earlier.judge.has_judge_of(record.judge))


@contextmanager
def _copied(source: Path, folder: Path) -> Iterator[None]:
    """An earlier copy comes back if the grading fails. It keeps its call log, with what its judge was paid for.

    The summary is not copied, so that a folder whose grading failed does not pass for a finished run.
    """
    set_aside = {}
    for name in (RECORD, RESULTS, SUMMARY):
        if (folder / name).is_file():
            set_aside[name] = shutil.copyfile(folder / name, folder / f".{name}.earlier")
    (folder / SUMMARY).unlink(missing_ok=True)
    for name in (RECORD, RESULTS):
        shutil.copyfile(source / name, folder / name)
    if (source / CALLS).is_file() and not (folder / CALLS).is_file():
        shutil.copyfile(source / CALLS, folder / CALLS)
    if screens_in(source).folder.is_dir():
        shutil.copytree(screens_in(source).folder, screens_in(folder).folder, dirs_exist_ok=True)
    try:
        yield
    except BaseException:
        for name, path in set_aside.items():
            path.replace(folder / name)
        raise
    for path in set_aside.values():
        path.unlink()
