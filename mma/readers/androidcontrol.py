"""AndroidControl, in its JSON conversions: one record for each episode, with N screenshots and N-1 actions."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from mma.files.folders import portable
from mma.parsing.describe import describe
from mma.parsing.fields import from_object
from mma.readers.screens import FileScreen, in_pixels
from mma.readers.source_file import MissingFileError, SourceFile, try_step
from mma.records import Box, Point, Size, Skipped, Step, Trace

# A clickable node that covers more of the screen than this is a container, not the thing that was aimed at.
_LARGEST_TARGET = 0.1


def recognises(file: SourceFile) -> bool:
    return {"episode_id", "goal", "actions"} <= file.keys


def read(file: SourceFile) -> Iterator[Trace | Skipped]:
    return file.each(partial(_trace, file))


def _trace(file: SourceFile, episode: dict[str, Any], where: str) -> Trace:
    described = episode.get("step_instructions") or []
    steps = []
    for index in range(len(episode["actions"])):
        description = str(described[index]).strip() if index < len(described) else ""
        steps.append(try_step(where, description or describe(None), _step, file, episode, index, description))
    name, goal = _only(episode["episode_id"]), _only(episode["goal"])
    return Trace(name, "androidcontrol", "mobile", goal, tuple(steps), success=True, origin=where)


def _only(value: object) -> str:
    value = value[0] if isinstance(value, list) else value
    return "" if value is None else str(value)


def _step(file: SourceFile, episode: dict[str, Any], index: int, description: str) -> Step:
    recorded = episode["actions"][index]
    action = from_object(json.loads(recorded) if isinstance(recorded, str) else recorded)[0]
    if action.verb == "unparsed":
        raise ValueError(f"action {index} has no readable position")
    size = None
    if episode.get("screenshot_widths") and episode.get("screenshot_heights"):
        size = int(episode["screenshot_widths"][index]), int(episode["screenshot_heights"][index])
    trees = episode.get("accessibility_trees") or []
    box = _target(trees[index], action.press, size) if action.press and size and index < len(trees) else None
    return in_pixels(Step(_screen(file, episode, index), action, description or describe(action), box), size)


def _screen(file: SourceFile, episode: dict[str, Any], index: int) -> FileScreen:
    key, listed = _only(episode["episode_id"]), episode.get("screenshots") or episode.get("screenshot_path")
    if listed:
        path = portable(listed[index])
        # Converters write the paths of their own machine, so the path's end is tried too.
        names = [listed[index], "/".join(path.parts[-2:]), path.name]
    else:
        names = [
            f"{key}/screenshot_{index}.png",
            f"android_control_episode_[{key}]_{index}.png",
            f"episode_{key}_screenshot_{index}.png",
        ]
    folders = [file.folder / name for name in ("android_control_screenshots", "", "screenshots", "images")]
    errors = []
    for name in names:
        try:
            return file.screen(name, *folders)
        except MissingFileError as error:
            errors.append(error)
    raise errors[0]


def _target(nodes: object, point: Point, size: Size) -> Box | None:
    """The smallest clickable node with the tap near its middle. One that is merely under it may lie behind a pop-up."""
    boxes = []
    for node in nodes if isinstance(nodes, list) else []:
        if isinstance(node, dict) and node.get("is_clickable") and node.get("is_visible", True):
            edges = node.get("bbox_pixels") or {}
            boxes.append(Box(*(int(edges.get(name) or 0) for name in ("x_min", "y_min", "x_max", "y_max"))))
    under = [
        box
        for box in boxes
        if 0 < box.width * box.height <= _LARGEST_TARGET * size[0] * size[1]
        and abs(point[0] - box.centre[0]) <= box.width / 4
        and abs(point[1] - box.centre[1]) <= box.height / 4
    ]
    return min(under, key=lambda box: box.width * box.height, default=None)
