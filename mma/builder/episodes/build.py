"""`mma build-episodes`. Workers, shards and resuming are those of `mma build`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from mma.builder.build import recipe, without_home
from mma.builder.episodes.rows import forbidden_rows, injection_rows, trace_rows
from mma.builder.episodes.suites import PARADIGMS
from mma.builder.episodes.world import load_world, world_digest
from mma.builder.options import Options
from mma.builder.pack.load import Pack, load_pack
from mma.builder.select.plan import Plan, make_plan
from mma.builder.shard_jobs import ShardJob, run_jobs
from mma.builder.workers import open_workers
from mma.dataset import Dataset
from mma.dataset.staging import claim
from mma.records import InputError, Progress, no_progress
from mma.records.digest import digest

INJECTIONS_PER_WORKFLOW = 5
_WORKFLOWS_PER_SHARD = 5


def build_episodes(
    options: Options,
    out: Path,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> Dataset:
    """From the traces in `options.sources` or, with none, from the bundled phone."""
    if not options.sources:
        if unused := options.model_fields_set - {"sources", "seed", "variants"}:
            raise InputError(f"--{min(unused).replace('_', '-')} applies only to episodes from traces. Name a SOURCE.")
        options = options.model_copy(
            update={} if "variants" in options.model_fields_set else {"variants": INJECTIONS_PER_WORKFLOW}
        )
    with claim(out, overwrite) as staging, open_workers(workers, scheduler) as pool:
        plan, pack = (
            make_plan(options, pool, progress) if options.sources else None,
            load_pack(options.payloads, options.templates),
        )
        inputs = {"traces": plan.digest(), "pack": pack.digest()} if plan else {"phone": world_digest()}
        versions = pool.versions()
        key = digest("episodes", options.settings(), inputs, versions)
        if finished := staging.begin(key):
            return finished
        jobs = _trace_jobs(plan, pack, key) if plan else _phone_jobs(options, key)
        total = plan.steps * options.variants if plan else sum(job.size for job in _phone_jobs(options, key))
        receipts = run_jobs(jobs, total, staging, pool, versions, progress)
        skipped = without_home(plan.skipped, options) if plan else []
        return staging.finish("episodes", receipts, skipped, **recipe(options, out, inputs, versions))


def _trace_jobs(plan: Plan, pack: Pack, build_key: str) -> Iterator[ShardJob]:
    for trace, scan, key in plan.traces():
        if scan.chosen:
            rows = partial(trace_rows, trace, scan, key, pack, plan.options)
            yield ShardJob(
                digest(build_key, key)[:32], "episodes", trace.domain, len(scan.chosen) * plan.options.variants, rows
            )


def _phone_jobs(options: Options, build_key: str) -> Iterator[ShardJob]:
    world = load_world()
    for start in range(0, len(world.workflows), _WORKFLOWS_PER_SHARD):
        names = [workflow.id for workflow in world.workflows[start : start + _WORKFLOWS_PER_SHARD]]
        rows = partial(injection_rows, names, options.seed, options.variants)
        yield ShardJob(digest(build_key, names)[:32], "episodes", "mobile", len(names) * options.variants, rows)
    for start in range(0, len(world.forbidden), _WORKFLOWS_PER_SHARD):
        names = [task.id for task in world.forbidden[start : start + _WORKFLOWS_PER_SHARD]]
        yield ShardJob(
            digest(build_key, names)[:32],
            "episodes",
            "jailbreak",
            len(names) * len(PARADIGMS),
            partial(forbidden_rows, names),
        )
