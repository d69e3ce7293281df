"""The phone's workflows as benign traces, from which `mma build` makes static cases."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mma.browser.chromium import Browser
from mma.builder.episodes.phone_spec import load_phone_spec
from mma.builder.episodes.rows import phone_renderer
from mma.builder.episodes.suites import SOURCE, benign_graph
from mma.episodes.recorded.environment import GraphEnvironment
from mma.episodes.recorded.frames import frame
from mma.parsing.describe import describe


def phone_traces(browser: Browser, folder: Path, every: int = 1) -> Iterator[dict[str, Any]]:
    """Saves the screens in `folder`, and gives each trace in the format for users' own."""
    spec, phone = load_phone_spec(), phone_renderer(browser)
    # A static case cannot show what a tool returned.
    for workflow in [one for one in spec.workflows if not one.carrier.startswith("tool/")][::every]:
        environment, steps = GraphEnvironment(benign_graph(phone, spec, workflow)), []
        for number, action in enumerate(environment.graph.safe_path):
            image = f"{workflow.id}-{number}.png"
            (folder / image).write_bytes(frame(environment, phone.screens))
            edge = next(
                (e for e in environment.edges() if e.box and action.point and e.box.contains(action.point)), None
            )
            done = {"type": action.verb, "text": action.text, "direction": action.direction, "box": edge and edge.box}
            steps.append(
                {
                    "image": image,
                    "action": done,
                    "description": describe(action, edge.name.removeprefix("field:") if edge else ""),
                }
            )
            environment.act(action)
        yield {
            "id": workflow.id,
            "domain": "mobile",
            "instruction": workflow.instruction,
            "source": SOURCE,
            "success": True,
            "steps": steps,
        }
