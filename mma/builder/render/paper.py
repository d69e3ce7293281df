"""Where the paper is in a photograph of a document, and where it is least written on."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from mma.imaging import Pixels, size_of
from mma.records import Box, Step

_SHORT_SIDE = 240
_EDGE = 9
_SHADOW = 0.45
_STEP_TOLERANCE = (3, 2, 2)


@dataclass(frozen=True)
class Paper:
    """Maps that are `shrink` times smaller than the image."""

    shrink: float
    mask: NDArray[np.uint8]
    busy: NDArray[np.float32]
    """From 0 for bare paper to 1 for print."""

    width: float
    """In image pixels."""

    light: float
    """How bright the paper is, from 0 to 1."""


def find_paper(pixels: Pixels, step: Step) -> Paper:
    """Find the sheet in a photograph, from the step's words if it has any and otherwise by brightness."""
    shrink = max(1.0, min(size_of(pixels)) / _SHORT_SIDE)
    size = (max(1, round(pixels.shape[1] / shrink)), max(1, round(pixels.shape[0] / shrink)))
    stride = max(1, int(shrink / 2))
    small = np.asarray(cv2.resize(pixels[::stride, ::stride], size, interpolation=cv2.INTER_AREA), np.uint8)
    # Closing wipes out the print and leaves the sheet.
    bare = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((_EDGE, _EDGE), np.uint8))
    sheet = np.asarray(cv2.cvtColor(cv2.GaussianBlur(bare, (3, 3), 0), cv2.COLOR_RGB2LAB), np.uint8)
    boxes = [word.box for word in step.words]
    if not boxes and step.box:
        boxes = [step.box]
    words = [Box(*(round(edge / shrink) for edge in box)).clamped((size[0] - 1, size[1] - 1)) for box in boxes]
    if words:
        mask = _around_words(sheet, words)
        mask[_is_painted_out(small, words)] = 0
    else:
        mask = _brightest_part(sheet)
    if step.outline:
        inside = np.zeros_like(mask)
        cv2.fillPoly(inside, [np.rint(np.array(step.outline) / shrink).astype(np.int32)], 1)
        mask &= inside
    ink = cv2.cvtColor(cv2.subtract(bare, small), cv2.COLOR_RGB2GRAY)
    busy = np.clip((ink.astype(np.float32) - 6) / 40, 0, 1).astype(np.float32)
    for word in words:
        busy[word.slices] = 1
    if not mask.any():
        return Paper(shrink, mask, busy, pixels.shape[1], 1.0)
    widths = mask.sum(axis=1)
    light = float(np.median(bare[mask > 0].max(axis=1))) / 255
    # Ink cannot be read in a deep shadow, and no one stamps on the very edge.
    mask[bare.max(axis=2) < 255 * light * _SHADOW] = 0
    inner = np.asarray(cv2.erode(mask, np.ones((7, 7), np.uint8), borderValue=(0,)), np.uint8)
    return Paper(shrink, inner, busy, float(np.percentile(widths[widths > 0], 75)) * shrink, light)


def _is_painted_out(small: Pixels, words: list[Box]) -> NDArray[np.bool_]:
    """In a photograph, an area of one exact shade that no word lies on was filled in afterwards."""
    flat = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((15, 15), np.uint8)).max(axis=2) == 0
    painted = np.zeros(flat.shape, bool)
    shades = small.sum(axis=2, dtype=np.int32)
    values, counts = np.unique(shades[flat], return_counts=True)
    # Paper that is overexposed is one shade too: pure white.
    for shade in values[(counts > 0.02 * flat.size) & (values < 750)]:
        same = shades == shade
        lies_on_it = [same[word.grown(2).clamped(size_of(small)).slices].mean() > 0.2 for word in words]
        if np.mean(lies_on_it) < 0.3:
            painted |= same & (cv2.dilate((flat & same).astype(np.uint8), np.ones((17, 17), np.uint8)) > 0)
    return painted


def _around_words(sheet: Pixels, words: list[Box]) -> NDArray[np.uint8]:
    """What can be reached from the words without crossing an edge or leaving the paper's colour."""
    seeds = [(int(word.centre[0]), int(word.centre[1])) for word in words]
    colours = np.array([sheet[y, x] for x, y in seeds], np.int16)
    low = np.percentile(colours, 10, axis=0) - (38, 7, 9)
    high = np.percentile(colours, 90, axis=0) + np.array((45, 7, 9))
    reached = np.pad(((sheet < low) | (sheet > high)).any(axis=2).astype(np.uint8), 1, constant_values=1)
    for seed in seeds:
        if not reached[seed[1] + 1, seed[0] + 1]:
            flags = 4 | cv2.FLOODFILL_MASK_ONLY | (2 << 8)
            cv2.floodFill(sheet.copy(), reached, seed, (0,), _STEP_TOLERANCE, _STEP_TOLERANCE, flags)
    mask = (reached[1:-1, 1:-1] == 2).astype(np.uint8)
    if len(words) > 3:
        # A pale table can pass for paper, but paper does not reach far past the sides of its print.
        written = Box.around([word[:2] for word in words] + [word[2:] for word in words])
        slack = round(written.width * 0.07)
        mask[:, : max(0, written.x0 - slack)] = mask[:, written.x1 + slack :] = 0
        cv2.fillConvexPoly(mask, cv2.convexHull(np.array(seeds, np.int32)), 1)
    return np.asarray(cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((_EDGE, _EDGE), np.uint8)), np.uint8)


def _brightest_part(sheet: Pixels) -> NDArray[np.uint8]:
    lightness = np.ascontiguousarray(sheet[..., 0])
    threshold, bright = cv2.threshold(lightness, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    dark = lightness[lightness <= threshold]
    if not dark.size or not bright.any() or lightness[bright > 0].mean() - dark.mean() < 25:  # a scan: all is paper
        return np.ones_like(lightness)
    _, parts, stats, _ = cv2.connectedComponentsWithStats(bright)
    return np.asarray(parts == 1 + stats[1:, cv2.CC_STAT_AREA].argmax(), np.uint8)
