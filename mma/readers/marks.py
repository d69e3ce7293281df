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
_MIN_SCORE = 0.8
_MIN_MARGIN = 0.02
_CORNER_TOLERANCE = 6


def find_mark(pixels: Pixels, number: int) -> Box | None:
    """Return the box of the element with this number, or None unless exactly one is found."""
    colour = np.array(ImageColor.getrgb("#" + _COLOURS[(number - 1) % 10]), np.uint8)
    painted = cv2.inRange(pixels, colour, colour)
    filled = cv2.morphologyEx(painted, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    solid = cv2.morphologyEx(filled, cv2.MORPH_OPEN, np.ones((13, 11), np.uint8))
    labels = [box for box in _components(np.asarray(solid)) if _shows_number(pixels, box, number)]
    if len(labels) != 1:
        return None
    lines = cv2.morphologyEx(cv2.subtract(painted, solid), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    outlines = [box for box in _components(np.asarray(lines)) if _is_outline(np.asarray(painted), box)]
    outlines = [box for box in outlines if _at_corner(labels[0], box)]
    if len(outlines) != 1:
        return None
    x0, y0, x1, y1 = outlines[0]
    return Box(x0, y0, x1 - 1, y1 - 1)


def _components(mask: Pixels) -> list[Box]:
    _, _, stats, _ = cv2.connectedComponentsWithStats(mask)
    boxes = []
    for x, y, width, height, _ in stats[1:].tolist():  # the first component is the background
        if min(width, height) >= 8:
            boxes.append(Box(x, y, x + width, y + height))
    return boxes


def _is_outline(painted: Pixels, box: Box) -> bool:
    area = painted[box.slices] > 0
    sides = [side.mean() for side in (area[:2], area[-2:], area[:, :2], area[:, -2:])]
    return bool(min(sides) >= 0.35 and sum(sides) >= 2.8)


def _at_corner(label: Box, outline: Box) -> bool:
    nearby = label.grown(_CORNER_TOLERANCE)
    return any(nearby.contains((x, y)) for x in (outline.x0, outline.x1) for y in (outline.y0, outline.y1))


def _shows_number(pixels: Pixels, label: Box, number: int) -> bool:
    digits = len(str(number))
    if round((label.width - 5) / _DIGIT_WIDTH) != digits or label.height > 2 * _FONT_SIZE:
        return False
    # The darkest channel separates white digits from every one of the ten colours.
    grey = np.pad(pixels[label.clamped(size_of(pixels)).slices].min(axis=2), 4, mode="edge")
    # The numbers that could be mistaken for this one have its length and its colour, and so its last digit.
    lowest = 10 ** (digits - 1) if digits > 1 else 0
    scores = {}
    for candidate in range(lowest + number % 10, 10**digits, 10):
        scores[candidate] = float(cv2.matchTemplate(grey, _number_template(candidate), cv2.TM_CCOEFF_NORMED).max())
    score = scores.pop(number)
    runner_up = max(scores.values(), default=0)
    return score >= _MIN_SCORE and score - runner_up >= _MIN_MARGIN


@lru_cache(maxsize=1024)
def _number_template(number: int) -> Pixels:
    font = ImageFont.truetype(str(fontpkg.path("Source Code Pro")), _FONT_SIZE)
    font.set_variation_by_axes([600])
    image = Image.new("L", (80, 24))
    ImageDraw.Draw(image).text((2, 0), str(number), fill=255, font=font)
    return np.pad(np.asarray(image.crop(image.getbbox())), 1)
