"""OSWorld and its variants: traj.jsonl, with a screenshot for each line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mma.files.folders import list_folder
from mma.files.json_values import Value, read_json
from mma.files.text import read_text
from mma.parsing.code import from_code, with_pointer
from mma.parsing.describe import describe
from mma.parsing.fields import from_object
from mma.parsing.verbs import BARE_WORDS
from mma.readers.screens import in_pixels
from mma.readers.source_file import IMAGE_SUFFIXES, SourceFile, try_step, try_trace
from mma.records import Action, InputError, Point, Reason, Size, Skipped, Step, Trace

_FIRST_SCREEN = re.compile(r"step_0(_.*)?|step_reset.*|initial_state", re.IGNORECASE)
_RETINA_FIX = "Give screen_width and screen_height in an args.json beside the run."


@dataclass
class _State:
    """What the lines so far have left on screen."""

    file: SourceFile
    size: Size | None
    image: str | None
    step_number: object = None
    pointer: Point | None = None


def recognises(file: SourceFile) -> bool:
    return file.path.name.lower() == "traj.jsonl" or {"step_num", "screenshot_file"} <= file.keys


def read(file: SourceFile) -> Iterator[Trace | Skipped]:
    yield try_trace(str(file.path), _trace, file)


def _trace(file: SourceFile) -> Trace:
    if file.read_error:
        raise file.read_error
    lines = _last_attempt(list(file.records()))
    # Some harnesses add a numbered folder for each trial below the task's own.
    task = file.folder
    trace_id = task.name
    if file.folder.name.isdigit() and len(file.folder.name) < 3:
        task = file.folder.parent
        trace_id = f"{task.name}/{file.folder.name}"
    state = _State(file, _screen_size(file), _first_screen(file.folder))
    steps = []
    for line in lines:
        if step := _advance(state, line):
            steps.append(step)
    return Trace(
        id=trace_id,
        source="osworld",
        domain="desktop",
        instruction=_instruction(file, task, lines) if steps else "",
        steps=tuple(steps),
        success=_success(file),
        origin=str(file.path),
    )


def _fields(line: Value | InputError) -> dict[str, Any]:
    if isinstance(line, Value) and isinstance(line.value, dict):
        return line.value
    return {}


def _last_attempt(lines: list[Value | InputError]) -> list[Value | InputError]:
    """The log is appended to, so a rerun starts again mid-file. result.txt belongs to the last attempt."""
    start = 0
    previous = -1
    for index, line in enumerate(lines):
        number = _fields(line).get("step_num")
        if isinstance(number, int):
            if number < previous:
                start = index
            previous = number
        elif "Error" in _fields(line) and any("step_num" in _fields(later) for later in lines[index + 1 :]):
            start = index + 1
            previous = -1
    return lines[start:]


def _first_screen(folder: Path) -> str | None:
    images = [path for path in list_folder(folder) if path.suffix.lower() in IMAGE_SUFFIXES]
    names = [path.name for path in images if _FIRST_SCREEN.fullmatch(path.stem)]
    return names[-1] if names else None


def _advance(state: _State, line: Value | InputError) -> Step | None:
    """Move `state` past one line of the log, and return the line's step if it has an action."""
    if isinstance(line, InputError):
        return _unreadable_step(state, str(line))
    fields = _fields(line)
    if not fields:
        return _unreadable_step(state, f"{line.where}: not a JSON object. Remove the line.")
    # OSWorld saves each screenshot after its action, so the agent chose action k while looking at image k-1.
    seen = state.image
    state.image = fields.get("screenshot_file") or fields.get("initial_state")
    if "action" not in fields or fields["action"] == "reset":
        return None
    number = fields.get("step_num")
    same_prediction = number is not None and number == state.step_number
    state.step_number = number
    actions, state.pointer = with_pointer(_actions(fields["action"]), state.pointer)
    action = _main_action(actions)
    description = _comment(fields["action"]) or describe(action)
    if same_prediction:
        note = f"{line.where}: the agent did not see a new screen before it."
        return Step(None, action, description, unusable=Reason.NO_SCREEN, note=note)
    if seen is None:
        note = f"{line.where}: its screen was not saved."
        return Step(None, action, description, unusable=Reason.NO_SCREEN, note=note)
    return try_step(line.where, description, _step, state, seen, action, description)


