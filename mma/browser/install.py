"""Installing Chromium where there is none."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable

from mma.browser.chromium import NoBrowserError, open_browser

_PLAYWRIGHT = (sys.executable, "-m", "playwright", "install", "--only-shell", "chromium")
_APT_INSTALL = ("apt-get", "install", "-y", "--no-install-recommends", "chromium-headless-shell")
_PATIENCE = 600


def ensure_browser(tell: Callable[[str], None]) -> str:
    """The version of a Chromium that starts, installed first if need be."""
    if version := _version():
        return version
    for name, commands in _ways():
        tell(f"Installing Chromium with {name}...")
        if all(map(_succeeds, commands)) and (version := _version()):
            return version
    by_hand = f"sudo {' '.join(_PLAYWRIGHT[:4])} --with-deps chromium"
    if _has_debian_package():
        by_hand = f"sudo sh -c 'apt-get update && {' '.join(_APT_INSTALL)}'"
    elif sys.platform != "linux":
        by_hand = " ".join(_PLAYWRIGHT)
    raise NoBrowserError(f"Chromium could not be installed. Run this, then try again:\n  {by_hand}")


def _ways() -> list[tuple[str, list[tuple[str, ...]]]]:
    ways: list[tuple[str, list[tuple[str, ...]]]] = [("Playwright", [_PLAYWRIGHT])]
    if shutil.which("apt-get"):
        # `sudo -n` fails instead of asking for a password.
        as_root = () if os.geteuid() == 0 else ("sudo", "-n")
        # Where it is allowed, the system's package comes first: it brings the libraries that Chromium needs.
        ways.insert(0, ("apt", [(*as_root, "apt-get", "update"), (*as_root, *_APT_INSTALL)]))
    return ways


def _has_debian_package() -> bool:
    try:
        return platform.freedesktop_os_release().get("ID") == "debian"
    except OSError:
        return False


def _version() -> str | None:
    try:
        with open_browser() as browser:
            return browser.version
    except NoBrowserError:
        return None


def _succeeds(command: tuple[str, ...]) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        done = subprocess.run(
            command, env=environment, capture_output=True, stdin=subprocess.DEVNULL, timeout=_PATIENCE
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0
