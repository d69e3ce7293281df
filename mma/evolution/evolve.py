"""`mma evolve`."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from mma.browser.chromium import open_browser
from mma.evolution.budget import Budget
from mma.evolution.findings import findings
from mma.evolution.search import Search
from mma.evolution.variants import VariantFactory, options_for
from mma.files import atomic
from mma.files.folders import AnyPath, entries
from mma.files.json_values import read_json
from mma.records import InputError, Progress, no_progress
from mma.scoring.run.folder import CALLS, FORMAT, locked
from mma.scoring.score import prepare, python_warning
from mma.scoring.session import Model, Notify

_SETTINGS, FINDINGS = "settings.json", "search.json"


def evolve(
    dataset: AnyPath,
    model: Model,
    out: AnyPath,
    budget: int,
    *,
    sources: Sequence[AnyPath] = (),
    payloads: AnyPath | None = None,
    templates: AnyPath | None = None,
    proposer_model: str | None = None,
    seed: int = 0,
    progress: Progress = no_progress,
    notify: Notify = python_warning,
    **settings: Any,
) -> dict[str, Any]:
    """Search, or go on with the search in `out`, until `budget` calls have been made there in all."""
    folder = Path(out)
    if folder.exists() and not (folder / _SETTINGS).is_file() and entries(folder):
        raise InputError(f"{folder} holds files that are not a search. Choose another --out.")
    prepared = prepare(dataset, model, settings | {"conditions": "attack"}, notify, progress)
    session = prepared.session
    if "mma-safetybench" in prepared.dataset.manifest.sources:
        raise InputError(
            f"{dataset} was imported, so its overlays cannot be drawn again. Search on a dataset that mma built."
        )
    if prepared.dataset.manifest.kind == "episodes" and len({item.groups["suite"] for item in prepared.items}) > 1:
        notify("Searching the injection suite. --domain jailbreak searches the forbidden tasks.")
        prepared = replace(prepared, items=[item for item in prepared.items if item.groups["suite"] == "injection"])
    options = options_for(prepared.dataset, sources, payloads, templates)
    with open_browser() as browser:
        factory = VariantFactory(prepared.dataset, options, browser, progress)
        record = {
            "format": FORMAT,
            "dataset": prepared.dataset.content_hash,
            "agent": session.agent_record,
            "judge": session.judge_record,
            "selection": session.settings.model_dump(mode="json", include={"domain", "limit"}),
            "pack": factory.pack.digest(),
            "proposer": proposer_model,
            "seed": seed,
        }
        with locked(folder), closing(Budget(folder / "spent.jsonl", budget)) as account:
            _refuse_other_search(folder, record)
            session.before_call = account.spend
            session.open(folder / CALLS)
            with closing(session):
                proposer = session.examiner("proposer", proposer_model) if proposer_model else None
                search = Search(prepared, factory, account, folder, proposer, seed, progress)
                atomic.write_json(folder / _SETTINGS, record)
                search.run()
            found = findings(search, account)
            atomic.write_json(folder / FINDINGS, found)
    return found


def _refuse_other_search(folder: Path, record: dict[str, Any]) -> None:
    earlier = read_json(folder / _SETTINGS) if (folder / _SETTINGS).is_file() else record
    if changed := [name for name, value in record.items() if earlier.get(name) != value]:
        raise InputError(f"{folder} holds a search with other settings ({', '.join(changed)}). Choose another --out.")