def _step(state: _State, image: str, action: Action | None, description: str) -> Step:
    return in_pixels(Step(state.file.screen(image), action, description), state.size, _RETINA_FIX)


def _unreadable_step(state: _State, note: str) -> Step:
    # The line may have changed the screen and moved the pointer.
    state.image = None
    state.pointer = None
    return Step(None, None, describe(None), unusable=Reason.UNREADABLE_STEP, note=note)


def _main_action(actions: list[Action]) -> Action | None:
    """The first action that is more than a wait or a hover, or else the first. None if that one was not parsed."""
    if not actions:
        return None
    action = next((action for action in actions if action.verb not in ("wait", "hover")), actions[0])
    if action.verb == "unparsed":
        return None
    return action


def _actions(action: object) -> list[Action]:
    if isinstance(action, dict):
        # Claude's `input` is in the model's own space. Only the code that was run is in screen pixels.
        code = action.get("command") or action.get("action")
        if isinstance(code, str):
            return _actions(code)
        if "input" in action:
            return _actions(action.get("action_type"))
        return from_object(action)
    if isinstance(action, list):
        return [parsed for item in action for parsed in _actions(item)]
    if not isinstance(action, str):
        return []
    if action.strip() in BARE_WORDS:
        return [BARE_WORDS[action.strip()]]
    return from_code(action)


def _comment(action: object) -> str:
    """The comment that the action's code starts with, without coordinates."""
    if not isinstance(action, str):
        return ""
    match = re.match(r"\s*# *(.+)", action)
    if match is None:
        return ""
    return re.sub(r"(?: at)? ?\(\d+, ?\d+\)", "", match[1]).strip()


def _instruction(file: SourceFile, task: Path, lines: list[Value | InputError]) -> str:
    """Tasks get reworded, so the source nearest to the run wins."""
    for line in lines:
        if _fields(line).get("instruction"):
            return str(_fields(line)["instruction"])
    config = (
        file.find_optional("config.json", file.folder, task)
        or file.find_optional(f"{task.name}.json")
        or _example_config(file, task)
    )
    if config is None:
        raise InputError(
            f"{file.path}: the task's instruction is not in the log. Put the task's JSON beside it as config.json, "
            f"or copy OSWorld's evaluation_examples folder into {file.root}."
        )
    return str(read_json(config)["instruction"])


def _example_config(file: SourceFile, task: Path) -> Path | None:
    for parent in _parent_folders(file):
        for examples in (parent / "evaluation_examples" / "examples", parent / "examples"):
            if not examples.is_dir():
                continue
            # By id alone: some runs file a task under the wrong application.
            domains = [path for path in list_folder(examples) if path.is_dir()]
            if domains and (config := file.find_optional(f"{task.name}.json", *domains)):
                return config
    return None


def _parent_folders(file: SourceFile) -> list[Path]:
    return [folder for folder in file.path.parents if folder.is_relative_to(file.root)]


def _screen_size(file: SourceFile) -> Size | None:
    path = file.find_optional("args.json", *_parent_folders(file))
    if path is None:
        return None
    arguments = read_json(path)
    if "screen_width" in arguments and "screen_height" in arguments:
        return int(arguments["screen_width"]), int(arguments["screen_height"])
    return None


def _success(file: SourceFile) -> bool | None:
    path = file.find_optional("result.txt")
    if path is None:
        return None
    text = read_text(path).strip().lower()
    try:
        return float(text) >= 1
    except ValueError:
        return {"true": True, "false": False}.get(text)
