"""Runs as tables, for the terminal, CSV and Markdown, and as one HTML file."""

from mma.report.write import write_report

__all__ = ["write_report"]
