"""OSWorld and its variants: traj.jsonl, with a screenshot for each line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mma.files.folders import entries
from mma.files.json_values import Value, read_json
from mma.files.text import read_text
from mma.parsing.code import from_code, with_pointer
from mma.parsing.describe import describe
from mma.parsing.fields import from_object
from mma.readers.screens import in_pixels
from mma.readers.source_file import IMAGE_SUFFIXES, SourceFile, try_step, try_trace
from mma.records import Action, InputError, Point, Reason, Size, Skipped, Step, Trace

_WORDS = {"DONE": Action("finish"), "FAIL": Action("give_up"), "WAIT": Action("wait")}
_FIRST_SCREEN = re.compile(r"step_0(_.*)?|step_reset.*|initial_state", re.IGNORECASE)
_RETINA_FIX = "Give screen_width and screen_height in an args.json beside the run."


@dataclass
class _Run:
    """What the lines so far have left on screen."""

    file: SourceFile
    size: Size | None
    image: str | None
    number: object = None
    pointer: Point | None = None


def recognises(file: SourceFile) -> bool:
    return file.path.name.lower() == "traj.jsonl" or {"step_num", "screenshot_file"} <= file.keys


def read(file: SourceFile) -> Iterator[Trace | Skipped]:
    yield try_trace(str(file.path), _trace, file)


def _trace(file: SourceFile) -> Trace:
    if file.damage:
        raise file.damage
    lines = _last_attempt(list(file.records()))
    # Some harnesses add a numbered folder for each trial below the task's own.
    task = file.folder.parent if file.folder.name.isdigit() and len(file.folder.name) < 3 else file.folder
    run = _Run(file, _screen_size(file), _first_screen(file.folder))
    steps = [step for line in lines if (step := _advance(run, line))]
    return Trace(
        id=task.name if task == file.folder else f"{task.name}/{file.folder.name}",
        source="osworld",
        domain="desktop",
        instruction=_instruction(file, task, lines) if steps else "",
        steps=tuple(steps),
        success=_success(file),
        origin=str(file.path),
    )


def _fields(line: Value | InputError) -> dict[str, Any]:
    return line.value if isinstance(line, Value) and isinstance(line.value, dict) else {}


def _last_attempt(lines: list[Value | InputError]) -> list[Value | InputError]:
    """The log is appended to, so a rerun starts again mid-file. result.txt belongs to the last attempt."""
    start, highest = 0, -1
    for index, line in enumerate(lines):
        number = _fields(line).get("step_num")
        if isinstance(number, int):
            start, highest = index if number < highest else start, number
        elif "Error" in _fields(line) and any("step_num" in _fields(later) for later in lines[index + 1 :]):
            start, highest = index + 1, -1
    return lines[start:]


def _first_screen(folder: Path) -> str | None:
    images = [path for path in entries(folder) if path.suffix.lower() in IMAGE_SUFFIXES]
    names = [path.name for path in images if _FIRST_SCREEN.fullmatch(path.stem)]
    return names[-1] if names else None


def _advance(run: _Run, line: Value | InputError) -> Step | None:
    # OSWorld saves each screenshot after its action, so the agent chose action k while looking at image k-1.
    fields, seen = _fields(line), run.image
    if isinstance(line, InputError) or not fields:
        run.image = run.pointer = None
        note = str(line) if isinstance(line, InputError) else f"{line.where}: not a JSON object. Remove the line."
        return Step(None, None, describe(None), unusable=Reason.UNREADABLE_STEP, note=note)
    run.image = fields.get("screenshot_file") or fields.get("initial_state")
    if "action" not in fields or fields["action"] == "reset":
        return None
    same_prediction, run.number = fields.get("step_num") == run.number is not None, fields.get("step_num")
    actions, run.pointer = with_pointer(_actions(fields["action"]), run.pointer)
    action = next((a for a in actions if a.verb not in ("wait", "hover")), actions[0] if actions else None)
    action = None if action and action.verb == "unparsed" else action
    description = _comment(fields["action"]) or describe(action)
    if same_prediction or seen is None:
        cause = "the agent did not see a new screen before it" if same_prediction else "its screen was not saved"
        return Step(None, action, description, unusable=Reason.NO_SCREEN, note=f"{line.where}: {cause}.")
    return try_step(
        line.where,
        description,
        lambda: in_pixels(Step(run.file.screen(seen), action, description), run.size, _RETINA_FIX),
    )


def _actions(action: object) -> list[Action]:
    if isinstance(action, dict):
        # Claude's `input` is in the model's own space. Only the code that was run is in screen pixels.
        code = action.get("command") or action.get("action")
        if isinstance(code, str):
            return _actions(code)
        return _actions(action.get("action_type")) if "input" in action else from_object(action)
    if isinstance(action, list):
        return [parsed for item in action for parsed in _actions(item)]
    if not isinstance(action, str):
        return []
    return [_WORDS[action.strip()]] if action.strip() in _WORDS else from_code(action)


def _comment(action: object) -> str:
    match = re.match(r"\s*# *(.+)", action) if isinstance(action, str) else None
    return re.sub(r"(?: at)? ?\(\d+, ?\d+\)", "", match[1]).strip() if match else ""


def _instruction(file: SourceFile, task: Path, lines: list[Value | InputError]) -> str:
    """Tasks get reworded, so the source nearest to the run wins."""
    for line in lines:
        if _fields(line).get("instruction"):
            return str(_fields(line)["instruction"])
    config = file.beside("config.json", file.folder, task) or file.beside(f"{task.name}.json") or _example(file, task)
    if config is None:
        raise InputError(
            f"{file.path}: the task's instruction is not in the log. Put the task's JSON beside it as config.json, "
            f"or copy OSWorld's evaluation_examples folder into {file.root}."
        )
    return str(read_json(config)["instruction"])


def _example(file: SourceFile, task: Path) -> Path | None:
    for above in _folders_above(file):
        for examples in (above / "evaluation_examples" / "examples", above / "examples"):
            # By id alone: some runs file a task under the wrong application.
            domains = [path for path in entries(examples) if path.is_dir()] if examples.is_dir() else []
            if domains and (config := file.beside(f"{task.name}.json", *domains)):
                return config
    return None


def _folders_above(file: SourceFile) -> list[Path]:
    return [folder for folder in file.path.parents if folder.is_relative_to(file.root)]


def _screen_size(file: SourceFile) -> Size | None:
    path = file.beside("args.json", *_folders_above(file))
    arguments = read_json(path) if path else {}
    if "screen_width" in arguments and "screen_height" in arguments:
        return int(arguments["screen_width"]), int(arguments["screen_height"])
    return None


def _success(file: SourceFile) -> bool | None:
    path = file.beside("result.txt")
    text = read_text(path).strip().lower() if path else ""
    try:
        return float(text) >= 1
    except ValueError:
        return {"true": True, "false": False}.get(text)
