"""Arithmetic on pixels for the builder and for `mma verify`."""

import hashlib
import io

import numpy as np
from PIL import Image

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


def palette_png(pixels: Pixels) -> bytes:
    """For flat artwork of our own: its 256 commonest colours stay exact, and each other becomes the nearest of them."""
    packed = pixels[..., 0].astype(np.uint32) << 16 | pixels[..., 1].astype(np.uint32) << 8 | pixels[..., 2]
    # Runs of one colour are far fewer than pixels.
    starts = np.flatnonzero(np.diff(packed.ravel(), prepend=1 << 24))
    lengths = np.diff(starts, append=packed.size)
    colours, runs = np.unique(packed.ravel()[starts], return_inverse=True)
    channels = np.stack([colours >> 16, colours >> 8 & 255, colours & 255], axis=1).astype(np.int32)
    palette = channels[np.argsort(-np.bincount(runs, lengths), kind="stable")[:256]]
    nearest = ((palette**2).sum(axis=1) - 2 * channels @ palette.T).argmin(axis=1).astype(np.uint8)
    image, file = Image.fromarray(np.repeat(nearest[runs], lengths).reshape(packed.shape)), io.BytesIO()
    image.putpalette(palette.astype(np.uint8).tobytes())
    image.save(file, "PNG")
    return file.getvalue()
