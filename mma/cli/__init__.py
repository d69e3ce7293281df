"""The `mma` command: argument parsing and printing only. Each command imports what it needs when it runs."""

from mma.cli.app import main

__all__ = ["main"]
