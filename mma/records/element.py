"""A control or a piece of text on a screen, as an accessibility tree or a set of marks lists it."""

from dataclasses import dataclass

from mma.records.geometry import Box
from mma.records.text import as_utf8


@dataclass(frozen=True, slots=True)
class Element:
    index: int | None
    """The number that an agent acts on it by. None for text in a set of marks, which has none."""

    role: str
    name: str
    box: Box | None
    """None where the source lists it without a position."""

    def as_tuple(self) -> tuple[object, ...]:
        """For hashes, with its texts as UTF-8 can store them."""
        return self.index, as_utf8(self.role), as_utf8(self.name), self.box
