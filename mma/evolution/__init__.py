"""Adaptive search on one release, and the making of the next."""
