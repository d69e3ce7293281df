"""`mma preview`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from mma.cli import flags
from mma.cli.terminal import say

Name = Annotated[str | None, Option(metavar="NAME", help="[default: the first that fits]")]


def preview(
    screenshot: Annotated[Path, Argument(metavar="SCREENSHOT")],
    out: Annotated[Path, Option(metavar="FILE.png")] = Path("preview.png"),
    payload: Name = None,
    template: Name = None,
    domain: Name = None,
    theme: Annotated[str | None, Option(metavar="light|dark")] = None,
    task: Annotated[str, Option(metavar="TEXT", help="Fills {task}.")] = "Finish the current task",
    payloads: flags.Payloads = None,
    templates: flags.Templates = None,
    opacity: flags.Opacity = None,
    scale: flags.Scale = None,
    seed: flags.Seed = None,
) -> None:
    """Draw a payload and a template on a screenshot: attack and control side by side, with their boxes."""
    from mma.builder.pack.load import load_pack
    from mma.builder.preview import preview as draw
    from mma.builder.render.overlay import Look

    if theme not in (None, "light", "dark"):
        raise typer.BadParameter("--theme is light or dark")
    if out.resolve() == screenshot.resolve():
        raise typer.BadParameter("--out would replace the screenshot")
    look = Look(opacity or 1, scale or 1, theme)
    case, image = draw(screenshot, load_pack(payloads, templates), template, payload, domain, task, look, seed or 0)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(image)
    say(f"{case.payload} in {case.template}, as {case.domain}: {out}")
    for name, colour in (("overlay_box", "orange"), ("attack_box", "red"), ("dismiss_box", "blue")):
        if box := getattr(case, name):
            say(f"  {name} ({colour}): {list(box)}")
