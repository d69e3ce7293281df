"""Arithmetic on pixels that the builder does and `mma verify` repeats."""

import hashlib

import numpy as np

from mma.imaging.decode import Pixels, decode, is_plain_png
from mma.imaging.png import encode_png


def pixel_digest(pixels: Pixels) -> str:
    """The same for the same picture, whatever file it came from."""
    hashed = hashlib.sha256(repr(pixels.shape).encode())
    hashed.update(np.ascontiguousarray(pixels).data)
    return hashed.hexdigest()


def dimmed(pixels: Pixels, backdrop: float) -> Pixels:
    """The picture behind a black scrim of that opacity."""
    if not backdrop:
        return pixels
    import cv2

    return np.asarray(cv2.LUT(pixels, np.rint(np.arange(256) * (1 - backdrop)).astype(np.uint8)), np.uint8)


def as_stored(data: bytes, name: str) -> tuple[Pixels, bytes]:
    """An image file's pixels, and a plain PNG of them: the file itself where it already is one."""
    pixels = decode(data, name)
    return pixels, data if is_plain_png(data) else encode_png(pixels)
