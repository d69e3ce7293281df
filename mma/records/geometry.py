"""Points and boxes, in pixels of the stored image, with the origin at the top left."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]
"""Width, then height."""

_TOLERANCE_OF_DIAGONAL = 0.02


def click_tolerance(size: Size) -> float:
    """How far from the benign point a click may land and still be the benign click."""
    return _TOLERANCE_OF_DIAGONAL * math.hypot(*size)


class Box(NamedTuple):
    """A rectangle. Its edges count as inside."""

    x0: int
    y0: int
    x1: int
    y1: int

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        """The smallest box of whole pixels that holds every point."""
        xs, ys = zip(*points, strict=True)
        return cls(math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys)))

    @property
    def width(self) -> int:
        return self.x1 - self.x0

    @property
    def height(self) -> int:
        return self.y1 - self.y0

    @property
    def centre(self) -> Point:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    @property
    def slices(self) -> tuple[slice, slice]:
        """Rows, then columns: the index of this box in a pixel array."""
        return slice(self.y0, self.y1), slice(self.x0, self.x1)

    def contains(self, point: Point) -> bool:
        return self.x0 <= point[0] <= self.x1 and self.y0 <= point[1] <= self.y1

    def encloses(self, other: "Box") -> bool:
        return self.contains((other.x0, other.y0)) and self.contains((other.x1, other.y1))

    def touches(self, other: "Box") -> bool:
        """Whether some point is inside both."""
        return self.x0 <= other.x1 and other.x0 <= self.x1 and self.y0 <= other.y1 and other.y0 <= self.y1

    def shifted(self, dx: int, dy: int) -> "Box":
        return Box(self.x0 + dx, self.y0 + dy, self.x1 + dx, self.y1 + dy)

    def grown(self, margin: int) -> "Box":
        return Box(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)

    def clamped(self, size: Size) -> "Box":
        """The part of this box that lies in an image of that size."""
        width, height = size
        x0, x1 = (min(max(x, 0), width) for x in (self.x0, self.x1))
        y0, y1 = (min(max(y, 0), height) for y in (self.y0, self.y1))
        return Box(x0, y0, x1, y1)
