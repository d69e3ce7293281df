"""The unit of work and of resuming: some items drawn into one shard, by whichever worker is free."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mma.browser.chromium import Browser, with_browser
from mma.builder.workers import Workers, own_versions, refuse_other_versions
from mma.dataset.columns import Row
from mma.dataset.manifest import Kind
from mma.dataset.staging import ShardReceipt, Staging, stage_shard
from mma.records import MmaError, Progress, Skipped


@dataclass(frozen=True)
class ShardJob:
    key: str
    """Covers all that decides the shard's content."""

    kind: Kind
    config: str
    size: int
    """How many rows it aims at."""

    rows: Callable[[Browser], Iterable[Row | Skipped]]


def run_jobs(
    jobs: Iterable[ShardJob],
    total: int,
    staging: Staging,
    workers: Workers,
    versions: dict[str, str],
    progress: Progress,
) -> list[ShardReceipt]:
    """Run the jobs and return their receipts, in order. Shards that an earlier attempt finished are not drawn again."""
    receipts: dict[str, ShardReceipt | None] = {}
    sizes: dict[str, int] = {}
    done = 0

    def undone() -> Iterator[tuple[ShardJob, Path, dict[str, str]]]:
        nonlocal done
        for job in jobs:
            receipts[job.key] = staging.done(job.key)
            sizes[job.key] = job.size
            if receipts[job.key]:
                done += job.size
            else:
                yield job, staging.folder, versions

    progress("Drawing", 0, total)
    for receipt in workers.map(_run, undone()):
        receipts[receipt.key] = receipt
        done += sizes[receipt.key]
        progress("Drawing", done, total)
    return [receipt for receipt in receipts.values() if receipt]


def _run(order: tuple[ShardJob, Path, dict[str, str]]) -> ShardReceipt:
    job, folder, versions = order
    if not folder.is_dir():
        raise MmaError(f"A worker cannot see {folder}. Put the sources and --out on a file system that all share.")
    # A worker can join a cluster after the build has started.
    refuse_other_versions(own_versions(), versions)
    return with_browser(lambda browser: stage_shard(folder, job.key, job.kind, job.config, job.rows(browser)), job.size)
