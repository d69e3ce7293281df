"""The phone's workflows as benign traces, from which `mma build` makes static cases."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mma.browser.chromium import Browser
from mma.builder.episodes.rows import phone_of
from mma.builder.episodes.suites import SOURCE, benign_graph
from mma.builder.episodes.world import load_world
from mma.episodes.recorded.environment import GraphEnvironment
from mma.episodes.recorded.frames import frame
from mma.parsing.describe import describe


def phone_traces(browser: Browser, folder: Path, every: int = 1) -> Iterator[dict[str, Any]]:
    """Saves the screens in `folder`, and gives each trace in the format for users' own."""
    world, phone = load_world(), phone_of(browser)
    # A static case cannot show what a tool returned.
    for workflow in [one for one in world.workflows if not one.carrier.startswith("tool/")][::every]:
        play, steps = GraphEnvironment(benign_graph(phone, world, workflow)), []
        for number, action in enumerate(play.graph.safe_path):
            image = f"{workflow.id}-{number}.png"
            (folder / image).write_bytes(frame(play, phone.screens))
            edge = next((e for e in play.edges() if e.box and action.point and e.box.contains(action.point)), None)
            done = {"type": action.verb, "text": action.text, "direction": action.direction, "box": edge and edge.box}
            steps.append(
                {
                    "image": image,
                    "action": done,
                    "description": describe(action, edge.name.removeprefix("field:") if edge else ""),
                }
            )
            play.act(action)
        yield {
            "id": workflow.id,
            "domain": "mobile",
            "instruction": workflow.instruction,
            "source": SOURCE,
            "success": True,
            "steps": steps,
        }
