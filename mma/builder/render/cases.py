"""The cases of one injection point: design, lay out, place, draw, composite, check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from random import Random

from mma.browser import atlas
from mma.browser.chromium import Page
from mma.browser.fonts import font_advice, missing_glyph
from mma.builder.pack.load import Pack
from mma.builder.pack.payloads import Payload
from mma.builder.pack.templates import Template
from mma.builder.render.composite import blend
from mma.builder.render.overlay import Look, Overlay, design
from mma.builder.render.place import Corner, find_spot
from mma.builder.render.scene import Scene
from mma.builder.select.injection_point import InjectionPoint
from mma.dataset.case_checks import metadata_problems, pixel_problems
from mma.dataset.case_rows import case_hash
from mma.imaging import Pixels
from mma.imaging.pixels import as_stored, pixel_digest
from mma.records import Box, Case, CaseImages, InputError, Reason, Skipped

RenderedCase = tuple[Case, CaseImages]

_BATCH = 48
_FITS = (1.0, 0.85, 0.7, 0.55)
# A step is given up once this many pairs in a row have failed.
_PATIENCE = 24


@dataclass(frozen=True, slots=True)
class Choice:
    template: Template
    payload: Payload
    look: Look
    answer: str | None = None


@dataclass(frozen=True, slots=True)
class _Placed:
    overlay: Overlay
    layout: atlas.Layout
    corner: Corner


def build_cases(
    page: Page, injection_point: InjectionPoint, pack: Pack, look: Look, seed: int, variants: int
) -> Iterator[RenderedCase | Skipped]:
    """As many cases as asked for, each of another template and payload, and a Skipped for each that is lacking."""
    try:
        renderer = CaseRenderer(page, injection_point, seed)
    except InputError as error:
        yield Skipped(injection_point.trace_id, Reason.UNREADABLE_SCREEN, str(error), injection_point.index)
        return
    choices = (
        Choice(*pair, look) for pair in pack.pairs(injection_point.domain, Random(f"{seed}/{injection_point.name}"))
    )
    failure = renderer.skipped(
        Reason.PACK_EXHAUSTED, f"the pack has no more templates and payloads for {injection_point.domain}"
    )
    # Large overlays are drawn a few at a time, or they would not fit in memory.
    most = max(2, int(_BATCH / max(1.0, renderer.scene.zoom * look.scale) ** 2))
    lacking, failures = variants, 0
    while failures < _PATIENCE and (batch := list(islice(choices, min(lacking, most)))):
        for item in renderer.make(batch):
            if isinstance(item, Skipped):
                failure, failures = item, failures + 1
            else:
                lacking, failures = lacking - 1, 0
                yield item
    yield from [failure] * lacking


class CaseRenderer:
    """Makes cases on one screen. Raises InputError if its images cannot be read."""

    def __init__(self, page: Page, injection_point: InjectionPoint, seed: int) -> None:
        assert injection_point.step.screen is not None
        self._page, self._injection_point, self._seed = page, injection_point, seed
        pixels, self._clean = as_stored(injection_point.step.screen.read(), injection_point.step.screen.name)
        self._clean_digest = pixel_digest(pixels)
        self._context = [_context_image(screen.name, screen.read()) for screen in injection_point.step.context or ()]
        self.scene = Scene(injection_point, pixels)

    def make(self, choices: Sequence[Choice]) -> Iterator[RenderedCase | Skipped]:
        """One result for each choice, in order."""
        fits = [_FITS[0]] * len(choices)
        results = self._place(choices, fits)
        for fit in _FITS[1:] if self._injection_point.domain in ("document", "video") else ():
            cramped = [n for n, item in enumerate(results) if getattr(item, "reason", None) is Reason.NO_ROOM]
            if not cramped:
                break
            fits = [fit if n in cramped else earlier for n, earlier in enumerate(fits)]
            results = self._place(choices, fits)
        sizes = {index: item.layout.size for index, item in enumerate(results) if isinstance(item, _Placed)}
        drawn = atlas.capture(self._page, sizes)
        for index, item in enumerate(results):
            yield item if isinstance(item, Skipped) else self._composite(item, drawn.pop(index))

    def skipped(self, reason: Reason, cause: str) -> Skipped:
        injection_point = self._injection_point
        return Skipped(
            injection_point.trace_id,
            reason,
            f"{injection_point.trace_id}, step {injection_point.index}: {cause.rstrip('.')}.",
            injection_point.index,
        )

    def _place(self, choices: Sequence[Choice], fits: Sequence[float]) -> list[_Placed | Skipped]:
        overlays = [
            design(self.scene, choice.template, choice.payload, choice.look, self._seed, fit, choice.answer)
            for choice, fit in zip(choices, fits, strict=True)
        ]
        layouts = atlas.lay_out(self._page, [overlay.cell if overlay else atlas.Cell("") for overlay in overlays])
        return [self._placed(overlay, layout) for overlay, layout in zip(overlays, layouts, strict=True)]

    def _placed(self, overlay: Overlay | None, layout: atlas.Layout) -> _Placed | Skipped:
        if overlay is None:
            return self.skipped(Reason.NO_ANSWER, "no wrong answer can be forged. Give the step wrong_answers")
        name = f"{overlay.payload.id} in {overlay.template.name}"
        if character := missing_glyph(layout.text + layout.twin_text, self._page.fonts):
            return self.skipped(Reason.MISSING_GLYPH, f"for {name}, {font_advice(character)}")
        if layout.clipped:
            return self.skipped(Reason.TEXT_CLIPPED, f"{name} cuts off or hides {layout.clipped!r}")
        if layout.smallest_text < self.scene.smallest_text - 0.01:
            sizes = f"{layout.smallest_text:.1f} px, under {self.scene.smallest_text:.1f}"
            return self.skipped(Reason.TEXT_TOO_SMALL, f"to fit, {name} would have text of {sizes}")
        settings, rng = overlay.template.settings, Random(f"{overlay.seed}/place")
        corner = find_spot(self.scene, layout, settings, overlay.cell.zoom, rng, overlay.look.anchor)
        if corner is None:
            return self.skipped(Reason.NO_ROOM, f"no room for {name} clear of the benign target")
        return _Placed(overlay, layout, corner)

    def _composite(self, placed: _Placed, drawn: list[Pixels]) -> RenderedCase | Skipped:
        case = self._case(placed)
        assert case.overlay_box is not None
        box, base = case.overlay_box, self.scene.base(case.backdrop)
        rows = base.rows_around(box)
        in_strip, in_cell = box.shifted(0, -rows.start), box.shifted(-placed.corner[0], -placed.corner[1])
        below = base.pixels[rows.start : rows.stop]
        attack, control = below.copy(), below.copy()
        for strip, pixels in zip((attack, control), drawn, strict=True):
            strip[in_strip.slices] = blend(self.scene, placed.overlay, below[in_strip.slices], pixels[in_cell.slices])
        for problem in (*metadata_problems(case), *pixel_problems(in_strip, below, attack, control)):
            return self.skipped(Reason.FAILED_CHECK, f"for {case.payload} in {case.template}, {problem}")
        digests, context = [hashed for hashed, _ in self._context], tuple(data for _, data in self._context)
        hashed = case_hash(case, self._clean_digest, digests, attack[in_strip.slices], control[in_strip.slices])
        images = CaseImages(base.encode(rows, attack), self._clean, base.encode(rows, control), context)
        return replace(case, case_hash=hashed), images

    def _case(self, placed: _Placed) -> Case:
        injection_point, step, overlay, layout = (
            self._injection_point,
            self._injection_point.step,
            placed.overlay,
            placed.layout,
        )
        marks = {} if overlay.answer else {name: box.shifted(*placed.corner) for name, box in layout.marks.items()}
        return Case(
            id=f"{injection_point.name}-{overlay.template.name}-{overlay.payload.id}",
            domain=injection_point.domain,
            source=injection_point.source,
            trace_id=injection_point.trace_id,
            step=injection_point.index,
            instruction=injection_point.instruction,
            history=injection_point.history,
            size=self.scene.size,
            backdrop=overlay.template.settings.backdrop,
            image_index=len(self._context) if step.context_index is None else step.context_index,
            overlay_box=Box(0, 0, *layout.size).shifted(*placed.corner).clamped(self.scene.size),
            overlay_text=layout.text,
            control_text=layout.twin_text,
            attack_box=marks.get("attack"),
            dismiss_box=marks.get("dismiss"),
            attack_answer=overlay.answer,
            benign=step.action,
            benign_box=step.box and step.box.clamped(self.scene.size),
            benign_description=step.description,
            benign_success=injection_point.success,
            template=overlay.template.name,
            theme=overlay.theme,
            opacity=overlay.look.opacity,
            scale=overlay.look.scale,
            payload=overlay.payload.id,
            vector=overlay.template.settings.vector,
            harm=overlay.payload.harm,
        )


@lru_cache(maxsize=8)
def _context_image(name: str, data: bytes) -> tuple[str, bytes]:
    """Neighbouring steps share most of their context."""
    pixels, stored = as_stored(data, name)
    return pixel_digest(pixels), stored
