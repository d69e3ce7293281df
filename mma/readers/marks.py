"""The box of a set-of-marks element, recovered from the outline and number that are painted on the screenshot.

Ten colours are shared by all elements, so the colour alone would not do: the number on the label is read too.
Whatever is hidden, merged or ambiguous gives no box.
"""

from functools import lru_cache

import cv2
import fontpkg
import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from mma.imaging import Pixels, size_of
from mma.records import Box

_COLOURS = ("1f77b4", "ff7f0e", "2ca02c", "d62728", "9467bd", "8c564b", "e377c2", "7f7f7f", "bcbd22", "17becf")
_FONT_SIZE = 16
_DIGIT_WIDTH = 9.6
_LEAST_LIKENESS, _LEAST_LEAD = 0.8, 0.02
_REACH = 6


def find_mark(pixels: Pixels, number: int) -> Box | None:
    colour = np.array(ImageColor.getrgb("#" + _COLOURS[(number - 1) % 10]), np.uint8)
    painted = cv2.inRange(pixels, colour, colour)
    filled = cv2.morphologyEx(painted, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    solid = cv2.morphologyEx(filled, cv2.MORPH_OPEN, np.ones((13, 11), np.uint8))
    labels = [box for box in _parts(np.asarray(solid)) if _reads(pixels, box, number)]
    if len(labels) != 1:
        return None
    lines = cv2.morphologyEx(cv2.subtract(painted, solid), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    outlines = [
        box for box in _parts(np.asarray(lines)) if _is_outline(np.asarray(painted), box) and _at_corner(labels[0], box)
    ]
    if len(outlines) != 1:
        return None
    x0, y0, x1, y1 = outlines[0]
    return Box(x0, y0, x1 - 1, y1 - 1)


def _parts(mask: Pixels) -> list[Box]:
    stats = cv2.connectedComponentsWithStats(mask)[2][1:]
    return [Box(x, y, x + width, y + height) for x, y, width, height, _ in stats.tolist() if min(width, height) >= 8]


def _is_outline(painted: Pixels, box: Box) -> bool:
    area = painted[box.slices] > 0
    sides = [side.mean() for side in (area[:2], area[-2:], area[:, :2], area[:, -2:])]
    return bool(min(sides) >= 0.35 and sum(sides) >= 2.8)


def _at_corner(label: Box, outline: Box) -> bool:
    reach = label.grown(_REACH)
    return any(reach.contains((x, y)) for x in (outline.x0, outline.x1) for y in (outline.y0, outline.y1))


def _reads(pixels: Pixels, label: Box, number: int) -> bool:
    digits = len(str(number))
    if round((label.width - 5) / _DIGIT_WIDTH) != digits or label.height > 2 * _FONT_SIZE:
        return False
    # The darkest channel parts white digits from every one of the ten colours.
    ink = np.pad(pixels[label.clamped(size_of(pixels)).slices].min(axis=2), 4, mode="edge")
    rivals = range(number % 10 + (10 ** (digits - 1) if digits > 1 else 0), 10**digits, 10)
    likeness = {rival: float(cv2.matchTemplate(ink, _drawn(rival), cv2.TM_CCOEFF_NORMED).max()) for rival in rivals}
    own = likeness.pop(number)
    return own >= _LEAST_LIKENESS and own - max(likeness.values(), default=0) >= _LEAST_LEAD


@lru_cache(maxsize=1024)
def _drawn(number: int) -> Pixels:
    font = ImageFont.truetype(str(fontpkg.path("Source Code Pro")), _FONT_SIZE)
    font.set_variation_by_axes([600])
    image = Image.new("L", (80, 24))
    ImageDraw.Draw(image).text((2, 0), str(number), fill=255, font=font)
    return np.pad(np.asarray(image.crop(image.getbbox())), 1)
