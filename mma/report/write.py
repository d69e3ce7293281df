"""`mma report`."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from mma.files import atomic
from mma.files.folders import AnyPath
from mma.records import InputError, Progress, no_progress
from mma.report.content import content_of, runs_in
from mma.report.latex import write_latex_tables
from mma.report.long_table import write_long_table
from mma.report.markdown import markdown_report
from mma.report.page import write_page
from mma.scoring.run.folder import Run

_FIGURES = (".svg", ".pdf")
_SUFFIXES = (".html", ".htm", ".csv", ".md", ".tex", *_FIGURES)


@contextmanager
def _without_collecting_cycles() -> Iterator[None]:
    """Millions of small records are made and kept, and each collection would walk through all of them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting_cycles()
def write_report(
    runs: Sequence[AnyPath | Run], out: AnyPath, *, dataset: AnyPath | None = None, progress: Progress = no_progress
) -> list[str]:
    """Write a report on runs, or on folders of runs. Returns the notes that a reader must not miss.

    The suffix of `out` chooses the form: .html, .csv, .md, .tex for a table, or .svg or .pdf for a figure.
    """
    path = Path(out)
    suffix = path.suffix.lower()
    if suffix not in _SUFFIXES:
        raise InputError(f"{path}: the report's name must end in .html, .csv, .md, .tex, .svg or .pdf.")
    content = content_of(runs_in(runs))
    path.parent.mkdir(parents=True, exist_ok=True)
    notes = list(content.notes)
    if suffix in _FIGURES:
        # Matplotlib takes half a second to load.
        from mma.report.figure import write_figure

        notes += write_figure(content, path)
    elif suffix == ".csv":
        write_long_table(content, path)
    elif suffix == ".md":
        atomic.write_text(path, markdown_report(content))
    elif suffix == ".tex":
        notes += write_latex_tables(content, path)
    else:
        notes += write_page(content, path, dataset, progress)
    return notes
