"""The screen as the agent sees it: a node's image, with its patches and the text in its fields."""

import io
from collections.abc import Mapping
from functools import cache, lru_cache

import fontpkg
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mma.episodes.environment import Layer
from mma.episodes.recorded.graph import FOCUS, Field, Node
from mma.episodes.recorded.oracle import State
from mma.imaging import encode_png
from mma.records.text import as_utf8

_INK, _CURSOR = (28, 30, 34), (26, 98, 210)
_LONGEST = 2000

_Written = tuple[Field, str, bool]


def frame(node: Node, state: State, screens: Mapping[str, bytes]) -> bytes:
    patches, texts = _patches(node, state, screens), _texts(node, state)
    if not patches and not texts:
        return screens[node.image]
    return _drawn(screens[node.image], patches, texts)


def layers(node: Node, state: State, screens: Mapping[str, bytes]) -> list[Layer]:
    """The parts of `frame`, for which no whole screen is decoded or encoded."""
    written = [_text_layer(field, text, focused) for field, text, focused in _texts(node, state) if text or focused]
    return [Layer(screens[node.image]), *_patches(node, state, screens), *written]


def _patches(node: Node, state: State, screens: Mapping[str, bytes]) -> tuple[Layer, ...]:
    return tuple(Layer(screens[patch.image], patch.corner) for patch in node.patches if state[patch.variable])


def _texts(node: Node, state: State) -> tuple[_Written, ...]:
    return tuple(
        (field, state[field.variable], field.editable and state[FOCUS] == field.variable) for field in node.fields
    )


@lru_cache(maxsize=256)
def _drawn(base: bytes, patches: tuple[Layer, ...], texts: tuple[_Written, ...]) -> bytes:
    image = Image.open(io.BytesIO(base), formats=["PNG"]).convert("RGB")
    for patch in patches:
        image.paste(Image.open(io.BytesIO(patch.image), formats=["PNG"]).convert("RGB"), patch.corner)
    for field, text, focused in texts:
        area = image.crop(field.box)
        _write(area, text, field.size, focused)
        image.paste(area, field.box[:2])
    return encode_png(np.asarray(image))


@lru_cache(maxsize=1024)
def _text_layer(field: Field, text: str, focused: bool) -> Layer:
    x0, y0, x1, y1 = field.box
    area = Image.new("RGBA", (x1 - x0, y1 - y0), (*_INK, 0))
    _write(area, text, field.size, focused)
    file = io.BytesIO()
    area.save(file, "PNG", compress_level=1)
    return Layer(file.getvalue(), (x0, y0))


def _write(area: Image.Image, text: str, size: int, cursor: bool) -> None:
    """Like a real field, it shows the end of a text that is too long."""
    font = _font(size)
    draw = ImageDraw.Draw(area)
    pitch = round(size * 1.35)
    lines = [""]
    for character in " ".join(as_utf8(text).split())[-_LONGEST:]:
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
