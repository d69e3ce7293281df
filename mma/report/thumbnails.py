"""Small copies of a dataset's images, each stored once in the report."""

import base64
import hashlib
import threading

import cv2

from mma.imaging import Pixels, decode
from mma.records import Box

_QUALITY = 70


class Thumbnails:
    def __init__(self, distinct_screens: int) -> None:
        self._longest = _longest_side(distinct_screens)
        self._numbers: dict[tuple[bytes, Box | None], int] = {}
        self._lock = threading.Lock()
        self.addresses: list[str] = []

    def add(self, image: bytes, part: Box | None = None) -> int:
        """Its number in `addresses`."""
        key = hashlib.sha256(image).digest(), part
        if key not in self._numbers:
            address = self._address(decode(image), part)
            with self._lock:
                if key not in self._numbers:
                    self._numbers[key] = len(self.addresses)
                    self.addresses.append(address)
        return self._numbers[key]

    def _address(self, pixels: Pixels, part: Box | None) -> str:
        shrink = max(1.0, max(pixels.shape[:2]) / self._longest)
        shown = pixels[part.slices] if part else pixels
        size = max(1, round(shown.shape[1] / shrink)), max(1, round(shown.shape[0] / shrink))
        small = cv2.cvtColor(cv2.resize(shown, size, interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2BGR)
        _, data = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, _QUALITY, cv2.IMWRITE_JPEG_OPTIMIZE, 1])
        return "data:image/jpeg;base64," + base64.b64encode(data.tobytes()).decode()


def _longest_side(screens: int) -> int:
    """The more screens there are, the smaller each, so that the file stays one that a browser opens."""
    if screens <= 150:
        return 1280
    return 800 if screens <= 1000 else 420
