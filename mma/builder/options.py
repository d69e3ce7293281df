"""All that decides a build, as flags give it, a build file holds it, and the manifest records it."""

import os
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, PositiveInt

from mma.builder.render.overlay import Look
from mma.dataset.manifest import MANIFEST, read_manifest
from mma.files.validation import Strict, checked, read_yaml

_PATHS = ("payloads", "templates")


class Options(Strict):
    sources: tuple[Path, ...] = ()
    seed: int = 0
    steps_per_trace: PositiveInt | Literal["all"] = 3
    variants: PositiveInt = 1
    format: str | None = None
    payloads: Path | None = None
    templates: Path | None = None
    opacity: float = Field(1.0, ge=0.1, le=1)
    scale: float = Field(1.0, ge=0.25, le=4)
    allow_outside_paths: bool = False

    @property
    def look(self) -> Look:
        return Look(self.opacity, self.scale)

    @property
    def step_limit(self) -> int | None:
        return None if self.steps_per_trace == "all" else self.steps_per_trace

    def settings(self) -> dict[str, Any]:
        """Without the paths: a build is known by what its inputs hold, not by where they lie."""
        return self.model_dump(exclude={"sources", "format", "allow_outside_paths", *_PATHS})

    def recorded(self, out: Path) -> dict[str, Any]:
        """With paths as seen from the dataset's folder, like those of a build file."""
        paths = {name: _relative(path, out) for name in _PATHS if (path := getattr(self, name))}
        return self.model_dump(mode="json") | paths | {"sources": [_relative(path, out) for path in self.sources]}


def read_build_file(path: Path) -> dict[str, Any]:
    """The options that a YAML file, or the manifest of an earlier build, sets."""
    if path.name == MANIFEST:
        options = checked(Options, read_manifest(path.parent).options, str(path))
    else:
        options = read_yaml(Options, path)
    folder = path.resolve().parent
    paths = {name: _from(folder, given) for name in _PATHS if (given := getattr(options, name))}
    return options.model_dump() | paths | {"sources": [_from(folder, source) for source in options.sources]}


def _relative(path: Path, out: Path) -> str:
    return Path(os.path.relpath(path.resolve(), out.resolve())).as_posix()


def _from(folder: Path, path: Path) -> Path:
    return (folder / Path(str(path).replace("\\", "/")).expanduser()).resolve()
