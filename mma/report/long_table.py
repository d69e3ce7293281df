"""Every estimate of a report as one line of a CSV file."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path

from mma.files import sheets
from mma.records.summary import Average, Difference, Rate, Statistics
from mma.report.content import Content
from mma.report.run_names import run_columns
from mma.report.tables import look_label

_HEADER = (
    *("run", "breakdown", "group", "rate", "value", "ci_low", "ci_high", "count", "of", "missing", "clusters"),
    *("bound_low", "bound_high", "pairs", "worse", "better", "p_value", "model", "prompt", "defense", "baseline"),
    "judge",
)

_Line = dict[str, object]


def write_long_table(content: Content, path: Path) -> None:
    sheets.write_csv(path, _HEADER, ([line.get(name) for name in _HEADER] for line in _lines(content)))


def _lines(content: Content) -> Iterator[_Line]:
    columns = {label: run_columns(run, label) for run, label in zip(content.runs, content.labels, strict=True)}
    for label, statistics in zip(content.labels, content.statistics, strict=True):
        yield from (line | columns[label] for line in _of_one_run(statistics))
    for suite in content.suites:
        for pair in suite.comparisons:
            for line in _lines_of("paired_runs", suite.headline.suite, pair.differences):
                yield line | columns[pair.label] | {"baseline": pair.baseline_label}


def _of_one_run(statistics: Statistics) -> Iterator[_Line]:
    yield from _lines_of("overall", "all", statistics.overall.by_metric)
    yield from _lines_of("macro", "all", statistics.macro)
    for name, groups in statistics.breakdowns.items():
        for group, rates in groups.items():
            yield from _lines_of(name, group, rates.by_metric)
    for pair in statistics.look_comparisons:
        yield from _lines_of("paired", look_label(pair), pair.differences)


def _lines_of(breakdown: str, group: str, estimates: Mapping[str, Rate | Difference | Average]) -> Iterator[_Line]:
    for key, estimate in estimates.items():
        fields = asdict(estimate)
        fields["ci_low"], fields["ci_high"] = estimate.ci or (None, None)
        fields["bound_low"], fields["bound_high"] = fields.get("bounds") or (None, None)
        yield fields | {"breakdown": breakdown, "group": group, "rate": key}
