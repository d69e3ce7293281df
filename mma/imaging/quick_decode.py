"""Decoding thousands of our own PNGs on threads. `decode` reads a whole file, and holds the GIL while it does.

In Chromium's captures and in banded PNGs, a row is stored as its difference from the row above, so inflating and
adding up is all that it takes. Any other file goes to `decode`.
"""

import math
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import deflate
import numpy as np
from isal import isal_zlib

from mma.imaging.decode import MAX_PIXELS, Pixels, decode, image_size, is_plain_png, png_chunks
from mma.imaging.png import BAND_ROWS, FILTER_UP, ZLIB_HEADER
from mma.records import Box, Size

_INTERLACED = 28
"""The byte of the header that says so."""


class _Stream(NamedTuple):
    """A plain PNG's deflated rows."""

    size: Size
    parts: list[memoryview]

    @property
    def row_bytes(self) -> int:
        return 3 * self.size[0] + 1

    @property
    def is_banded(self) -> bool:
        return len(self.parts) == math.ceil(self.size[1] / BAND_ROWS) + 2 and self.parts[0] == ZLIB_HEADER


def decode_box(data: bytes, box: Box | None = None) -> Pixels:
    """Decode an image file, or one part of it. Of a banded PNG, only the bands there are read. Raises InputError."""
    if stream := _stream_of(data):
        box = box or Box(0, 0, *stream.size)
        # What is wrong with a damaged file is for `decode` to say.
        with suppress(isal_zlib.error, ValueError):  # type: ignore[arg-type]
            if stream.is_banded:
                return _inflate_bands(stream, box)
        if (differences := _inflate_capture(stream)) is not None:
            return add_up(differences, bytes(3 * stream.size[0]))[box.slices]
    return decode(data)[box.slices] if box else decode(data)


def row_differences(data: bytes) -> Pixels | None:
    """A capture's rows as they are stored, each after the number of its filter. None for any other file."""
    stream = _stream_of(data)
    return _inflate_capture(stream) if stream else None


def add_up(rows: Pixels, above: bytes) -> Pixels:
    """The pixels of neighbouring `row_differences`, given those of the row above them."""
    differences = rows[:, 1:]
    pixels = np.empty(differences.shape, np.uint8)
    # Each band's first row is worked out from the sums of the bands above, so that all bands are added up at once.
    band = math.isqrt(len(rows))
    firsts = pixels[::band]
    between = differences[1 : 1 + (len(firsts) - 1) * band].reshape(len(firsts) - 1, band, len(above))
    np.add(np.frombuffer(above, np.uint8), differences[0], out=firsts[0])
    between.sum(axis=1, dtype=np.uint8, out=firsts[1:])
    for earlier, first in pairwise(firsts):
        first += earlier
    for row in range(1, band):
        own = pixels[row::band]
        np.add(pixels[row - 1 :: band][: len(own)], differences[row::band], out=own)
    return pixels.reshape(len(rows), -1, 3)


def _stream_of(data: bytes) -> _Stream | None:
    if not is_plain_png(data) or data[_INTERLACED]:
        return None
    width, height = image_size(data)
    parts = [memoryview(data)[start:end] for kind, start, end in png_chunks(data) if kind == b"IDAT"]
    return _Stream((width, height), parts) if 0 < width * height <= MAX_PIXELS else None


def _inflate_bands(stream: _Stream, box: Box) -> Pixels:
    first, end = box.y0 // BAND_ROWS, math.ceil(box.y1 / BAND_ROWS)
    deflated = b"".join(stream.parts[1:-1][first:end])
    filtered = isal_zlib.decompressobj(wbits=-15).decompress(deflated, (end - first) * BAND_ROWS * stream.row_bytes)
    return _of_bands(_rows(filtered, stream.row_bytes), box.shifted(0, -first * BAND_ROWS))


def _inflate_capture(stream: _Stream) -> Pixels | None:
    height = stream.size[1]
    deflated = b"".join(stream.parts)
    with suppress(isal_zlib.error, deflate.DeflateError, ValueError):  # type: ignore[arg-type]
        if isal_zlib.decompressobj().decompress(deflated[:1000], 1) == bytes([FILTER_UP]):
            # Most of a capture is runs of zeros, which libdeflate writes out far faster than ISA-L.
            rows = _rows(deflate.zlib_decompress(deflated, height * stream.row_bytes), stream.row_bytes)
            if len(rows) == height and (rows[:, 0] == FILTER_UP).all():
                return rows
    return None


def _rows(filtered: bytes | bytearray, row_bytes: int) -> Pixels:
    """Each begins with the number of its filter."""
    return np.frombuffer(filtered, np.uint8).reshape(-1, row_bytes)


def _of_bands(rows: Pixels, box: Box) -> Pixels:
    bands = _in_bands(rows[:, 1 + 3 * box.x0 : 1 + 3 * box.x1])
    # A band's first row is stored as differences from the left.
    firsts = rows[::BAND_ROWS, 1 : 1 + 3 * box.x1].reshape(len(bands), -1, 3)
    bands[:, 0] = np.cumsum(firsts, axis=1, dtype=np.uint8)[:, box.x0 :].reshape(len(bands), -1)
    _add_down(bands)
    return bands.reshape(-1, box.width, 3)[box.y0 : box.y1]


def _in_bands(rows: Pixels) -> Pixels:
    """A copy, with the last band filled up."""
    padded = np.empty((math.ceil(len(rows) / BAND_ROWS) * BAND_ROWS, rows.shape[1]), np.uint8)
    padded[: len(rows)] = rows
    return padded.reshape(-1, BAND_ROWS, rows.shape[1])


def _add_down(bands: Pixels) -> None:
    """All bands at once. NumPy's cumsum would go down one column at a time, which is ten times as slow."""
    for row in range(1, BAND_ROWS):
        bands[:, row] += bands[:, row - 1]
