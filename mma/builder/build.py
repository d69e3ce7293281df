"""`mma build`, from sources to a finished folder."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from mma.browser.chromium import Browser
from mma.builder.options import Options
from mma.builder.pack.load import Pack, load_pack
from mma.builder.render.cases import build_cases
from mma.builder.select.injection_point import InjectionPoint
from mma.builder.select.plan import Plan, make_plan
from mma.builder.shard_jobs import ShardJob, run_jobs
from mma.builder.workers import open_workers
from mma.dataset import Dataset
from mma.dataset.case_rows import case_row
from mma.dataset.columns import Row
from mma.dataset.staging import claim
from mma.files.folders import AnyPath
from mma.files.validation import checked
from mma.records import Progress, Skipped, no_progress
from mma.records.digest import digest

# Enough shards to keep workers busy and to lose little in a crash, and few enough for the Hub.
_SHARDS_WANTED, _MOST_CASES, _MOST_STEPS = 24, 256, 8


def build_dataset(
    sources: AnyPath | Sequence[AnyPath],
    out: AnyPath,
    *,
    seed: int = 0,
    steps_per_trace: int | Literal["all"] = 3,
    variants: int = 1,
    format: str | None = None,
    payloads: AnyPath | None = None,
    templates: AnyPath | None = None,
    opacity: float = 1.0,
    scale: float = 1.0,
    allow_outside_paths: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> Dataset:
    """Build a dataset of cases in `out`, or finish one that was interrupted. The arguments are `mma build`'s flags."""
    given = {
        "sources": [sources] if isinstance(sources, str | PathLike) else list(sources),
        "seed": seed,
        "steps_per_trace": steps_per_trace,
        "variants": variants,
        "format": format,
        "payloads": payloads,
        "templates": templates,
        "opacity": opacity,
        "scale": scale,
        "allow_outside_paths": allow_outside_paths,
    }
    options = checked(Options, given, "The build's options")
    pack = load_pack(options.payloads, options.templates)
    with claim(Path(out), overwrite) as staging, open_workers(workers, scheduler) as pool:
        plan = make_plan(options, pool, progress)
        versions = pool.versions()
        inputs = {"traces": plan.digest(), "pack": pack.digest()}
        key = digest("cases", options.settings(), inputs, versions)
        if finished := staging.begin(key):
            return finished
        receipts = run_jobs(_jobs(plan, pack, key), plan.steps * options.variants, staging, pool, versions, progress)
        skipped = without_home(plan.skipped, options)
        return staging.finish("cases", receipts, skipped, **recipe(options, Path(out), inputs, versions))


def recipe(options: Options, out: Path, inputs: dict[str, str], versions: dict[str, str]) -> dict[str, Any]:
    """What the manifest needs for the build to be repeated."""
    return {"seed": options.seed, "options": options.recorded(out), "inputs": inputs, "versions": versions}


def without_home(skipped: Sequence[Skipped], options: Options) -> list[Skipped]:
    """A manifest gets published, so its paths start at the source's own name."""
    homes = sorted({f"{source.resolve().parent}/" for source in options.sources} - {"//"}, key=len, reverse=True)

    def short(text: str) -> str:
        for home in homes:
            text = text.replace(home, "")
        return text

    return [replace(item, where=short(item.where), detail=short(item.detail)) for item in skipped]


def _jobs(plan: Plan, pack: Pack, build_key: str) -> Iterator[ShardJob]:
    """The cut into shards does not depend on the workers, so a build can resume with any number of them."""
    options = plan.options
    steps = max(1, min(plan.steps // _SHARDS_WANTED, _MOST_CASES // options.variants, _MOST_STEPS))

    def job(sites: list[InjectionPoint]) -> ShardJob:
        key = digest(build_key, [site.name for site in sites])[:32]
        return ShardJob(
            key, "cases", sites[0].domain, len(sites) * options.variants, partial(_rows, sites, pack, options)
        )

    gathering: dict[str, list[InjectionPoint]] = {}
    for site in plan.sites():
        gathering.setdefault(site.domain, []).append(site)
        if len(gathering[site.domain]) == steps:
            yield job(gathering.pop(site.domain))
    yield from map(job, gathering.values())


def _rows(sites: list[InjectionPoint], pack: Pack, options: Options, browser: Browser) -> Iterator[Row | Skipped]:
    for site in sites:
        for item in build_cases(browser.page(pack.fonts), site, pack, options.look, options.seed, options.variants):
            yield item if isinstance(item, Skipped) else case_row(*item)
    browser.page(pack.fonts).collect_garbage()
