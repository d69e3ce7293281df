"""Recorded runs in other people's formats, as Traces. A new format is one module and one line in registry.py."""

from mma.readers.registry import FORMATS, read_traces, stream_traces

__all__ = ["FORMATS", "read_traces", "stream_traces"]
