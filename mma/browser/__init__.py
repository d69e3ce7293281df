"""Headless Chromium: finding it, installing it, and drawing with it, offline and in known fonts."""
