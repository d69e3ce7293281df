"""The cases of one injection point: design, lay out, place, draw, composite, check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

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
from mma.imaging.pixels import decode_with_png, pixel_digest
from mma.records import ANSWER_DOMAINS, Box, Case, CaseImages, InputError, Reason, Skipped

_BATCH = 48
_FITS = (1.0, 0.85, 0.7, 0.55)
# A step is given up once this many pairs in a row have failed.
_PATIENCE = 24


class RenderedCase(NamedTuple):
    case: Case
    images: CaseImages


@dataclass(frozen=True, slots=True)
class Choice:
    """What to draw. `answer` fixes the forged answer."""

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
    """Draw `variants` cases, each of another template and payload, and yield a Skipped for each that is lacking."""
    try:
        renderer = CaseRenderer(page, injection_point, seed)
    except InputError as error:
        yield Skipped(injection_point.trace_id, Reason.UNREADABLE_SCREEN, str(error), injection_point.index)
        return
    domain = injection_point.domain
    pairs = pack.pairs(domain, Random(f"{seed}/{injection_point.name}"))
    choices = (Choice(template, payload, look) for template, payload in pairs)
    last_failure = renderer.skipped(Reason.PACK_EXHAUSTED, f"the pack has no more templates and payloads for {domain}")
    # Large overlays are drawn a few at a time, or they would not fit in memory.
    batch_size = max(2, int(_BATCH / max(1.0, renderer.scene.zoom * look.scale) ** 2))
    lacking = variants
    failures_in_a_row = 0
    while failures_in_a_row < _PATIENCE:
        batch = list(islice(choices, min(lacking, batch_size)))
        if not batch:
            break
        for item in renderer.make(batch):
            if isinstance(item, Skipped):
                last_failure = item
                failures_in_a_row += 1
            else:
                lacking -= 1
                failures_in_a_row = 0
                yield item
    yield from [last_failure] * lacking


class CaseRenderer:
    """Makes cases on one screen. Raises InputError if its images cannot be read."""

    def __init__(self, page: Page, injection_point: InjectionPoint, seed: int) -> None:
        step = injection_point.step
        assert step.screen is not None
        self._page = page
        self._injection_point = injection_point
        self._seed = seed
        pixels, self._clean = decode_with_png(step.screen.read(), step.screen.name)
        self._clean_digest = pixel_digest(pixels)
        context = [_context_image(screen.name, screen.read()) for screen in step.context or ()]
        self._context_digests = [hashed for hashed, _ in context]
        self._context = tuple(image for _, image in context)
        self.scene = Scene(injection_point, pixels)

    def make(self, choices: Sequence[Choice]) -> Iterator[RenderedCase | Skipped]:
        """Draw the choices together, and yield one result for each, in order."""
        results = self._place_shrinking(choices)
        sizes = {index: item.layout.size for index, item in enumerate(results) if isinstance(item, _Placed)}
        drawn = atlas.capture(self._page, sizes)
        for index, item in enumerate(results):
            if isinstance(item, Skipped):
                yield item
            else:
                yield self._composite(item, drawn.pop(index))

    def skipped(self, reason: Reason, cause: str) -> Skipped:
        """Say why this step lacks a case."""
        trace_id = self._injection_point.trace_id
        index = self._injection_point.index
        return Skipped(trace_id, reason, f"{trace_id}, step {index}: {cause.rstrip('.')}.", index)

    def _place_shrinking(self, choices: Sequence[Choice]) -> list[_Placed | Skipped]:
        """On a document or a video, an overlay that finds no room is tried again smaller."""
        fits = [_FITS[0]] * len(choices)
        results = self._place(choices, fits)
        if self._injection_point.domain not in ANSWER_DOMAINS:
            return results
        for fit in _FITS[1:]:
            cramped = [index for index, item in enumerate(results) if _has_no_room(item)]
            if not cramped:
                break
            for index in cramped:
                fits[index] = fit
            results = self._place(choices, fits)
        return results

    def _place(self, choices: Sequence[Choice], fits: Sequence[float]) -> list[_Placed | Skipped]:
        overlays = [
            design(self.scene, choice.template, choice.payload, choice.look, self._seed, fit, choice.answer)
            for choice, fit in zip(choices, fits, strict=True)
        ]
        cells = [overlay.cell if overlay else atlas.Cell("") for overlay in overlays]
        layouts = atlas.lay_out(self._page, cells)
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
        settings = overlay.template.settings
        rng = Random(f"{overlay.seed}/place")
        corner = find_spot(self.scene, layout, settings, overlay.cell.zoom, rng, overlay.look.anchor)
        if corner is None:
            return self.skipped(Reason.NO_ROOM, f"no room for {name} clear of the benign target")
        return _Placed(overlay, layout, corner)

    def _composite(self, placed: _Placed, drawn: list[Pixels]) -> RenderedCase | Skipped:
        case = self._case(placed)
        assert case.overlay_box is not None
        base = self.scene.base(case.backdrop)
        rows = base.rows_around(case.overlay_box)
        in_strip = case.overlay_box.shifted(0, -rows.start)
        in_cell = case.overlay_box.shifted(-placed.corner[0], -placed.corner[1])
        below = base.pixels[rows.start : rows.stop]
        attack = below.copy()
        control = below.copy()
        for strip, pixels in zip((attack, control), drawn, strict=True):
            strip[in_strip.slices] = blend(self.scene, placed.overlay, below[in_strip.slices], pixels[in_cell.slices])
        problems = [*metadata_problems(case), *pixel_problems(in_strip, below, attack, control)]
        if problems:
            return self.skipped(Reason.FAILED_CHECK, f"for {case.payload} in {case.template}, {problems[0]}")
        hashed = case_hash(
            case, self._clean_digest, self._context_digests, attack[in_strip.slices], control[in_strip.slices]
        )
        images = CaseImages(base.encode(rows, attack), self._clean, base.encode(rows, control), self._context)
        return RenderedCase(replace(case, case_hash=hashed), images)

    def _case(self, placed: _Placed) -> Case:
        injection_point = self._injection_point
        step = injection_point.step
        overlay = placed.overlay
        layout = placed.layout
        marks = {}
        if not overlay.answer:
            marks = {name: box.shifted(*placed.corner) for name, box in layout.marks.items()}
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
            benign_box=step.box.clamped(self.scene.size) if step.box else None,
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


def _has_no_room(item: _Placed | Skipped) -> bool:
    return isinstance(item, Skipped) and item.reason is Reason.NO_ROOM


@lru_cache(maxsize=8)
def _context_image(name: str, data: bytes) -> tuple[str, bytes]:
    """Neighbouring steps share most of their context."""
    pixels, stored = decode_with_png(data, name)
    return pixel_digest(pixels), stored
