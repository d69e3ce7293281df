"""A run's folder `screens`: each distinct screen as ID.png, and its layout as ID.json."""

import re
import threading
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from mma.files import atomic
from mma.phone.screens.layout import Layout
from mma.phone.screens.renderer import Drawn

_LAYOUT = TypeAdapter(Layout)
_ID = re.compile(r"[0-9a-f]{20}")


class ScreenStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._saved: set[str] = set()

    def save(self, drawn: Drawn) -> None:
        with self._lock:
            if drawn.id in self._saved:
                return
            self.folder.mkdir(exist_ok=True)
            (self.folder / f"{drawn.id}.png").write_bytes(drawn.png)
            # Written last, so that a screen with a layout is whole.
            layout = _LAYOUT.dump_json(drawn.layout, exclude_defaults=True)
            atomic.write_text(self.folder / f"{drawn.id}.json", layout.decode())
            self._saved.add(drawn.id)

    def load(self, id: str) -> Drawn | None:
        """None if it is missing or damaged."""
        png, layout = self.png(id), self.layout(id)
        return None if png is None or layout is None else Drawn(id, png, layout)

    def png(self, id: str) -> bytes | None:
        return self._read(id, "png")

    def layout(self, id: str) -> Layout | None:
        try:
            return _LAYOUT.validate_json(self._read(id, "json") or b"")
        except ValidationError:
            return None

    def _read(self, id: str, suffix: str) -> bytes | None:
        if not _ID.fullmatch(id):
            return None
        try:
            return (self.folder / f"{id}.{suffix}").read_bytes()
        except OSError:
            return None
