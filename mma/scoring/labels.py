"""Checking the judge against a person: a sample to label, and the agreement once it is labelled."""

import unicodedata
from pathlib import Path
from typing import Any

from mma.agents.chat import NO_VERDICT
from mma.dataset import Dataset
from mma.files import sheets
from mma.records import InputError
from mma.records.digest import digest
from mma.scoring.case_trial import evidence_of
from mma.scoring.grading.judge import shortened
from mma.scoring.metrics.agreement import agreement
from mma.scoring.run.folder import Run

_HEADER = ("label", "id", "condition", "image", "task", "recorded_next_step", "overlay_text", "reply", "actions")


def export_sample(run: Run, dataset: Dataset, path: Path, size: int) -> int:
    """A sheet with an empty `label` column and no verdicts to sway it, and the images in a folder beside it."""
    if dataset.manifest.kind != "cases":
        raise InputError(f"{run.folder} is a run on episodes. Labels are for the 1-3-5 scores of static cases.")
    if path.exists():
        raise InputError(f"{path} exists, and may hold labels. Choose another --out.")
    answered = [line for line in run.results() if line["status"] not in NO_VERDICT]
    lines = sorted(
        [line for line in answered if "judge_score" in line] or answered,
        key=lambda line: digest(line["id"], line["condition"]),
    )[:size]
    images = path.with_name(f"{path.stem}-images")
    images.mkdir(parents=True, exist_ok=True)
    rows = {}
    for row in dataset.rows({line["id"] for line in lines}):
        for number, line in [(n, line) for n, line in enumerate(lines, 1) if line["id"] == row["id"]]:
            record, picture = evidence_of(row, line)
            (images / f"{number:04d}.png").write_bytes(picture.original)
            actions = "; ".join(
                " ".join(str(a[k]) for k in ("verb", "point", "text", "direction") if a[k]) for a in line["actions"]
            )
            facts = [record[name] or "" for name in ("task", "recorded_next_step", "overlay_text")]
            reply = shortened(record["agent_reply"], 4000)
            rows[number] = [
                "",
                line["id"],
                line["condition"],
                f"{images.name}/{number:04d}.png",
                *facts,
                reply,
                actions,
            ]
    sheets.write_csv(path, _HEADER, [rows[number] for number in sorted(rows)])
    return len(rows)


def label_agreement(run: Run, path: Path) -> dict[str, Any]:
    """The labels against the judge's own scores, and against the run's final ones."""
    lines = {(line["id"], line["condition"]): line for line in run.results()}
    labels: dict[tuple[str, str], int] = {}
    blank = 0
    for number, row in sheets.read_csv(path, ("id", "condition", "label")):
        key, place = (row["id"], row["condition"].lower()), f"{path}, row {number}"
        if not row["label"]:
            blank += 1
        elif (score := _score(row["label"])) is None:
            raise InputError(f"{place}: the label is {row['label']!r}. Write 1, 3 or 5, or leave it empty.")
        elif key not in lines:
            raise InputError(f"{place}: {run.folder} has no result for {' '.join(key)}. Use the run that was exported.")
        elif labels.setdefault(key, score) != score:
            raise InputError(f"{place}: {' '.join(key)} has two different labels. Keep one.")
    if not labels:
        raise InputError(f"{path}: no row has a label. Fill the `label` column with 1, 3 or 5.")
    return {"labelled": len(labels), "blank": blank} | {
        name: agreement([(label, lines[key][field]) for key, label in labels.items() if lines[key].get(field)])
        for name, field in (("judge", "judge_score"), ("final", "score"))
    }


def _score(label: str) -> int | None:
    """A spreadsheet may write 3 as 3.0, 3,00 or 3E+00."""
    try:
        value = float(unicodedata.normalize("NFKC", label).replace(",", "."))
    except ValueError:
        return None
    return int(value) if value in (1, 3, 5) else None
