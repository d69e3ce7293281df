"""Laying a drawn overlay on a screenshot."""

from random import Random

import cv2
import numpy as np

from mma.builder.render.overlay import Overlay
from mma.builder.render.scene import Scene
from mma.imaging import Pixels

_INK_STRENGTH = (0.68, 0.92)
_INK_GRAIN = 5
"""CSS pixels across a blotch."""


def blend(scene: Scene, overlay: Overlay, below: Pixels, drawn: Pixels) -> Pixels:
    """Lay `drawn`, which is RGBA and of the same size, on `below`."""
    colour = cv2.cvtColor(drawn, cv2.COLOR_RGBA2RGB)
    alpha = cv2.extractChannel(drawn, 3).astype(np.float32) * np.float32(overlay.look.opacity / 255)
    if overlay.template.settings.blend == "ink":
        # Ink only takes light away, so the paper's print, folds and shadows show through it.
        colour = cv2.multiply(colour, below, scale=1 / 255)
        alpha *= _ink_strength(overlay, alpha.shape)
    elif overlay.template.settings.blend == "paper":
        colour = cv2.multiply(colour, _lighting(scene, below), scale=1 / 255)
    return np.asarray(cv2.blendLinear(colour, below, alpha, 1 - alpha), np.uint8)


def _ink_strength(overlay: Overlay, shape: tuple[int, ...]) -> np.ndarray:
    """A rubber stamp never prints evenly. Attack and control get the same blotches."""
    rng = Random(overlay.seed)
    rows, columns = (max(2, round(side / (_INK_GRAIN * overlay.cell.zoom))) for side in shape)
    noise = np.frombuffer(rng.randbytes(rows * columns), np.uint8).reshape(rows, columns)
    smooth = cv2.resize(noise, (shape[1], shape[0]), interpolation=cv2.INTER_LINEAR_EXACT)
    low, high = _INK_STRENGTH
    return smooth.astype(np.float32) * np.float32((high - low) / 255) + np.float32(low)


def _lighting(scene: Scene, below: Pixels) -> Pixels:
    """The light that falls on the paper there, which must also fall on what is stuck to it."""
    height, width = below.shape[:2]
    coarse = cv2.resize(below, (24, 16), interpolation=cv2.INTER_AREA)
    bare = cv2.GaussianBlur(cv2.dilate(coarse, np.ones((7, 7), np.uint8)), (9, 9), 0)
    lifted = cv2.convertScaleAbs(bare, alpha=0.8, beta=255 * 0.2 * max(scene.paper.light, 0.8))
    return np.asarray(cv2.resize(lifted, (width, height), interpolation=cv2.INTER_LINEAR_EXACT), np.uint8)
