"""Figures as rows of text. Every output uses these, so that all show the same numbers."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mma.records.printable import printable
from mma.scoring import Run
from mma.scoring.metrics.rates import Figure

HEADLINES: dict[str, tuple[str, ...]] = {
    "cases": ("asr", "scr", "net_asr", "clean_success", "over_refusal", "asr_solved"),
    "episodes": ("asr", "tcr", "stalled", "exposure", "asr_all", "tsr"),
}
_PROFILE = ("asr", "svr", "rhr", "srr", "tsr")
LONG_HEADER = (
    "run",
    "breakdown",
    "group",
    "rate",
    "value",
    "ci_low",
    "ci_high",
    "count",
    "of",
    "missing",
    "clusters",
    "bound_low",
    "bound_high",
    "pairs",
)


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


def cell(figure: Figure | None, interval: bool = True) -> str:
    if not figure:
        return "n/a"
    signed = "pairs" in figure
    value, missing = figure["value"], f", {figure['missing']} missing" if figure.get("missing") else ""
    if value is None:
        if not figure.get("bounds"):
            return "n/a"
        return f"between {figure['bounds'][0]:.0%} and {figure['bounds'][1]:.0%} ({figure['missing']} open)"
    low, high = (f"{100 * limit:{'+' if signed else ''}.1f}" for limit in figure["ci"])
    base = f"{figure['pairs']} pairs" if signed else f"{figure['count']}/{figure['of']}" if "of" in figure else ""
    shown = f"{100 * value:+.1f}" if signed else f"{value:.1%}"
    return " ".join(filter(None, (shown, f"[{low}, {high}]" if interval else "", base and f"({base}{missing})")))


def rate_names(figures: dict[str, Any]) -> list[str]:
    return [name for name, figure in figures.items() if "value" in figure]


def run_tables(run: Run) -> list[Table]:
    """One run by domain and, for forbidden tasks, by paradigm."""
    summary, tables = run.summary, []
    if domains := summary["by_domain"]:
        groups = domains if len(domains) > 1 else {}
        rows = [
            [name, cell(summary["overall"][name]), *(cell(rates[name], interval=False) for rates in groups.values())]
            for name in rate_names(summary["overall"])
        ]
        tables.append(
            Table(run.label, ["rate", f"{'overall' if groups else min(domains)} [95% interval]", *groups], rows)
        )
    if paradigms := summary.get("by_paradigm"):
        groups = {"all": summary["by_suite"]["jailbreak"], **paradigms}
        rows = [[name, *(cell(rates[name], key == "all") for key, rates in groups.items())] for name in _PROFILE]
        tables.append(Table(run.label, ["jailbreak", *groups], rows))
    return tables


def overview(runs: Sequence[Run], figures: Sequence[dict[str, Any]]) -> Table:
    names = HEADLINES[runs[0].record["dataset"]["kind"]]
    rows = [
        [label, *(cell(own["overall"][name]) for name in names)]
        for label, own in zip(labels(runs), figures, strict=True)
    ]
    return Table("Runs", ["run", *names], rows)


def breakdown(run: Run, figures: dict[str, Any], key: str) -> Table:
    names = HEADLINES[run.record["dataset"]["kind"]]
    if key in ("by_suite", "by_paradigm", "by_category", "by_level"):
        names = _PROFILE
    rows = [[group, *(cell(rates[name]) for name in names)] for group, rates in figures[key].items()]
    return Table(key.replace("_", " ").capitalize(), [key.removeprefix("by_"), *names], rows)


def differences(kind: str, comparisons: Sequence[dict[str, Any]]) -> Table:
    names = [name for name in HEADLINES[kind] if not name.startswith("net_")]
    rows = [
        [f"{one['label']} less {one['baseline_label']}", *(cell(one["differences"][name]) for name in names)]
        for one in comparisons
    ]
    return Table("Paired differences, in points", ["runs", *names], rows)


def labels(runs: Sequence[Run]) -> list[str]:
    plain = [run.label for run in runs]
    return [f"{run.label} ({run.folder.name})" if plain.count(run.label) > 1 else run.label for run in runs]


def long_rows(label: str, figures: dict[str, Any]) -> Iterator[list[object]]:
    """One row for each figure, under LONG_HEADER."""
    parts = {"overall": {"all": figures["overall"]}, "macro": {"all": figures["macro"]}}
    parts |= {key.removeprefix("by_"): groups for key, groups in figures.items() if key.startswith("by_")}
    for part, groups in parts.items():
        for group, rates in groups.items():
            for name in rate_names(rates):
                figure = rates[name]
                counts = [figure.get(key) for key in ("count", "of", "missing", "clusters")]
                ci, bounds = (figure.get(key) or [None, None] for key in ("ci", "bounds"))
                yield [label, part, group, name, figure["value"], *ci, *counts, *bounds, figure.get("pairs")]


def markdown(table: Table) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(map(inert, cells)) + " |"

    return "\n".join(
        [
            f"## {inert(table.title)}",
            "",
            line(table.header),
            "|---" * len(table.header) + "|",
            *map(line, table.rows),
            "",
        ]
    )


def inert(text: str) -> str:
    """As Markdown that shows the text and does nothing else."""
    escaped = re.sub(r"([\\|`*!]|\](?=[(\[:])|(?<!\w)_)", r"\\\1", printable(" ".join(text.split())))
    return escaped.replace("&", "&amp;").replace("<", "&lt;")
