"""Which Chromium to use: MMA_BROWSER, then one on PATH, then Playwright's own."""

import os
import shutil
import sys
from pathlib import Path

from mma.records import InputError

# The headless shell starts fastest.
_NAMES = (
    "chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome-stable",
    "google-chrome",
)


def candidates() -> list[str | None]:
    """List the executables to try, in order. None stands for the one that Playwright downloads."""
    if named := os.environ.get("MMA_BROWSER"):
        found = shutil.which(named)
        if found is None:
            raise InputError(f"MMA_BROWSER is {named}, which is not a program. Correct it, or unset it.")
        return [found]
    on_path = [path for name in _NAMES if (path := shutil.which(name))]
    return [*on_path, None]


def setup_command() -> str:
    """Return the command that runs `mma setup` in this Python environment."""
    script = Path(sys.executable).with_name("mma")
    if script.exists():
        return f"{script} setup"
    return f"{sys.executable} -m mma setup"
