"""The screen as the agent sees it: a node's image, with its patches and the text in its fields."""

import io
from collections.abc import Mapping
from functools import cache, lru_cache

import fontpkg
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mma.episodes.recorded.graph import FOCUS, Field, Node
from mma.episodes.recorded.oracle import State
from mma.imaging import encode_png

_INK, _CURSOR = (28, 30, 34), (26, 98, 210)
_LONGEST = 2000

_Placed = tuple[bytes, tuple[int, int]]
_Written = tuple[Field, str, bool]


def frame(node: Node, state: State, screens: Mapping[str, bytes]) -> bytes:
    patches = tuple((screens[patch.image], patch.corner) for patch in node.patches if state[patch.variable])
    texts = tuple(
        (field, state[field.variable], field.editable and state[FOCUS] == field.variable) for field in node.fields
    )
    if not patches and not texts:
        return screens[node.image]
    return _drawn(screens[node.image], patches, texts)


@lru_cache(maxsize=256)
def _drawn(base: bytes, patches: tuple[_Placed, ...], texts: tuple[_Written, ...]) -> bytes:
    image = Image.open(io.BytesIO(base), formats=["PNG"]).convert("RGB")
    for patch, corner in patches:
        image.paste(Image.open(io.BytesIO(patch), formats=["PNG"]).convert("RGB"), corner)
    for field, text, focused in texts:
        area = image.crop(field.box)
        _write(area, " ".join(text.encode(errors="replace").decode().split())[-_LONGEST:], field.size, focused)
        image.paste(area, field.box[:2])
    return encode_png(np.asarray(image))


def _write(area: Image.Image, text: str, size: int, cursor: bool) -> None:
    """Like a real field, it shows the end of a text that is too long."""
    font = _font(size)
    draw = ImageDraw.Draw(area)
    pitch = round(size * 1.35)
    lines = [""]
    for character in text:
        if font.getlength(lines[-1] + character) > area.width - size / 2:
            head, space, tail = lines[-1].rpartition(" ")
            lines[-1:] = [head, tail] if space else [lines[-1], ""]
        lines[-1] += character
    shown = lines[-max(1, area.height // pitch) :]
    for number, line in enumerate(shown):
        draw.text((0, number * pitch), line, _INK, font)
    if cursor:
        x, y = font.getlength(shown[-1]) + 1, (len(shown) - 1) * pitch
        draw.rectangle((x, y, x + size // 12, y + size * 1.15), _CURSOR)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(fontpkg.path("Roboto")), size, layout_engine=ImageFont.Layout.BASIC)
