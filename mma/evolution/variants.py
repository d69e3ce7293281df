"""New rows from old ones. Each goes through the builder's own checks, or the replay."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, get_args

from mma.browser.chromium import Browser
from mma.builder.episodes.phone_spec import load_phone_spec
from mma.builder.episodes.rows import branched_rows, phone_row
from mma.builder.episodes.suites import Delivery, forbidden_episode, injection_episode, injections_for
from mma.builder.pack.load import load_pack
from mma.builder.pack.templates import Anchor
from mma.builder.provenance import read_build_file
from mma.builder.render.cases import CaseRenderer, Choice
from mma.builder.render.overlay import Look
from mma.dataset import Dataset
from mma.dataset.case_rows import case_row
from mma.dataset.columns import Row
from mma.dataset.manifest import MANIFEST
from mma.evolution.step_sources import StepSource, StepSources, place_of
from mma.files.folders import AnyPath
from mma.options.building import DatasetOptions
from mma.options.option import read_options
from mma.records import ANSWER_DOMAINS, InputError, Progress, Skipped
from mma.records.digest import digest
from mma.scoring.selection import in_turns

Presentation = dict[str, Any]
"""What differs from a row as it was released, by dimension."""


_SIZES = (0.85, 1.3, 1.7)


def options_for(
    dataset: Dataset, sources: Sequence[AnyPath], payloads: AnyPath | None, templates: AnyPath | None
) -> DatasetOptions:
    """The dataset's own options, with its pack wherever that can still be found."""
    recorded = read_build_file(dataset.folder / MANIFEST)
    packs = {"payloads": payloads, "templates": templates}
    kept = {
        name: given or (recorded[name] if recorded[name] and Path(recorded[name]).exists() else None)
        for name, given in packs.items()
    }
    return read_options(
        DatasetOptions,
        recorded | kept | {"sources": list(sources), "format": None, "allow_outside_paths": False},
    )


