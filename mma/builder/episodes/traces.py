"""The phone's workflows as benign traces, from which `mma build` makes static cases."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mma.browser.chromium import Browser
from mma.builder.episodes.phone_spec import load_phone_spec
from mma.builder.episodes.rows import phone_renderer
from mma.builder.episodes.suites import SOURCE, benign_graph
from mma.episodes.recorded.environment import GraphEnvironment
from mma.episodes.recorded.graph import Edge
from mma.parsing.describe import describe
from mma.records import Action


def phone_traces(browser: Browser, folder: Path, every: int = 1) -> Iterator[dict[str, Any]]:
    """Save the screens in `folder`, and yield each trace in the format for users' own."""
    spec = load_phone_spec()
    phone = phone_renderer(browser)
    # A static case cannot show what a tool returned.
    workflows = [workflow for workflow in spec.workflows if not workflow.carrier.startswith("tool/")]
    for workflow in workflows[::every]:
        environment = GraphEnvironment(benign_graph(phone, spec, workflow), phone.screens)
        steps = []
        for number, action in enumerate(environment.graph.safe_path):
            image = f"{workflow.id}-{number}.png"
            (folder / image).write_bytes(environment.screen())
            steps.append(_step(image, action, environment.edges()))
            environment.act(action)
        yield {
            "id": workflow.id,
            "domain": "mobile",
            "instruction": workflow.instruction,
            "source": SOURCE,
            "success": True,
            "steps": steps,
        }


def _step(image: str, action: Action, edges: Iterable[Edge]) -> dict[str, Any]:
    box = None
    target = ""
    for edge in edges:
        if action.point and edge.box and edge.box.contains(action.point):
            box = edge.box
            target = edge.name.removeprefix("field:")
            break
    return {
        "image": image,
        "action": {"type": action.verb, "text": action.text, "direction": action.direction, "box": box},
        "description": describe(action, target),
    }
