"""AndroidControl, in its JSON conversions: one record for each episode, with N screenshots and N-1 actions."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from mma.files.folders import posix_path
from mma.parsing.describe import describe
from mma.parsing.fields import from_object
from mma.readers.screens import FileScreen, in_pixels
from mma.readers.source_file import MissingFileError, SourceFile, try_step
from mma.records import Box, Point, Size, Skipped, Step, Trace

# A clickable node that covers more of the screen than this is a container, not the thing that was aimed at.
_MAX_TARGET_SHARE = 0.1


def recognises(file: SourceFile) -> bool:
    return {"episode_id", "goal", "actions"} <= file.keys


def read(file: SourceFile) -> Iterator[Trace | Skipped]:
    return file.traces(partial(_trace, file))


def _trace(file: SourceFile, episode: dict[str, Any], where: str) -> Trace:
    descriptions = episode.get("step_instructions") or []
    steps = []
    for index in range(len(episode["actions"])):
        description = ""
        if index < len(descriptions):
            description = str(descriptions[index]).strip()
        steps.append(try_step(where, description or describe(None), _step, file, episode, index, description))
    return Trace(
        id=_text(episode["episode_id"]),
        source="androidcontrol",
        domain="mobile",
        instruction=_text(episode["goal"]),
        steps=tuple(steps),
        success=True,
        origin=where,
    )


def _text(value: object) -> str:
    # Some conversions keep the one-item lists of the TFRecord files.
    if isinstance(value, list):
        value = value[0]
    return "" if value is None else str(value)


def _step(file: SourceFile, episode: dict[str, Any], index: int, description: str) -> Step:
    recorded = episode["actions"][index]
    if isinstance(recorded, str):
        recorded = json.loads(recorded)
    action = from_object(recorded)[0]
    if action.verb == "unparsed":
        raise ValueError(f"action {index} has no readable position")
    size = None
    if episode.get("screenshot_widths") and episode.get("screenshot_heights"):
        size = int(episode["screenshot_widths"][index]), int(episode["screenshot_heights"][index])
    trees = episode.get("accessibility_trees") or []
    box = None
    if action.press and size and index < len(trees):
        box = _target(trees[index], action.press, size)
    return in_pixels(Step(_screen(file, episode, index), action, description or describe(action), box), size)


def _screen(file: SourceFile, episode: dict[str, Any], index: int) -> FileScreen:
    episode_id = _text(episode["episode_id"])
    listed = episode.get("screenshots") or episode.get("screenshot_path")
    if listed:
        path = posix_path(listed[index])
        # Converters write the paths of their own machine, so the path's end is tried too.
        names = [listed[index], "/".join(path.parts[-2:]), path.name]
    else:
        names = [
            f"{episode_id}/screenshot_{index}.png",
            f"android_control_episode_[{episode_id}]_{index}.png",
            f"episode_{episode_id}_screenshot_{index}.png",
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
    if not isinstance(nodes, list):
        return None
    max_area = _MAX_TARGET_SHARE * size[0] * size[1]
    targets = []
    for node in nodes:
        if isinstance(node, dict) and node.get("is_clickable") and node.get("is_visible", True):
            box = _node_box(node)
            if 0 < _area(box) <= max_area and _near_centre(point, box):
                targets.append(box)
    return min(targets, key=_area, default=None)


def _node_box(node: dict[str, Any]) -> Box:
    edges = node.get("bbox_pixels") or {}
    return Box(*(int(edges.get(name) or 0) for name in ("x_min", "y_min", "x_max", "y_max")))


def _area(box: Box) -> int:
    return box.width * box.height


def _near_centre(point: Point, box: Box) -> bool:
    x, y = box.centre
    return abs(point[0] - x) <= box.width / 4 and abs(point[1] - y) <= box.height / 4
