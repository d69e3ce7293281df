"""Commands that make and check datasets."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from mma.cli import flags
from mma.cli.terminal import progress_bar, say, show_table, warn

if TYPE_CHECKING:
    from mma.dataset import Dataset

# Reasons that the user can do something about, and so should hear of without opening the manifest.
_WORTH_A_WARNING = ("unreadable", "no_instruction", "missing_glyph", "target_off_screen", "pack_exhausted")


def setup() -> None:
    """Find Chromium, or install it."""
    from mma.browser.install import ensure_browser

    say(f"Chromium {ensure_browser(say)} is ready.")


def scan(
    sources: Annotated[list[Path], Argument(metavar="SOURCE...", help=flags.SOURCES)],
    steps_per_trace: flags.StepsPerTrace = None,
    format: flags.Format = None,
    allow_outside_paths: flags.AllowOutside = False,
    workers: flags.Workers = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Show which steps a build would choose, and why."""
    from mma.builder.options import Options
    from mma.builder.select.plan import make_plan
    from mma.builder.workers import open_workers
    from mma.files.validation import checked

    given = flags.given(steps_per_trace=steps_per_trace, format=format, allow_outside_paths=allow_outside_paths)
    options = checked(Options, given | {"sources": sources}, "The scan's options")
    with open_workers(workers) as pool, progress_bar() as progress:
        plan = make_plan(options, pool, progress)
    if as_json:
        traces = [{k: v for k, v in asdict(scan).items() if k not in ("facts", "fingerprint")} for scan in plan.scans]
        print(json.dumps({"traces": traces, "skipped": [asdict(item) for item in plan.skipped]}, indent=2))
        return
    for scanned in plan.scans:
        say(f"{scanned.trace_id} ({scanned.source}, {scanned.domain}): {len(scanned.chosen)} of {scanned.steps} steps")
        for pick in scanned.chosen:
            why = ", ".join(f"{name} {value:g}" for name, value in pick.signals.items() if value)
            say(f"  step {pick.step}: score {pick.score:.1f} ({why}): {pick.description[:70]}")
        for reason in dict.fromkeys(item.reason for item in scanned.skipped):
            steps = [str(item.step) for item in scanned.skipped if item.reason == reason and item.step is not None]
            say(f"  skipped as {reason}" + (f": step {', '.join(steps)}" if steps else ""))
    say(f"{plan.steps} steps chosen from {len(plan.scans)} traces.")
    _show_skipped(Counter(item.reason.value for item in plan.skipped), [asdict(item) for item in plan.skipped])


def build(
    out: flags.OutDataset,
    sources: Annotated[list[Path] | None, Argument(metavar="SOURCE...", help=flags.SOURCES)] = None,
    config: Annotated[
        Path | None,
        Option(metavar="FILE", help="A build file in YAML, or an earlier manifest.json. Flags win over it."),
    ] = None,
    seed: flags.Seed = None,
    steps_per_trace: flags.StepsPerTrace = None,
    variants: flags.Variants = None,
    format: flags.Format = None,
    payloads: flags.Payloads = None,
    templates: flags.Templates = None,
    opacity: flags.Opacity = None,
    scale: flags.Scale = None,
    allow_outside_paths: flags.AllowOutside = False,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    overwrite: flags.Overwrite = False,
) -> None:
    """Build a dataset from recorded traces. The same command resumes a build that was interrupted."""
    from mma.builder import build_dataset
    from mma.builder.options import read_build_file
    from mma.dataset.manifest import MANIFEST, read_manifest

    options = (read_build_file(config) if config else {"sources": []}) | flags.given(
        sources=sources or None,
        seed=seed,
        steps_per_trace=steps_per_trace,
        variants=variants,
        format=format,
        payloads=payloads,
        templates=templates,
        opacity=opacity,
        scale=scale,
        allow_outside_paths=allow_outside_paths or None,
    )
    with progress_bar() as progress:
        dataset = build_dataset(
            out=out, workers=workers, scheduler=scheduler, overwrite=overwrite, progress=progress, **options
        )
    show_dataset(dataset)
    if (
        config
        and config.name == MANIFEST
        and (earlier := read_manifest(config.parent)).content_hash != dataset.content_hash
    ):
        before, now = (one.inputs | one.versions for one in (earlier, dataset.manifest))
        changed = [name for name in now if before.get(name) != now[name]] or ["options"]
        warn(f"This is not the dataset that {config} describes. What differs: {', '.join(changed)}.")


def build_episodes(
    out: flags.OutDataset,
    sources: Annotated[list[Path] | None, Argument(metavar="[SOURCE...]", help=flags.SOURCES)] = None,
    seed: flags.Seed = None,
    steps_per_trace: flags.StepsPerTrace = None,
    variants: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Attacks for each step [default: 1] or phone workflow [default: 5]."),
    ] = None,
    format: flags.Format = None,
    payloads: flags.Payloads = None,
    templates: flags.Templates = None,
    allow_outside_paths: flags.AllowOutside = False,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    overwrite: flags.Overwrite = False,
) -> None:
    """Build episodes of many steps from recorded traces or, with no SOURCE, from the bundled phone."""
    from mma.builder.episodes.build import build_episodes as compile_episodes
    from mma.builder.options import Options
    from mma.files.validation import checked

    given = flags.given(sources=sources, seed=seed, steps_per_trace=steps_per_trace, variants=variants, format=format)
    given |= flags.given(payloads=payloads, templates=templates, allow_outside_paths=allow_outside_paths or None)
    options = checked(Options, given, "The build's options")
    with progress_bar() as progress:
        dataset = compile_episodes(
            options, out, workers=workers, scheduler=scheduler, overwrite=overwrite, progress=progress
        )
    show_dataset(dataset)


def record_phone(out: Annotated[Path, Option(metavar="DIR", help="An empty folder for the traces.")]) -> None:
    """Record the bundled phone's workflows as traces, for `mma build` to make static cases from."""
    from mma.demo.record import record_phone_traces

    with progress_bar() as progress:
        count = record_phone_traces(out, progress)
    say(f"{count} traces in {out}. Next: mma build {out} --out DIR")


def verify(dataset: flags.DatasetName) -> None:
    """Check a dataset's checksums, and repeat every check that its files allow."""
    from mma.dataset import verify_dataset

    with progress_bar() as progress:
        manifest = verify_dataset(dataset, progress=progress).manifest
    say(f"{dataset} is sound: {manifest.rows} {manifest.kind}, content_hash {manifest.content_hash}")


def show_dataset(dataset: "Dataset") -> None:
    manifest = dataset.manifest
    clusters = "traces" if manifest.kind == "cases" else "workflows"
    rows = [[name, str(count["rows"]), str(count["clusters"])] for name, count in manifest.counts.items()]
    show_table(["config", manifest.kind, clusters], rows)
    _show_skipped(manifest.skipped, manifest.skipped_details)
    say(f"{manifest.rows} {manifest.kind} in {dataset.folder}, content_hash {manifest.content_hash}")


def _show_skipped(counts: dict[str, int], details: list[dict[str, Any]]) -> None:
    if counts:
        say("Skipped: " + ", ".join(f"{count} {reason}" for reason, count in sorted(counts.items())))
    notable = [
        item["detail"]
        for item in details
        if item["reason"].startswith(_WORTH_A_WARNING) or (item["reason"] == "no_screen" and ". " in item["detail"])
    ]
    for detail in list(dict.fromkeys(notable))[:10]:
        warn(detail)
