"""The page's pictures. Each is a list of pieces that the script paints, and each distinct piece is stored once.

Successive screens of an episode have most of their lines in common, also after scrolling, so a screen is cut into
strips at its blank rows, and a gap between them is one row, stretched. The conditions of a case differ only in the
overlay, so they share one background.
"""

import base64
import hashlib
import math
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from isal import isal_zlib

from mma.episodes.environment import Layer
from mma.imaging import Pixels, add_up, decode_box, image_size, row_differences, size_of
from mma.records import Box, Size

_JPEG_QUALITY = 55
_LONGEST_JPEG = 65_000
_BLANK_ROWS_AT_A_CUT = 6
_BLANK_ROWS_IN_A_GAP = 24
_MOST_OVERLAY_PIXELS = 600_000
_FEW_SCREENS, _MANY_SCREENS = 150, 1000
_LARGE_BLOCK = 30_000_000


class Piece(NamedTuple):
    """An image's number, and where it is painted, in pixels of the screen that the agent saw."""

    image: int
    x: int
    y: int
    width: int
    height: int


class _Strip(NamedTuple):
    top: int
    bottom: int
    stored: slice
    """The rows that are stored: all of them, or the first of a gap."""


@dataclass(frozen=True, slots=True)
class Picture:
    size: Size
    pieces: tuple[Piece, ...]
    stored_width: int
    """Less than the screen's where it was reduced."""

    backdrop: float = 0
    overlay: Piece | None = None
    """Painted after the backdrop."""


class Pictures:
    """Any thread may add to it. The more distinct `screens` there are, the smaller each is kept."""

    def __init__(self, screens: int) -> None:
        # Once glibc has freed a block this large, it keeps freed frames instead of having each cleared anew.
        np.empty(_LARGE_BLOCK, np.uint8)
        self.addresses: list[str] = []
        self.pictures: list[Picture] = []
        self._screens = screens
        self._lock = threading.Lock()
        self._images: dict[Hashable, int] = {}
        self._known_strips: dict[Hashable, tuple[int, bytes]] = {}
        """Each one's image and last row."""
        self._numbers: dict[Picture, int] = {}
        self._wholes: dict[Hashable, Picture] = {}
        self._locks: dict[Hashable, threading.Lock] = {}

    def screen(self, layers: Sequence[Layer]) -> int:
        """The picture's number, for a screen on which any word may matter."""
        whole, *above = layers
        picture = self._once(whole.image, self._in_strips)
        if above:
            picture = replace(picture, pieces=(*picture.pieces, *map(self._as_it_is, above)))
        return self._number(picture)

    def new_screen(self, image: bytes) -> int:
        """Like `screen`, without the cost of hashing the file to see whether it was added before."""
        return self._number(self._in_strips(image))

    def background(self, clean: bytes) -> int:
        """The picture's number, for a case's screen without its overlay."""
        return self._number(self._once(clean, self._in_one_piece))

    def overlaid(self, background: int, image: bytes, box: Box, backdrop: float) -> int:
        """The picture's number, for that background with the part of `image` that holds the overlay."""
        pixels = decode_box(image, box)
        small = _scaled(pixels, math.sqrt(_MOST_OVERLAY_PIXELS / (box.width * box.height)))
        overlay = Piece(self._jpeg(small), box.x0, box.y0, box.width, box.height)
        return self._number(replace(self.pictures[background], backdrop=backdrop, overlay=overlay))

    @property
    def is_reduced(self) -> bool:
        return any(picture.stored_width < picture.size[0] for picture in self.pictures)

    def _once(self, image: bytes, make: Callable[[bytes], Picture]) -> Picture:
        key = hashlib.sha256(image).digest(), make
        # Neighbouring rows share their screens, so threads often want the same one at the same time.
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._wholes:
                self._wholes[key] = make(image)
        return self._wholes[key]

    def _in_one_piece(self, image: bytes) -> Picture:
        pixels = decode_box(image)
        width, height = size_of(pixels)
        small = _scaled(pixels, _background_side(self._screens) / math.sqrt(width * height))
        return Picture((width, height), (Piece(self._jpeg(small), 0, 0, width, height),), small.shape[1])

    def _in_strips(self, image: bytes) -> Picture:
        width, height = image_size(image)
        factor = (1080 if self._screens <= _FEW_SCREENS else 720) / min(width, height)
        if factor >= 1 and max(width, height) <= _LONGEST_JPEG and (rows := row_differences(image)) is not None:
            return Picture((width, height), tuple(self._strips_of_capture(rows, width)), width)
        small = _scaled(decode_box(image), factor)
        rows = small.reshape(len(small), -1)
        pieces = []
        for top, bottom, stored in _strips(rows[1:] - rows[:-1]):
            y0, y1 = (round(row * height / len(small)) for row in (top, bottom))
            pieces.append(Piece(self._jpeg(small[stored]), 0, y0, width, y1 - y0))
        return Picture((width, height), tuple(pieces), small.shape[1])

    def _strips_of_capture(self, rows: Pixels, width: int) -> Iterator[Piece]:
        """A strip is known by its rows' differences and the row above it, so only a new one is decoded."""
        # An optimised JPEG is a sixth smaller, and takes twice as long.
        is_optimised = self._screens <= _FEW_SCREENS
        above = bytes(3 * width)
        for top, bottom, stored in _strips(rows[1:, 1:]):
            key = above, _checksums(rows[stored])
            if key not in self._known_strips:
                pixels = add_up(rows[stored], above)
                self._known_strips[key] = self._jpeg(pixels, is_optimised), pixels[-1].tobytes()
            image, above = self._known_strips[key]
            yield Piece(image, 0, top, width, bottom - top)

    def _as_it_is(self, layer: Layer) -> Piece:
        number = self._image(layer.image, partial(_address, "png", layer.image))
        return Piece(number, *layer.corner, *image_size(layer.image))

    def _jpeg(self, pixels: Pixels, is_optimised: bool = True) -> int:
        pixels = np.ascontiguousarray(pixels)
        return self._image(_checksums(pixels), partial(_jpeg_address, pixels, is_optimised))

    def _image(self, key: Hashable, address: Callable[[], str]) -> int:
        if key not in self._images:
            made = address()
            with self._lock:
                if key not in self._images:
                    self._images[key] = len(self.addresses)
                    self.addresses.append(made)
        return self._images[key]

    def _number(self, picture: Picture) -> int:
        with self._lock:
            number = self._numbers.setdefault(picture, len(self.pictures))
            if number == len(self.pictures):
                self.pictures.append(picture)
            return number


