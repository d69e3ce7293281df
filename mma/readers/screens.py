"""Images that a step refers to, and positions brought into their pixels."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from mma.imaging import Header, read_header
from mma.records import Box, InputError, Point, Screen, Size, Step, Word

MAX_IMAGE_BYTES = 200_000_000
_RETINA_DPI = 144
# Where a point of the stored image, as fractions of its sides, lies once each EXIF orientation is applied.
_UPRIGHT: dict[int, Callable[[float, float], Point]] = {
    5: lambda u, v: (v, u),
    6: lambda u, v: (1 - v, u),
    7: lambda u, v: (1 - v, 1 - u),
    8: lambda u, v: (v, 1 - u),
}


@dataclass(frozen=True, slots=True)
class FileScreen:
    path: Path

    @property
    def name(self) -> str:
        return str(self.path)

    def read(self) -> bytes:
        try:
            if self.path.stat().st_size > MAX_IMAGE_BYTES:
                raise InputError(f"{self.path}: the image is over {MAX_IMAGE_BYTES // 10**6} MB. Scale it down.")
            return self.path.read_bytes()
        except OSError as error:
            raise InputError(f"{self.path}: cannot be read ({error.strerror}). Check its permissions.") from error


@dataclass(frozen=True, slots=True)
class EmbeddedScreen:
    name: str
    data: bytes = field(repr=False)

    def read(self) -> bytes:
        return self.data


def header_of(screen: Screen) -> Header:
    return read_header(screen.read(), screen.name)


def from_fractions(step: Step, whole: int = 1) -> Step:
    """For positions that run from 0 to `whole` on both axes."""
    if step.screen is None or not _positions(step):
        return step
    width, height = header_of(step.screen).size
    return _moved(step, lambda point: (point[0] * width / whole, point[1] * height / whole))


def in_pixels(step: Step, recorded: Size | None, fix: str = "") -> Step:
    """For positions on a screen of the `recorded` size, which is not the image's on a Retina display.

    Where the size is not recorded, `fix` tells the user how to give it.
    """
    if step.screen is None or not _positions(step):
        return step
    header = header_of(step.screen)
    width, height = header.size
    if recorded is None:
        could_be_points = all(x <= width / 2 and y <= height / 2 for x, y in _positions(step))
        if fix and round(header.dpi) == _RETINA_DPI and could_be_points:
            raise InputError(f"{step.screen.name}: a Retina screenshot, so positions may be points or pixels. {fix}")
        return step
    if recorded == header.size:
        return step
    across, down = recorded
    if _same_shape(recorded, header.size):
        return _moved(step, lambda point: (point[0] * width / across, point[1] * height / down))
    if header.orientation in _UPRIGHT and _same_shape(recorded, header.stored_size):
        turn = _UPRIGHT[header.orientation]

        def upright(point: Point) -> Point:
            u, v = turn(point[0] / across, point[1] / down)
            return u * width, v * height

        return _moved(step, upright)
    raise InputError(
        f"{step.screen.name}: the image is {width}x{height}, but its positions are for {across}x{down}. "
        "Use the original image, not a cropped or turned one."
    )


def _same_shape(first: Size, second: Size) -> bool:
    return abs(first[0] * second[1] / (first[1] * second[0]) - 1) < 0.01


def _positions(step: Step) -> list[Point]:
    boxes = [box for box in (step.box, *(word.box for word in step.words)) if box]
    return [(box.x1, box.y1) for box in boxes] + ([step.action.point] if step.action and step.action.point else [])


def _moved(step: Step, move: Callable[[Point], Point]) -> Step:
    def point(old: Point) -> Point:
        x, y = move(old)
        return round(x, 2), round(y, 2)

    def box(old: Box) -> Box:
        return Box.around([point((old.x0, old.y0)), point((old.x1, old.y1))])

    action = step.action
    return replace(
        step,
        action=replace(action, point=point(action.point)) if action and action.point else action,
        box=step.box and box(step.box),
        words=tuple(Word(word.text, box(word.box)) for word in step.words),
        outline=tuple((round(x), round(y)) for x, y in map(point, step.outline)),
    )
