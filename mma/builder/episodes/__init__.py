"""Compiling episodes: from the bundled phone, or from recorded traces."""
