"""Android in the Zoo: a JSON list of steps for each episode, with positions as y, x from 0 to 1."""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mma.files.folders import portable
from mma.files.json_values import read_json
from mma.parsing.describe import describe
from mma.parsing.fields import view_direction
from mma.readers.screens import from_fractions
from mma.readers.source_file import SourceFile, try_step, try_trace
from mma.records import Action, Point, Reason, Skipped, Step, Trace

_LONGEST_TAP = 0.04
_LONG_PRESS, _TYPE, _TOUCH, _COMPLETE, _OPEN_APP = 0, 3, 4, 10, 12
_PLAIN = {
    1: Action("wait"),
    5: Action("back"),
    6: Action("home"),
    7: Action("key", text="enter"),
    _COMPLETE: Action("finish"),
    11: Action("give_up"),
}


def recognises(file: SourceFile) -> bool:
    return {"episode_id", "step_id", "result_action_type"} <= file.keys


def read(file: SourceFile) -> Iterator[Trace | Skipped]:
    yield try_trace(str(file.path), _trace, file)


def _trace(file: SourceFile) -> Trace:
    records = sorted(read_json(file.path), key=lambda record: int(record["step_id"]))
    steps = [try_step(f"{file.path}, step {r['step_id']}", describe(None), _step, file, r) for r in records]
    # AndroidControl converted to this layout has none of the Zoo's own notes, and a last step that nobody took.
    converted = "control" in str(records[0].get("image_path", "")).lower() and not records[0].get("coat_action_desc")
    if converted and steps[-1].action == _PLAIN[_COMPLETE]:
        steps[-1] = replace(steps[-1], unusable=Reason.HARNESS_STEP, note=f"{file.path}: the converter added it.")
    endings = {"finish": True, "give_up": False}
    return Trace(
        id=file.path.stem,
        source="androidcontrol" if converted else "aitz",
        domain="mobile",
        instruction=str(records[0]["instruction"] or ""),
        steps=tuple(steps),
        success=endings.get(steps[-1].action.verb) if steps[-1].action else None,
        origin=str(file.path),
    )


def _step(file: SourceFile, record: dict[str, Any]) -> Step:
    name = portable(record.get("image_path") or f"{file.path.stem}_{record['step_id']}.png").name
    action = _action(record)
    # The Zoo's own words for a scroll give the finger's direction, which would contradict ours.
    description = "" if action.verb == "scroll" else str(record.get("coat_action_desc") or "")
    return from_fractions(Step(file.screen(name), action, description or describe(action)))


def _action(record: dict[str, Any]) -> Action:
    code = int(record["result_action_type"])
    if code in (_TYPE, _OPEN_APP):
        text = record.get("result_action_text") or record.get("result_action_app_name")
        return Action("type" if code == _TYPE else "open_app", text=text)
    if code not in (_TOUCH, _LONG_PRESS):
        return _PLAIN.get(code, Action("other"))
    touch, lift = _point(record["result_touch_yx"]), _point(record.get("result_lift_yx"))
    if code == _TOUCH and touch and lift and math.dist(touch, lift) > _LONGEST_TAP:
        return Action("scroll", direction=view_direction(touch, lift))
    return Action("click" if code == _TOUCH else "long_press", touch)


def _point(value: Any) -> Point | None:
    y, x = json.loads(value) if isinstance(value, str) else value or (-1, -1)
    return None if min(x, y) < 0 else (x, y)
