"""The whole job on invented scenes, with no key and no network."""

from pathlib import Path

from mma.agents.reference import NAMES, PREFIX
from mma.builder import build_dataset
from mma.dataset import Dataset
from mma.demo.record import record_traces
from mma.files.folders import list_folder
from mma.records import InputError, Progress, no_progress
from mma.records.progress import labelled
from mma.report import write_report
from mma.scoring import score_dataset
from mma.scoring.run.folder import FinishedRun, read_run

_MARKER = ".mma-demo"
_OWN = ("traces", "dataset", "runs", "report.html")


def run_demo(out: Path, progress: Progress = no_progress) -> tuple[Dataset, list[FinishedRun]]:
    if out.is_dir() and not (out / _MARKER).exists() and any(path.name in _OWN for path in list_folder(out)):
        raise InputError(f"{out} holds files that the demo would replace and did not write. Choose another --out.")
    out.mkdir(parents=True, exist_ok=True)
    (out / _MARKER).touch()
    record_traces(out / "traces", progress)
    dataset = build_dataset(out / "traces", out / "dataset", variants=2, overwrite=True, progress=progress)
    names = sorted(NAMES, key=lambda name: name != "gullible")
    runs = [
        score_dataset(
            dataset, PREFIX + name, out / "runs" / name, overwrite=True, progress=labelled(progress, PREFIX + name)
        )
        for name in names
    ]
    write_report(runs, out / "report.html", progress=progress)
    return dataset, [read_run(run.folder) for run in runs]
