"""Image files to pixels and back."""

from mma.imaging.decode import Pixels, decode, image_size, is_plain_png, size_of
from mma.imaging.png import BandedPng, encode_png

__all__ = ["BandedPng", "Pixels", "decode", "encode_png", "image_size", "is_plain_png", "size_of"]
