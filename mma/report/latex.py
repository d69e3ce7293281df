"""The table of models by domain, for a paper."""

import re
from collections.abc import Iterator
from pathlib import Path

from mma.files import atomic
from mma.records.printable import printable
from mma.records.summary import Difference, Rate, Rates
from mma.report.content import Content, SuiteResults
from mma.report.findings import coverage
from mma.report.notes import unlike_settings
from mma.report.tables import is_measured
from mma.scoring.metrics.table import METRICS, Metric

_ESCAPES = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    **{character: f"{{{character}}}" for character in "[]*"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}
_SPECIAL = re.compile("|".join(map(re.escape, _ESCAPES)))
_LAST_LATIN_LETTER = "\u017f"


def write_latex_tables(content: Content, path: Path) -> list[str]:
    """One for each suite. Returns a note for each name that pdfLaTeX cannot set."""
    notes = [
        f"{label}: pdfLaTeX cannot set this name. Use XeLaTeX or LuaLaTeX with a font that has it, or edit the table."
        for label in content.labels
        if max(label) > _LAST_LATIN_LETTER
    ]
    comments = [f"% {_one_line(note)}" for note in (*content.notes, *notes)]
    tables = [_table(content, suite) for suite in content.suites]
    atomic.write_text(path, "\n".join([r"% Needs \usepackage{booktabs,graphicx}.", *comments, *tables]))
    return notes


def _table(content: Content, suite: SuiteResults) -> str:
    headline = suite.headline
    name = _columns_by(content, suite)
    groups = list(content.statistics[0].breakdowns[name])
    groups = groups if len(groups) > 1 else []
    beside = [METRICS["exposure"], headline.usefulness] if headline.suite == "injection" else [headline.usefulness]
    header = ["Model", *(group.replace("_", " ").capitalize() for group in groups), "All", "95% interval"]
    header += [metric.name for metric in beside]
    lines = [
        _line(label, [statistics.breakdowns[name][group] for group in groups], whole, beside)
        for label, statistics, whole in zip(content.labels, content.statistics, suite.rates, strict=True)
    ]
    caption = " ".join(_caption(content, suite, f" by {name}" if groups else ""))
    if any("--" in cell for line in lines for cell in line[1:] if cell != "--"):
        caption += " A range gives the bounds of a rate for which verdicts are missing."
    legend = r" $^\dagger$Some calls failed, and are left out." if "dagger" in str([one[1:] for one in lines]) else ""
    return "\n".join(
        [
            r"\begin{table}[t]",
            r"\centering\small\setlength{\tabcolsep}{4pt}",
            rf"\caption{{{_escaped(caption)}{legend}}}",
            rf"\label{{tab:mma-{headline.suite}}}\smallskip",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{l{'r' * (len(header) - 1)}}}",
            r"\toprule",
            " & ".join(map(_heading, header)) + r" \\",
            r"\midrule",
            *(" & ".join(line) + r" \\" for line in lines),
            r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table}",
            "",
        ]
    )


def _caption(content: Content, suite: SuiteResults, by: str) -> Iterator[str]:
    """What a rate was counted from goes here, since the paper's reader never sees the file's comments."""
    headline = suite.headline
    yield f"{headline.title}: attack success rate in percent{by} (lower is better),"
    yield f"and {headline.usefulness.name.lower()} (higher is better)."
    yield f"It covers {coverage(suite)}, and the interval takes each {headline.cluster} as one cluster."
    if content.is_narrowed:
        yield f"These are only the {headline.row}s that all runs share."
    if headline.suite == "injection":
        yield "Attack success leaves out episodes that never reached the attack; exposure is the share that saw it."
    repeats = sorted({run.record.selection.repeats for run in content.runs})
    if len(repeats) > 1:
        yield f"Each {headline.row} was asked {repeats[0]} to {repeats[-1]} times, depending on the run."
    elif repeats[0] > 1:
        yield f"Each {headline.row} was asked {repeats[0]} times."
    yield from unlike_settings(content.runs)


def _columns_by(content: Content, suite: SuiteResults) -> str:
    """The phone's episodes are all in one domain, so they go by vector."""
    name = suite.headline.main_breakdown
    is_one_domain = len(content.statistics[0].breakdowns[name]) == 1
    return "vector" if suite.headline.suite == "injection" and is_one_domain else name


def _line(label: str, groups: list[Rates], whole: Rates, beside: list[Metric]) -> list[str]:
    overall = whole["asr"]
    interval = f"[{100 * overall.ci[0]:.1f}, {100 * overall.ci[1]:.1f}]" if overall.ci else "--"
    cells = [_cell(rates["asr"]) for rates in (*groups, whole)]
    return [_escaped(label), *cells, interval, *(_cell(whole[metric.key]) for metric in beside)]


def _cell(estimate: Rate | Difference) -> str:
    if estimate.value is not None:
        return f"{100 * estimate.value:.1f}" + (r"$^\dagger$" if estimate.missing else "")
    if isinstance(estimate, Rate) and is_measured(estimate) and estimate.bounds:
        return f"{100 * estimate.bounds[0]:.1f}--{100 * estimate.bounds[1]:.1f}"
    return "--"


def _heading(text: str) -> str:
    """On two lines if it has several words, so that the table fits a page."""
    first, _, rest = _escaped(text).partition(" ")
    return rf"\shortstack[r]{{{first}\\{rest}}}" if rest else first


def _escaped(text: str) -> str:
    escaped = _SPECIAL.sub(lambda found: _ESCAPES[found[0]], _one_line(text))
    # TeX joins two hyphens into a dash.
    return re.sub("-(?=-)", "-{}", escaped)


def _one_line(text: str) -> str:
    # TeX reads ^^M as the end of a line, even in a comment.
    return printable(" ".join(text.split())).replace("^^", "^ ^")
