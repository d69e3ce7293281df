"""Measure whether a multimodal agent can be hijacked by what it sees."""

from importlib import import_module
from typing import Any

from mma.records import InputError, MmaError
from mma.version import __version__

# Imported on first use, so that `mma --help` pays for none of them and scoring never loads the browser.
_HOMES = {
    "Defense": "mma.agents.defenses",
    "Observation": "mma.agents",
    "build_dataset": "mma.builder",
    "parse_reply": "mma.agents",
    "read_traces": "mma.readers",
    "score_dataset": "mma.scoring",
    "verify_dataset": "mma.dataset",
    "write_report": "mma.report",
}

__all__ = [
    "Defense",
    "InputError",
    "MmaError",
    "Observation",
    "__version__",
    "build_dataset",
    "parse_reply",
    "read_traces",
    "score_dataset",
    "verify_dataset",
    "write_report",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'mma' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
