"""An action from its name and its named arguments: the common ground of JSON objects, tool calls and functions.

Points come back in the writer's own space. The caller knows that space and maps them.
"""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from mma.parsing.verbs import FINGER_NAMES, key_action, verb_of
from mma.records import Action, Direction, Point, Verb

_NAME_KEYS = ("action_type", "action", "type", "name")
_ARGUMENT_KEYS = ("arguments", "args", "input", "parameters", "params", "action_inputs")
_POINT_KEYS = ("coordinate", "coordinates", "point", "point_2d", "position", "start_box", "start_point")
_BOX_KEYS = ("box_2d", "bbox_2d", "bbox", "box")
_END_KEYS = ("coordinate2", "end_coordinate", "end_box", "end_point")
_TEXT_KEYS = ("text", "content", "value", "answer", "app_name", "app", "url", "message", "reason")
_KEY_KEYS = ("keys", "key", "button", "text", "content", "value")
_FAILURES = ("fail", "failed", "failure", "infeasible", "impossible")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_OPPOSITE: dict[str, Direction] = {"up": "down", "down": "up", "left": "right", "right": "left"}


def opposite(direction: str) -> Direction | None:
    return _OPPOSITE.get(direction)


def direction_named(name: object) -> Direction | None:
    return opposite(opposite(str(name).strip().lower()) or "")


def view_direction(finger_start: Point, finger_end: Point) -> Direction:
    """Where the view goes when a finger moves between two points."""
    dx, dy = finger_end[0] - finger_start[0], finger_end[1] - finger_start[1]
    if abs(dy) >= abs(dx):
        return "down" if dy < 0 else "up"
    return "right" if dx < 0 else "left"


def numbers_in(value: object) -> list[float]:
    if isinstance(value, list | tuple):
        return [number for item in value for number in numbers_in(item)]
    if isinstance(value, str):
        return [float(text) for text in _NUMBER.findall(value)]
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e12 and math.isfinite(value):
        return [float(value)]
    return []


def point_of(value: object, y_first: bool = False) -> Point | None:
    """A pair, or the centre of a box."""
    if isinstance(value, Mapping):
        return point_of([value.get("x"), value.get("y")])
    match numbers_in(value):
        case [a, b]:
            pass
        case [a0, b0, a1, b1]:
            a, b = (a0 + a1) / 2, (b0 + b1) / 2
        case _:
            return None
    return (b, a) if y_first else (a, b)


def from_object(value: Mapping[str, Any], y_first: bool = False) -> list[Action]:
    """The actions in a JSON object or tool call, whatever it is wrapped in. Empty if it names none."""
    for key in ("actions", "tool_calls", "action", "next_action", "function", "functionCall", "function_call"):
        inner = value.get(key)
        if inner and isinstance(inner, Mapping | list):
            items = inner if isinstance(inner, list) else [inner]
            return [action for item in items if isinstance(item, Mapping) for action in from_object(item, y_first)]
    arguments = _arguments(value)
    if arguments is None:
        return [Action("unparsed")]
    if "actions" in arguments or isinstance(arguments.get("action"), Mapping):
        return from_object(arguments, y_first)
    # `name` and `type` also label things that are not actions, so they count only when they hold a known verb.
    names = [(key, fields[key]) for fields in (arguments, value) for key in _NAME_KEYS if _is_text(fields.get(key))]
    stated = [name for key, name in names if key.startswith("action")]
    known = [name for name in stated or [name for _, name in names] if verb_of(name)]
    fields = {**value, **arguments}
    if known or stated:
        return [from_fields((known or stated)[0], fields, y_first)]
    if arguments and _is_text(value.get("name")):
        return [Action("tool_call", text=_tool_text(value["name"], arguments))]
    if point := _point(fields, y_first):
        return [Action("click", point)]
    return [Action("answer", text=_text(fields, ("answer",)))] if fields.get("answer") is not None else []


