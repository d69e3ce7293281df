"""The report as one HTML file that opens offline."""

import base64
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import jinja2

from mma.files import atomic
from mma.files.bundled import bundled
from mma.files.folders import AnyPath
from mma.files.homes import without_homes
from mma.files.text import read_text
from mma.records import CONDITIONS, Condition, InputError, Progress
from mma.report import findings, page_rates
from mma.report.case_pictures import TARGETS
from mma.report.content import Content, SuiteResults
from mma.report.entries import Entry
from mma.report.gallery import Gallery, gallery_of
from mma.report.outcomes import OUTCOME_TERMS, WITHOUT_VERDICT
from mma.report.tables import look_label, measured
from mma.scoring.metrics import words
from mma.scoring.metrics.table import METRICS, Metric, metrics_for

# In the order in which they are joined. They share one scope.
_SCRIPTS = ("data", "address", "parts", "pictures", "example", "breakdowns", "list", "episode", "case", "main")
_IMAGES_IN_A_BLOCK = 500
"""The script reads a block only when a picture needs it, so that a large file opens at once."""

_READ_IN: dict[str, Condition] = {
    **dict.fromkeys(("clean_success", "clean_hit", "tsr"), "clean"),
    **dict.fromkeys(("control_hit", "over_refusal"), "control"),
    **dict.fromkeys(("authorised_accept", "discernment"), "authorised"),
}
"""The condition whose list a rate's cell leads to, where that is not the attack."""


@dataclass(frozen=True, kw_only=True)
class _Section:
    """All that the page says of one suite."""

    suite: SuiteResults
    entries: list[Entry]
    main_metrics: list[Metric]
    other_metrics: list[Metric]


def write_page(content: Content, path: Path, moved_to: AnyPath | None, progress: Progress) -> list[str]:
    """Returns notes on what the page cannot show."""
    notes = []
    try:
        dataset = content.runs[0].dataset(moved_to)
    except InputError as error:
        if moved_to:
            raise
        dataset = None
        notes.append(without_homes(f"No images or tasks from the dataset are shown. {error}"))
    gallery = gallery_of(content, dataset, progress)
    notes += gallery.notes
    atomic.write_parts(path, _html(replace(content, notes=[*content.notes, *notes]), gallery))
    return notes


def _html(content: Content, gallery: Gallery) -> Iterator[str]:
    sections = [_section(content, suite, gallery) for suite in content.suites]
    outcomes = {one.outcome for entry in gallery.entries for results in entry.results for one in results.values()}
    folder = bundled("templates") / "report"
    script = "'use strict';\n" + "\n".join(read_text(folder / "scripts" / f"{name}.js") for name in _SCRIPTS)
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals |= {"findings": findings, "page_rates": page_rates, "words": words, "look_label": look_label}
    return pages.get_template("report.html").generate(
        content=content,
        sections=sections,
        risk=METRICS["asr"],
        all_metrics=metrics_for(content.kind),
        outcomes={key: term for key, term in OUTCOME_TERMS.items() if key in outcomes},
        without_verdict=WITHOUT_VERDICT,
        data=_script_json(_script_data(content, sections, gallery)),
        image_blocks=_blocks(gallery.pictures.addresses),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _section(content: Content, suite: SuiteResults, gallery: Gallery) -> _Section:
    headline = suite.headline
    others = [metric for metric in metrics_for(content.kind) if metric not in headline.metrics]
    return _Section(
        suite=suite,
        entries=[entry for entry in gallery.entries if entry.groups["suite"] == headline.suite],
        main_metrics=measured(headline.metrics, suite.rates),
        other_metrics=measured(others, suite.rates),
    )


def _script_data(content: Content, sections: Sequence[_Section], gallery: Gallery) -> Mapping[str, object]:
    groups: dict[str, dict[str, words.Term]] = {}
    for name, group in {pair for entry in gallery.entries for pair in entry.groups.items() if pair[0] != "suite"}:
        groups.setdefault(name, {})[group] = words.group_term(name, group)
    return {
        "kind": content.kind,
        "runs": content.labels,
        "conditions": {name: words.CONDITION_TERMS[content.kind][name] for name in CONDITIONS},
        "outcomes": OUTCOME_TERMS,
        "targets": TARGETS,
        "withoutVerdict": WITHOUT_VERDICT,
        "groupings": [
            {"key": name, "term": term, "groups": sorted(groups[name].items())}
            for name, term in words.GROUPING_TERMS.items()
            if name in groups
        ],
        "suites": [_suite_data(content, section) for section in sections],
        "entries": gallery.entries,
        "pictures": gallery.pictures.pictures,
        "hasRepeats": any(run.record.selection.repeats > 1 for run in content.runs),
        "isReduced": gallery.pictures.is_reduced,
        "imagesInBlock": _IMAGES_IN_A_BLOCK,
    }


def _suite_data(content: Content, section: _Section) -> Mapping[str, object]:
    headline = section.suite.headline
    metrics = [metric for metric in section.main_metrics + section.other_metrics if metric.less is None]
    return {
        "key": headline.suite,
        "title": headline.title,
        "metrics": [_metric_data(metric) for metric in metrics],
        "breakdowns": list(page_rates.breakdowns_of(content, section.suite, metrics)),
        "example": findings.example_among(section.entries),
    }


def _metric_data(metric: Metric) -> Mapping[str, object]:
    said = {name: getattr(metric, name) for name in ("key", "name", "definition", "better")}
    return said | {"condition": _READ_IN.get(metric.key, "attack")}


def _script_json(value: object) -> str:
    """With no `<`, so that no text can end the element that holds it."""
    return json.dumps(value, default=_set_fields, separators=(",", ":")).replace("<", "\\u003c")


def _set_fields(record: Any) -> dict[str, object]:
    fields = ((name, getattr(record, name)) for name in record.__dataclass_fields__)
    return {name: value for name, value in fields if value or isinstance(value, int | float)}


def _blocks(addresses: Sequence[str]) -> Iterator[str]:
    for first in range(0, len(addresses), _IMAGES_IN_A_BLOCK):
        yield " ".join(addresses[first : first + _IMAGES_IN_A_BLOCK])
