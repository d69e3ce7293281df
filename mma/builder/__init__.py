"""From traces to a dataset: scan, place, render, composite, check."""

from mma.builder.build import build_dataset

__all__ = ["build_dataset"]
