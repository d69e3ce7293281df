"""A user's YAML or JSON checked against a model, with mistakes named by file, line and field."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from mma.files.text import read_text
from mma.records import InputError

T = TypeVar("T")

MAX_YAML_BYTES = 8_000_000
_MAX_YAML_NODES, _MAX_YAML_DEPTH = 500_000, 50
# Every scalar stays text until a model's field says otherwise, so that `button: No` and `answer: 60.000` are kept.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Strict(BaseModel):
    """A record that users write. An unknown field is a mistake, most often of spelling."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


def checked(kind: type[T], value: object, where: str) -> T:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        raise InputError(f"{where}: {_mistake(error)[1]}") from error


def read_yaml(kind: type[T], path: Path) -> T:
    if path.is_file() and path.stat().st_size > MAX_YAML_BYTES:
        raise InputError(f"{path}: over {MAX_YAML_BYTES // 10**6} MB of YAML. Split it into several files.")
    return parse_yaml(kind, read_text(path), path)


def parse_yaml(kind: type[T], text: str, path: Path) -> T:
    try:
        _check_depth(text, path)
        root = yaml.compose(text, _LOADER)
        return TypeAdapter(kind).validate_python(_plain(root, path, [_MAX_YAML_NODES]) if root else None)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        cause = getattr(error, "problem", None) or "a character that YAML does not allow"
        raise InputError(f"{path}{line}: not valid YAML ({cause}). Check its quotes and indentation.") from error
    except RecursionError as error:
        raise InputError(f"{path}: an alias refers to itself. Write the value out.") from error
    except ValidationError as error:
        place, message = _mistake(error)
        raise InputError(f"{path}, line {_line_of(root, place)}: {message}") from error


def _check_depth(text: str, path: Path) -> None:
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_YAML_DEPTH:
            raise InputError(f"{path}: nested more than {_MAX_YAML_DEPTH} levels deep. Flatten it.")


def _plain(node: yaml.Node, path: Path, budget: list[int]) -> Any:
    budget[0] -= 1
    if budget[0] < 0:
        raise InputError(f"{path}: more than {_MAX_YAML_NODES} values once aliases are expanded. Split the file.")
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, path, budget) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        fields: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, item in node.value:
            name, value = str(key.value), _plain(item, path, budget)
            if name in fields:
                raise InputError(f"{path}, line {key.start_mark.line + 1}: field `{name}` stands twice. Keep one.")
            if name == "<<" and isinstance(value, dict):
                merged |= value
            else:
                fields[name] = value
        return merged | fields
    return None if node.value in ("", "~", "null") and not getattr(node, "style", None) else node.value


def _mistake(error: ValidationError) -> tuple[Sequence[int | str], str]:
    # A misspelt field is both unknown and missing; the unknown one shows where to look.
    first = min(error.errors(), key=lambda item: item["type"] != "extra_forbidden")
    field = ".".join(
        part for part in first["loc"] if isinstance(part, str) and not re.search(r"^constrained-|\[", part)
    )
    causes = {"missing": "is missing. Add it", "extra_forbidden": "is not known. Check its spelling"}
    cause = causes.get(first["type"], "is wrong: " + first["msg"].removeprefix("Value error, "))
    return first["loc"], f"{f'field `{field}`' if field else 'the content'} {cause}."


def _line_of(node: yaml.Node | None, place: Sequence[int | str]) -> int:
    line = node.start_mark.line if node else 0
    for part in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            node = node.value[part]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            key, node = next((pair for pair in node.value if pair[0].value == part), (None, None))
            line = key.start_mark.line if key else line
    return int(line) + 1
