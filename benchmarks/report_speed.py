"""How long `mma report` takes to write its page, and how large that is.

    python benchmarks/report_speed.py FOLDER SCREENSHOTS [phone] [injections] [graphs] [cases]

The datasets and runs are made in FOLDER, which takes far longer than the reports, and are used again if they are there.
The cases are built on the landscape PNG files below SCREENSHOTS.
"""

import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import mma
from benchmarks.made_traces import write_traces
from mma.browser.chromium import open_browser
from mma.evolution.format_1_phone.phone_spec import load_phone_spec
from mma.evolution.format_1_phone.suites import injections_for
from mma.evolution.format_1_phone.variants import FrozenPhoneVariants
from mma.records import Skipped
from mma.scoring.run.folder import read_run
from tests.support.frozen_phone import write_episodes

EPISODES = 200
REPEATS = 5
AGENTS = ("gullible", "faithful")


def build_phone(out, _):
    mma.build_episodes(out)


def build_graphs(out, _):
    """Episodes as format 1 holds them, whose screens are put together as they are played."""
    spec = load_phone_spec()
    wanted = [
        {"suite": "injection", "workflow": workflow.id, "payload": injection.id}
        for workflow in spec.workflows
        for injection in injections_for(spec, workflow, 0)[:6]
    ]
    with open_browser() as browser:
        rows = [FrozenPhoneVariants(browser, 0, ()).present(row, {}) for row in wanted]
    write_episodes({"mobile": [row for row in rows if not isinstance(row, Skipped)]}, out)


def build_cases(out, screenshots):
    """Ten cases on each of 500 steps of 1920 by 1080 pixels."""
    traces = out.with_name("traces")
    if not traces.exists():
        write_traces(traces, screenshots, traces=100, steps=5)
    mma.build_dataset(traces, out, steps_per_trace="all", variants=10)


INPUTS = {
    "phone": (build_phone, {"limit": EPISODES}),
    "injections": (build_phone, {"domain": "injection"}),
    "graphs": (build_graphs, {"limit": EPISODES}),
    "cases": (build_cases, {"limit": 5000}),
}


def runs_on(name, folder, screenshots):
    build, selection = INPUTS[name]
    dataset = folder / name
    if not (dataset / "manifest.json").exists():
        build(dataset, screenshots)
    runs = [folder / f"{name}-{agent}" for agent in AGENTS]
    for agent, run in zip(AGENTS, runs, strict=True):
        if not (run / "summary.json").exists():
            mma.score_dataset(dataset, f"reference:{agent}", run, **selection)
    return runs


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed_report(runs, out):
    """Seconds and CPU seconds of the whole command."""
    start, cpu_before = time.perf_counter(), cpu_seconds()
    subprocess.run([sys.executable, "-m", "mma", "report", *runs, "--out", out], check=True, capture_output=True)
    return time.perf_counter() - start, cpu_seconds() - cpu_before


def main(folder, screenshots, *names):
    for name in names or INPUTS:
        runs = runs_on(name, Path(folder), Path(screenshots))
        out = Path(folder, f"{name}.html")
        seconds, cpu = zip(*(timed_report(runs, out) for _ in range(REPEATS)), strict=True)
        print(
            f"{name}: {len(runs)} runs of {read_run(runs[0]).summary.cases}, {median(seconds):.1f} s "
            f"({min(seconds):.1f} to {max(seconds):.1f}), {median(cpu):.1f} CPU s, {out.stat().st_size / 1e6:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
