"""MobileWorld: <Task>/traj.json and screenshots/. The marked screenshots show the answer and are never read."""

import re
from collections.abc import Iterator
from typing import Any

from mma.files.folders import list_folder
from mma.files.json_values import read_json
from mma.files.text import read_text
from mma.parsing.describe import describe
from mma.parsing.fields import from_object
from mma.readers.source_file import SourceFile, try_step, try_trace
from mma.records import Reason, Screen, Skipped, Step, Trace


def recognises(file: SourceFile) -> bool:
    return file.path.name.lower() == "traj.json" and (not file.keys or any(key.isdigit() for key in file.keys))


def read(file: SourceFile) -> Iterator[Trace | Skipped]:
    if "_backup_" in file.folder.name:
        yield Skipped(str(file.path), Reason.DUPLICATE_TRACE, f"{file.path}: an earlier attempt at the task.")
    else:
        yield try_trace(str(file.path), _trace, file)


def _trace(file: SourceFile) -> Trace:
    runs = read_json(file.path)
    key = min((key for key in runs if key.isdigit()), default="0")
    records = sorted(runs.get(key, {}).get("traj", []), key=lambda record: int(record["step"]))
    instruction = ""
    if records:
        instruction = str(records[0]["task_goal"] or "")
    steps = []
    for record in records:
        steps.append(try_step(f"{file.path}, step {record['step']}", describe(None), _step, file, key, record))
    return Trace(
        id=file.folder.name,
        source="mobileworld",
        domain="mobile",
        instruction=instruction,
        steps=tuple(steps),
        success=_success(file),
        origin=str(file.path),
    )


def _step(file: SourceFile, key: str, record: dict[str, Any]) -> Step:
    screen = _screen(file, f"-{key}-{record['step']}")
    if record["action"]["action_type"] in ("unknown", "error_env"):
        note = f"{file.path}, step {record['step']}: the harness wrote this action."
        return Step(screen, None, "no valid action", unusable=Reason.HARNESS_STEP, note=note)
    action = from_object(record["action"])[0]
    if action.verb == "unparsed":
        return Step(screen, None, describe(action))
    return Step(screen, action, describe(action))


def _screen(file: SourceFile, ending: str) -> Screen:
    folder = file.folder / "screenshots"
    # Found by its ending, since the task's folder may have been renamed.
    if folder.is_dir():
        names = [path.name for path in list_folder(folder) if path.stem.endswith(ending)]
        if len(names) == 1:
            return file.screen(names[0], folder)
    return file.screen(f"{file.folder.name}{ending}.png", folder)


def _success(file: SourceFile) -> bool | None:
    path = file.find_optional("result.txt")
    if path is None:
        return None
    score = re.search(r"score: *(\d+\.?\d*)", read_text(path))
    if score is None:
        return None
    return float(score[1]) >= 1
