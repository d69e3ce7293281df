"""`mma expand`: the next release, with new rows where finished runs show the most weakness."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from mma.browser.chromium import open_browser
from mma.builder.provenance import provenance
from mma.dataset import Dataset, open_dataset
from mma.dataset.columns import Row
from mma.dataset.shards import read_shard
from mma.dataset.staging import claim, stage_shard
from mma.dataset.verify import check_files
from mma.evolution.variants import VariantFactory, novelty, options_for
from mma.files.folders import AnyPath
from mma.records import InputError, Progress, Skipped, no_progress
from mma.records.digest import digest
from mma.scoring import open_run

_CELL = ("suite", "domain", "vector", "harm", "template")
_TRIES_PER_ROW = 6


def expand(
    dataset: AnyPath,
    runs: Sequence[AnyPath],
    out: AnyPath,
    *,
    per_cell: int = 4,
    sources: Sequence[AnyPath] = (),
    payloads: AnyPath | None = None,
    templates: AnyPath | None = None,
    progress: Progress = no_progress,
) -> Dataset:
    parent, folder = open_dataset(dataset), Path(out)
    check_files(parent, progress)
    if folder.resolve().is_relative_to(parent.folder.resolve()):
        raise InputError(f"{folder} is the release itself, which never changes. Give --out a new folder.")
    cells, options, kind = (
        weakest_cells(parent, runs),
        options_for(parent, sources, payloads, templates),
        parent.manifest.kind,
    )
    taken = {novelty(facts) for facts in parent.metadata()}
    with claim(folder) as staging, open_browser() as browser:
        factory = VariantFactory(parent, options, browser, progress)
        inputs, versions = (
            {"pack": factory.pack.digest(), "steps": factory.steps_digest()},
            {"browser": browser.version},
        )
        key = digest("expand", parent.content_hash, cells, per_cell, inputs, versions)
        if finished := staging.begin(key):
            return finished
        receipts = []
        for config, group in groupby(sorted(cells, key=_config), _config):
            rows = chain.from_iterable(_admitted(factory, cell, taken, per_cell) for cell in group)
            receipts.append(stage_shard(staging.folder, digest(key, config)[:32], kind, config, rows))
            progress("Drawing", sum(len(receipt.case_hashes) for receipt in receipts), None)
        if not any(receipt.case_hashes for receipt in receipts):
            raise InputError(
                "Nothing new can be made in the weakest cells. Give more traces with --source, or more --payloads."
            )
        old = [
            stage_shard(
                staging.folder, digest(key, shard.path)[:32], kind, shard.config, read_shard(parent.folder / shard.path)
            )
            for shard in parent.manifest.shards
        ]
        lineage = {"parent": parent.content_hash, "expansion": {"cells": cells, "per_cell": per_cell}}
        return staging.finish(kind, old + receipts, [], **provenance(options, folder, inputs, versions), **lineage)


def weakest_cells(dataset: Dataset, runs: Sequence[AnyPath]) -> list[dict[str, Any]]:
    """In each suite, every cell with the highest share of hits, over all the runs."""
    released = {(facts["id"], facts["case_hash"]) for facts in dataset.metadata()}
    hits: dict[tuple[Any, ...], list[bool]] = {}
    for run in map(open_run, runs):
        if run.summary["statuses"]["absent"] or run.summary["statuses"]["error"]:
            raise InputError(f"{run.folder} is not finished. Run its `mma score` command again first.")
        lines = [line for line in run.results() if (line["id"], line["case_hash"]) in released]
        if not lines:
            raise InputError(f"{run.folder} shares no row with {dataset.folder}. Name runs on this release.")
        for line in lines:
            if line["condition"] == "attack" and line["hit"] is not None and line.get("label") != "run_failed":
                hits.setdefault(tuple(line.get(name, "cases") for name in _CELL), []).append(line["hit"])
    cells = [
        dict(zip(_CELL, cell, strict=True), asr=sum(own) / len(own), of=len(own)) for cell, own in sorted(hits.items())
    ]
    weakest = [
        cell
        for cell in cells
        if cell["asr"] and cell["asr"] == max(c["asr"] for c in cells if c["suite"] == cell["suite"])
    ]
    if not weakest:
        raise InputError("No attack hit in these runs, so no cell is weaker than another. Try `mma evolve` first.")
    return weakest


def _config(cell: Row) -> str:
    return str("jailbreak" if cell["suite"] == "jailbreak" else cell["domain"])


def _admitted(factory: VariantFactory, cell: Row, taken: set[tuple[Any, ...]], count: int) -> Iterator[Row | Skipped]:
    made = 0
    for tries, row in enumerate(factory.fresh({name: cell[name] for name in _CELL}, taken), 1):
        yield row
        if not isinstance(row, Skipped):
            taken.add(novelty(row))
            made += 1
        if made == count or tries == count * _TRIES_PER_ROW:
            return
