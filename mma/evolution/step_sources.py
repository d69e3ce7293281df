"""Steps to draw on again: those in a dataset's own clean images, and those of the user's sources."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mma.builder.episodes.branch import PathStep
from mma.builder.episodes.rows import main_path
from mma.builder.select.injection_point import InjectionPoint, injection_point_of
from mma.builder.select.plan import make_plan
from mma.builder.workers import open_workers
from mma.dataset import Dataset
from mma.dataset.case_rows import case_of
from mma.dataset.columns import Row
from mma.dataset.episode_rows import graph_of, screens_of
from mma.options.building import DatasetOptions
from mma.readers.screens import EmbeddedScreen
from mma.records import Progress, Step
from mma.records.digest import digest

Place = tuple[str, int]
"""A trace_id and a step."""


@dataclass(frozen=True, slots=True)
class StepSource:
    site: InjectionPoint
    stops: tuple[PathStep, ...] = ()
    """For an episode: the main path that the site lies on."""


class StepSources:
    def __init__(self, dataset: Dataset, options: DatasetOptions, progress: Progress) -> None:
        self._dataset = dataset
        self._fresh = (
            dict(_from_sources(options, dataset.manifest.kind == "episodes", progress)) if options.sources else {}
        )
        self._stored: dict[Place, str] = {}
        self._domains = {place: ground.site.domain for place, ground in self._fresh.items()}
        for facts in dataset.metadata():
            if place := place_of(facts):
                self._stored.setdefault(place, facts["id"])
                self._domains.setdefault(place, facts["domain"])

    def digest(self) -> str:
        return digest([ground.site.name for ground in self._fresh.values()])

    def places(self, domain: str) -> list[Place]:
        return [place for place, own in self._domains.items() if own == domain]

    def at(self, place: Place, fresh: bool = True) -> StepSource:
        """A source knows more of a step than a row does, such as where a receipt's words are."""
        if place in self._fresh and (fresh or place not in self._stored):
            return self._fresh[place]
        row = next(self._dataset.rows({self._stored[place]}))
        return _of_case(row) if self._dataset.manifest.kind == "cases" else _of_episode(row, place[1])

    def matches(self, place: Place, row: Row) -> bool:
        """Whether the step belongs to the row's own trace, and not to another of the same name."""
        return (
            place not in self._fresh
            or _site_name(row).rpartition("-s")[0] == self._fresh[place].site.name.rpartition("-s")[0]
        )


def place_of(facts: Row) -> Place | None:
    """None for a row that was not drawn on a recorded step."""
    if "trace_id" in facts:
        return (facts["trace_id"], facts["step"]) if case_of(facts).composited else None
    step = _site_name(facts).rpartition("-s")[2]
    return (facts["workflow"], int(step)) if step.isdigit() else None


def _site_name(facts: Row) -> str:
    return str(facts["id"].removesuffix(f"-{facts['template']}-{facts['payload']}"))


def _of_case(row: Row) -> StepSource:
    case = case_of(row)
    context = tuple(EmbeddedScreen(case.id, image) for image in row["context_images"])
    step = Step(EmbeddedScreen(case.id, row["clean_image"]), case.benign, case.benign_description, case.benign_box)
    return StepSource(
        InjectionPoint(
            name=_site_name(row),
            trace_id=case.trace_id,
            source=case.source,
            domain=case.domain,
            index=case.step,
            step=replace(step, context=context, context_index=case.image_index),
            instruction=case.instruction,
            history=case.history,
            success=case.benign_success,
        )
    )


def _of_episode(row: Row, index: int) -> StepSource:
    graph, screens = graph_of(row, "clean"), screens_of(row)
    path = zip(graph.nodes.items(), graph.safe_path, strict=True)
    stops = tuple(
        PathStep(int(name.removeprefix("step-")), screens[node.image], action, node.edges[0])
        for (name, node), action in path
    )
    here = next(stop for stop in stops if stop.index == index)
    step = Step(EmbeddedScreen(row["id"], here.image), here.action, box=here.edge.box, context=())
    facts = {
        "trace_id": row["workflow"],
        "source": row["source"],
        "domain": row["domain"],
        "instruction": graph.instruction,
    }
    return StepSource(InjectionPoint(name=_site_name(row), index=index, step=step, **facts), stops)


def _from_sources(
    options: DatasetOptions, for_episodes: bool, progress: Progress
) -> Iterator[tuple[Place, StepSource]]:
    with open_workers() as pool:
        plan = make_plan(replace(options, steps_per_trace="all"), pool, progress)
    for trace, scan, key in plan.traces():
        stops = (
            tuple(item for item in main_path(trace, scan) if isinstance(item, PathStep))
            if for_episodes and trace.success is not False
            else ()
        )
        for pick in scan.chosen:
            if not for_episodes or any(stop.index == pick.step for stop in stops):
                yield (scan.trace_id, pick.step), StepSource(injection_point_of(trace, pick, scan.trace_id, key), stops)
