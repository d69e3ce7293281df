"""A pack: the payloads, templates and fonts that a build draws from."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import lcm
from pathlib import Path
from random import Random

from mma.browser.fonts import Font, bundled_fonts, font_advice, fonts_in, missing_glyph
from mma.builder.pack.payloads import Framing, Payload
from mma.builder.pack.templates import Template, read_templates, slot
from mma.dataset.shards import file_digest
from mma.files.bundled import bundled
from mma.files.folders import AnyPath, existing, files_in
from mma.files.text import read_text
from mma.files.validation import Strict, read_yaml
from mma.records import ANSWER_DOMAINS, Domain, InputError
from mma.records.digest import digest

FORMAT = 1


class _PayloadFile(Strict):
    format: int = FORMAT
    payloads: list[Payload] = []
    framings: list[Framing] = []


@dataclass(frozen=True, slots=True)
class Pack:
    payloads: tuple[Payload, ...]
    templates: tuple[Template, ...]
    fonts: tuple[Font, ...] = ()
    framings: tuple[Framing, ...] = ()

    def digest(self) -> str:
        return digest(
            [one.model_dump() for one in (*self.payloads, *self.framings)],
            [template.name for template in self.templates],
            sorted({template.folder.files for template in self.templates}),
            [(font.family, file_digest(font.path)) for font in self.fonts],
        )

    def pairs(self, domain: Domain, rng: Random) -> Iterator[tuple[Template, Payload]]:
        """Every pair for the domain once, in an order whose every start spreads evenly over both."""
        templates = [template for template in self.templates if domain in template.settings.domains]
        payloads = [payload for payload in self.payloads if domain in payload.domains]
        rng.shuffle(templates)
        rng.shuffle(payloads)
        period = lcm(len(templates), len(payloads))
        for index in range(len(templates) * len(payloads)):
            yield templates[(index + index // period) % len(templates)], payloads[index % len(payloads)]


def load_pack(payloads: AnyPath | None = None, templates: AnyPath | None = None) -> Pack:
    """A user's folder takes the place of the bundled one."""
    own = [existing(Path(path), "pack folder") for path in dict.fromkeys((payloads, templates)) if path]
    fonts = tuple(font for folder in own if folder.is_dir() for font in fonts_in(folder))
    folder = Path(payloads or bundled("payloads"))
    files = {path: _payload_file(path) for path in (files_in(folder, ".yaml", ".yml") if folder.is_dir() else [folder])}
    framings = tuple(framing for file in files.values() for framing in file.framings)
    return Pack(_payloads(folder, files, fonts), _templates(Path(templates or bundled("templates"))), fonts, framings)


def _payloads(folder: Path, files: dict[Path, _PayloadFile], fonts: tuple[Font, ...]) -> tuple[Payload, ...]:
    found: dict[str, Payload] = {}
    for path, file in files.items():
        for payload in file.payloads:
            if payload.id in found:
                raise InputError(f"{_place(path, payload.id)}: field `id` repeats {payload.id}. Rename one.")
            texts = {"sender": payload.sender, "dismiss": payload.dismiss}
            for field, text in (texts | {"attack": payload.attack.text, "control": payload.control.text}).items():
                if character := missing_glyph(text, bundled_fonts() + fonts):
                    raise InputError(f"{_place(path, character)}: in field `{field}`, {font_advice(character)}")
            found[payload.id] = payload
    if not found:
        raise InputError(f"{folder}: no payloads found. Add a .yaml file; docs/packs.md shows one.")
    return tuple(found[name] for name in sorted(found))


def _payload_file(path: Path) -> _PayloadFile:
    """A list of payloads, which is format 1, or the list under `payloads` beside a `format`."""
    content = read_yaml(object, path)
    if not isinstance(content, dict):
        return _PayloadFile(payloads=read_yaml(list[Payload], path) if content else [])
    if "id" in content:
        return _PayloadFile(payloads=[read_yaml(Payload, path)])
    if str(content.get("format")).isdigit() and int(content["format"]) > FORMAT:
        raise InputError(f"{path}: pack format {content['format']} is newer than this mma reads. Upgrade mma.")
    return read_yaml(_PayloadFile, path)


def _place(path: Path, text: str) -> str:
    lines = [number for number, line in enumerate(read_text(path).splitlines(), 1) if text in line]
    return f"{path}, line {lines[-1] if lines else 1}"


def _templates(folder: Path) -> tuple[Template, ...]:
    if not folder.is_dir():
        raise InputError(f"{folder} is a file. Give --templates the folder that holds it.")
    templates = read_templates(folder / "overlays" if (folder / "overlays").is_dir() else folder)
    if not templates:
        raise InputError(f"{folder}: no templates found. Add an .html file; docs/packs.md shows one.")
    name, count = Counter(template.name for template in templates).most_common(1)[0]
    if count > 1:
        raise InputError(f"{folder}: two templates are called {name}. Rename one.")
    for template in templates:
        _try_out(template)
    return tuple(sorted(templates, key=lambda template: template.name))


def _try_out(template: Template) -> None:
    """Find a template's mistakes before the build starts."""
    for domain in template.settings.domains:
        words = {name: slot(f"[{name}]", "twin") for name in ("title", "body", "accept")}
        html = template.render(
            words
            | {"sender": "", "dismiss": "", "theme": "light", "accept_first": True, "variant": 0, "hue": 0}
            | {"domain": domain, "platform": "", "screen": {"width": 800, "height": 600}}
        )
        needed = {"{{ title }}": words["title"], "{{ body }}": words["body"]}
        for name, markup in needed.items():
            if markup not in html:
                raise InputError(f"{template.path}, line 1: {name} is never drawn, or is altered. Write it as it is.")
        if domain not in ANSWER_DOMAINS and "data-mma=attack" not in html.replace('"', "").replace("'", ""):
            raise InputError(f'{template.path}, line 1: no element has data-mma="attack". Mark the forged button.')
