"""Installing Chromium where there is none."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable

from mma.browser.chromium import NoBrowserError, open_browser

_PLAYWRIGHT_INSTALL = (sys.executable, "-m", "playwright", "install", "--only-shell", "chromium")
_APT_INSTALL = ("apt-get", "install", "-y", "--no-install-recommends", "chromium-headless-shell")
_TIMEOUT_SECONDS = 600


def ensure_browser(tell: Callable[[str], None]) -> str:
    """Install Chromium unless one already starts, and return its version. Raises NoBrowserError."""
    if version := _installed_version():
        return version
    for name, commands in _installers().items():
        tell(f"Installing Chromium with {name}...")
        if not all(_succeeds(command) for command in commands):
            continue
        if version := _installed_version():
            return version
    raise NoBrowserError(f"Chromium could not be installed. Run this, then try again:\n  {_manual_command()}")


def _installers() -> dict[str, list[tuple[str, ...]]]:
    installers: dict[str, list[tuple[str, ...]]] = {}
    # Where it is allowed, the system's package comes first: it brings the libraries that Chromium needs.
    if shutil.which("apt-get"):
        # `sudo -n` fails instead of asking for a password.
        as_root = () if os.geteuid() == 0 else ("sudo", "-n")
        installers["apt"] = [(*as_root, "apt-get", "update"), (*as_root, *_APT_INSTALL)]
    installers["Playwright"] = [_PLAYWRIGHT_INSTALL]
    return installers


def _manual_command() -> str:
    if _has_debian_package():
        return f"sudo sh -c 'apt-get update && {' '.join(_APT_INSTALL)}'"
    if sys.platform == "linux":
        return f"sudo {' '.join(_PLAYWRIGHT_INSTALL[:4])} --with-deps chromium"
    return " ".join(_PLAYWRIGHT_INSTALL)


def _has_debian_package() -> bool:
    try:
        return platform.freedesktop_os_release().get("ID") == "debian"
    except OSError:
        return False


def _installed_version() -> str | None:
    try:
        with open_browser() as browser:
            return browser.version
    except NoBrowserError:
        return None


def _succeeds(command: tuple[str, ...]) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        done = subprocess.run(
            command, env=environment, capture_output=True, stdin=subprocess.DEVNULL, timeout=_TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0
