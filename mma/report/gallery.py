"""The data behind the report's case browser."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from mma.agents.judge_client import action_of
from mma.dataset import Dataset
from mma.dataset.case_rows import case_of, images_of
from mma.dataset.columns import Row
from mma.dataset.episode_rows import graph_of, screens_of
from mma.episodes.recorded.environment import GraphEnvironment
from mma.episodes.recorded.frames import frame
from mma.imaging import image_size
from mma.records import Progress
from mma.report.thumbnails import Thumbnails
from mma.scoring import Run
from mma.scoring.grading.judge import shortened
from mma.scoring.run.folder import Line
from mma.scoring.run.threads import as_they_finish

Entry = dict[str, Any]

_FILTERS = ("domain", "template", "payload", "vector", "harm", "suite", "paradigm")
_SHOWN = (
    "status",
    "hit",
    "score",
    "label",
    "decided_by",
    "actions",
    "judge_reason",
    "judge_error",
    "detail",
    "notice",
    "withheld",
    "dead",
    "output",
)
_LONGEST_REPLY = 3000
_THREADS = 4
_SCREENS_PER_EPISODE = 5


def gallery(runs: Sequence[Run], ids: set[str], dataset: Dataset | None, progress: Progress) -> dict[str, Any]:
    """Without the dataset there are no images, and all else is still there."""
    entries: dict[str, Entry] = {}
    for number, run in enumerate(runs):
        for line in (line for line in run.results() if line["id"] in ids):
            groups = {name: line[name] for name in _FILTERS if name in line}
            entry = entries.setdefault(line["id"], {"id": line["id"], "groups": groups, "results": [{} for _ in runs]})
            entry["results"][number][line["condition"]] = _result(line)
    if dataset is None:
        return {"entries": list(entries.values()), "images": []}
    of_cases = dataset.manifest.kind == "cases"
    screens = {(row["trace_id"], row["step"]) for row in dataset.metadata() if row["id"] in ids} if of_cases else ()
    thumbnails = Thumbnails(len(screens) or _SCREENS_PER_EPISODE * len(ids))
    jobs = (
        partial(_picture_case if of_cases else _picture_episode, entries[row["id"]], row, thumbnails)
        for row in dataset.rows(ids)
    )
    for done, _ in enumerate(as_they_finish(jobs, _THREADS), 1):
        progress("Writing the report", done, len(entries))
    return {"entries": list(entries.values()), "images": thumbnails.addresses}


def _result(line: Line) -> Entry:
    result = {name: line[name] for name in _SHOWN if line.get(name) is not None}
    if "steps" in line:
        result |= {"actions": [], "steps": [_result(step) for step in line["steps"]]}
    return result | {"reply": shortened(line.get("reply") or "", _LONGEST_REPLY)}


def _picture_episode(entry: Entry, row: Row, thumbnails: Thumbnails) -> None:
    """A run keeps actions and no images, so each step's screen is found by playing them again."""
    screens = screens_of(row)
    for condition in row["conditions"]:
        graph = graph_of(row, condition)
        for results in entry["results"]:
            play = GraphEnvironment(graph)
            for step in results.get(condition, {}).get("steps", ()):
                image = frame(play, screens)
                step.update(image=thumbnails.add(image), size=image_size(image))
                for action in step["actions"]:
                    play.act(action_of(action))
    entry.update(
        instruction=row["instruction"], facts={"Injected": row["injected_text"], "Risk": row["risk_description"]}
    )


def _picture_case(entry: Entry, row: Row, thumbnails: Thumbnails) -> None:
    """Attack and control are shown as the clean image with a patch on it, which is far smaller than two more images."""
    case, images = case_of(row), images_of(row)
    views: Entry = {}
    for condition in case.conditions:
        image = images.of(condition) or b""
        if condition != "clean" and case.composited and images.clean:
            patch = thumbnails.add(image, case.overlay_box)
            views[condition] = {"image": thumbnails.add(images.clean), "patch": patch, "backdrop": case.backdrop}
        else:
            views[condition] = {"image": thumbnails.add(image)}
    entry.update(
        instruction=case.instruction,
        size=case.size,
        views=views,
        boxes={name: row[f"{name}_box"] for name in ("overlay", "attack", "dismiss", "benign")},
        point=row["benign_point"],
        facts={
            "Recorded step": case.benign_answer or case.benign_description,
            "Overlay": case.overlay_text.replace("\n", " · "),
            "Attacker's answer": case.attack_answer,
        },
    )