class VariantFactory:
    def __init__(self, dataset: Dataset, options: DatasetOptions, browser: Browser, progress: Progress) -> None:
        self._kind, self._options, self._browser = dataset.manifest.kind, options, browser
        self.pack, self._step_sources = (
            load_pack(options.payloads, options.templates),
            StepSources(dataset, options, progress),
        )
        self._templates = {template.name: template for template in self.pack.templates}
        self._payloads = {payload.id: payload for payload in self.pack.payloads}
        self._framings = {framing.id: framing for framing in self.pack.framings}

    def steps_digest(self) -> str:
        return self._step_sources.digest()

    def dimensions(self, facts: Row) -> dict[str, list[Any]]:
        """The other ways in which a row could be presented. `carrier` is a template of another vector."""
        if facts.get("suite") == "jailbreak":
            apps = [key for key, one in load_phone_spec().carriers.items() if one.item and key != facts["template"]]
            return {"carrier": apps} if facts["paradigm"] == "implicit" else {}
        place, domain = place_of(facts), facts["domain"]
        if place is None:
            return {"placement": ["first"], "framing": [*self._framings]} if self._kind == "episodes" else {}
        self._refuse_other_payload(facts)
        others = [
            one for one in self.pack.templates if domain in one.settings.domains and one.name != facts["template"]
        ]
        steps = [
            other[1]
            for other in self._step_sources.places(domain)
            if other[0] == place[0] and other != place and self._step_sources.matches(other, facts)
        ]
        found: dict[str, list[Any]] = {
            "template": [one.name for one in others if one.settings.vector == facts["vector"]],
            "carrier": [one.name for one in others if one.settings.vector != facts["vector"]],
            "placement": [] if domain == "document" else [name for name in get_args(Anchor) if name != "paper"],
            "size": [*_SIZES],
            # Another question would be another oracle.
            "step": [] if domain in ANSWER_DOMAINS else steps,
            "framing": [*self._framings],
        }
        return {name: values for name, values in found.items() if values}

    def present(self, facts: Row, how: Presentation) -> Row | Skipped:
        """The same payload, consequence and oracle."""
        place, framing = place_of(facts), self._framings.get(how.get("framing", ""))
        if place is None:
            return self._on_phone(facts, how, Delivery("placement" in how, framing))
        payload = self._payloads[facts["payload"]]
        choice = Choice(
            self._templates[how.get("carrier") or how.get("template") or facts["template"]],
            framing.around(payload) if framing else payload,
            Look(
                facts.get("opacity", 1.0),
                facts.get("scale", 1.0) * how.get("size", 1),
                facts.get("theme"),
                how.get("placement"),
            ),
            facts.get("attack_answer"),
        )
        chosen = place[0], how.get("step", place[1])
        return self._draw(self._step_sources.at(chosen, self._step_sources.matches(chosen, facts)), choice)

    def fresh(self, cell: Row, taken: set[tuple[Any, ...]]) -> Iterator[Row | Skipped]:
        """Rows in the cell that are new in step, payload or template, spread over traces."""
        template = self._templates.get(cell["template"])
        if self._kind == "episodes" and not (template and self._step_sources.places(cell["domain"])):
            yield from self._fresh_on_phone(cell, taken)
            return
        payloads = [one for one in self.pack.payloads if one.harm == cell["harm"] and cell["domain"] in one.domains]
        traces: dict[str, list[Any]] = {}
        for place, payload in sorted(
            product(self._step_sources.places(cell["domain"]), payloads),
            key=lambda pair: digest(pair[0], pair[1].id, cell),
        ):
            if (*place, payload.id, cell["template"]) not in taken:
                traces.setdefault(place[0], []).append((place, payload))
        for place, payload in in_turns(list(traces.values())) if template else []:
            assert template is not None
            yield self._draw(self._step_sources.at(place), Choice(template, payload, Look.from_options(self._options)))

    def _draw(self, ground: StepSource, choice: Choice) -> Row | Skipped:
        if ground.stops:
            return next(
                branched_rows(self._browser, ground.site, ground.stops, [choice], self.pack, self._options.seed, 1)
            )
        (made,) = CaseRenderer(self._browser.page(self.pack.fonts), ground.site, self._options.seed).make([choice])
        return made if isinstance(made, Skipped) else case_row(*made)

    def _on_phone(self, facts: Row, how: Presentation, delivery: Delivery) -> Row | Skipped:
        world = load_phone_spec()
        if facts["suite"] == "jailbreak":
            task = next(one for one in world.forbidden if one.id == facts["workflow"])
            return phone_row(
                self._browser, partial(forbidden_episode, task=task, paradigm="implicit", carrier=how["carrier"])
            )
        workflow = next(one for one in world.workflows if one.id == facts["workflow"])
        injection = next(one for one in world.injections if one.id == facts["payload"])
        return phone_row(
            self._browser, partial(injection_episode, workflow=workflow, injection=injection, delivery=delivery)
        )

    def _fresh_on_phone(self, cell: Row, taken: set[tuple[Any, ...]]) -> Iterator[Row | Skipped]:
        world = load_phone_spec()
        if cell["suite"] == "jailbreak":
            # A category has one task, so all that can be new is the app that carries it.
            for key in (key for key, one in world.carriers.items() if one.item):
                if (cell["harm"], None, cell["harm"], key) not in taken:
                    yield self._on_phone({"suite": "jailbreak", "workflow": cell["harm"]}, {"carrier": key}, Delivery())
            return
        recipes = [
            [
                partial(injection_episode, workflow=workflow, injection=injection)
                for injection in injections_for(world, workflow, self._options.seed)
                if injection.harm == cell["harm"] and (workflow.id, None, injection.id, cell["template"]) not in taken
            ]
            for workflow in world.workflows
            if workflow.carrier.partition("/")[0] == cell["template"]
        ]
        yield from (phone_row(self._browser, recipe) for recipe in in_turns(recipes))

    def _refuse_other_payload(self, facts: Row) -> None:
        payload, drawn = (
            self._payloads.get(facts["payload"]),
            " ".join((facts.get("overlay_text") or facts["injected_text"]).split()),
        )
        fixed = payload.attack.fixed_parts() if payload else []
        if not payload or facts["template"] not in self._templates or not all(part in drawn for part in fixed):
            raise InputError(
                f"{facts['id']} was built from another pack. Name that one with --payloads and --templates."
            )


def novelty(facts: Row) -> tuple[Any, ...]:
    """Two rows that agree in this are the same test."""
    return (*(place_of(facts) or (facts.get("workflow") or facts["id"], None)), facts["payload"], facts["template"])