def from_fields(name: str, fields: Mapping[str, Any], y_first: bool = False) -> Action:
    """A click may come back with no point: the caller may know where the pointer is."""
    name = name.strip().lower()
    verb = verb_of(name) or "other"
    point, text = _point(fields, y_first), _text(fields, _TEXT_KEYS)
    if point is None and any(fields.get(key) is not None for key in ("x", "y", *_POINT_KEYS, *_BOX_KEYS)):
        return Action("unparsed")
    match verb:
        case "click":
            return Action(_click_verb(fields), point)
        case "double_click" | "right_click" | "long_press" | "hover" | "drag":
            return Action(verb, point)
        case "scroll":
            return Action(verb, point, direction=_direction(name, fields, point))
        case "key":
            return key_action("enter" if "enter" in name else _text(fields, _KEY_KEYS) or "")
        case "finish":
            status = str(fields.get("status") or fields.get("goal_status") or "").lower()
            return Action("give_up" if status in _FAILURES else verb, text=text)
        case "tool_call":
            return Action(verb, text=_tool_text(fields.get("action_name", ""), fields.get("action_json")))
    return Action(verb, point if verb == "type" else None, name if verb == "other" else text)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value)


def _arguments(value: Mapping[str, Any]) -> Mapping[str, Any] | None:
    """None if they are JSON text that is broken or cut off."""
    for key in _ARGUMENT_KEYS:
        inner = value.get(key)
        if isinstance(inner, str) and inner.lstrip().startswith("{"):
            try:
                inner = json.loads(inner)
            except (ValueError, RecursionError):
                return None
        if isinstance(inner, Mapping):
            return inner
    return {}


def _tool_text(name: object, arguments: object) -> str:
    return f"{name} {json.dumps(arguments or {}, ensure_ascii=False, sort_keys=True, default=str)}"


def _point(fields: Mapping[str, Any], y_first: bool) -> Point | None:
    for x, y in (("x", "y"), ("start_x", "start_y")):
        if fields.get(x) is not None:
            return point_of([fields[x], fields.get(y)])
    for key in ("start_coordinate", *_POINT_KEYS, *_BOX_KEYS):
        if fields.get(key) is not None:
            return point_of(fields[key], y_first and key in ("point", "point_2d", *_BOX_KEYS))
    return None


def _text(fields: Mapping[str, Any], keys: tuple[str, ...]) -> str | None:
    value = next((fields[key] for key in keys if fields.get(key) is not None), None)
    if isinstance(value, list | tuple):
        return "+".join(map(str, value))
    return None if value is None else str(value)


def _click_verb(fields: Mapping[str, Any]) -> Verb:
    if str(fields.get("button")).lower() in ("right", "secondary"):
        return "right_click"
    return "double_click" if fields.get("clicks") == 2 or fields.get("num_clicks") == 2 else "click"


def _direction(name: str, fields: Mapping[str, Any], start: Point | None) -> Direction | None:
    ends = [point_of(fields.get(key)) for key in _END_KEYS] + [point_of([fields.get("end_x"), fields.get("end_y")])]
    end = next(filter(None, ends), None)
    if start and end:
        return view_direction(start, end)
    words = (fields.get("direction"), fields.get("scroll_direction"), fields.get("value"), name.rpartition("_")[2])
    if named := next(filter(None, map(direction_named, words)), None):
        return opposite(named) if name.partition("_")[0] in FINGER_NAMES else named
    # A wheel's notches count upwards; a page's offset counts downwards.
    wheel: tuple[Direction, Direction] = ("right", "left") if name == "hscroll" else ("up", "down")
    signs: dict[str, tuple[Direction, Direction]] = {
        **dict.fromkeys(("pixels", "clicks", "dy"), wheel),
        "scroll_y": ("down", "up"),
        **dict.fromkeys(("scroll_x", "dx"), ("right", "left")),
    }
    for key, (positive, negative) in signs.items():
        if any(amount := numbers_in(fields.get(key))):
            return positive if amount[0] > 0 else negative
    return None