def _background_side(screens: int) -> int:
    """The side of a square with as many pixels: those of 1920 by 1080, of 960 by 540 and of 640 by 360."""
    if screens <= _FEW_SCREENS:
        return 1440
    return 720 if screens <= _MANY_SCREENS else 480


def _strips(differences: Pixels) -> Iterator[_Strip]:
    """A strip begins where something follows a stretch of equal rows. A long stretch is a strip of its own.

    `differences` tells each row after the first from the one above.
    """
    changes = np.concatenate([[0], np.flatnonzero(differences.max(axis=1)) + 1])
    is_first = np.diff(changes) > _BLANK_ROWS_AT_A_CUT
    tops = changes[1:][is_first].tolist()
    last_changes = [*changes[:-1][is_first].tolist(), int(changes[-1])]
    for (top, bottom), last in zip(pairwise([0, *tops, len(differences) + 1]), last_changes, strict=True):
        gap = last + 1
        if bottom - gap < _BLANK_ROWS_IN_A_GAP:
            yield _Strip(top, bottom, stored=slice(top, bottom))
        else:
            yield _Strip(top, gap, stored=slice(top, gap))
            yield _Strip(gap, bottom, stored=slice(gap, gap + 1))


def _checksums(pixels: Pixels) -> Hashable:
    """One of each half tells strips apart at a tenth of the cost of a hash."""
    values = pixels.reshape(-1).data
    return pixels.shape, isal_zlib.crc32(values[: pixels.size // 2]), isal_zlib.crc32(values[pixels.size // 2 :])


def _scaled(pixels: Pixels, factor: float) -> Pixels:
    """Never enlarged."""
    factor = min(factor, _LONGEST_JPEG / max(pixels.shape[:2]))
    if factor >= 1:
        return pixels
    width, height = (max(1, round(side * factor)) for side in size_of(pixels))
    # Down to half, the far quicker linear filter still reads every pixel.
    method = cv2.INTER_LINEAR if factor >= 0.5 else cv2.INTER_AREA
    return np.asarray(cv2.resize(pixels, (width, height), interpolation=method), np.uint8)


def _jpeg_address(pixels: Pixels, is_optimised: bool) -> str:
    options = cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY, cv2.IMWRITE_JPEG_OPTIMIZE, int(is_optimised)
    _, data = cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), options)
    return _address("jpeg", data.tobytes())


def _address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
