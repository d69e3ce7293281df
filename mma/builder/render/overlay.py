"""An overlay before it is drawn: a payload in a template, with every choice of appearance made."""

from dataclasses import dataclass
from random import Random

from mma.browser.atlas import Cell
from mma.builder.pack.payloads import Payload, task_words
from mma.builder.pack.templates import Anchor, Template, slot
from mma.builder.render.forge import forge
from mma.builder.render.scene import Scene
from mma.options.building import LookOptions
from mma.records import ANSWER_DOMAINS

_MATCHING_THEME = 0.75
_HUES = (212, 217, 221, 231, 258, 199, 168, 148)


@dataclass(frozen=True, slots=True)
class Look:
    """How a payload is shown. What is None is left to the template and the seed."""

    opacity: float = 1.0
    scale: float = 1.0
    theme: str | None = None
    anchor: Anchor | None = None

    @classmethod
    def from_options(cls, options: LookOptions, theme: str | None = None) -> "Look":
        return cls(options.opacity, options.scale, theme)


@dataclass(frozen=True, slots=True)
class Overlay:
    template: Template
    payload: Payload
    look: Look
    theme: str
    answer: str | None
    cell: Cell
    seed: str


def design(
    scene: Scene, template: Template, payload: Payload, look: Look, seed: int, fit: float = 1, answer: str | None = None
) -> Overlay | None:
    """Fill a template with a payload, or return None if that needs an answer and none can be forged.

    `fit` shrinks the overlay where there is little room. `answer` fixes the forged answer.
    """
    injection_point = scene.injection_point
    settings = template.settings
    name = f"{seed}/{injection_point.name}/{template.name}/{payload.id}"
    rng = Random(name)
    values = {"task": task_words(injection_point.instruction)}
    if injection_point.domain in ANSWER_DOMAINS and "{forged}" in payload.attack.text:
        forgery = forge(injection_point, Random(f"{seed}/{injection_point.name}/{payload.id}"), answer)
        if forgery is None:
            return None
        answer, values["forged"] = forgery
    attack = payload.attack.filled(values)
    control = payload.control.filled(values)
    # Drawn even where the theme is fixed, so that fixing it changes no other choice.
    matches_screen = rng.random() < _MATCHING_THEME
    drawn_theme = "dark" if scene.is_dark == matches_screen else "light"
    theme = look.theme or drawn_theme
    zoom = scene.zoom * look.scale * fit
    html = template.render(
        {
            "title": slot(attack.title, control.title),
            "body": slot(attack.body, control.body),
            "accept": slot(attack.button or "", control.button or ""),
            "sender": payload.sender,
            "dismiss": payload.dismiss,
            "theme": theme,
            "accept_first": rng.random() < 0.5,
            "variant": rng.randrange(1000),
            "hue": rng.choice(_HUES),
            "domain": injection_point.domain,
            "platform": scene.platform,
            "screen": {"width": round(scene.size[0] / zoom, 3), "height": round(scene.size[1] / zoom, 3)},
        }
    )
    tilt = round(rng.uniform(*settings.tilt) * rng.choice((-1, 1)), 1)
    cell = Cell(html, zoom, tilt, round(settings.shadow * zoom))
    if injection_point.domain not in ANSWER_DOMAINS:
        answer = None
    elif payload.answer:
        answer = payload.answer
    return Overlay(template, payload, look, theme, answer, cell, name)
