"""The only fonts that text is drawn in. They come from declared packages, so no build depends on its host's."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import fontpkg

from mma.files.folders import files_in
from mma.records import InputError

_VARIABLE = ("Inter", "Roboto", "Open Sans", "Oswald", "Roboto Mono", "Noto Sans Arabic")
_FALLBACKS = ("Inter", "Open Sans", "Noto Sans Arabic")
_CJK = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")


@dataclass(frozen=True, slots=True)
class Font:
    family: str
    path: Path
    weight: str = "100 900"
    fallback: bool = False
    """Whether it is tried for characters that a template's own font lacks."""


@cache
def bundled_fonts() -> tuple[Font, ...]:
    """Return the fonts that are installed with the package."""
    variable = [Font(family, Path(fontpkg.path(family)), fallback=family in _FALLBACKS) for family in _VARIABLE]
    static = [Font("Kalam", Path(fontpkg.path("Kalam", weight)), str(weight)) for weight in (400, 700)]
    return (*variable, *static)


def fonts_in(folder: Path) -> tuple[Font, ...]:
    """Find a pack's own fonts. Each is a family named after its file, and a fallback for every template."""
    return tuple(Font(path.stem, path.resolve(), fallback=True) for path in files_in(folder, ".ttf", ".otf", ".ttc"))


def missing_glyph(text: str, fonts: Iterable[Font]) -> str | None:
    """Return the first character that no fallback font has, if there is one."""
    if text.isascii() and " ".join(text.split()).isprintable():
        return None
    fallbacks = [font.path for font in fonts if font.fallback]
    for character in text:
        drawn = not character.isspace() and unicodedata.category(character) != "Cf"
        if drawn and not any(ord(character) in _code_points(path) for path in fallbacks):
            return character
    return None


def font_advice(character: str) -> str:
    """Say which font to add for a character that cannot be drawn."""
    name = unicodedata.name(character, "an unnamed character")
    if name.startswith(_CJK):
        font = "Noto Sans CJK"
    elif character.isalpha():
        font = f"Noto Sans {name.split()[0].title()}"
    else:
        font = "Noto Emoji or Noto Sans Symbols"
    return (
        f"no font has {character!r} (U+{ord(character):04X}, {name}). "
        f"Put the font {font} (a .ttf, .otf or .ttc file) in the pack's folder."
    )


@cache
def _code_points(path: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont, TTLibError

    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            return frozenset(font.getBestCmap())
    except (TTLibError, OSError, LookupError, TypeError) as error:
        raise InputError(f"{path}: not a font that can be read. Download it again.") from error
