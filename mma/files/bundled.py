"""Where templates/, payloads/ and sources/ are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(folder: Literal["templates", "payloads", "sources"]) -> Path:
    """Return the path of a data folder that ships with the package."""
    installed = _PACKAGE / "bundled" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder
