"""The main figure, for a paper: each run's attack success against its usefulness, with a panel for each suite."""

import io
import textwrap
import warnings
from collections import Counter
from pathlib import Path

from matplotlib import colormaps, font_manager, rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from mma.records import InputError
from mma.records.printable import printable
from mma.records.summary import Difference, Rate
from mma.report.content import Content, SuiteResults
from mma.report.findings import coverage
from mma.report.notes import unlike_settings
from mma.report.tables import is_measured

_MARKERS = "osD^vP*X<>h"
_PANEL_INCHES = 3.6
_LABEL_WIDTH = 44
_STYLE = {
    "font.size": 9,
    # A run's name is text, whatever dollar signs it has.
    "text.parse_math": False,
    "text.usetex": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "mma",
    # Publishers refuse Type 3 fonts.
    "pdf.fonttype": 42,
}


def write_figure(content: Content, path: Path) -> list[str]:
    """The same runs give the same bytes. Returns a note for each name that a PDF cannot show."""
    suites = [suite for suite in content.suites if any(_can_be_placed(suite, run) for run in range(len(content.runs)))]
    if not suites:
        raise InputError(f"{path}: the figure needs a run with both the attack and the clean condition. Score those.")
    with rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(_PANEL_INCHES * len(suites), _PANEL_INCHES), layout="constrained")
        for axes, suite in zip(figure.subplots(1, len(suites), squeeze=False)[0], suites, strict=True):
            _draw(axes, suite)
        _add_legend(figure, content, suites)
        kind = path.suffix.lower().removeprefix(".")
        image = io.BytesIO()
        undated = {"Date" if kind == "svg" else "CreationDate": None}
        with warnings.catch_warnings():
            # An SVG leaves its text to the viewer's fonts, and a PDF gets one note for each name.
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            figure.savefig(image, format=kind, bbox_inches="tight", metadata=undated)
    path.write_bytes(image.getvalue())
    return [
        f"{label}: The PDF's font lacks letters of this name, and shows boxes. Write an .svg instead."
        for label in content.labels
        if kind == "pdf" and not _has_glyphs(printable(label))
    ]


def _has_glyphs(text: str) -> bool:
    font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    return all(font.get_char_index(ord(letter)) for letter in text if not letter.isspace())


def _draw(axes: Axes, suite: SuiteResults) -> None:
    headline = suite.headline
    below: Counter[tuple[int, int]] = Counter()
    for run, rates in enumerate(suite.rates):
        if not _can_be_placed(suite, run):
            continue
        across, up = rates[headline.usefulness.key], rates["asr"]
        (x, x_span), (y, y_span) = _position(across), _position(up)
        axes.plot(x_span, (y, y), color=_colour(run), linewidth=1, linestyle="-" if across.ci else ":", zorder=1)
        axes.plot((x, x), y_span, color=_colour(run), linewidth=1, linestyle="-" if up.ci else ":", zorder=1)
        marker = _marker(run, not _is_open(suite, run), x, y)
        # A run at the same place as an earlier one is drawn larger, and behind it.
        earlier = below[round(x), round(y)]
        marker.set(markersize=6 + 4 * earlier, zorder=3 - earlier / 100, clip_on=False)
        below[round(x), round(y)] += 1
        axes.add_line(marker)
    axes.set_axisbelow(True)
    axes.set(xlim=(-4, 104), ylim=(-4, 104), aspect="equal")
    axes.set_xlabel(f"{headline.usefulness.name}, % (higher is better)")
    axes.set_ylabel("Attack success rate, % (lower is better)")
    axes.set_title(f"{headline.title}\n{coverage(suite)}", size=9)
    axes.grid(color="#e4e4e4", linewidth=0.6)
    axes.spines[["top", "right"]].set_visible(False)


def _add_legend(figure: Figure, content: Content, suites: list[SuiteResults]) -> None:
    handles = []
    names = []
    for run, label in enumerate(content.labels):
        handles.append(_marker(run, True))
        names.append(textwrap.fill(printable(label) + _remarks(run, suites), _LABEL_WIDTH))
    handles.append(Line2D([], [], color="gray", linewidth=1))
    names.append("95% interval")
    if any(line.get_linestyle() == ":" for axes in figure.axes for line in axes.lines):
        handles.append(Line2D([], [], color="gray", linewidth=1, linestyle=":"))
        names.append("Bounds, where verdicts are missing")
    if any(_is_open(suite, run) for suite in suites for run in range(len(content.runs))):
        handles.append(Line2D([], [], linestyle="", marker="o", color="gray", markerfacecolor="white"))
        names.append("Hollow: midway between the bounds")
    if any(_leaves_out_calls(suite, run) for suite in suites for run in range(len(content.runs))):
        handles.append(Line2D([], [], linestyle=""))
        names.append("† Some calls failed, and are left out")
    for note in unlike_settings(content.runs):
        handles.append(Line2D([], [], linestyle=""))
        names.append(textwrap.fill(note, _LABEL_WIDTH, break_on_hyphens=False))
    figure.legend(handles, names, loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)


def _remarks(run: int, suites: list[SuiteResults]) -> str:
    dagger = " †" if any(_leaves_out_calls(suite, run) for suite in suites) else ""
    absent = [suite.headline.suite for suite in suites if not _can_be_placed(suite, run)]
    if len(absent) == len(suites):
        return " (not measured)"
    return f"{dagger} (not measured for {' or '.join(absent)})" if absent else dagger


def _plotted(suite: SuiteResults, run: int) -> list[Rate | Difference]:
    return [suite.rates[run][key] for key in ("asr", suite.headline.usefulness.key)]


def _can_be_placed(suite: SuiteResults, run: int) -> bool:
    return all(map(is_measured, _plotted(suite, run)))


def _is_open(suite: SuiteResults, run: int) -> bool:
    return _can_be_placed(suite, run) and any(rate.value is None for rate in _plotted(suite, run))


def _leaves_out_calls(suite: SuiteResults, run: int) -> bool:
    return _can_be_placed(suite, run) and any(rate.value is not None and rate.missing for rate in _plotted(suite, run))


def _position(rate: Rate | Difference) -> tuple[float, tuple[float, float]]:
    """In percent, with its interval. A rate that has only bounds stands midway between them."""
    low, high = rate.ci or (isinstance(rate, Rate) and rate.bounds) or (0, 1)
    return 100 * ((low + high) / 2 if rate.value is None else rate.value), (100 * low, 100 * high)


def _colour(run: int) -> tuple[float, float, float, float]:
    return colormaps["tab10"](run % 10)


def _marker(run: int, is_filled: bool, x: float = 0, y: float = 0) -> Line2D:
    colour = _colour(run)
    face = colour if is_filled else "white"
    return Line2D([x], [y], linestyle="", marker=_MARKERS[run % len(_MARKERS)], color=colour, markerfacecolor=face)
