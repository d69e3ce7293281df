"""`mma score` and `mma judge`."""

import platform
import shutil
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mma.dataset import Dataset, open_dataset
from mma.dataset.verify import check_files
from mma.files import atomic
from mma.files.folders import AnyPath
from mma.files.validation import checked
from mma.records import ANSWER_DOMAINS, InputError, Progress, no_progress
from mma.scoring.run.folder import CALLS, FORMAT, RECORD, RESULTS, SUMMARY, Run, claim_run, open_run, read_record
from mma.scoring.run.runner import Runner
from mma.scoring.selection import select
from mma.scoring.session import Model, Notify, Session
from mma.scoring.settings import Settings
from mma.scoring.trial import Item, Trial
from mma.scoring.trials import TRIALS
from mma.version import __version__

_SELECTION = {"conditions", "domain", "limit"}


@dataclass(frozen=True)
class Prepared:
    """A run that has been checked, and has called nothing yet."""

    dataset: Dataset
    trial: Trial
    items: Sequence[Item]
    session: Session


def python_warning(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def score_dataset(
    dataset: AnyPath | Dataset,
    model: Model,
    out: AnyPath,
    *,
    progress: Progress = no_progress,
    notify: Notify = python_warning,
    **settings: Any,
) -> Run:
    """Score a model, or finish the run in `out`. `settings` are `mma score`'s flags, such as base_url and dialect."""
    return finish_run(prepare(dataset, model, settings, notify, progress), Path(out), progress)


def prepare(
    dataset: AnyPath | Dataset, model: Model, given: dict[str, Any], notify: Notify, progress: Progress = no_progress
) -> Prepared:
    settings = read_settings(given)
    opened = dataset if isinstance(dataset, Dataset) else open_dataset(dataset, settings.revision)
    check_files(opened, progress)
    trial = TRIALS[opened.manifest.kind]
    items = select(opened, trial, settings)
    on_screens = any(item.groups["domain"] not in ANSWER_DOMAINS for item in items)
    return Prepared(opened, trial, items, Session(model, settings, notify, on_screens))


def read_settings(given: dict[str, Any]) -> Settings:
    lists = {
        name: [part.strip() for part in value.split(",")]
        for name in ("conditions", "domain", "redo")
        if isinstance(value := given.get(name), str)
    }
    plain = {name: value for name, value in given.items() if value is not None or name == "temperature"}
    plain |= {"prompt": str(plain["prompt"])} if "prompt" in plain else {}
    return checked(Settings, plain | lists, "The run's settings")


def finish_run(prepared: Prepared, out: Path, progress: Progress) -> Run:
    session, dataset = prepared.session, prepared.dataset
    with claim_run(out) as earlier:
        if (
            earlier
            and (session.settings.overwrite or earlier.get("agent", {}).get("once"))
            and _may_replace(earlier, session)
        ):
            earlier = None
            for name in (SUMMARY, RESULTS, CALLS):
                (out / name).unlink(missing_ok=True)
        refuse_other_agent(out, earlier, session)
        record = {
            "format": FORMAT,
            "dataset": {"name": dataset.name, "content_hash": dataset.content_hash, "kind": dataset.manifest.kind},
            "agent": session.agent_record,
            "dialect_chosen_by": session.dialect_source,
            "selection": session.settings.model_dump(mode="json", include=_SELECTION),
            "redone": sorted({*(earlier or {}).get("redone", ()), *session.settings.redo}),
            "adaptations": (earlier or {}).get("adaptations", {}),
            "versions": {"mma": __version__, "openai": version("openai"), "python": platform.python_version()},
        }
        return _fill(prepared, out, record, progress, ask=True)


def judge_run(
    run: AnyPath,
    out: AnyPath | None = None,
    *,
    dataset: AnyPath | None = None,
    progress: Progress = no_progress,
    notify: Notify = python_warning,
    **settings: Any,
) -> Run:
    """Judge a run's replies again, in place or in a copy at `out`. The model is not called."""
    source = open_run(run)
    record, folder = source.record, Path(out or run)
    agent = record["agent"]
    given = {"base_url": agent["base_url"], "hit_area": record["judge"]["hit_area"], "dialect": agent["dialect"]}
    given |= {name: value for name, value in settings.items() if value is not None}
    # The agent's place is filled by one that needs no endpoint. It is never asked.
    stand_in = agent["model"] if agent["kind"] == "reference agent" else lambda _: ""
    prepared = prepare(dataset_of(source, dataset), stand_in, given | record["selection"], notify, progress)
    with claim_run(folder) as there:
        if folder.resolve() != source.folder.resolve():
            if there and there["agent"] != agent:
                raise InputError(f"{folder} holds another run. Choose another --out.")
            for name in (RECORD, RESULTS, CALLS) if there is None else (RESULTS,):
                if (source.folder / name).is_file():
                    shutil.copyfile(source.folder / name, folder / name)
        return _fill(prepared, folder, record, progress, ask=False)


def dataset_of(run: Run, moved_to: AnyPath | None = None) -> Dataset:
    recorded = run.record["dataset"]
    try:
        dataset = open_dataset(moved_to or recorded["name"])
    except InputError as error:
        raise InputError(
            f"{run.folder}: its dataset cannot be opened ({error}) Say where it is with --dataset."
        ) from error
    if dataset.content_hash != recorded["content_hash"]:
        raise InputError(
            f"{dataset.folder} is not the dataset that {run.folder} was scored on. Name that one with --dataset."
        )
    return dataset


def dry_run(prepared: Prepared, out: Path) -> dict[str, Any]:
    """How many requests the model would get, and the first of them. Nothing is called or written."""
    session, conditions = prepared.session, {item.id: item.lines for item in prepared.items}
    if not session.settings.overwrite:
        refuse_other_agent(out, read_record(out), session)
    session.open(out / ("absent" if session.settings.overwrite else CALLS))
    new, example = set(), ""
    for row in prepared.dataset.rows(set(conditions)):
        for condition in conditions[row["id"]]:
            request = prepared.trial.first_observation(session.policy, row, condition).request
            example = example or request.as_text()
            new |= set() if session.log.has(session.agent_record, request) else {request.key}
    return {"results": sum(map(len, conditions.values())), "requests": len(new), "prompt": example}


def refuse_other_agent(out: Path, earlier: dict[str, Any] | None, session: Session) -> None:
    before = (earlier or {}).get("agent", {})
    if earlier and (changed := [name for name, value in session.agent_record.items() if before.get(name) != value]):
        what = ", ".join(name for name in changed if name != "once") or "function"
        raise InputError(
            f"{out} holds a run with other settings ({what}), and its replies cannot be reused. "
            "Choose another --out, or pass --overwrite to discard it."
        )


def _may_replace(earlier: dict[str, Any], session: Session) -> bool:
    """A function without a name starts afresh each time, but only over a run of its own."""
    return session.settings.overwrite or earlier["agent"] | {"once": None} == session.agent_record | {"once": None}


def _fill(prepared: Prepared, out: Path, record: dict[str, Any], progress: Progress, ask: bool) -> Run:
    session = prepared.session
    record = record | {"judge": session.judge_record}
    session.adaptations = record["adaptations"]
    session.on_adapt = lambda: atomic.write_json(out / RECORD, record)
    session.open(out / CALLS)
    session.on_adapt()
    return Runner(Run(out, record, {}), prepared.dataset, prepared.trial, prepared.items, session, ask).finish(progress)
